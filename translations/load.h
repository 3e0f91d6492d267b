#pragma once

// Chooses the language, for both faces.

#include <QString>

/// The setting that holds a chosen language, such as "de". Without it the locale decides.
constexpr const char* languageSetting = "window/language";

/// Takes the place of any language that was loaded before. An empty one follows the locale.
void loadTranslations(const QString& language = {});
