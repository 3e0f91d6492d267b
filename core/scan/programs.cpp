#include "core/scan/programs.h"

#include "core/scan/elf_file.h"
#include "core/scan/python/notebooks.h"
#include "core/scan/python/sites.h"
#include "core/scan/toolkits.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QRegularExpression>
#include <QSettings>
#include <fstream>

namespace core {
namespace {

constexpr const char* addedSetting = "programs/added";

/// Those of the places that answer. The others are noted, since an environment there cannot be judged.
std::vector<Path> readablePlaces(const std::vector<Path>& places, Scanner& scanner) {
    std::vector<Path> answering = scanner.mounts.answering(places);
    for (const Path& place : places)
        if (!contains(answering, place))
            appendOnce(scanner.machine.unreadEnvironments, place);
    return answering;
}

std::vector<Path> usualPrefixes(Scanner& scanner) {
    const Machine& machine = scanner.machine;
    const Caller& caller = machine.caller;
    std::vector<Path> prefixes = condaPrefixes(caller);
    std::vector<Path> homes;
    for (const char* name : {".venv", "venv", "env"})
        prefixes.push_back(caller.home / name);
    for (const char* name : {".pyenv/versions", ".virtualenvs", ".venvs", "venvs", "envs", ".local/share/virtualenvs",
                             ".cache/pypoetry/virtualenvs", ".local/pipx/venvs", ".local/share/pipx/venvs",
                             ".local/share/uv/tools", ".local/share/mamba/envs"})
        homes.push_back(caller.home / name);
    for (const Environment* environment :
         {&caller.environment, &machine.terminal.environment, &machine.terminal.login.environment}) {
        for (const char* variable : {"VIRTUAL_ENV", "CONDA_PREFIX"})
            prefixes.emplace_back(valueIn(*environment, variable));
        for (const auto& [variable, below] :
             {std::pair{"WORKON_HOME", "."}, {"PYENV_ROOT", "versions"}, {"MAMBA_ROOT_PREFIX", "envs"}})
            homes.push_back(Path(valueIn(*environment, variable)) / below);
    }
    for (const Path& home : readablePlaces(homes, scanner))
        for (const Path& prefix : home.is_absolute() ? entriesNamed(home) : std::vector<Path>())
            prefixes.push_back(prefix.lexically_normal());
    prefixes.emplace_back("/usr");
    std::erase_if(prefixes, [](const Path& prefix) { return !prefix.is_absolute(); });
    return readablePlaces(prefixes, scanner);
}

} // namespace

Expected<Program> pythonAt(const Path& named, const Environment& environment) {
    Path interpreter = commandNamed(isFolder(named) ? interpreterIn(named) : named, environment);
    // pyenv's shims are scripts that choose an interpreter. An environment's own script may be a stranger's.
    const bool isWrapper = readElf(interpreter).state == ElfFacts::State::NotElf && !isFolder(named) &&
                           !isFile(interpreter.parent_path().parent_path() / "pyvenv.cfg");
    if (isWrapper && interpreter.filename().native().starts_with("python"))
        if (const auto asked = installer::run({{interpreter, "-c", "import sys; print(sys.executable)"}, environment},
                                              std::chrono::seconds(10)))
            interpreter = trimmed(asked->output);
    if (const auto program = realPath(interpreter).filename().native().starts_with("py")
                                 ? environmentOf(interpreter, environment)
                                 : std::nullopt)
        return *program;
    return refuse(phrase(Text::tr("%1 is not a Python interpreter or environment."), named),
                  Text::tr("Name the environment's folder, or its bin/python."));
}

Expected<Program> programAt(const Path& named, const Environment& environment) {
    const Path file = commandNamed(isFile(named) ? "." / named : named, environment);
    const ElfFacts elf = readElf(file);
    if (elf.state != ElfFacts::State::Whole || elf.isForeign)
        return refuse(phrase(file.empty() ? Text::tr("%1 does not exist.")
                                          : Text::tr("%1 is not a compiled program for this machine."),
                             named),
                      {Text::tr("For a Python script, name its interpreter."), {action::ChooseProgram{}}});
    return Program{file};
}

std::vector<Path> addedPrograms(const Caller& caller) {
    std::vector<Path> programs;
    for (const QString& path :
         QSettings(toText(caller.settingsFile()), QSettings::IniFormat).value(addedSetting).toStringList())
        programs.emplace_back(path.toStdString());
    return programs;
}

Expected<> keepAddedPrograms(const Caller& caller, const std::vector<Path>& programs) {
    QStringList paths;
    for (const Path& program : programs)
        paths << toText(program);
    return keepSetting(caller, addedSetting, paths);
}

Path interpreterOfScript(const Path& file) {
    static const QRegularExpression pythonScript(R"(^#!\s*(?:\S*/env\s+(?:-S\s*)?)?(\S*python\S*))");
    std::string firstLine(256, '\0');
    std::ifstream(file).getline(firstLine.data(), std::ssize(firstLine));
    return pythonScript.match(firstLine.c_str()).captured(1).toStdString();
}

std::vector<Program> findPrograms(Scanner& scanner) {
    const Caller& caller = scanner.machine.caller;
    std::vector<Program> programs;
    const auto add = [&](const std::optional<Program>& program) -> Program* {
        if (!program)
            return nullptr;
        Program* known = findIf(programs, [&](const Program& one) { return one.location() == program->location(); });
        return known != nullptr ? known : &programs.emplace_back(*program);
    };
    for (const Path& prefix : usualPrefixes(scanner))
        add(environmentOf(interpreterIn(prefix), caller.environment));
    for (const Path& added : readablePlaces(addedPrograms(caller), scanner))
        if (const auto program = pythonAt(added, caller.environment).or_else([&](const Error&) {
                return programAt(added, caller.environment);
            }))
            add(*program)->isAdded = true;
    for (const Kernel& kernel : kernelsOf(caller))
        if (!readablePlaces({kernel.interpreter}, scanner).empty())
            add(environmentOf(kernel.interpreter, caller.environment));
    return programs;
}

} // namespace core
