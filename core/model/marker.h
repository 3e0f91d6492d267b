#pragma once

// The conditions that follow a requirement's semicolon, as PEP 508 defines them.

#include "core/base/paths.h"
#include "core/base/text.h"

namespace core {

/// Whether a marker holds for these values of its variables. Nothing if that depends on any other variable, or if it
/// cannot be read. An empty marker always holds.
std::optional<bool> markerHolds(const QString& marker, const Environment& values);

/// The variables that tell this system and processor from others.
Environment markerValuesHere();
/// A marker that holds just there, and one that holds just elsewhere.
std::string markerForHere();
std::string markerForElsewhere();

} // namespace core
