#pragma once

#include "core/inventory/inventory.h"

namespace core {

/// The folders that the files of a chain add to the search, on either side of LD_LIBRARY_PATH.
struct RunPaths {
    std::vector<Path> before, after;
    std::vector<Path> all() const;
};
RunPaths runPathsOf(const std::vector<Path>& chain);

/// How a plan would change what the loader finds.
struct Prospect {
    std::map<Path, std::optional<ResolvedLibrary>> names; ///< Nothing for one that is taken away.
    std::vector<Path> searchedFirst;                      ///< By the cache.
    bool refreshesCache = false;
};

/// Works out which files the loader will give a program, by glibc's order of search and cuDNN's own habits.
class Linker {
public:
    /// With `deep`, a copy's files are hashed against their record.
    explicit Linker(const Machine& machine, bool deep = false, Prospect prospect = {});

    Prediction predict(const Program& program, const Need& need, const std::vector<Path>& libraryPath);
    /// Fills in a need's predictions, and the copy that it ought to get.
    void predictAll(const Program& program, Need& need);

private:
    /// One process: what it has loaded, and how it searches.
    struct Process {
        std::vector<Path> libraryPath;
        std::vector<Path> loaded;
    };

    /// `chain` begins with the file that asks. The result is the name as found, links and all.
    Path find(const std::string& name, const std::vector<Path>& chain, const Process& process) const;
    bool offers(const Path& file) const;
    const Installation* copyIn(const Path& folder, int major);
    ResolvedLibrary describe(const Path& found, const std::string& stem, int major);
    void findCompanions(const Program& program, const Need& need, const Process& process,
                        const std::vector<Path>& opener, Prediction& prediction) const;
    Path spareOf(const std::string& name, const Program& program) const;

    const Machine& m_machine;
    bool m_deep;
    Prospect m_prospect;
    std::map<Path, std::vector<Installation>> m_privateCopies;
};

std::vector<Path> foldersOf(const Context& context);

} // namespace core
