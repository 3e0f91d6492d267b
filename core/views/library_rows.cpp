#include "core/views/library_rows.h"

#include "core/cudnn/cuda_libraries.h"

namespace core {
namespace {

using State = LibraryRow::State;

QString originOf(const Path& file, const Program& program, const Machine& machine) {
    const Path folder = file.parent_path();
    if (const Package* wheel = program.packageHolding(file))
        //: Says where a library comes from. %1 is the package's name, and %2 its version.
        return phrase(Text::tr("From the package %1 %2"), wheel->name, wheel->version);
    if (const Ownership owner = machine.owners.of(file); owner.isPackaged())
        return phrase(Text::tr("From the package %1 %2"), owner.package, owner.version);
    if (file.filename().native().starts_with("libcuda.so") && !isStubsFolder(folder))
        return Text::tr("From the NVIDIA driver");
    if (program.isPython() && program.prefix != "/usr" && isWithin(folder, program.prefix))
        return Text::tr("From the environment itself");
    if (const Toolkit* toolkit = machine.toolkitHolding(folder))
        //: %1 is a toolkit, such as "CUDA 13.0".
        return phrase(Text::tr("From the toolkit %1"), toolkit->title());
    return machine.caller.isInHome(folder) ? Text::tr("From your home folder") : Text::tr("From the system");
}

bool isOnTheWayToGpu(const std::string& name) {
    return packagedWith(name) != nullptr || name.starts_with("libcuda.so");
}

std::vector<LibraryRow> foundRows(const Prediction& prediction, const Program& program, const Machine& machine) {
    std::vector<LibraryRow> rows;
    const auto add = [&](const std::string& name, const Path& file) {
        if (!std::ranges::any_of(rows, [&](const LibraryRow& row) {
                return row.file.filename() == file.filename() || row.name == toText(name);
            }))
            rows.push_back({.name = toText(name), .file = file, .source = originOf(file, program, machine)});
    };
    std::vector<ResolvedLibrary> cudnn = prediction.parts;
    if (prediction.main)
        cudnn.insert(cudnn.begin(), *prediction.main);
    for (const ResolvedLibrary& library : cudnn) {
        add(library.file.filename(), library.file);
        if (library.version)
            rows.back().source = phrase("cuDNN %1 · %2", *library.version, originOf(library.file, program, machine));
    }
    for (const LoadedLibrary& library : prediction.libraries)
        if (isOnTheWayToGpu(library.name) && !isCudnnName(library.name))
            add(library.name, library.file);
    return rows;
}

std::vector<LibraryRow> missingRows(const Need& need, const Machine& machine) {
    const Prediction& prediction = need.inTerminal;
    std::vector<MissingLibrary> missing;
    if (need.usesCudnn() && !prediction.main)
        missing.push_back({.name = need.nameOpened(), .spare = need.best ? need.best->folder / need.soname() : Path()});
    for (const std::string& part : prediction.missingParts)
        missing.push_back({.name = part});
    append(missing, prediction.missingLibraries);
    append(missing, prediction.missingPlainNames);

    std::vector<LibraryRow> rows;
    for (const MissingLibrary& library : missing) {
        if (std::ranges::any_of(rows, [&](const LibraryRow& row) { return row.name == toText(library.name); }))
            continue;
        LibraryRow row{.name = toText(library.name), .state = State::Missing, .source = Text::tr("Not found")};
        if (library.importance != Importance::Required) {
            row.state = State::Spared;
            row.source = Text::tr("Not found. The program may do without it.");
        } else if (!library.spare.empty()) {
            row.source = phrase(Text::tr("Not found. It is in %1, where the program does not look."),
                                machine.caller.shortened(library.spare.parent_path()));
        }
        rows.push_back(row);
    }
    return rows;
}

} // namespace

std::vector<LibraryRow> libraryRows(const Need& need, const Program& program, const Machine& machine,
                                    const Findings& findings) {
    std::vector<const Finding*> faults;
    for (const Finding& finding : findings)
        if (finding.isError() && (finding.program.empty() || finding.program == program.location()))
            faults.push_back(&finding);

    std::vector<LibraryRow> rows = missingRows(need, machine);
    append(rows, foundRows(need.inTerminal, program, machine));
    for (LibraryRow& row : rows) {
        // A finding about a whole copy names its folder, and its row is that of libcudnn itself.
        const bool standsForCopy = need.inTerminal.main && row.file == need.inTerminal.main->file;
        const auto* about = findIf(faults, [&](const Finding* finding) {
            if (row.file.empty())
                return finding->subject.contains(row.name);
            return contains(finding->paths, row.file) ||
                   (standsForCopy && contains(finding->paths, row.file.parent_path()));
        });
        if (about != nullptr)
            row.finding = *about;
        if (about != nullptr && row.state == State::Found)
            row.state = State::Faulty;
        // A finding names only the root cause, such as a wheel that is missing.
        if (about == nullptr && row.state == State::Missing && !faults.empty())
            row.finding = faults.front();
    }
    std::ranges::stable_sort(rows, std::greater(), [](const LibraryRow& row) { return row.state >= State::Faulty; });
    return rows;
}

} // namespace core
