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
option(CUDNN_SETUP_BUNDLED "Build for the packages that carry their own libraries" OFF)

add_library(project_options INTERFACE)
target_include_directories(project_options INTERFACE "${SOURCE_ROOT}")
target_compile_options(project_options INTERFACE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -fstack-protector-strong
    -Wno-missing-field-initializers # Aggregates rely on their members' defaults.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 misfires on "text" + std::string (GCC bug 105329).
    "$<$<CONFIG:Release>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=3>" # Ubuntu's default, so every system builds alike.
    $<$<BOOL:${CUDNN_SETUP_WERROR}>:-Werror>)
target_link_options(project_options INTERFACE LINKER:-z,relro,-z,now,--as-needed)
if(CUDNN_SETUP_BUNDLED)
    target_compile_definitions(project_options INTERFACE CUDNN_SETUP_BUNDLED)
endif()

# Our users' LD_LIBRARY_PATH is often wrong, and may offer conda's Qt or an old libstdc++. The loader reads an RPATH
# before that variable, and for indirect dependencies too. A RUNPATH, which is the linker's default, does neither.
function(outrank_library_path target)
    set(folders /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} /usr/lib64)
    if(NOT CMAKE_CROSSCOMPILING) # There, this folder is not where the program will find Qt.
        list(PREPEND folders "$<TARGET_FILE_DIR:Qt6::Core>")
    endif()
    # Otherwise CMake pads the build's RPATH with empty entries, which stand for the working folder.
    set_target_properties(${target} PROPERTIES
        INSTALL_RPATH "${folders}" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
endfunction()

# Makes the target NAME::NAME for a library that has no CMake package.
function(find_plain_library name header)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    find_path(${name}_HEADERS ${header} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_HEADERS})
endfunction()

# Links the C++ run-time into a program, hidden from the libraries that the program loads.
set(OWN_CXX_RUNTIME -static-libstdc++ LINKER:--exclude-libs,ALL)

set(CUDNN_SETUP_SANITIZE "" CACHE STRING "Sanitizers for the product and its tests, such as address,undefined")
if(CUDNN_SETUP_SANITIZE)
    add_library(sanitizers INTERFACE)
    target_compile_options(sanitizers INTERFACE -fsanitize=${CUDNN_SETUP_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(sanitizers INTERFACE -fsanitize=${CUDNN_SETUP_SANITIZE})
endif()
