#pragma once

#include "installer/plan/plan.h"

namespace installer {

/// What the rules need to know of the machine. The helper asks the disk, and a planner its scan.
class Surroundings {
public:
    virtual ~Surroundings() = default;
    virtual bool isFolder(const Path& path) const = 0;
    virtual bool exists(const Path& path) const = 0;
    /// At least cuDNN's names; none if the folder cannot be read.
    virtual std::vector<Path> entriesOf(const Path& folder) const = 0;
    /// Root must not send every program to a folder that a user controls.
    virtual Result<> requireRootsOwn(const Path& folder) const = 0;

    bool isToolkit(const Path& root) const;
};

/// Whether root may take this step at a caller's request. The transaction itself refuses folders that others can
/// write; these rules limit the names, the link targets, the modes and the text.
Result<> checkSystemStep(const Step& step, const Surroundings& around);
Result<> checkSystemPart(const Part& part, const Surroundings& around);

/// Whether ld.so.conf can name this folder, and would read it as written.
bool fitsLoaderEntry(const Path& folder);

} // namespace installer
