# The probe needs only a compiler, so it also builds alone: cmake -S probe -B build/probe
cmake_minimum_required(VERSION 3.18)
if(NOT TARGET project_options)
    project(cudnn-setup-probe LANGUAGES CXX)
    include(../cmake/ProjectOptions.cmake)
endif()

add_library(workload STATIC workload.cpp)
target_link_libraries(workload PUBLIC project_options)

file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_executable(cudnn-setup-probe ${sources})
set_target_properties(cudnn-setup-probe PROPERTIES UNITY_BUILD OFF)
target_link_libraries(cudnn-setup-probe PRIVATE workload ${CMAKE_DL_LIBS})
# It runs with the user's LD_LIBRARY_PATH, where cuDNN must get the libstdc++ that it would get in any other program,
# and where an old one must not keep the probe from starting. Fedora has the static library in a package of its own.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ HAVE_STATIC_LIBSTDCXX)
if(HAVE_STATIC_LIBSTDCXX)
    target_link_options(cudnn-setup-probe PRIVATE ${OWN_CXX_RUNTIME} -static-libgcc)
endif()
install(TARGETS cudnn-setup-probe COMPONENT cli)
