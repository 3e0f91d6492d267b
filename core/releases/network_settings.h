#pragma once

// What this machine has to say about any download.

#include "core/base/paths.h"

#include <QUrl>

namespace core {

/// libcurl reads the environment's proxies itself; a program started by a double click has only the desktop's.
/// Empty if there is none to add.
QByteArray desktopProxy(const QUrl& url);

/// The file of certificate authorities to trust; empty if libcurl's own choice is right.
Path trustedCertificates();
/// The distribution's own file of them; empty if it has none.
Path systemCertificates();

} // namespace core
