#pragma once

#include "core/model/disk.h"
#include "installer/plan/rules.h"

namespace core {

/// Lets a planner hold a step against the helper's rules, going by the scan.
class ScannedSurroundings : public installer::Surroundings {
public:
    explicit ScannedSurroundings(const Disk& disk) : m_disk(disk) {}

    bool isFolder(const Path& path) const override { return m_disk.isFolder(path); }
    bool exists(const Path& path) const override { return !m_disk.real(path).empty(); }
    bool canLookInto(const Path& folder) const override { return m_disk.entryBehind(folder).readable; }
    std::string textOf(const Path& file) const override { return m_disk.text(file); }
    std::vector<Path> entriesOf(const Path& folder) const override;
    installer::Result<> requireRootsOwn(const Path& folder) const override;

private:
    const Disk& m_disk;
};

} // namespace core
