# Settings for every target. The probe includes this too when it is built alone.
get_filename_component(SOURCE_ROOT "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Release flags" FORCE)
endif()
include(GNUInstallDirs)

option(CUDNN_SETUP_WERROR "Treat warnings as errors" ON)

add_library(project_options INTERFACE)
target_include_directories(project_options INTERFACE "${SOURCE_ROOT}")
target_compile_options(project_options INTERFACE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -fstack-protector-strong
    -Wno-missing-field-initializers # Aggregates rely on their members' defaults.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 misfires on "text" + std::string (GCC bug 105329).
    "$<$<CONFIG:Release>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=3>" # Ubuntu's default, so every system builds alike.
    $<$<BOOL:${CUDNN_SETUP_WERROR}>:-Werror>)
target_link_options(project_options INTERFACE LINKER:-z,relro,-z,now,--as-needed)

set(CUDNN_SETUP_SANITIZE "" CACHE STRING "Sanitizers for the product and its tests, such as address,undefined")
if(CUDNN_SETUP_SANITIZE)
    add_library(sanitizers INTERFACE)
    target_compile_options(sanitizers INTERFACE -fsanitize=${CUDNN_SETUP_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(sanitizers INTERFACE -fsanitize=${CUDNN_SETUP_SANITIZE})
endif()
