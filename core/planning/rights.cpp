#include "core/planning/rights.h"

#include "installer/plan/rules.h"

namespace core {
namespace {

using namespace installer;

class ScannedSurroundings : public Surroundings {
public:
    explicit ScannedSurroundings(const Disk& disk) : m_disk(disk) {}

    bool isFolder(const Path& path) const override { return m_disk.isFolder(path); }
    bool exists(const Path& path) const override { return !m_disk.real(path).empty(); }

    std::vector<Path> entriesOf(const Path& folder) const override {
        std::vector<Path> entries;
        for (const std::string& name : m_disk.namesIn(folder))
            entries.push_back(folder / name);
        return entries;
    }

    /// Another step may close the folder, so this is left to the rehearsal of the whole plan.
    Result<> requireRootsOwn(const Path&) const override { return {}; }

private:
    const Disk& m_disk;
};

} // namespace

bool Rights::needsRoot(const Path& path) const {
    const Caller& caller = m_machine.caller;
    const bool isInOwnTree = anyOf(m_ownTrees, [&](const Path& tree) { return isWithin(path, tree); });
    if (isInOwnTree || caller.isInHome(path) || isWithin(path, caller.dataFolder()))
        return false;
    const FileFacts folder = m_machine.disk.foldersDownTo(path.parent_path()).back();
    return caller.user == 0 || folder.user == 0 || !folder.writableByCaller;
}

bool Rights::needsRoot(const Step& step) const {
    // Only a file's owner may change its mode, whoever owns its folder.
    if (std::holds_alternative<SetMode>(step) && m_machine.caller.user != 0)
        return m_machine.disk.facts(pathOf(step)).user != m_machine.caller.user;
    return needsRoot(pathOf(step));
}

Expected<> Rights::require(const Step& step) const {
    const Path path = pathOf(step);
    if (needsRoot(step)) {
        if (ownFilesOnly())
            return refuse(phrase(Text::tr("Changing %1 needs the administrator's rights."), path),
                          {{}, {action::AllowAdministrator{}}});
        if (!checkSystemStep(step, ScannedSurroundings(m_machine.disk)))
            return refuse(phrase(Text::tr("%1 is outside what cuDNN Setup changes as root. Change it by hand."), path));
        return {};
    }
    // A dotfile that is read-only is managed by something else, such as a configuration tool.
    const bool isReadOnly = m_machine.disk.isFile(path) && !m_machine.disk.facts(path).writableByCaller;
    if (std::holds_alternative<EditText>(step) && isReadOnly)
        return refuse(
            phrase(Text::tr("%1 is read-only, so the library path cannot be set there."), path),
            Text::tr(
                "Make it writable, or add the output of \"cudnn-setup env\" to it with the tool that manages it."));
    return {};
}

} // namespace core
