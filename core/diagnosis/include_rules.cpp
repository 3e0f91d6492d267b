// Does the compiler reach the right headers first?

#include "core/base/quoting.h"
#include "core/diagnosis/finding.h"
#include "core/loader/loader_model.h"
#include "core/system/files.h"

namespace core {

QString describeEarlierHeaders(const FoundHeaders& earlier, const Version& version) {
    return phrase(Text::tr("The compiler finds the headers of cuDNN %1 in %2 before those of %3."),
                  earlier.headers.version.value_or(Version()), earlier.entry, phrase("cuDNN %1", version));
}

QString includeFlagAdvice(const Path& rightFolder) {
    return phrase(Text::tr("Build with %1."), "-I" + shellWord(rightFolder.native()));
}

std::vector<Finding> earlierHeaders(const Machine& machine, const Path& rightFolder, const Version& version) {
    const bool needsNoFlag =
        anyOf(machine.foundHeaders, [&](const FoundHeaders& one) { return one.headers.folder == rightFolder; });
    std::vector<Finding> findings;
    for (const FoundHeaders& found : machine.foundHeaders) {
        const auto& [headers, variable, entry] = found;
        const Path& folder = headers.folder;
        if (folder == rightFolder || headers.version == version)
            break;
        // The system's own cuDNN rightly has its headers there.
        const Installation* holder = findIf(machine.installations, [&](const Installation& one) {
            return one.headers.folder == folder && one.hasGoodHeaders();
        });
        const bool belong = variable.empty() && holder != nullptr;
        if (!headers.version ||
            (belong && (holder->major != version.major() ||
                        LoaderModel(machine).folderOf(holder->soname(), machine.judged) == holder->folder)))
            continue;
        Finding& finding = findings.emplace_back(
            Finding{Code::HeaderMismatch,
                    needsNoFlag ? Severity::Error : Severity::Warning,
                    describeEarlierHeaders(found, version),
                    {folder / "cudnn.h"},
                    variable.empty() ? Text::tr("Move them into the backup.")
                                     : phrase(Text::tr("Take that entry off %1, and keep the others."), variable)});
        const Ownership owner = machine.owners.of(realPath(folder / "cudnn.h"));
        if (belong) {
            // A library serves what was built for an earlier release of its major, but not for a later one.
            finding.severity = headers.version > version ? Severity::Warning : Severity::Info;
            finding.action = includeFlagAdvice(rightFolder);
        } else if (!variable.empty()) {
            finding.remedies.emplace_back(remedy::DropFromVariable{variable, entry});
        } else if (owner.isPackaged()) {
            finding.action = phrase(Text::tr("Run: %1"), owner.removeCommand);
        } else {
            for (const FileFacts& file : headers.files)
                finding.remedies.emplace_back(installer::Retire{file.path});
        }
    }
    return findings;
}

} // namespace core
