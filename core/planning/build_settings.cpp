#include "core/planning/build_settings.h"

#include "core/base/quoting.h"
#include "core/startup/block.h"
#include "core/startup/block_text.h"

#include <QRegularExpression>

namespace core {
namespace {

using Verb = Block::Setting::Verb;

std::string valueOf(const std::vector<Block::Setting>& settings, const char* variable) {
    const Block::Setting* found = findIf(settings, [&](const Block::Setting& one) { return one.variable == variable; });
    return found != nullptr ? found->value : "";
}

std::string usageNotes(const std::vector<Block::Setting>& settings) {
    std::string notes = "# CMake: cmake -DCUDNN_ROOT=\"$CUDNN_ROOT\" -DCUDNN_INCLUDE_DIR=\"$CUDNN_INCLUDE_DIR\" "
                        "-DCUDNN_LIBRARY=\"$CUDNN_LIBRARY\"\n"
                        "# Bazel: bazel build --action_env=CUDNN_INSTALL_PATH --action_env=TF_CUDNN_VERSION "
                        "--repo_env=LOCAL_CUDNN_PATH=\"$CUDNN_ROOT\"\n"
                        "# make:  make CPPFLAGS=\"$CUDNN_CFLAGS\" LDLIBS=\"$CUDNN_LIBS\"\n";
    if (valueOf(settings, "CUDNN_ROOT").empty())
        notes += "# This cuDNN has no single root. Run \"cudnn-setup prefix\" to make one, and this command again.\n";
    return notes;
}

} // namespace

Expected<std::vector<Block::Setting>> buildSettings(const Machine& machine) {
    const Installation* main = machine.main();
    if (main == nullptr)
        return refuse(Text::tr("No cuDNN was found."), Text::tr("Install it first."));
    const Path& headers = main->headers.folder;
    TRY(requireExpressible(main->folder));
    TRY(requireExpressible(headers));
    const Toolkit* holder = machine.toolkitHolding(main->folder);
    Path root =
        holder != nullptr && holder->kind != Toolkit::Kind::Distribution ? holder->root : main->folder.parent_path();
    if (machine.disk.real(root / "include") != headers) {
        const Path links = machine.caller.linkPrefix();
        root = machine.disk.real(links / "lib" / main->soname()) == machine.disk.real(main->folder / main->soname())
                   ? links
                   : Path();
    }

    std::vector<Block::Setting> settings;
    const auto set = [&](std::initializer_list<const char*> variables, const std::string& value) {
        for (const char* variable : variables)
            if (!value.empty())
                settings.push_back({Verb::Set, variable, value});
    };
    set({"CUDA_HOME"}, machine.selectedRoot);
    set({"CUDNN_ROOT", "CUDNN_HOME", "CUDNN_PATH", "CUDNN_INSTALL_PATH"}, root);
    set({"CUDNN_INCLUDE_DIR", "CUDNN_INCLUDE_PATH"}, headers);
    set({"CUDNN_LIB_DIR", "CUDNN_LIBRARY_DIR"}, main->folder);
    const bool hasLinkerName = machine.disk.isFile(main->folder / "libcudnn.so");
    set({"CUDNN_LIBRARY"}, main->folder / (hasLinkerName ? "libcudnn.so" : main->soname()));
    set({"TF_CUDNN_VERSION"}, std::to_string(main->major));
    // cudnn.h includes the toolkit's headers.
    const Toolkit* toolkit = machine.selected();
    set({"CUDNN_CFLAGS"},
        "-I" + shellWord(headers.native()) +
            (toolkit != nullptr && toolkit->headers != headers ? " -I" + shellWord(toolkit->headers.native()) : ""));
    set({"CUDNN_LIBS"},
        "-L" + shellWord(main->folder.native()) + (hasLinkerName ? " -lcudnn" : " -l:" + main->soname()));
    // Naming the system's folders would reorder the search for every other library, and conda's upsets bash and ssh.
    if (!machine.isSystemFolder(main->folder) && machine.nameToLoad(*main) == main->soname()) {
        if (toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia && toolkit->libraries != main->folder)
            settings.push_back({Verb::Add, "LD_LIBRARY_PATH", toolkit->libraries});
        settings.insert(settings.end(), {{Verb::Add, "LD_LIBRARY_PATH", main->folder},
                                         {Verb::Add, "LIBRARY_PATH", main->folder},
                                         {Verb::Add, "CPATH", headers}});
    }
    return settings;
}

std::string asShellScript(const std::vector<Block::Setting>& settings, Shell shell) {
    std::string script;
    for (const Block::Setting& setting : settings)
        script += plainCommandFor(setting, shell) + "\n";
    // Comments come last, so that the script still works when a careless eval joins its lines. At a prompt tcsh has
    // none.
    return shell == Shell::Tcsh ? script : script + usageNotes(settings);
}

std::string asModulefile(const std::vector<Block::Setting>& settings, const QString& title) {
    static const QRegularExpression special(R"(([\\$"\[\]{}]))");
    QString file = phrase("#%Module1.0\nmodule-whatis \"%1\"\n", title);
    for (const Block::Setting& setting : settings)
        file += phrase("%1 %2 \"%3\"\n", setting.verb == Verb::Set ? "setenv" : "prepend-path", setting.variable,
                       toText(setting.value).replace(special, "\\\\1"));
    return file.toStdString();
}

} // namespace core
