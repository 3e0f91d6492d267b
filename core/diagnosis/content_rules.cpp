// Are the files themselves whole, for this CPU, and of one release?

#include "core/base/quoting.h"
#include "core/diagnosis/rules.h"
#include "core/loader/loader_model.h"

namespace core {
namespace {

std::vector<Path> realFilesWhere(const Installation& installation, const std::function<bool(const Library&)>& test) {
    std::vector<Path> paths;
    for (const auto& [stem, realFile] : installation.realFiles)
        if (test(realFile))
            paths.push_back(realFile.path);
    return paths;
}

QString namesOf(const std::vector<Path>& paths) {
    constexpr size_t shown = 3;
    std::vector<Path> names;
    for (size_t index = 0; index < std::min(shown, paths.size()); ++index)
        names.push_back(paths[index].filename());
    return paths.size() > shown ? phrase(Text::tr("%1 and %2 more"), joined(names), paths.size() - shown)
                                : joined(names);
}

void checkLibraries(Diagnosis& diagnosis, const Installation& one) {
    const auto report = [&](Code code, const std::vector<Path>& paths, const QString& summary) {
        if (!paths.empty())
            diagnosis.addNeedingContent({code, diagnosis.severityFor(one), summary, paths}, one);
    };
    const auto foreign = realFilesWhere(one, [](const Library& realFile) { return realFile.elf.isForeign(); });
    if (const auto* first = findIf(one.realFiles, [](const auto& realFile) { return realFile.second.elf.isForeign(); }))
        report(Code::WrongArchitecture, foreign,
               phrase(Text::tr("Built for %1, but this machine is %2: %3 in %4."), nameOf(first->second.elf.cpu),
                      nameOf(hostCpu()), namesOf(foreign), one.folder));

    auto damaged = realFilesWhere(
        one, [](const Library& realFile) { return realFile.elf.isDamaged() && !realFile.elf.isForeign(); });
    damaged.insert(damaged.end(), one.headers.damaged.begin(), one.headers.damaged.end());
    report(Code::FileDamaged, damaged,
           phrase(Text::tr("Empty, cut short or overwritten: %1 of %2 in %3."), namesOf(damaged), one.title(),
                  one.folder));
    std::vector<Path> altered = one.altered;
    std::erase_if(altered, [&](const Path& path) { return contains(damaged, path) || contains(foreign, path); });
    report(
        Code::FileDamaged, altered,
        phrase(Text::tr("Altered since it was installed: %1 of %2 in %3."), namesOf(altered), one.title(), one.folder));

    std::vector<Path> missing;
    for (const std::string& stem : one.missingParts())
        missing.push_back(one.folder / LibraryName{stem}.soname(one.major));
    report(Code::PartMissing, missing,
           phrase(Text::tr("%1 in %2 lacks %3."), one.title(), one.folder, namesOf(missing)));

    // A part that this release does not have at all is a leftover, which the link rules take away.
    Installation without = one;
    std::erase_if(without.realFiles, [&](const auto& realFile) {
        return realFile.second.release() && realFile.second.release() != one.version;
    });
    const auto foreignFiles = realFilesWhere(
        one, [&](const Library& realFile) { return contains(without.missingParts(), realFile.identity().stem); });
    report(
        Code::MixedVersions, foreignFiles,
        phrase(Text::tr("%1 in %2 has parts of another release: %3."), one.title(), one.folder, namesOf(foreignFiles)));
}

void checkHeaders(Diagnosis& diagnosis, const Installation& one) {
    const Machine& machine = diagnosis.machine;
    const HeaderSet& headers = one.headers;
    const bool managed = machine.cudnnGroup && machine.cudnnGroup->manages(headers.folder / "cudnn.h");
    if (!one.forBuilding || (managed && diagnosis.has(Code::AlternativesBroken)))
        return;
    if (headers.files.empty() && !machine.owners.hasOursIn(headers.folder)) {
        if (&one == diagnosis.main)
            diagnosis.add({Code::HeaderMissing,
                           Severity::Info,
                           phrase(Text::tr("%1 in %2 has no headers."), one.title(), one.folder),
                           {headers.folder},
                           Text::tr("That is enough to run programs. To compile them, install the full archive.")});
        return;
    }
    std::vector<Path> missing;
    for (const std::string& name : headers.files.empty() ? std::vector<std::string>{"cudnn.h"} : headers.missing)
        missing.push_back(headers.folder / name);
    // The package of the headers is often not that of the libraries.
    Installation owned = one;
    if (const FileFacts* header =
            findIf(headers.files, [&](const FileFacts& file) { return machine.owners.of(file.real).isPackaged(); }))
        owned.owner = machine.owners.of(header->real);
    const auto report = [&](Code code, const QString& summary, const std::vector<Path>& paths) {
        diagnosis.addNeedingContent({code, diagnosis.severityFor(one), summary, paths},
                                    owned.owner.package != one.owner.package ? owned : one);
    };
    if (headers.version && one.version && headers.version != one.version)
        report(Code::HeaderMismatch,
               phrase(Text::tr("The headers in %1 are of cuDNN %2, but the libraries are %3."), headers.folder,
                      *headers.version, *one.version),
               {headers.folder / "cudnn.h"});
    else if (!missing.empty())
        report(Code::HeaderMissing, phrase(Text::tr("%1 lacks %2."), headers.folder, namesOf(missing)), missing);
}

} // namespace

void checkContent(Diagnosis& diagnosis) {
    for (const Installation* one : diagnosis.maintainedCopies()) {
        const Toolkit* toolkit = diagnosis.machine.toolkitHolding(one->folder);
        if (one != diagnosis.main && one->forBuilding && toolkit != nullptr && toolkit->major() && one->cudaMajor &&
            one->cudaMajor != toolkit->major())
            diagnosis.add({Code::WrongCuda,
                           Severity::Warning,
                           phrase(Text::tr("%1 in %2 is built for CUDA %3, but that toolkit is %4."), one->title(),
                                  one->folder, *one->cudaMajor, toolkit->title()),
                           {one->folder},
                           phrase(Text::tr("If you use that toolkit, run: cudnn-setup install --cuda %1"),
                                  shellQuoted(toolkit->root.native()))});
        checkLibraries(diagnosis, *one);
        checkHeaders(diagnosis, *one);
        if (one != diagnosis.main || !one->version || one->headers.files.empty())
            continue;
        // A newer copy may rightly win, with its own headers.
        const Installation* loaded = diagnosis.machine.installationIn(
            LoaderModel(diagnosis.machine).folderOf(one->soname(), diagnosis.machine.judged), one->major);
        const bool newerWins = loaded != nullptr && loaded->version > one->version && !diagnosis.mainIsChosen();
        for (const Finding& finding :
             newerWins ? std::vector<Finding>() : earlierHeaders(diagnosis.machine, one->headers.folder, *one->version))
            diagnosis.add(finding);
    }
}

} // namespace core
