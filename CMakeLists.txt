cmake_minimum_required(VERSION 3.22)
project(cudnn-setup VERSION 0.1.0 LANGUAGES CXX)

include(cmake/ProjectOptions.cmake)

option(CUDNN_SETUP_WINDOW "Build the window too, which the tests need" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
find_package(CURL 7.85 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibLZMA 5.4 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_plain_library(isal isa-l.h)
find_plain_library(elf gelf.h)

# Precompiled, since parsing them is most of what a small file costs.
set(COMMON_HEADERS <QCoreApplication> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression>
    <filesystem> <fstream> <future> <map> <set> <variant> <tl/expected.hpp>)

if(SKBUILD) # pip is building a wheel, and puts what is in this folder into the environment's bin.
    set(CMAKE_INSTALL_BINDIR ${SKBUILD_SCRIPTS_DIR})
else()
    add_subdirectory(packaging)
endif()
add_subdirectory(installer)
add_subdirectory(probe)
# The rest mostly waits for files and other programs. At this level it compiles in two thirds of the time.
add_compile_options($<$<CONFIG:Release>:-O1>)
add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(app/cli)
if(CUDNN_SETUP_BUNDLED) # A manylinux wheel may need no newer libstdc++ than GCC 8's, which has no C++20.
    target_link_options(cudnn-setup PRIVATE ${OWN_CXX_RUNTIME})
    target_link_options(cudnn-setup-helper PRIVATE ${OWN_CXX_RUNTIME})
endif()
add_custom_target(command-line DEPENDS cudnn-setup cudnn-setup-helper cudnn-setup-probe)
if(NOT CUDNN_SETUP_WINDOW)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS DBus Widgets Svg)
add_subdirectory(app/gui)
add_custom_target(programs DEPENDS command-line cudnn-setup-gui)

find_package(GTest QUIET)
option(BUILD_TESTING "Build the tests" ${GTest_FOUND})
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
