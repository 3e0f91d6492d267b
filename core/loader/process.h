#pragma once

// Predicts which files a process ends up with, where the first library of a name wins.

#include "core/loader/loader_model.h"

namespace core {

/// One process of a framework or program, as it loads one library after another.
class Process {
public:
    enum class Manner {
        AsItIs,
        /// With the best file that this machine has for each name, as a cure would arrange it.
        AtItsBest,
    };

    struct Start {
        const Program& program;
        const Need& need;
        std::vector<Path> libraryPath;
        Manner manner = Manner::AsItIs;
    };

    Process(const Machine& machine, const LoaderModel& loader, Start start);

    const Program& program() const { return m_start.program; }
    const Need& need() const { return m_start.need; }
    bool isAtItsBest() const { return m_start.manner == Manner::AtItsBest; }

    /// The file that the loader gives for a name, without loading it. `chain` begins with the file that asks.
    Path find(const std::string& name, const std::vector<Path>& chain) const;
    /// Where the environment or a toolkit has it, searched or not; empty if nowhere.
    Path spareOf(const std::string& name) const;

    /// Loads a file that is known already, and all that it links. `chain` is of the files that loaded it.
    void load(const std::string& name, const Path& file, std::vector<Path> chain);
    /// Loads the first of these names that is found, or notes that the last is missing.
    void open(const std::vector<std::string>& names, const std::vector<Path>& chain, Importance importance);
    /// Loads what NVRTC, if it is loaded, opens when it first compiles.
    void openCompilersBuiltins();
    /// From now on the framework opens its wheels by their paths.
    void beginPreloading() { m_preloads = need().preloadsWheel; }

    /// Each after those that it links.
    const std::vector<LoadedLibrary>& libraries() const { return m_libraries; }
    const std::vector<MissingLibrary>& missing() const { return m_missing; }

private:
    enum class Request { DroppedPath, Linked };

    Path search(const std::string& name, const std::vector<Path>& chain, const std::vector<Path>& libraryPath) const;
    Path inWheels(const std::string& name) const;
    Path resolve(const std::string& name, const std::vector<Path>& chain, Request request) const;
    Path bestFileFor(const std::string& name, const std::vector<Path>& chain) const;
    bool isForAnotherCuda(const Path& file) const;
    bool isFile(const std::string& file) const { return m_loader.isFile(file); }
    bool matters(const std::string& name) const;
    void noteMissing(const std::string& name, const Path& asker, Importance importance);

    const Machine& m_machine;
    const LoaderModel& m_loader;
    Start m_start;
    bool m_preloads = false;
    std::map<std::string, Path> m_loaded; ///< By the name that each answers to.
    std::set<std::string> m_followed;
    std::vector<Path> m_compilerChain; ///< NVRTC, and the files that loaded it.
    std::vector<LoadedLibrary> m_libraries;
    std::vector<MissingLibrary> m_missing;
};

/// The CUDA that one of its libraries belongs to, by its SONAME or else by the toolkit that holds it.
std::optional<int> cudaMajorOf(const Path& file, const Machine& machine);

} // namespace core
