#include "core/model/program.h"

namespace core {

const ResolvedLibrary* Prediction::copy() const {
    if (!parts.empty())
        return &parts.front();
    return main ? &*main : nullptr;
}

std::vector<MissingLibrary> Prediction::missing(Importance importance) const {
    std::vector<MissingLibrary> found = missingLibraries;
    std::erase_if(found, [&](const MissingLibrary& library) { return library.importance != importance; });
    return found;
}

bool Need::loads(const Installation& copy) const {
    const ResolvedLibrary* loaded = inTerminal.copy();
    return loaded != nullptr && loaded->folder() == copy.folder && major == copy.major;
}

const Requirement* Need::requirementOf(const std::string& wheel) const {
    const Requirement* found = nullptr;
    for (const Requirement& requirement : requirements)
        if (requirement.wheel == wheel && (found == nullptr || (found->isOptional() && !requirement.isOptional())))
            found = &requirement;
    return found;
}

const Requirement* Need::cudnnRequirement() const {
    const Requirement* found = cudaMajor ? requirementOf("nvidia-cudnn-cu" + std::to_string(*cudaMajor)) : nullptr;
    if (found == nullptr)
        if (const Requirement* any = findIf(requirements, std::mem_fn(&Requirement::isForCudnn)))
            return requirementOf(any->wheel);
    return found;
}

QString Need::text() const {
    if (isForCpu())
        return Text::tr("only the CPU");
    if (!usesCudnn())
        return cudaMajor ? phrase("CUDA %1", *cudaMajor) : "CUDA";
    const QString release =
        least && least->minor() > 0 ? phrase(Text::tr("cuDNN %1 or later"), *least) : phrase("cuDNN %1", major);
    return cudaMajor ? phrase(Text::tr("%1 for CUDA %2"), release, *cudaMajor) : release;
}

const Package* Program::package(const std::string& name) const {
    return findIf(packages, [&](const Package& one) { return one.name == name; });
}

const Need* Program::framework(const std::string& module) const {
    return findIf(needs, [&](const Need& need) { return need.module == module && !need.package.name.empty(); });
}

const Package* Program::packageHolding(const Path& file) const {
    return findIf(packages, [&](const Package& one) { return one.lists(file); });
}

Path Program::ownSite() const {
    // A virtual environment may see the system's frameworks, but must not write among them.
    const bool hasItsOwn = isWithin(siteFolders.front(), prefix) && prefix != "/usr";
    const bool isBesideFramework = !needs.empty() && contains(siteFolders, needs.front().site) &&
                                   (!hasItsOwn || isWithin(needs.front().site, prefix));
    return isBesideFramework ? needs.front().site : siteFolders.front();
}

std::string Program::pythonTag() const {
    // Such as lib/python3.11/site-packages. Debian's lib/python3/dist-packages names no release.
    const Path* site = findIf(siteFolders, [](const Path& one) { return one.parent_path().has_extension(); });
    const QString folder = site != nullptr ? toText(site->parent_path().filename()) : QString();
    return QString(folder).replace("python", "cp").remove('.').toStdString();
}

action::StartWorkflow Program::repair() const {
    action::StartWorkflow workflow{WorkflowName::Repair};
    (isPython() ? workflow.python : workflow.program) = path;
    return workflow;
}

Advice Program::runAdvice() const {
    return adviseWorkflow({WorkflowName::Run, path},
                          Text::tr("Start it from a terminal through cuDNN Setup, which gives it the right cuDNN."));
}

const Need* Program::frameworkForCuda() const {
    return findIf(needs, [](const Need& need) { return need.isImported() && need.cudaMajor; });
}

bool isPrivateCopy(const Path& libraries) {
    return libraries.parent_path().parent_path().native().ends_with("/cudnn-setup/beside");
}

Path privateCopiesFolder(const Program& program, const Caller& caller, bool forAllUsers) {
    if (program.isPython())
        return program.ownSite() / "cudnn-setup/beside";
    return forAllUsers ? Path("/usr/local/lib/cudnn-setup/beside") : caller.dataFolder() / "beside";
}

} // namespace core
