# Each folder is a target that may use only those before it. tests/system/layers holds the sources to that.
set(below installer_values workload Qt6::Core)
macro(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(core_${name} STATIC ${sources})
    target_link_libraries(core_${name} PUBLIC ${below} PRIVATE ${ARGN})
    if("${name}" MATCHES "^(base|releases)$") # toml++ brings flags of its own.
        target_precompile_headers(core_${name} PRIVATE ${COMMON_HEADERS})
    else()
        target_precompile_headers(core_${name} REUSE_FROM core_base)
    endif()
    set(below core_${name})
endmacro()

# These are pure: they touch no file, process or network.
add_layer(base)
target_compile_definitions(core_base PUBLIC QT_NO_KEYWORDS CUDNN_SETUP_VERSION="${PROJECT_VERSION}")
add_layer(model)
add_layer(cudnn)
add_layer(startup)
add_layer(loader)
add_layer(faults)
add_layer(planning)

list(APPEND below installer)
add_layer(system)
add_layer(scan PkgConfig::libelf)
add_layer(releases LibArchive::LibArchive LibLZMA::LibLZMA ZLIB::ZLIB PkgConfig::isal CURL::libcurl
    tomlplusplus::tomlplusplus)
add_layer(managers)
add_layer(gpu)
add_layer(explain)
add_layer(workflows)

file(GLOB tables CONFIGURE_DEPENDS ../resources/data/*.json ../resources/python/*.py
    ../resources/prefix/*)
qt_add_resources(core_base tables PREFIX / BASE ../resources FILES ${tables})
if(CUDNN_SETUP_BUNDLED)
    qt_add_resources(core_base qt_conf PREFIX /qt/etc BASE ../packaging FILES ../packaging/qt.conf)
endif()
