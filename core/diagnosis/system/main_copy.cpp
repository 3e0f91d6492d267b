#include "core/diagnosis/system/main_copy.h"

#include "core/cudnn/comparison.h"

namespace core {

bool mainIsForAnotherCuda(const Machine& machine) {
    const Installation* main = machine.main();
    return main != nullptr && !machine.fitsSelectedToolkit(*main) && !machine.standsApart(*main);
}

const Installation* lastingMain(const Machine& machine) {
    return mainIsForAnotherCuda(machine) ? nullptr : machine.main();
}

bool mainIsChosen(const Machine& machine) {
    const Installation* main = machine.main();
    return main != nullptr && machine.block.adds(main->folder) && !machine.isInOthersToolkit(*main);
}

bool mainIsOnlyThisShells(const Machine& machine) {
    const Installation* main = machine.main();
    return main != nullptr && main->folder.parent_path() == machine.activePrefix &&
           !machine.newTerminal.searches(main->folder);
}

bool isWorseThanMain(const Machine& machine, const Path& folder) {
    const Installation* main = machine.main();
    if (main == nullptr || folder == main->folder || !machine.offers(folder, main->soname()))
        return false;
    const Installation* rival = machine.installationIn(folder, main->major);
    return rival != main && isWorse(compare(rival, main->build()));
}

std::vector<const Installation*> maintainedCopies(const Machine& machine) {
    const Installation* main = machine.main();
    const auto isMaintained = [&](const Installation& copy) {
        if (&copy == main)
            return !mainIsForAnotherCuda(machine);
        const Toolkit* toolkit = machine.toolkitHolding(copy.folder);
        const bool isInToolkit = toolkit != nullptr && toolkit->kind != Toolkit::Kind::Conda;
        const bool isBesideMain = main != nullptr && copy.folder == main->folder;
        return isInToolkit || isBesideMain || machine.isSystemFolder(copy.folder) ||
               copy.owner.manager == Manager::CudnnSetup;
    };
    std::vector<const Installation*> copies;
    for (const Installation& copy : machine.installations)
        if (isMaintained(copy))
            copies.push_back(&copy);
    return copies;
}

Severity severityIn(const Installation& copy, const Machine& machine) {
    return &copy == machine.main() ? Severity::Error : Severity::Warning;
}

} // namespace core
