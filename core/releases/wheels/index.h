#pragma once

// A Python package index: the simple pages of PEP 503, and their JSON of PEP 691.

#include "core/releases/catalogue.h"

namespace core {

/// By its file's name. Nothing unless it is a final release's wheel that this machine's glibc can load.
std::optional<Offer> wheelNamed(const QString& name);

/// The wheels of that project on its page, less the yanked ones and those without a SHA-256.
Expected<std::vector<Offer>> parseIndexPage(const Page& page, const std::string& project);
Expected<std::vector<Offer>> listWheels(const std::string& project, const Site& index, const Monitor& monitor);

} // namespace core
