file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/helper/main.cpp$")
add_library(installer STATIC ${sources})
target_link_libraries(installer PUBLIC project_options $<TARGET_NAME_IF_EXISTS:sanitizers> tl::expected PRIVATE OpenSSL::Crypto nlohmann_json::nlohmann_json)

target_compile_options(installer PRIVATE $<$<BOOL:${CUDNN_SETUP_SANITIZE}>:-O1>) # Or its JSON is too slow to fuzz.

add_executable(cudnn-setup-helper helper/main.cpp)
target_link_libraries(cudnn-setup-helper PRIVATE installer)
install(TARGETS cudnn-setup-helper COMPONENT cli)
