#include "core/planning/build_settings.h"

#include "core/base/quoting.h"
#include "core/planning/prefix.h"
#include "core/planning/root_files.h"
#include "core/startup/block.h"
#include "core/startup/block_text.h"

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
    if (valueOf(settings, "CUDA_HOME").empty() && valueOf(settings, "PATH").empty())
        notes += "# No toolkit was found for this cuDNN. To compile, add -I with the folder of CUDA's headers.\n";
    return notes;
}

/// The toolkit that we gave to the environment in question, or installed with this cuDNN. Empty if there is none.
Path ourToolkitFor(const Installation& copy, const Path& root, const Machine& machine) {
    if (const Program* focus = machine.focus(); focus != nullptr && focus->compilers.given)
        return focus->compilers.given->root;
    if (machine.disk.isFile(fileListOf(root)))
        return root;
    const Toolkit* toolkit = machine.toolkitFor(copy);
    return toolkit != nullptr && toolkit->isOurs ? toolkit->root : Path();
}

} // namespace

Expected<std::vector<Block::Setting>> buildSettings(const Machine& machine) {
    const Installation* copy = copyForBuilding(machine);
    if (copy == nullptr)
        return refuse(Text::tr("No cuDNN was found."),
                      adviseWorkflow({WorkflowName::Install}, Text::tr("Install it first.")));
    const Path& headers = copy->headers.folder;
    TRY(requireExpressible(copy->folder));
    TRY(requireExpressible(headers));
    const Toolkit* holder = machine.toolkitHolding(copy->folder);
    Path root =
        holder != nullptr && holder->kind != Toolkit::Kind::Distribution ? holder->root : copy->folder.parent_path();
    const Path links = linkRootOf(machine);
    const bool linksLeadToIt =
        machine.disk.real(links / "lib" / copy->soname()) == machine.disk.real(copy->folder / copy->soname());
    // A wheel's folder has no libcudnn.so, which is what a build script looks for.
    const bool hasLinkerName = machine.disk.isFile(copy->folder / "libcudnn.so");
    if (linksLeadToIt && !hasLinkerName)
        root = links;
    else if (machine.disk.real(root / "include") != headers)
        root = linksLeadToIt ? links : Path();

    std::vector<Block::Setting> settings;
    const auto set = [&](std::initializer_list<const char*> variables, const std::string& value) {
        for (const char* variable : variables)
            if (!value.empty())
                settings.push_back({Verb::Set, variable, value});
    };
    const Path ourToolkit = ourToolkitFor(*copy, root, machine);
    const Toolkit* toolkit = !root.empty() && ourToolkit == root ? nullptr : machine.toolkitFor(*copy);
    if (!ourToolkit.empty()) {
        TRY(requireExpressible(ourToolkit));
        if (machine.buildTools.homeVariable.empty() || machine.disk.real(machine.buildTools.home()) == ourToolkit)
            set({"CUDA_HOME"}, ourToolkit);
        settings.push_back({Verb::Add, "PATH", ourToolkit / "bin"});
        settings.push_back({Verb::Add, "LIBRARY_PATH", ourToolkit / "lib64/stubs"});
    } else if (toolkit != nullptr) {
        set({"CUDA_HOME"}, toolkit->root);
    }
    set({"CUDNN_ROOT", "CUDNN_HOME", "CUDNN_PATH", "CUDNN_INSTALL_PATH"}, root);
    set({"CUDNN_INCLUDE_DIR", "CUDNN_INCLUDE_PATH"}, headers);
    set({"CUDNN_LIB_DIR", "CUDNN_LIBRARY_DIR"}, copy->folder);
    set({"CUDNN_LIBRARY"}, copy->folder / (hasLinkerName ? "libcudnn.so" : copy->soname()));
    set({"TF_CUDNN_VERSION"}, std::to_string(copy->major));
    // cudnn.h includes the toolkit's headers.
    set({"CUDNN_CFLAGS"},
        "-I" + shellWord(headers.native()) +
            (toolkit != nullptr && toolkit->headers != headers ? " -I" + shellWord(toolkit->headers.native()) : ""));
    set({"CUDNN_LIBS"},
        "-L" + shellWord(copy->folder.native()) + (hasLinkerName ? " -lcudnn" : " -l:" + copy->soname()));
    // Naming the system's folders would reorder the search for every other library, and conda's upsets bash and ssh.
    if (!machine.isSystemFolder(copy->folder) && machine.nameToLoad(*copy) == copy->soname()) {
        if (toolkit != nullptr && toolkit->kind == Toolkit::Kind::Nvidia && toolkit->libraries != copy->folder)
            settings.push_back({Verb::Add, "LD_LIBRARY_PATH", toolkit->libraries});
        settings.insert(settings.end(), {{Verb::Add, "LD_LIBRARY_PATH", copy->folder},
                                         {Verb::Add, "LIBRARY_PATH", copy->folder},
                                         {Verb::Add, "CPATH", headers}});
    }
    for (const Path& described : {root, linksLeadToIt ? links : Path()}) {
        if (described.empty() || !machine.disk.isFile(cmakeConfigIn(described)))
            continue;
        settings.push_back({Verb::Add, "CMAKE_PREFIX_PATH", described});
        settings.push_back({Verb::Add, "PKG_CONFIG_PATH", pkgConfigFolderIn(described)});
        break;
    }
    return settings;
}

QString compilerFlags(const Installation& copy, const Machine& machine) {
    const bool hasLinkerName = machine.disk.isFile(copy.folder / "libcudnn.so");
    return phrase("-I%1 -L%2 %3", shellWord(copy.headers.folder.native()), shellWord(copy.folder.native()),
                  hasLinkerName ? "-lcudnn" : "-l:" + copy.soname());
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
    QString file = phrase("#%Module1.0\nmodule-whatis \"%1\"\n", title);
    for (const Block::Setting& setting : settings)
        file += phrase("%1 %2 %3\n", setting.verb == Verb::Set ? "setenv" : "prepend-path", setting.variable,
                       tclQuoted(setting.value));
    return file.toStdString();
}

} // namespace core
