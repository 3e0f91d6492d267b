// Is there a cuDNN for the selected toolkit, and can build scripts find it?

#include "core/diagnosis/rules.h"
#include "core/system/files.h"

namespace core {

void checkJournals(Diagnosis& diagnosis) {
    const Ledgers& ledgers = diagnosis.machine.ledgers;
    for (const installer::Record* record : ledgers.interrupted())
        diagnosis.add({Code::Interrupted,
                       Severity::Error,
                       phrase(Text::tr("The change %1 (%2) did not finish."), record->id, record->subject),
                       {},
                       record->state == installer::State::Undoing ? Text::tr("Finish undoing it.")
                                                                  : Text::tr("Put back what it had changed."),
                       {remedy::Recover{}}});
    for (const installer::Ledger* ledger : {&ledgers.system, &ledgers.user})
        for (const installer::Fault& fault : ledger->unreadable)
            diagnosis.add(
                {Code::Interrupted, Severity::Warning, explain(fault).cause, {fault.path}, explain(fault).nextStep});
}

void checkPresence(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const Toolkit* toolkit = machine.selected();
    const Installation* main = diagnosis.main;
    if (main != nullptr) {
        if (toolkit == nullptr || !toolkit->major() || !main->cudaMajor || main->cudaMajor == toolkit->major())
            return;
        diagnosis.mainIsReplaced = true;
        Finding finding{Code::WrongCuda,
                        Severity::Error,
                        phrase(Text::tr("%1 in %2 is built for CUDA %3, but the selected toolkit is %4."),
                               main->title(), main->folder, *main->cudaMajor, toolkit->title()),
                        {main->folder}};
        if (!main->owner.isPackaged() || main->folder != toolkit->libraries)
            return diagnosis.addNeedingAnyBuild(finding, *toolkit);
        finding.action = phrase(Text::tr("Run \"%1\", then install the build for CUDA %2."), main->owner.removeCommand,
                                *toolkit->major());
        return diagnosis.add(finding);
    }
    // cuDNN may well be in a folder that the caller cannot look into.
    if (!machine.closedFolders.empty())
        return;
    const auto hasOwnCopy = [](const Program& one) {
        return anyOf(one.needs, [](const Need& need) { return need.best.has_value(); });
    };
    if (machine.toolkits.empty() && anyOf(machine.programs, hasOwnCopy))
        return diagnosis.add({Code::NotInstalled,
                              Severity::Info,
                              Text::tr("There is no CUDA toolkit, and no cuDNN outside your environments."),
                              {},
                              Text::tr("They bring their own, so nothing more is needed to run them.")});
    if (toolkit == nullptr) {
        const Error why = requireToolkit(machine).error();
        return diagnosis.add(
            {Code::NotInstalled, Severity::Error, Text::tr("No cuDNN was found.") + " " + why.cause, {}, why.nextStep});
    }
    if (machine.installations.empty())
        return diagnosis.addNeedingAnyBuild(
            {Code::NotInstalled,
             Severity::Error,
             phrase(Text::tr("No cuDNN was found for %1 in %2."), toolkit->title(), toolkit->root),
             {toolkit->libraries}},
            *toolkit);
    const Installation& other = machine.installations.front();
    diagnosis.addNeedingAnyBuild({Code::ToolkitWithoutCudnn,
                                  Severity::Error,
                                  phrase(Text::tr("The selected toolkit, %1, has no cuDNN; %2 is in %3."),
                                         toolkit->title(), other.title(), other.folder),
                                  {toolkit->libraries, other.folder}},
                                 *toolkit);
}

void checkLayout(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    if (const Toolkit* toolkit = machine.selected(); toolkit != nullptr && toolkit->lacksLib64) {
        const bool hasLib = realPath(toolkit->root / "lib") == toolkit->libraries;
        const installer::PutLink link{toolkit->root / "lib64",
                                      hasLib ? "lib" : toolkit->libraries.lexically_relative(toolkit->root)};
        diagnosis.add({Code::Lib64Missing,
                       Severity::Warning,
                       phrase(Text::tr("%1 has no lib64 folder."), toolkit->root),
                       {link.path},
                       phrase(Text::tr("Add lib64 as a link to %1."), link.target),
                       {link}});
    }
    const Installation* main = diagnosis.main;
    if (main == nullptr || main->headers.files.empty())
        return;
    const Toolkit* holder = machine.toolkitHolding(main->folder);
    const bool oneRoot = main->folder.parent_path() == main->headers.folder.parent_path() ||
                         main->folder == main->headers.folder ||
                         (holder != nullptr && holder->kind != Toolkit::Kind::Distribution);
    if (!oneRoot)
        diagnosis.add({Code::SplitLayout,
                       Severity::Info,
                       phrase(Text::tr("cuDNN's headers are in %1 and its libraries in %2, under no common root."),
                              main->headers.folder, main->folder),
                       {main->headers.folder, main->folder},
                       Text::tr("If a build script needs one, \"cudnn-setup prefix\" makes it.")});
}

} // namespace core
