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
# cuDNN must get the system's libstdc++, as in any other program, and not the one that the portable build carries.
option(CUDNN_SETUP_LONE_PROBE "Link the C++ run-time into the probe" OFF)
if(CUDNN_SETUP_LONE_PROBE)
    target_link_options(cudnn-setup-probe PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()
install(TARGETS cudnn-setup-probe COMPONENT cli)
