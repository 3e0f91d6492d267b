#include "core/diagnosis/finding.h"

namespace core {

QString nameOf(Code code) {
    return std::array{"not-installed",        "toolkit-without-cudnn",
                      "link-missing",         "link-dangling",
                      "link-flattened",       "false-link",
                      "permissions",          "wrong-architecture",
                      "file-damaged",         "part-missing",
                      "mixed-versions",       "header-missing",
                      "header-mismatch",      "wrong-cuda",
                      "dependency-missing",   "not-on-path",
                      "cache-stale",          "shadowed",
                      "shell-path",           "stubs-on-path",
                      "launcher-environment", "alternatives-broken",
                      "interrupted",          "lib64-missing",
                      "split-layout",         "driver-missing",
                      "driver-too-old",       "gpu-unsupported",
                      "wrong-major",          "too-old",
                      "wheel-missing",        "wheel-leak"}
        .at(static_cast<size_t>(code));
}

QString nameOf(Severity severity) {
    return std::array{"info", "warning", "error"}.at(static_cast<size_t>(severity));
}

QString effectOf(Code code) {
    switch (code) {
    case Code::NotInstalled:
    case Code::ToolkitWithoutCudnn:
    case Code::LinkMissing:
    case Code::LinkDangling:
    case Code::AlternativesBroken:
        return Text::tr("Builds stop at \"cannot find -lcudnn\", or programs at \"cannot open shared object file\".");
    case Code::LinkFlattened:
        return Text::tr("ldconfig warns \"is not a symbolic link\", and the copy stays behind at the next upgrade.");
    case Code::FalseLink:
        return Text::tr("A program that asks for that name gets a library it was not made for, and may crash.");
    case Code::Permissions:
        return Text::tr(
            "Users who cannot read cuDNN cannot use it, and anyone who can write it can run code as its users.");
    case Code::WrongArchitecture:
        return Text::tr("The linker says \"skipping incompatible libcudnn.so\", then \"cannot find -lcudnn\".");
    case Code::FileDamaged:
        return Text::tr("Programs stop with \"file too short\" or \"Bus error\", or give wrong results.");
    case Code::PartMissing:
    case Code::DependencyMissing:
        return Text::tr("Programs start, then abort when they first need it.");
    case Code::MixedVersions:
    case Code::WheelLeak:
        return Text::tr("Programs stop with \"undefined symbol\" or a sub-library version mismatch.");
    case Code::HeaderMissing:
        return Text::tr("Programs run, but nothing can be compiled against cuDNN.");
    case Code::HeaderMismatch:
        return Text::tr("What you compile expects one release and gets another.");
    case Code::WrongCuda:
        return Text::tr("It asks for another CUDA's cuBLAS, so programs abort at their first convolution.");
    case Code::NotOnPath:
    case Code::CacheStale:
        return Text::tr("Programs stop at \"cannot open shared object file\", although cuDNN is installed.");
    case Code::Shadowed:
        return Text::tr("Programs get that copy, and report a version mismatch or fail to load it.");
    case Code::ShellPath:
        return Text::tr("Programs started from a terminal do not search the folders that you meant.");
    case Code::StubsOnPath:
        return Text::tr("The stubs are only for linking. A program that loads one finds no GPU.");
    case Code::LauncherEnvironment:
        return Text::tr(
            "An IDE, a Jupyter server or a service that was not started from a terminal may not find cuDNN.");
    case Code::Interrupted:
        return Text::tr("cuDNN may be half old and half new.");
    case Code::Lib64Missing:
    case Code::SplitLayout:
        return Text::tr("Build scripts that expect include and lib64 under one root do not find cuDNN.");
    case Code::DriverMissing:
    case Code::DriverTooOld:
        return Text::tr("Programs can be built, but cannot use the GPU.");
    case Code::WrongMajor:
    case Code::WheelMissing:
        return Text::tr("It stops at \"cannot open shared object file\", or quietly runs on the CPU.");
    case Code::TooOld:
        return Text::tr("It reports a cuDNN version mismatch, and stops or runs on the CPU.");
    case Code::GpuUnsupported:
        break;
    }
    return Text::tr("Convolutions on that GPU can fail with CUDNN_STATUS_EXECUTION_FAILED.");
}

const remedy::Restore* Finding::neededRelease() const {
    for (const Remedy& one : remedies)
        if (const auto* restore = std::get_if<remedy::Restore>(&one); restore != nullptr && !restore->donor)
            return restore;
    return nullptr;
}

Expected<Toolkit> toolkitFor(const remedy::Restore& restore, const Machine& machine) {
    if (restore.program.empty() || !restore.cudaMajor)
        return requireToolkit(machine);
    // Of CUDA 10, only the last release has builds of recent cuDNNs.
    return Toolkit{{}, {}, {}, restore.cudaMajor == 10 ? Version{10, 2} : Version{*restore.cudaMajor}};
}

bool hasErrors(const std::vector<Finding>& findings) {
    return anyOf(findings, [](const Finding& finding) { return finding.severity == Severity::Error; });
}

QString verdictOn(const Machine& machine, const std::vector<Finding>& findings) {
    if (const Program* asked = machine.asked())
        return phrase(asked->needs.empty()  ? Text::tr("%1 does not use cuDNN.")
                      : hasErrors(findings) ? Text::tr("%1 will not get the cuDNN that it needs.")
                                            : Text::tr("%1 should get the cuDNN that it needs."),
                      machine.caller.shortened(asked->location()));
    const Installation* main = machine.main();
    if (anyOf(findings, [](const Finding& finding) {
            return finding.code == Code::NotInstalled && finding.severity == Severity::Error;
        }))
        return Text::tr("cuDNN is not installed.");
    if (main == nullptr && !hasErrors(findings) && !machine.programs.empty())
        return Text::tr("cuDNN is installed only inside environments.");
    if (main == nullptr || hasErrors(findings))
        return Text::tr("cuDNN does not work here.");
    // A newer copy may rightly win over the main one; the load test knows which did.
    const QString title =
        machine.loadTest && machine.loadTest->version ? phrase("cuDNN %1", *machine.loadTest->version) : main->title();
    return phrase(machine.driver.present ? Text::tr("%1 is installed and loads.")
                                         : Text::tr("%1 loads, but there is no GPU driver to run it on."),
                  title);
}

} // namespace core
