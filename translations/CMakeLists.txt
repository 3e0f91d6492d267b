# `cmake --build build --target update-translations` brings the .ts files up to date with the sources.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_library(translations STATIC load.cpp)
target_link_libraries(translations PUBLIC project_options Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs a catalogue only for its plurals.
list(FILTER catalogues EXCLUDE REGEX "_en.ts$")
add_custom_target(update-translations
    COMMAND Qt6::lupdate -no-obsolete -locations none app core -pluralonly -ts translations/cudnn-setup_en.ts
    COMMAND $<$<BOOL:${catalogues}>:$<TARGET_FILE:Qt6::lupdate>> "$<$<BOOL:${catalogues}>:-no-obsolete;-locations;none;app;core;-ts;${catalogues}>"
    COMMAND_EXPAND_LISTS
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
