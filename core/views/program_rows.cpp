#include "core/views/program_rows.h"

#include "core/diagnosis/programs/extension_build.h"
#include "core/diagnosis/programs/needs.h"

namespace core {
namespace {

using Outlook = ProgramRow::Outlook;

void describeCopy(ProgramRow& row, const Need& need, const Machine& machine) {
    //: The cuDNN that a program gets.
    row.gets = Text::tr("none");
    if (const ResolvedLibrary* copy = need.inTerminal.copy(); copy != nullptr && need.inTerminal.missingParts.empty()) {
        row.gets = titleOf(*copy);
        row.from = toText(machine.caller.shortened(copy->folder()));
    }
}

void describeNeed(ProgramRow& row, const Need& need, const Machine& machine) {
    row.need = &need;
    row.needs = phrase("%1: %2", need.title, need.text());
    if (need.isForCpu()) {
        row.outlook = Outlook::OnlyCpu;
        return;
    }
    if (need.usesCudnn())
        describeCopy(row, need, machine);
    row.outlook = need.unknowns.isEmpty() ? Outlook::Works : Outlook::Unknown;
    Findings faults = faultsInTerminal(need, *row.program, machine);
    if (&need == &row.program->needs.front())
        append(faults, faultsOfExtensions(*row.program, machine));
    if (const Finding* error = findIf(faults, std::mem_fn(&Finding::isError))) {
        row.outlook = Outlook::Fails;
        row.fault = error->kind;
    } else if (std::ranges::count(faults, &kinds::launcherEnvironment, &Finding::kind) > 0) {
        row.outlook = Outlook::OnlyFromTerminal;
        row.fault = &kinds::launcherEnvironment;
    }
    if (machine.isPathUnknown() && (row.fault == nullptr || row.fault->dependsOnPath))
        row.outlook = Outlook::Unknown;
}

} // namespace

QString ProgramRow::verdict() const {
    switch (outlook) {
    case Outlook::Works:
        //: A prediction about a program; nothing was run.
        return Text::tr("should work");
    case Outlook::OnlyFromTerminal:
        return Text::tr("works only from a terminal");
    case Outlook::Fails:
        return Text::tr("will fail");
    case Outlook::Unknown:
        //: Said of an environment while the terminal's settings are unknown.
        return Text::tr("not judged");
    case Outlook::OnlyCpu:
        return Text::tr("runs on the CPU");
    case Outlook::NoUse:
        break;
    }
    return Text::tr("does not use cuDNN");
}

Path projectFolderOf(const Program& program) {
    const bool isInProject = contains(std::array{".venv", "venv"}, program.prefix.filename());
    return isInProject ? program.prefix.parent_path() : program.location();
}

std::vector<ProgramRow> programRows(const Machine& machine) {
    std::vector<ProgramRow> rows;
    for (const Program& program : machine.programs) {
        const ProgramRow blank{.program = &program, .name = toText(machine.caller.shortened(program.location()))};
        if (program.needs.empty())
            rows.push_back(blank);
        for (const Need& need : program.needs)
            if (!need.isBystander || errorOf({need, need.inTerminal, program, machine}))
                describeNeed(rows.emplace_back(blank), need, machine);
    }
    return rows;
}

} // namespace core
