#pragma once

// Writes Python into a .pth file, which runs only lines that begin with "import".

#include "core/base/text.h"

namespace core {

/// Python reads the file in the locale's encoding, so it is all ASCII.
QString bytesLiteral(const std::string& bytes);
/// From what stands between such a literal's quotes.
std::string bytesInLiteral(QString text);

/// One line that runs a script of resources/python, and calls a function of it.
QString pthLine(const QString& script, const QString& function, const QString& arguments);

} // namespace core
