file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/helper/main.cpp$")
add_library(installer STATIC ${sources})
target_link_libraries(installer PUBLIC project_options $<TARGET_NAME_IF_EXISTS:sanitizers> tl::expected PRIVATE OpenSSL::Crypto nlohmann_json::nlohmann_json)

if(CUDNN_SETUP_SANITIZE)
    target_compile_options(installer PRIVATE -O1) # Or its JSON is too slow to fuzz.
endif()

add_executable(cudnn-setup-helper helper/main.cpp)
target_link_libraries(cudnn-setup-helper PRIVATE installer)
install(TARGETS cudnn-setup-helper COMPONENT cli)
