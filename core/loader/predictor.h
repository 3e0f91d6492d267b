#pragma once

#include "core/loader/loader_model.h"

namespace core {

/// Works out which files a framework or program will get, by the loader's search and cuDNN's own habits.
class Predictor {
public:
    explicit Predictor(const Machine& machine, Overlay overlay = {})
        : m_machine(machine), m_loader(machine, std::move(overlay)) {}

    Prediction predict(const Program& program, const Need& need, const std::vector<Path>& libraryPath) const;
    /// Fills in a need's predictions, and the copy that it ought to get.
    void predictAll(const Program& program, Need& need) const;

private:
    /// One need in one process.
    struct Process {
        const Program& program;
        const Need& need;
        std::vector<Path> libraryPath, loaded;
    };

    /// `chain` begins with the file that asks.
    Path find(const Process& process, const std::string& name, const std::vector<Path>& chain) const;
    bool links(const Need& need, const std::string& name) const;
    Path findMain(const Process& process) const;
    /// Returns the chain that opens CUDA's libraries, which begins with the first part.
    std::vector<Path> findParts(const Process& process, const std::vector<Path>& chain, Prediction& prediction) const;
    void findCudaLibraries(const Process& process, const std::vector<Path>& opener, Prediction& prediction) const;
    std::optional<MissingLibrary> missingOf(const Process& process, const std::vector<std::string>& names,
                                            const std::vector<Path>& chain) const;
    Path spareOf(const std::string& name, const Program& program) const;

    const Installation* copyIn(const Path& folder, int major) const;
    std::optional<Installation> bestCopy(const Program& program, const Need& need) const;
    ResolvedLibrary describe(const Path& found, const std::string& stem, int major) const;

    const Machine& m_machine;
    LoaderModel m_loader;
};

} // namespace core
