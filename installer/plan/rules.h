#pragma once

// All that root may be asked to do. Planners and the helper hold steps against the same rules.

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
    /// An ordinary user who rehearses a plan cannot look into a closed folder. Root will.
    virtual bool canLookInto(const Path& folder) const = 0;
    virtual std::string textOf(const Path& file) const = 0;
    /// Root must not send every program to a folder that a user controls.
    virtual Result<> requireRootsOwn(const Path& folder) const = 0;

    bool isToolkit(const Path& root) const;
    bool holdsCudnn(const Path& folder) const;
    /// A library or include folder. People also keep cuDNN in folders of their own naming, such as /opt/cudnn.
    bool isCudnnFolder(const Path& folder) const;
};

/// Whether root may take this step at a caller's request. The transaction itself refuses folders that others can
/// write; these rules limit the names, the link targets, the modes and the text.
Result<> checkSystemStep(const Step& step, const Surroundings& around);
Result<> checkSystemTransaction(const Transaction& transaction, const Surroundings& around);

/// Whether ld.so.conf can name this folder, and would read it as written.
bool fitsLoaderEntry(const Path& folder);

// What the rules are made of.
inline constexpr size_t longestLine = 4096;
Result<> requireRule(bool holds, const Path& path, const char* rule);
bool hasControlCharacter(std::string_view text);
/// Absolute, with no dots, and on a real file system.
bool isPlainPath(const Path& path);

} // namespace installer
