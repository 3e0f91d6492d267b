#pragma once

#include "core/loader/process.h"

namespace core {

/// Works out which files a framework or program will get, by the loader's search and cuDNN's own habits.
class Predictor {
public:
    explicit Predictor(const Machine& machine, Overlay overlay = {}, FileReader read = {})
        : m_machine(machine), m_loader(machine, std::move(overlay), std::move(read)) {}

    Prediction predict(const Program& program, const Need& need, const std::vector<Path>& libraryPath) const;
    /// Fills in a need's predictions, and the files that it ought to get.
    void predictAll(const Program& program, Need& need) const;

private:
    /// The file of cuDNN's that opens a part, which it asks for by its own release first.
    struct Opener {
        std::vector<Path> chain;
        std::optional<Version> version;
    };

    /// Returns the file; empty if there is none.
    Path loadPart(Process& process, const std::string& stem, const Opener& opener, Prediction& prediction) const;
    Path findMain(const Process& process) const;
    /// These two return the chain that opens CUDA's libraries, which begins with cuDNN's first part.
    std::vector<Path> loadCudnn(Process& process, Prediction& prediction) const;
    std::vector<Path> loadParts(Process& process, const std::vector<Path>& chain, Prediction& prediction) const;
    void loadWhatCudnnOpens(Process& process, const std::vector<Path>& opener, Prediction& prediction) const;
    Prediction predictAtItsBest(const Program& program, const Need& need) const;
    std::vector<Path> companionsOf(const Program& program, const Need& need) const;

    const Installation* copyIn(const Path& folder, int major) const;
    std::optional<Installation> bestCopy(const Program& program, const Need& need) const;
    ResolvedLibrary describe(const Path& found, const std::string& stem, int major) const;

    const Machine& m_machine;
    LoaderModel m_loader;
};

} // namespace core
