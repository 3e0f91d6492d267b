#include "core/scan/python/notebooks.h"

#include "core/scan/python/projects.h"
#include "core/scan/python/sites.h"
#include "core/system/files.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace core {
namespace {

/// The folders that hold a folder "kernels", less an environment's own.
std::vector<Path> dataFoldersOf(const Caller& caller) {
    std::vector<Path> folders;
    for (const std::string& folder : split(valueIn(caller.environment, "JUPYTER_PATH"), ":"))
        folders.emplace_back(folder);
    const Path chosen = valueIn(caller.environment, "JUPYTER_DATA_DIR");
    append(folders, std::array<Path, 3>{chosen.empty() ? caller.dataHome / "jupyter" : chosen,
                                        "/usr/local/share/jupyter", "/usr/share/jupyter"});
    std::erase_if(folders, [](const Path& folder) { return !folder.is_absolute(); });
    return folders;
}

Kernel kernelAt(const Path& file) {
    const QJsonDocument kernel = QJsonDocument::fromJson(decodedTextOf(file).toUtf8());
    return {.file = file,
            .interpreter = kernel["argv"][0].toString().toStdString(),
            .libraryPath = kernel["env"]["LD_LIBRARY_PATH"].toString().toStdString()};
}

bool startsPython(const Kernel& kernel) {
    return kernel.interpreter.filename().native().starts_with("python");
}

/// Jupyter looks in the environment that it runs in first, which is taken to be the project's or the active one.
std::vector<Kernel> kernelsFor(const Notebook& notebook, const Caller& caller) {
    std::vector<Kernel> kernels;
    for (const Path& prefix : {notebook.projectEnvironment, Path(valueIn(caller.environment, "VIRTUAL_ENV")),
                               Path(valueIn(caller.environment, "CONDA_PREFIX"))}) {
        for (const Path& file :
             prefix.is_absolute() ? matching(prefix, "share/jupyter/kernels/*/kernel.json") : std::vector<Path>()) {
            Kernel& kernel = kernels.emplace_back(kernelAt(file));
            if (startsPython(kernel) && kernel.interpreter.is_relative())
                kernel.interpreter = interpreterIn(prefix);
        }
    }
    for (const Path& folder : dataFoldersOf(caller))
        for (const Path& file : matching(folder, "kernels/*/kernel.json"))
            kernels.push_back(kernelAt(file));
    return kernels;
}

/// Empty if it names none.
Expected<QString> kernelNameIn(const Path& notebook) {
    QFile file(toText(notebook));
    if (!file.open(QIODevice::ReadOnly))
        return refuse(phrase("%1: %2.", notebook, file.errorString()), Text::tr("Check the name and the folder."));
    const QJsonDocument content = QJsonDocument::fromJson(file.readAll());
    if (!content.isObject())
        return refuse(phrase(Text::tr("%1 is no notebook that Jupyter could open."), notebook),
                      Text::tr("Save it again from Jupyter, or name its environment."));
    return content["metadata"]["kernelspec"]["name"].toString().toLower();
}

tl::unexpected<Error> withoutKernel(const Path& notebook, const QString& name, const std::vector<Kernel>& kernels) {
    std::vector<std::string> names;
    for (const Kernel& kernel : kernels)
        appendOnce(names, kernel.name());
    return refuse(phrase(Text::tr("%1 asks for the kernel \"%2\", which is not installed."), notebook, name),
                  names.empty() ? Text::tr("Choose a kernel for it in Jupyter, and save it.")
                                : phrase(Text::tr("Choose one of these in Jupyter, and save it: %1."), joined(names)));
}

} // namespace

std::vector<Kernel> kernelsOf(const Caller& caller) {
    std::vector<Kernel> kernels;
    for (const Path& folder : dataFoldersOf(caller))
        for (const Path& file : matching(folder, "kernels/*/kernel.json"))
            if (const Kernel kernel = kernelAt(file); kernel.interpreter.is_absolute() && startsPython(kernel))
                kernels.push_back(kernel);
    return kernels;
}

Expected<Notebook> notebookAt(const Path& file, const Caller& caller, const Environment& variables) {
    static const QRegularExpression ofConda("^conda-env-(.+)-py$"); // As nb_conda_kernels names them.
    const QString name = TRY(kernelNameIn(file));
    Notebook notebook{.file = realPath(file),
                      .projectEnvironment = ownEnvironmentAround(realPath(file).parent_path(), caller, variables)};
    const std::vector<Kernel> kernels = kernelsFor(notebook, caller);
    const Kernel* kernel = findIf(kernels, [&](const Kernel& one) { return toText(one.name()).toLower() == name; });
    if (kernel != nullptr && kernel->interpreter.empty())
        return refuse(phrase(Text::tr("%1 is no kernel that Jupyter could start."), kernel->file),
                      Text::tr("Correct that file, or install the kernel afresh."));
    if (kernel != nullptr && !startsPython(*kernel))
        return refuse(
            phrase(Text::tr("The kernel \"%1\" starts %2, so its Python is not known."), name, kernel->interpreter),
            {Text::tr("Check the environment that it runs in."), {action::ChooseProgram{}}});
    if (kernel != nullptr && kernel->interpreter.is_absolute()) {
        notebook.kernel = *kernel;
        return notebook;
    }
    if (const QRegularExpressionMatch conda = ofConda.match(name); conda.hasMatch())
        if (const Path prefix = condaEnvironmentNamed(conda.captured(1).toStdString(), caller, variables);
            !prefix.empty())
            notebook.kernel = Kernel{.file = prefix / "share/jupyter/kernels/python3/kernel.json",
                                     .interpreter = interpreterIn(prefix)};
    // Every Jupyter, and every editor, has a kernel of this name for the Python that it is given.
    const bool takesAnyPython = kernel != nullptr || name.isEmpty() || name == "python3";
    if (!notebook.kernel && !takesAnyPython)
        return withoutKernel(file, name, kernels);
    return notebook;
}

} // namespace core
