#include "installer/changes/rewriting.h"

namespace installer {
namespace {

/// It has this name only once it is complete.
Path copyOf(const Path& name) {
    return "." + name.string() + ".cudnn-setup-copy";
}

Result<> overwriteFromCopy(const Folder& folder, const Path& name, const std::string& text) {
    TRY(folder.overwrite(name, text));
    TRY(folder.remove(copyOf(name)));
    return folder.sync();
}

/// Overwriting stops short of the new text, or before it has cut off the line ends that blank out the old one.
bool isHalfOverwritten(const std::string& now, const std::string& wanted) {
    const bool lacksOnlyTheCut =
        now.starts_with(wanted) && now.find_first_not_of('\n', wanted.size()) == std::string::npos;
    return wanted.starts_with(now) || lacksOnlyTheCut;
}

} // namespace

Result<> rewriteText(const Folder& folder, const Path& name, const std::string& text, const Node& like) {
    const Path temporary = TRY(folder.stageText(name, text, like));
    if (!TRY(folder.inspect(name)).exists() || TRY(folder.canTakeThePlaceOf(temporary, name))) {
        TRY(folder.move(temporary, folder, name));
        return folder.sync();
    }
    TRY(folder.move(temporary, folder, copyOf(name)));
    TRY(folder.sync());
    return overwriteFromCopy(folder, name, text);
}

Result<> settleRewriting(const Folder& folder, const Path& name) {
    TRY(folder.removeTemporaryOf(name));
    if (!TRY(folder.inspect(copyOf(name))).exists())
        return {};
    const std::string wanted = TRY(folder.read(copyOf(name)));
    if (TRY(folder.inspect(name)).exists() && isHalfOverwritten(TRY(folder.read(name)), wanted))
        return overwriteFromCopy(folder, name, wanted);
    return folder.remove(copyOf(name));
}

} // namespace installer
