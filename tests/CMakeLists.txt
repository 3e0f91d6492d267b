find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# NVIDIA's headers and libraries are optional. Where they exist, the probe and the stand-ins are held against them.
set(NVIDIA_WHEELS ${PROJECT_SOURCE_DIR}/build/nvidia/nvidia CACHE PATH "Where tests/fetch-nvidia puts NVIDIA's wheels")
find_path(CUDA_HEADERS cuda.h HINTS ${NVIDIA_WHEELS}/cu13 ENV CUDA_HOME /usr/local/cuda PATH_SUFFIXES include)
find_path(CUDNN_HEADERS cudnn_version.h HINTS ${NVIDIA_WHEELS}/cudnn/include ${CUDA_HEADERS})
find_path(NVML_HEADERS nvml.h HINTS ${CUDA_HEADERS})
add_library(nvidia_headers INTERFACE)
target_compile_definitions(nvidia_headers INTERFACE NVIDIA_WHEELS="${NVIDIA_WHEELS}")
if(CUDA_HEADERS AND CUDNN_HEADERS)
    target_include_directories(nvidia_headers SYSTEM INTERFACE ${CUDA_HEADERS} ${CUDNN_HEADERS})
    target_compile_definitions(nvidia_headers INTERFACE HAVE_NVIDIA_HEADERS)
endif()
if(NVML_HEADERS)
    target_include_directories(nvidia_headers SYSTEM INTERFACE ${NVML_HEADERS})
    target_compile_definitions(nvidia_headers INTERFACE HAVE_NVML_HEADER)
endif()

add_subdirectory(standin)
foreach(script vocabulary.sh wheels.sh builds.sh jetson.sh compilers.sh drivers.sh conda.sh conda_channel.py
        index_server.py)
    configure_file(support/${script} ${CMAKE_BINARY_DIR}/${script} COPYONLY)
endforeach()

# The stand-in wheels that many tests begin with.
get_directory_property(standin_targets DIRECTORY standin BUILDSYSTEM_TARGETS)
foreach(framework tensorflow torch)
    set(folder ${CMAKE_BINARY_DIR}/published/${framework})
    add_custom_command(OUTPUT ${folder}.made VERBATIM
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/make-wheels ${CMAKE_BINARY_DIR} ${framework}
        DEPENDS support/make-wheels support/vocabulary.sh support/wheels.sh support/builds.sh ${standin_targets})
    list(APPEND published ${folder}.made)
endforeach()
add_custom_target(published-wheels DEPENDS ${published})

# Tests are not worth optimising, and compile three times as fast without.
function(add_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(${name} ${sources})
    target_compile_options(${name} PRIVATE -O0)
    target_link_libraries(${name} PRIVATE test_support)
    add_dependencies(${name} standins published-wheels cudnn-setup cudnn-setup-helper cudnn-setup-probe)
endfunction()

add_library(test_support STATIC support/sandbox.cpp support/lab.cpp support/conduct.cpp support/server.cpp)
target_link_libraries(test_support PUBLIC core_workflows PRIVATE OpenSSL::SSL)
target_compile_options(test_support PRIVATE -O0)
target_compile_definitions(test_support PUBLIC BUILD_FOLDER="${CMAKE_BINARY_DIR}" TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

add_test_program(installer-tests installer/*.cpp)
target_link_libraries(installer-tests PRIVATE GTest::gmock_main)
# The fault sweep stands between the installer and these calls, in this program only.
foreach(call openat read write ftruncate fsync syncfs futimens renameat linkat symlinkat unlinkat mkdirat fchmod chmod fchown fchownat)
    target_link_options(installer-tests PRIVATE LINKER:--wrap=${call})
endforeach()
target_precompile_headers(installer-tests PRIVATE ${COMMON_HEADERS} <gmock/gmock.h>)
gtest_discover_tests(installer-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

add_test_program(product-tests core/*.cpp probe/*.cpp system/*.cpp)
target_link_libraries(product-tests PRIVATE GTest::gmock_main nvidia_headers)
target_precompile_headers(product-tests PRIVATE ${COMMON_HEADERS} <gmock/gmock.h>)
gtest_discover_tests(product-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)

# Rules and planners, on machines that are only values.
add_test_program(unit-tests unit/*.cpp)
target_link_libraries(unit-tests PRIVATE GTest::gmock_main)
target_precompile_headers(unit-tests REUSE_FROM installer-tests)
gtest_discover_tests(unit-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_test_program(window-tests gui/*.cpp gui/*.h)
# The window finds the helper and the probe beside itself, so this program is in bin with them.
set_target_properties(window-tests PROPERTIES AUTOMOC ON)
target_link_libraries(window-tests PRIVATE window translations Qt6::Test)
foreach(group installing dead_ends repairing frameworks pages benchmarking)
    add_test(NAME window-${group} COMMAND window-tests ${group})
    set_tests_properties(window-${group} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
# A plan for the driver names every process that has the driver open, and sandboxes see each other's processes.
set_tests_properties(window-repairing PROPERTIES RUN_SERIAL ON)
add_test(NAME window-texts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/window_texts.py $<TARGET_FILE:Qt6::lupdate>)

add_test_program(root-forecast system/forecast/*.cpp)
add_test(NAME polkit COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/polkit ${CMAKE_BINARY_DIR})
add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/layers ${CMAKE_BINARY_DIR})
add_test(NAME frameworks-table COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/frameworks_table.py)
add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/manual ${CMAKE_BINARY_DIR})
add_test(NAME translations COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/translations.py $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME open-with COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/open-with)
set_tests_properties(polkit open-with PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)

if(CUDNN_SETUP_SANITIZE MATCHES fuzzer)
    add_executable(fuzz fuzz/fuzz.cpp)
    target_link_libraries(fuzz PRIVATE core_workflows -fsanitize=fuzzer)
endif()
