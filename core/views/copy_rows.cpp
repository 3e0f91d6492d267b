#include "core/views/copy_rows.h"

#include "core/loader/loader_model.h"

namespace core {
namespace {

CopyRow rowOf(const Installation& copy, const Machine& machine) {
    const auto isPickedIn = [&](const Context& context) {
        return machine.installationIn(LoaderModel(machine).folderOf(copy.soname(), context), copy.major) == &copy;
    };
    CopyRow row{.copy = &copy, .servesTerminals = isPickedIn(machine.judged), .servesLaunchers = isPickedIn({})};
    for (const Program& program : machine.programs)
        if (std::ranges::any_of(program.needs, [&](const Need& need) { return need.loads(copy); }))
            row.programs.push_back(program.location());
    return row;
}

} // namespace

QString CopyRow::users(const Caller& caller) const {
    QStringList names;
    //: These say who uses a copy of cuDNN.
    if (servesTerminals)
        names << Text::tr("your terminals");
    if (servesLaunchers)
        names << Text::tr("the system");
    for (const Path& program : programs)
        names << toText(caller.shortened(program));
    return names.isEmpty() ? Text::tr("none found") : names.join(", ");
}

const Program* environmentHolding(const Installation& copy, const Machine& machine) {
    return findIf(machine.programs, [&](const Program& program) {
        return program.isPython() && isWithin(copy.folder, privateCopiesFolder(program, machine.caller, false));
    });
}

std::vector<CopyRow> copyRows(const Machine& machine) {
    std::vector<CopyRow> rows;
    for (const auto* copies : {&machine.installations, &machine.programCopies, &machine.prefixCopies}) {
        for (const Installation& copy : *copies) {
            const auto isSame = [&](const CopyRow& row) {
                return row.copy->folder == copy.folder && row.copy->major == copy.major;
            };
            if (!std::ranges::any_of(rows, isSame))
                rows.push_back(rowOf(copy, machine));
        }
    }
    return rows;
}

} // namespace core
