#pragma once

// A Python package index: the simple pages of PEP 503, and their JSON of PEP 691.

#include "core/releases/catalogue.h"

namespace core {

/// One file on a project's page.
struct IndexLink {
    QString name, address, sha256;
    std::uint64_t size = 0;
    bool isYanked = false;
};
/// With whole addresses, and less the yanked ones.
std::vector<IndexLink> linksOn(const Page& page);
/// The same for the page at an address; none if the index has no such page.
Expected<std::vector<IndexLink>> listLinks(const QString& address, const Site& index, const Monitor& monitor);

/// As NVIDIA names platforms, by one of a wheel's tags such as manylinux_2_27_x86_64. Empty if none is for a glibc that
/// this machine has.
QString platformOfWheel(const QString& tags);
/// By its file's name. Nothing unless it is a final release's wheel that this machine's glibc can load.
std::optional<Offer> wheelNamed(const QString& name);

/// The wheels of that project on its page, less the yanked ones and those without a SHA-256.
Expected<std::vector<Offer>> parseIndexPage(const Page& page, const std::string& project);
Expected<std::vector<Offer>> listWheels(const std::string& project, const Site& index, const Monitor& monitor);

} // namespace core
