#include "core/planning/rights.h"

#include "core/planning/surroundings.h"

#include <sys/stat.h>

namespace core {
namespace {

using namespace installer;

/// Putting a package's link or mode right takes nothing from the package. Changing one of its files does.
bool changesAFile(const Step& step, const Disk& disk) {
    if (std::holds_alternative<PutLink>(step))
        return disk.entryAt(pathOf(step)).node.kind == Node::Kind::File;
    return !std::holds_alternative<SetMode>(step) && !std::holds_alternative<SetAlternative>(step);
}

} // namespace

bool Rights::needsRoot(const Path& path) const {
    const Caller& caller = m_machine.caller;
    const bool isInOwnTree = std::ranges::any_of(m_ownTrees, [&](const Path& tree) { return isWithin(path, tree); });
    if (isInOwnTree || caller.isInHome(path) || isWithin(path, caller.dataFolder()))
        return false;
    const FileFacts folder = m_machine.disk.foldersDownTo(path.parent_path()).back();
    if (caller.user == 0 || !folder.writableByCaller)
        return true;
    // The caller's group may keep a folder of root's. But one that all can write is a fault for root to mend, and the
    // names in /usr/local itself concern the loader's cache.
    return folder.user == 0 && ((folder.mode & S_IWOTH) != 0 || folder.path == cudaLink.parent_path());
}

bool Rights::needsRoot(const Step& step) const {
    // Only a file's owner may change its mode, whoever owns its folder.
    if (std::holds_alternative<SetMode>(step) && m_machine.caller.user != 0)
        return m_machine.disk.facts(pathOf(step)).user != m_machine.caller.user;
    return needsRoot(pathOf(step));
}

Expected<> Rights::requireUnpackaged(const Step& step) const {
    const Ownership owner = m_machine.owners.of(pathOf(step));
    if (!owner.isPackaged() || !changesAFile(step, m_machine.disk))
        return {};
    //: %1 is a file, %2 a package manager, and %3 a package.
    return refuse(phrase(Text::tr("%1 belongs to the %2 package %3, and only %2 should change it."), pathOf(step),
                         nameOf(owner.manager), owner.package),
                  adviseCommand(owner.removeCommand(), Text::tr("Upgrade that package, or remove it.")));
}

Expected<> Rights::require(const Step& step) const {
    const Path path = pathOf(step);
    TRY(requireUnpackaged(step));
    if (needsRoot(step)) {
        if (ownFilesOnly())
            return refuse(phrase(Text::tr("Changing %1 needs the administrator's rights."), path),
                          {{}, {action::AllowAdministrator{}}});
        const Result<> allowed = checkSystemStep(step, ScannedSurroundings(m_machine.disk));
        if (!allowed && allowed.error().code == ErrorCode::UnsafeFolder)
            return explained(allowed);
        if (!allowed)
            return refuse(phrase(Text::tr("%1 is outside what cuDNN Setup changes as root. Change it by hand."), path));
        return {};
    }
    // A dotfile that is read-only is managed by something else, such as a configuration tool.
    const Disk& disk = m_machine.disk;
    const bool isReadOnly = (disk.isFile(path) && !disk.facts(path).writableByCaller) ||
                            !disk.foldersDownTo(path.parent_path()).back().writableByCaller;
    if (std::holds_alternative<EditText>(step) && isReadOnly)
        return refuse(phrase(Text::tr("%1 is read-only."), path),
                      Text::tr("Make it writable, or correct it with the tool that manages it."));
    return {};
}

} // namespace core
