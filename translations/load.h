#pragma once

/// Follows the locale, for as long as the application object lives.
void loadTranslations();
