// Will the entries that LD_LIBRARY_PATH ends up with serve, however each line is spelled?

#include "core/diagnosis/rules.h"

namespace core {
namespace {

/// Desktops read ~/.profile, but not these, and their terminals start no login shell.
void checkLoginOnly(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    const Installation* main = diagnosis.main;
    const auto isLoginFile = [](const Path& file) {
        return contains(std::array{".bash_profile", ".bash_login", ".zprofile", ".zlogin"}, file.filename());
    };
    if (main == nullptr || machine.isConfigured(main->folder) || machine.isSystemFolder(main->folder) ||
        machine.block.adds(main->folder))
        return;
    const SearchFolder* entry =
        findIf(machine.newTerminal.libraryPath, [&](const SearchFolder& one) { return one.real == main->folder; });
    const bool isAlsoElsewhere = anyOf(machine.pathLines, [&](const PathLine& line) {
        return !isLoginFile(line.file) &&
               anyOf(line.entries, [&](const PathLine::Entry& one) { return one.real == main->folder; });
    });
    if (entry != nullptr && isLoginFile(entry->file) && !isAlsoElsewhere)
        diagnosis.add(
            {Code::ShellPath,
             Severity::Warning,
             phrase(
                 Text::tr("Only %1 puts cuDNN on LD_LIBRARY_PATH, and most desktop terminals do not read that file."),
                 placeOf(entry->file, entry->line, machine.caller)),
             {entry->file},
             Text::tr("Add that folder to the loader's search."),
             {remedy::Expose{main->folder, true, true}}});
}

} // namespace

void checkPathEntries(Diagnosis& diagnosis) {
    const Machine& machine = diagnosis.machine;
    for (const Path& silent : machine.silentPaths)
        if (anyOf(machine.judged.libraryPath, [&](const SearchFolder& folder) { return folder.written == silent; }))
            diagnosis.add(
                {Code::ShellPath,
                 Severity::Warning,
                 phrase(Text::tr("%1 is on LD_LIBRARY_PATH but does not answer, so every program waits for it."),
                        silent),
                 {silent},
                 Text::tr("Bring its network mount back, or take it off the path.")});
    for (const SearchFolder& folder : machine.newTerminal.libraryPath)
        if (folder.real.empty() && machine.block.adds(folder.written) &&
            !contains(machine.silentPaths, Path(folder.written)))
            diagnosis.add(
                {Code::ShellPath,
                 Severity::Warning,
                 phrase(Text::tr("cuDNN Setup's own start-up block names %1, which is gone."), folder.written),
                 {folder.written},
                 Text::tr("Take it out of the block."),
                 {remedy::Forget{Path(folder.written).parent_path()}}});
    checkLoginOnly(diagnosis);
}

} // namespace core
