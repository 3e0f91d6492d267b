# `cmake --build build --target update-translations` brings the .ts files up to date with the sources.
# German and Chinese are model-translated.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_library(translations STATIC load.cpp)
target_link_libraries(translations PUBLIC project_options Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English needs a catalogue only for its plurals.
list(FILTER catalogues EXCLUDE REGEX "_en.ts$")
set(scan -no-obsolete -locations none -I . app core)
add_custom_target(update-translations
    COMMAND Qt6::lupdate ${scan} -pluralonly -ts translations/cudnn-setup_en.ts
    COMMAND Qt6::lupdate ${scan} -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
