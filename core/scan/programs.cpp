#include "core/scan/programs.h"

#include "core/scan/elf_file.h"
#include "core/scan/packages/package_manager.h"
#include "core/scan/toolkits.h"
#include "core/startup/preload.h"
#include "core/system/files.h"
#include "installer/os/process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSettings>

namespace core {
namespace {

constexpr const char* addedSetting = "programs/added";

Path prefixOf(const Path& interpreter) {
    const Path above = interpreter.parent_path().parent_path();
    return isFile(above / "pyvenv.cfg") ? realPath(above) : realPath(interpreter).parent_path().parent_path();
}

/// In the order of sys.path.
std::vector<Path> sitesOf(const Path& interpreter, const Path& prefix, const Path& home) {
    static const QRegularExpression versioned(R"(^python\d\.\d+)");
    static const QRegularExpression seesSystem(R"(include-system-site-packages\s*=\s*true)",
                                               QRegularExpression::CaseInsensitiveOption);
    const Path real = realPath(interpreter);
    Path name = versioned.match(toText(real.filename())).captured().toStdString();
    for (const Path& folder : name.empty() ? entriesNamed(prefix / "lib", "python3.") : std::vector<Path>())
        name = folder.filename();

    const bool isVirtual = isFile(prefix / "pyvenv.cfg");
    std::vector<Path> roots(isVirtual ? 1 : 0, prefix);
    if (!isVirtual || toText(textOf(prefix / "pyvenv.cfg")).contains(seesSystem)) {
        const Path base = real.parent_path().parent_path();
        roots.insert(roots.end(), {home / ".local", base == "/usr" ? base / "local" : base, base});
    }
    std::vector<Path> sites;
    for (const Path& root : roots)
        for (const Path& site : {root / "lib64" / name / "site-packages", root / "lib" / name / "site-packages",
                                 root / "lib" / name / "dist-packages", root / "lib/python3/dist-packages"})
            if (isFolder(site))
                appendOnce(sites, realPath(site));
    return sites;
}

std::optional<Program> environmentOf(const Path& interpreter, const Environment& environment) {
    if (!isFile(interpreter))
        return std::nullopt;
    Program program{interpreter, prefixOf(interpreter)};
    program.sites = sitesOf(interpreter, program.prefix, valueIn(environment, "HOME"));
    if (program.sites.empty())
        return std::nullopt;
    program.pipInstall = Pip::command(interpreter, "install");
    for (const Path& site : program.sites) {
        for (const Path& wheel : entriesNamed(site / "nvidia"))
            program.nvidiaFolders.push_back(wheel / "lib");
        if (isFolder(site / "nvidia/cudnn/lib"))
            appendOnce(program.wheelFolders, realPath(site / "nvidia/cudnn/lib"));
    }
    return program;
}

Path interpreterIn(const Path& prefix) {
    return prefix / (isFile(prefix / "bin/python") ? "bin/python" : "bin/python3");
}

std::vector<Path> usualPrefixes(const Machine& machine, Reach& reach) {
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
    for (const Path& home : reach.answering(homes))
        for (const Path& prefix : home.is_absolute() ? entriesNamed(home) : std::vector<Path>())
            prefixes.push_back(prefix.lexically_normal());
    prefixes.emplace_back("/usr");
    std::erase_if(prefixes, [](const Path& prefix) { return !prefix.is_absolute(); });
    return reach.answering(prefixes);
}

} // namespace

Path commandNamed(const Path& word, const Environment& environment) {
    std::error_code ignored;
    if (word.has_parent_path())
        return isFile(word) ? fs::absolute(word, ignored).lexically_normal() : Path();
    for (const std::string& folder : split(valueIn(environment, "PATH"), ":"))
        if (isFile(folder / word))
            return fs::absolute(folder / word, ignored).lexically_normal();
    return {};
}

Expected<Program> pythonAt(const Path& named, const Environment& environment) {
    Path interpreter = commandNamed(isFolder(named) ? interpreterIn(named) : named, environment);
    // pyenv's shims are scripts that choose an interpreter.
    if (readElf(interpreter).state == ElfFacts::State::NotElf && interpreter.filename().native().starts_with("python"))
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
    if (elf.state != ElfFacts::State::Whole || elf.isForeign())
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

std::vector<Program> findPrograms(const Machine& machine, Reach& reach) {
    const Caller& caller = machine.caller;
    std::vector<Program> programs;
    const auto add = [&](const std::optional<Program>& program) -> Program* {
        if (!program)
            return nullptr;
        Program* known = findIf(programs, [&](const Program& one) { return one.location() == program->location(); });
        return known != nullptr ? known : &programs.emplace_back(*program);
    };
    for (const Path& prefix : usualPrefixes(machine, reach))
        add(environmentOf(interpreterIn(prefix), caller.environment));
    for (const Path& added : reach.answering(addedPrograms(caller)))
        if (const auto program = pythonAt(added, caller.environment).or_else([&](const Error&) {
                return programAt(added, caller.environment);
            }))
            add(*program)->isAdded = true;
    for (const Path& share : {caller.dataFolder().parent_path(), Path("/usr/local/share"), Path("/usr/share")}) {
        for (const Path& folder : entriesNamed(share / "jupyter/kernels")) {
            const QJsonDocument kernel =
                QJsonDocument::fromJson(QByteArray::fromStdString(textOf(folder / "kernel.json")));
            const Path interpreter = kernel["argv"][0].toString().toStdString();
            if (!interpreter.is_absolute() || !interpreter.filename().native().starts_with("python") ||
                !reach.answers(interpreter))
                continue;
            if (Program* program = add(environmentOf(interpreter, caller.environment)))
                program->kernels.push_back(
                    {folder / "kernel.json", kernel["env"]["LD_LIBRARY_PATH"].toString().toStdString()});
        }
    }
    return programs;
}

Expected<Path> programToRemember(const Path& chosen) {
    const Environment environment = installer::currentEnvironment();
    if (const Expected<Program> python = pythonAt(chosen, environment); python || isFolder(chosen))
        return TRY(python).prefix;
    TRY(programAt(chosen, environment));
    return chosen;
}

} // namespace core
