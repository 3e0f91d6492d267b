// Is everything there that cuDNN loads in its turn, and does it really load?

#include "core/base/quoting.h"
#include "core/diagnosis/rules.h"
#include "core/loader/loader_model.h"
#include "probe/parts.h"

namespace core {
namespace {

QString installAdvice(const std::string& name, const Machine& machine) {
    const Distribution distribution = machine.distribution;
    const bool apt = distribution == Distribution::Debian || distribution == Distribution::Ubuntu;
    const Toolkit* toolkit = machine.selected();
    const QString install = apt                                  ? "sudo apt-get install --reinstall"
                            : distribution == Distribution::Arch ? "sudo pacman -S"
                            : distribution == Distribution::Suse ? "sudo zypper install"
                                                                 : "sudo dnf install";
    if (name.starts_with("libz."))
        return phrase(Text::tr("Run: %1"), install + (apt                                  ? " zlib1g"
                                                      : distribution == Distribution::Suse ? " libz1"
                                                                                           : " zlib"));
    if (toolkit == nullptr || !toolkit->version || distribution == Distribution::Other)
        return Text::tr("It is part of the CUDA toolkit. Install the toolkit in full.");
    const QString package = name.starts_with("libnvrtc")    ? "cuda-nvrtc"
                            : name.starts_with("libcudart") ? "cuda-cudart"
                                                            : "libcublas";
    if (toolkit->kind == Toolkit::Kind::Conda)
        return phrase(Text::tr("Run: %1"),
                      phrase("conda install -p %1 %2", shellQuoted(toolkit->root.native()), package));
    if (distribution == Distribution::Arch || toolkit->kind == Toolkit::Kind::Distribution)
        return phrase(Text::tr("Run: %1"), install + (apt ? " nvidia-cuda-toolkit" : " cuda"));
    return phrase(Text::tr("It is part of the CUDA toolkit. With NVIDIA's repository, run: %1 %2-%3-%4"), install,
                  package, toolkit->version->major(), toolkit->version->minor());
}

void checkDependency(Diagnosis& diagnosis, const probe::HiddenDependency& dependency) {
    const Machine& machine = diagnosis.machine;
    const Installation& main = *diagnosis.main;
    const auto isIn = [&](const Path& folder) {
        return anyOf(dependency.names, [&](const std::string& name) { return machine.offers(folder, name); });
    };
    // Beside cuDNN it is found whenever cuDNN is.
    if (isIn(main.folder) || anyOf(diagnosis.soonSearched, isIn) ||
        anyOf(dependency.names,
              [&](const std::string& name) { return !LoaderModel(machine).folderOf(name, machine.judged).empty(); }))
        return;
    const std::string& name = dependency.names.back();
    Finding finding{Code::DependencyMissing,
                    dependency.required ? Severity::Error : Severity::Warning,
                    phrase(Text::tr("%1 needs %2, which is not installed."), main.title(), name),
                    {},
                    installAdvice(name, machine)};
    const Toolkit* holder = machine.selected() != nullptr && isIn(machine.selected()->libraries)
                                ? machine.selected()
                                : findIf(machine.toolkits, [&](const Toolkit& one) {
                                      return one.kind == Toolkit::Kind::Nvidia && isIn(one.libraries);
                                  });
    if (holder != nullptr && holder->kind != Toolkit::Kind::Conda) {
        if (machine.isConfigured(holder->libraries) && diagnosis.has(Code::AlternativesBroken))
            return;
        finding.summary = phrase(Text::tr("%1 needs %2, and the loader does not find it in %3."), main.title(), name,
                                 holder->libraries);
        finding.paths = {holder->libraries};
        finding.action = Text::tr("Add that folder to the loader's search.");
        finding.remedies.emplace_back(remedy::Expose{holder->libraries, false});
        diagnosis.soonSearched.insert(holder->libraries);
    }
    diagnosis.add(finding);
}

/// cuDNN 8 opens these by their plain names, which only development packages provide.
void checkUnversionedNames(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const Path links = machine.caller.dataFolder() / "links/lib";
    const std::string nvrtc = "libnvrtc.so." + std::to_string(diagnosis.main->cudaMajor.value_or(0));
    for (const std::string& versioned : {std::string("libcuda.so.1"), nvrtc, nvrtc + ".2"}) {
        const std::string plain = versioned.substr(0, versioned.find(".so") + 3);
        const Path folder = LoaderModel(machine).folderOf(versioned, machine.judged);
        if (!folder.empty() && folder.filename() != "stubs" &&
            LoaderModel(machine).folderOf(plain, machine.judged).empty())
            diagnosis.add(
                {Code::DependencyMissing,
                 Severity::Warning,
                 phrase(Text::tr("cuDNN 8 opens %1 by that plain name, and only %2 exists."), plain, versioned),
                 {folder / versioned},
                 Text::tr("Add that name as a link."),
                 // Windows manages WSL's folder.
                 {remedy::PlainName{{links / plain, folder / versioned},
                                    !machine.isPersonal(*diagnosis.main) && !isWithin(folder, "/usr/lib/wsl")}}});
    }
}

} // namespace

void checkDependencies(Diagnosis& diagnosis) {
    const Installation* main = diagnosis.main;
    // A wheel finds its sibling wheels through its own run path; the load test judges it.
    if (main == nullptr || diagnosis.mainIsReplaced || main->owner.manager == Manager::Pip)
        return;
    std::vector<probe::HiddenDependency> dependencies;
    if (main->cudaMajor)
        dependencies = probe::hiddenDependencies(main->major, *main->cudaMajor);
    for (const auto& [stem, realFile] : main->realFiles)
        for (const std::string& name : realFile.elf.needed)
            if ((name.starts_with("libz.") || name.starts_with("libcublas") || name.starts_with("libcudart")) &&
                !anyOf(dependencies, [&](const auto& known) { return contains(known.names, name); }))
                dependencies.push_back({{name}});
    for (const probe::HiddenDependency& dependency : dependencies)
        checkDependency(diagnosis, dependency);
    if (main->major == 8)
        checkUnversionedNames(diagnosis);
}

void checkLoadTest(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    if (!machine.loadTest || hasErrors(diagnosis.findings))
        return;
    const ProbeReport& report = *machine.loadTest;
    std::vector<Path> folders;
    for (const Path& file : report.mapped)
        if (file.filename().native().starts_with("libcudnn"))
            appendOnce(folders, file.parent_path());
    if (folders.size() > 1) {
        Finding finding{Code::MixedVersions, Severity::Error,
                        phrase(Text::tr("One process gets parts of cuDNN from several folders: %1."), joined(folders)),
                        folders, Text::tr("Remove the copy that you do not use.")};
        for (const SearchFolder& entry : machine.newTerminal.libraryPath)
            if (entry.real != diagnosis.main->folder && contains(folders, entry.real))
                finding.remedies.emplace_back(remedy::DropFromPath{entry});
        if (!finding.remedies.empty())
            finding.action = Text::tr("Take that entry off LD_LIBRARY_PATH, and keep the others.");
        return diagnosis.add(finding);
    }
    if (report.end == ProbeEnd::Done)
        return;
    const QString summary = Text::tr("cuDNN does not load.") + " " + describeEnd(report);
    const bool lacksOther = report.detail.contains("cannot open shared object file") &&
                            !report.detail.section(": cannot open", 0, 0).right(60).contains("libcudnn");
    const Installation* loaded =
        folders.empty() ? diagnosis.main : machine.installationIn(folders.front(), diagnosis.main->major);
    if (report.end == ProbeEnd::NotStarted || lacksOther || report.detail.contains("GLIBC") || loaded == nullptr)
        return diagnosis.add(
            {Code::DependencyMissing, Severity::Error, summary, folders, Text::tr("Install what that message names.")});
    const bool disagree = report.detail.contains("VersionCheck") || report.detail.contains("symbol");
    diagnosis.addNeedingContent({disagree ? Code::MixedVersions : Code::FileDamaged, Severity::Error, summary, folders},
                                *loaded);
}

} // namespace core
