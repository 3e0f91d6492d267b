#include "core/scan/trace/traced_needs.h"

#include "core/cudnn/cuda_libraries.h"
#include "core/cudnn/parts.h"
#include "core/scan/elf_file.h"
#include "core/scan/programs.h"
#include "core/scan/python/sites.h"
#include "core/system/files.h"

namespace core {
namespace {

std::string fileNameOf(const TracedRequest& request) {
    return Path(request.name).filename();
}

std::string stemOf(const TracedRequest& request) {
    const std::string name = fileNameOf(request);
    return name.substr(0, name.find(".so"));
}

/// The site-packages that holds a file; empty if none does.
Path siteOf(const Path& file) {
    Path folder = file;
    while (folder.has_relative_path() && !folder.filename().native().ends_with("-packages"))
        folder = folder.parent_path();
    return folder.has_relative_path() ? folder : Path();
}

/// pkg for a file in pkg or in pkg.libs; empty outside site-packages.
std::string moduleOf(const Path& file) {
    const Path site = siteOf(file);
    return site.empty() ? "" : split(file.lexically_relative(site).begin()->native(), ".").front();
}

bool isPath(const TracedRequest& request) {
    return request.name.find('/') != std::string::npos;
}

bool isForCuda(const std::string& name) {
    return isCudnnName(name) || cudaLibraryNamed(name) != nullptr;
}

/// Whether the command failed, and this was the last of CUDA's libraries that the process searched for, in vain.
bool endedOn(const TracedRequest& request, const TracedProcess& process, const Trace& trace) {
    if (trace.ending != Trace::Ending::Failed || !request.file.empty() || isPath(request))
        return false;
    const auto last = std::find_if(process.requests.rbegin(), process.requests.rend(),
                                   [](const TracedRequest& one) { return isForCuda(fileNameOf(one)); });
    return last != process.requests.rend() && &*last == &request;
}

/// What each name got in the end. A search that failed counts only if `counts` says so.
std::map<std::string, Path> observedIn(const TracedProcess& process, const Trace& trace,
                                       const std::function<bool(const TracedRequest&)>& counts) {
    std::map<std::string, Path> observed;
    if (trace.isOutdated)
        return observed;
    for (const TracedRequest& request : process.requests) {
        if (!request.file.empty())
            observed[fileNameOf(request)] = realPath(request.file.parent_path()) / request.file.filename();
        else if (!isPath(request) && counts(request))
            observed[fileNameOf(request)].clear();
    }
    return observed;
}

/// Turns one process's requests into a need.
class RequestReader {
public:
    RequestReader(const TracedProcess& process, const Trace& trace, const Machine& machine)
        : m_process(process), m_trace(trace), m_machine(machine) {}

    /// `isKnown` tells the requests that a framework's own need stands for.
    std::optional<Need> read(const Path& program, const std::function<bool(const TracedRequest&)>& isKnown) {
        m_need.title = toText(Path(m_process.program).filename());
        m_need.chain = {program};
        m_need.observed = observedIn(m_process, m_trace, [](const TracedRequest&) { return true; });
        for (const TracedRequest& request : m_process.requests) {
            if (isKnown(request) || (wasOnlyProbed(request) && !endedOn(request, m_process, m_trace)))
                continue;
            if (isCudnnName(fileNameOf(request)))
                readCudnn(request);
            else
                readOther(request);
        }
        const std::vector<int> majors = cudaMajors();
        if (majors.size() == 1)
            m_need.cudaMajor = majors.front();
        return m_need.usesCudnn() || !m_need.opens.empty() ? std::optional(m_need) : std::nullopt;
    }

private:
    /// A program may try libcudart.so.13 and then .so.12, or a folder of its own and then the search.
    bool wasOnlyProbed(const TracedRequest& request) const {
        return request.file.empty() && !request.isLinked &&
               std::ranges::any_of(m_process.requests, [&](const TracedRequest& other) {
                   const bool isSearchForSame = isPath(request) && other.name == fileNameOf(request);
                   return isSearchForSame || (stemOf(other) == stemOf(request) && !other.file.empty());
               });
    }

    /// A program that ends well, or goes on running, without a library that it opened by name can do without it.
    Importance importanceOf(const TracedRequest& request) const {
        const CudaLibrary* library = cudaLibraryNamed(fileNameOf(request));
        const bool isOptional = (library != nullptr && library->isOptional) ||
                                m_trace.ending == Trace::Ending::Succeeded || m_process.wasStillRunning;
        return request.file.empty() && !request.isLinked && isOptional ? Importance::Probed : Importance::Required;
    }

    void addOpening(const TracedRequest& request, Importance importance) {
        if (m_need.module.empty() && moduleOf(request.asker) != "nvidia")
            m_need.module = moduleOf(request.asker);
        DlopenDependency* same = findIf(m_need.opens, [&](const DlopenDependency& known) {
            return known.name.starts_with(stemOf(request) + ".so");
        });
        if (same == nullptr || request.isLinked)
            m_need.opens.push_back({.name = fileNameOf(request), .importance = importance, .asker = request.asker});
        else if (same->name != fileNameOf(request))
            appendOnce(same->triedFirst, fileNameOf(request));
    }

    /// The parts are left to the model, which knows all of them and not only those used so far.
    void readCudnn(const TracedRequest& request) {
        const std::string stem = stemOf(request);
        const bool isRenamed = stem.starts_with("libcudnn-");
        if (stem != "libcudnn" && !isRenamed)
            return;
        if (importanceOf(request) == Importance::Probed)
            return addOpening(request, Importance::Probed);
        const std::string name = request.file.empty() ? fileNameOf(request) : readElf(request.file).soname;
        const int major = toText(name).section(".so.", 1).section('.', 0, 0).toInt();
        const bool machineHasIt =
            std::ranges::any_of(m_machine.installations, [&](const Installation& copy) { return copy.major == major; });
        if (m_need.usesCudnn() && !machineHasIt)
            return;
        m_need.opensPlainName = isPlainName(request.name);
        m_need.major = major != 0 ? major : majorBehindPlainName(m_machine);
        m_need.bundledMain = isRenamed ? request.file : Path();
        m_need.chain = {m_need.chain.back()};
        if (!request.asker.empty()) {
            m_need.chain.insert(m_need.chain.begin(), request.asker);
            m_need.module = moduleOf(request.asker);
        }
    }

    void readOther(const TracedRequest& request) {
        const std::string name = fileNameOf(request);
        const bool isDrivers = name.starts_with("libcuda.so") || name.starts_with("libnvidia-");
        const bool isCudnnsOwn = isCudnnName(request.asker.filename().native());
        if (cudaLibraryNamed(name) != nullptr) {
            if (!isCudnnsOwn)
                addOpening(request, importanceOf(request));
        } else if (name == "libcuda.so.1" && request.file.empty() && m_machine.driver.present) {
            addOpening(request, Importance::Required); // Other programs do find it.
        } else if (request.file.empty() && !isDrivers && m_trace.ending != Trace::Ending::Succeeded) {
            // Of any other library, only one that kept the program from starting is a sure fault.
            if (!m_process.hasStarted)
                addOpening(request, Importance::Required);
            else if (&request == &m_process.requests.back() && m_trace.ending == Trace::Ending::Failed)
                addOpening(request, Importance::Probed);
        }
    }

    std::vector<int> cudaMajors() const {
        std::vector<int> majors;
        for (const DlopenDependency& dependency : m_need.opens)
            if (const CudaLibrary* library = cudaLibraryNamed(dependency.name);
                library != nullptr && dependency.triedFirst.empty())
                if (const std::vector<int> its = library->cudaMajorsOf(dependency.name); its.size() == 1)
                    appendOnce(majors, its.front());
        return majors;
    }

    const TracedProcess& m_process;
    const Trace& m_trace;
    const Machine& m_machine;
    Need m_need;
};

/// An interpreter is known by the packages that it loaded, since its name may have meant another in a script.
std::optional<Program> pythonOf(const TracedProcess& process, const Environment& variables) {
    for (const TracedRequest& request : process.requests) {
        const Path prefix = siteOf(request.name).parent_path().parent_path().parent_path();
        if (isFile(prefix / "pyvenv.cfg") || isFolder(prefix / "conda-meta"))
            return environmentOf(interpreterIn(prefix), variables);
    }
    const Path file = commandNamed(process.program, variables);
    return file.filename().native().starts_with("python") ? environmentOf(file, variables) : std::nullopt;
}

bool hasImported(const TracedProcess& process, const Need& need) {
    // JAX's libraries are in jaxlib.
    return !need.module.empty() && std::ranges::any_of(process.requests, [&](const TracedRequest& request) {
        return moduleOf(request.name).starts_with(need.module);
    });
}

/// Whether a framework's need covers a request. Frameworks probe through ctypes, which is in no package, so a failure
/// there is the program's own only if the program ended on it.
bool standsFor(const Need& need, const TracedRequest& request, const TracedProcess& process, const Trace& trace) {
    if (need.isForCpu() || need.wasNotImported)
        return false;
    const std::string module = moduleOf(request.asker);
    if (!request.file.empty() || module == "nvidia" || module.starts_with(need.module))
        return true;
    const bool opensItToo =
        request.name == need.soname() || std::ranges::any_of(need.opens, [&](const DlopenDependency& dependency) {
            return dependency.name == request.name;
        });
    const bool isCudnnsOwn = isCudnnName(request.asker.filename().native());
    return module.empty() && (opensItToo || isCudnnsOwn || !endedOn(request, process, trace));
}

/// After a cure, what a new terminal has counts too.
std::vector<Path> tracedPathOf(const TracedProcess& process, const Trace& trace, const Machine& machine) {
    std::vector<Path> folders = process.libraryPath;
    if (!trace.isOutdated)
        return folders;
    for (const std::string& entry : libraryPathOf(machine.caller.environment))
        std::erase(folders, realPath(entry));
    append(folders, machine.judged.folders());
    return folders;
}

/// Workers repeat their parent, and differ only in the Python modules that they load.
bool isRepeatOf(const Need& one, const Need& other) {
    const auto seenOfCuda = [](std::map<std::string, Path> observed) {
        std::erase_if(observed, [](const auto& seen) { return !isForCuda(seen.first); });
        return observed;
    };
    return one.title == other.title && one.libraryPath == other.libraryPath &&
           seenOfCuda(one.observed) == seenOfCuda(other.observed);
}

/// What a process really did with a framework takes the place of what one that left it alone would have got.
void addNeed(const Need& need, std::vector<Need>& needs) {
    if (!need.wasNotImported)
        std::erase_if(needs, [&](const Need& other) { return other.wasNotImported && other.title == need.title; });
    const auto standsForIt = [&](const Need& other) {
        return need.wasNotImported ? other.title == need.title : isRepeatOf(need, other);
    };
    if (!std::ranges::any_of(needs, standsForIt))
        needs.push_back(need);
}

void addPythonProcess(const TracedProcess& process, const Trace& trace, Program python, Scanner& scanner,
                      std::vector<Program>& programs) {
    python.focus = Program::Focus::Named;
    readNeeds(python, scanner);
    for (Need& need : python.needs) {
        need.wasNotImported = !hasImported(process, need);
        if (!need.wasNotImported)
            need.observed = observedIn(process, trace, [&](const TracedRequest& request) {
                return moduleOf(request.asker).starts_with(need.module);
            });
    }
    const auto isKnown = [&](const TracedRequest& request) {
        return std::ranges::any_of(python.needs,
                                   [&](const Need& need) { return standsFor(need, request, process, trace); });
    };
    if (std::optional<Need> own = RequestReader(process, trace, scanner.machine).read(realPath(python.path), isKnown)) {
        own->site = python.ownSite();
        python.needs.insert(python.needs.begin(), *own);
    }
    for (Need& need : python.needs) {
        need.libraryPath = tracedPathOf(process, trace, scanner.machine);
        need.isBystander = need.isBystander && need.wasNotImported;
    }

    Program* known = findIf(programs, [&](const Program& one) { return one.prefix == python.prefix; });
    if (known == nullptr)
        programs.push_back(python);
    for (const Need& need : known != nullptr ? python.needs : std::vector<Need>())
        addNeed(need, known->needs);
}

/// An environment whose frameworks were left alone counts only if the command never came to the GPU. Even then conda's
/// base does not, beside another: `conda run` and `conda activate` run in it.
void dropIdleEnvironments(std::vector<Program>& programs) {
    const auto usedCuda = [](const Program& program) { return std::ranges::any_of(program.needs, askedForCuda); };
    const bool anyUsedCuda = std::ranges::any_of(programs, usedCuda);
    const bool hasSeveral = std::ranges::count_if(programs, std::mem_fn(&Program::isPython)) > 1;
    std::erase_if(programs, [&](const Program& program) {
        const bool isIdle = std::ranges::all_of(program.needs, std::mem_fn(&Need::wasNotImported));
        const bool isLaunchers = hasSeveral && isFolder(program.prefix / "condabin");
        return program.needs.empty() || (isIdle && (anyUsedCuda || isLaunchers));
    });
}

} // namespace

std::vector<Program> programsOf(const Trace& trace, Scanner& scanner) {
    const Environment& variables = trace.variables;
    std::vector<Program> programs;
    for (const TracedProcess& process : trace.processes) {
        if (const std::optional<Program> python = pythonOf(process, variables)) {
            addPythonProcess(process, trace, *python, scanner, programs);
            continue;
        }
        Path file = realPath(commandNamed(process.program, variables));
        if (file.empty())
            file = trace.command;
        const auto isKnown = [](const TracedRequest&) { return false; };
        if (std::optional<Need> need = RequestReader(process, trace, scanner.machine).read(file, isKnown)) {
            need->libraryPath = tracedPathOf(process, trace, scanner.machine);
            Program* known = findIf(programs, [&](const Program& one) { return one.location() == file; });
            if (known == nullptr)
                known = &programs.emplace_back(Program{.path = file, .focus = Program::Focus::Named});
            known->needs.push_back(*need);
        }
    }
    dropIdleEnvironments(programs);
    for (Program& program : programs) {
        program.isTraced = true;
        std::ranges::stable_sort(program.needs, {}, &Need::wasNotImported);
    }
    return programs;
}

} // namespace core
