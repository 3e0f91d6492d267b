file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(core STATIC ${sources})
target_link_libraries(core
    PUBLIC installer workload Qt6::Core
    PRIVATE LibArchive::LibArchive LibLZMA::LibLZMA ZLIB::ZLIB PkgConfig::libelf CURL::libcurl Qt6::Network)
target_compile_definitions(core PUBLIC QT_NO_KEYWORDS CUDNN_SETUP_VERSION="${PROJECT_VERSION}")
file(GLOB tables CONFIGURE_DEPENDS ../resources/data/*.json ../resources/python/*.py)
qt_add_resources(core tables PREFIX / BASE ../resources FILES ${tables})
target_precompile_headers(core PRIVATE ${COMMON_HEADERS})
