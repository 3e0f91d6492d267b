#pragma once

// Which of a package's files are worth knowing the owner of: those that a plan could ever touch.

#include "core/model/ownership.h"

namespace core {

/// A file of cuDNN's, or one of the system's settings for the loader and for shells.
bool isFileOfInterest(std::string_view file);
/// Any package may hold a loader entry or a copy of cuDNN, so every list is read. This passes over most at once.
bool mayListFilesOfInterest(const std::string& list);
/// It passes over a file that is of no interest.
void addOwner(Owners& owners, const Path& file, const Ownership& ownership);

} // namespace core
