#pragma once

// Asks the system's libproxy, which knows GNOME's and KDE's settings. It cannot be loaded beside a bundled GLib, so it
// is asked here, in a program that has only the system's libraries.

namespace probe {

/// Prints the first proxy for an address, such as http://name:password@host:3128 or direct://. Returns the exit status.
int printDesktopProxy(const char* address);

} // namespace probe
