#include "core/diagnosis/programs/subject.h"

#include "core/base/quoting.h"

#include <QRegularExpression>

namespace core {
namespace {

const FaultKind kernelBroken{
    .code = "kernel-broken",
    .stage = Stage::Programs,
    .meaning = QT_TRANSLATE_NOOP("Text", "A Jupyter kernel starts a Python that is gone, or not the project's."),
    .effect = QT_TRANSLATE_NOOP("Text", "A notebook does not get the packages that you installed for it.")};

/// It also takes the place of a kernel of that name.
Advice adviseRegistering(const Path& environment, const std::string& name, const QString& text) {
    const std::vector<std::string> words{
        environment / "bin/python", "-m", "ipykernel", "install", "--user", "--name", name};
    return adviseCommand(toText(shellLine(words)), text);
}

Finding deadKernel(const Kernel& kernel, const Machine& machine) {
    return {.kind = &kernelBroken,
            .severity = Severity::Info,
            .summary = phrase(Text::tr("The Jupyter kernel \"%1\" starts %2, which is gone."), kernel.name(),
                              machine.caller.shortened(kernel.interpreter)),
            .paths = {kernel.file, kernel.interpreter},
            .advice = adviseCommand(toText(shellLine({"jupyter", "kernelspec", "remove", kernel.name()})),
                                    Text::tr("Remove that kernel, and choose another for its notebooks.")),
            .program = kernel.file};
}

Findings checkNotebooksKernel(const Notebook& notebook, const Program& judged, const Machine& machine) {
    const Path& projects = notebook.projectEnvironment;
    if (!notebook.kernel || projects.empty() || projects == judged.prefix)
        return {};
    const Caller& caller = machine.caller;
    // Jupyter takes no other letters in a kernel's name.
    const QString name =
        toText(notebook.file.parent_path().filename()).replace(QRegularExpression("[^A-Za-z0-9._-]"), "-");
    return {{.kind = &kernelBroken,
             .severity = Severity::Warning,
             .summary = phrase(Text::tr("The kernel \"%1\" of %2 runs in %3, and not in the project's %4."),
                               notebook.kernel->name(), notebook.file.filename(), caller.shortened(judged.prefix),
                               caller.shortened(projects)),
             .paths = {notebook.file, notebook.kernel->file, projects},
             .advice = adviseRegistering(projects, name.toStdString(),
                                         Text::tr("If the project's is meant, add a kernel for it, and choose that.")),
             .program = judged.location()}};
}

Findings checkSubject(const Machine& machine, const Causes&) {
    if (const std::optional<Finding> lack = lackOfEnvironment(machine))
        return {*lack};
    const Program* focus = machine.focus();
    if (machine.notebook && focus != nullptr)
        return checkNotebooksKernel(*machine.notebook, *focus, machine);
    Findings findings;
    if (focus == nullptr || focus->focus == Program::Focus::Found)
        for (const Kernel& kernel : machine.deadKernels)
            findings.push_back(deadKernel(kernel, machine));
    return findings;
}

const Rule subject{checkSubject, Rule::Scope::Program};

} // namespace

Finding lackOfSync(const Project& project, const Caller& caller) {
    const Path folder = project.folder();
    return {.kind = &kinds::wheelMissing,
            .summary = phrase(Text::tr("Nothing that %1 lists has been installed for %2."), project.lock.filename(),
                              caller.shortened(folder)),
            .paths = {project.lock, folder},
            .advice = adviseCommand(phrase("cd %1 && %2", shellWord(folder.native()), project.syncCommand()),
                                    Text::tr("Sync the project first.")),
            .program = folder};
}

std::optional<Finding> lackOfEnvironment(const Machine& machine) {
    if (machine.unsyncedProject)
        return lackOfSync(*machine.unsyncedProject, machine.caller);
    if (machine.subjectWithoutEnvironment().empty())
        return std::nullopt;
    const Notebook& notebook = *machine.notebook;
    Finding finding = deadKernel(*notebook.kernel, machine);
    finding.severity = Severity::Error;
    finding.program = notebook.file;
    if (!notebook.projectEnvironment.empty())
        finding.advice = adviseRegistering(notebook.projectEnvironment, notebook.kernel->name(),
                                           Text::tr("Have that kernel start the project's environment."));
    return finding;
}

const Family subjectFamily{{&kernelBroken}, {&subject}};

} // namespace core
