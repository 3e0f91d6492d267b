#include "core/loader/imports.h"

#include "core/cudnn/cuda_libraries.h"

namespace core {
namespace {

const ElfSymbols* symbolsOf(const Disk& disk, const LoadedLibrary& library) {
    return disk.entryBehind(library.file).symbols.get();
}

const CudaLibrary* tableRowOf(const std::string& name) {
    return name.starts_with("libcudnn.") ? &cudnnLibrary() : cudaLibraryNamed(name);
}

/// An import without a version does not name its library. It is taken to be the linked one whose prefix fits best:
/// libcublasLt for cublasLtCreate, libcudnn for cudnnCreate.
std::string libraryOf(const ElfSymbols::Import& import, const ElfFacts& user) {
    if (!import.library.empty())
        return import.library;
    std::string best;
    size_t longest = 0;
    for (const std::string& linked : user.needed) {
        const CudaLibrary* row = tableRowOf(linked);
        if (row != nullptr && import.name.starts_with(row->symbolPrefix) && row->symbolPrefix.size() > longest) {
            best = linked;
            longest = row->symbolPrefix.size();
        }
    }
    return best;
}

} // namespace

std::vector<UnmetImport> unmetImports(const Disk& disk, const std::vector<LoadedLibrary>& libraries) {
    std::vector<const ElfSymbols*> tables;
    std::map<std::string, size_t> byName;
    for (const LoadedLibrary& library : libraries) {
        if (tables.emplace_back(symbolsOf(disk, library)) != nullptr)
            byName[library.name] = tables.size() - 1;
    }
    const auto isExported = [&](const std::string& symbol) {
        const size_t hash = ElfSymbols::hashOf(symbol);
        return std::ranges::any_of(tables,
                                   [&](const ElfSymbols* table) { return table != nullptr && table->exports(hash); });
    };

    std::vector<UnmetImport> unmet;
    for (const auto& [name, index] : byName) {
        const Path& user = libraries[index].file;
        for (const ElfSymbols::Import& need : tables[index]->versionNeeds) {
            const bool isSystems = need.name.starts_with("GLIBC") || need.name.starts_with("CXXABI");
            const auto provider = byName.find(need.library);
            if (isSystems && provider != byName.end() && !tables[provider->second]->versions.contains(need.name))
                unmet.push_back({UnmetImport::Kind::SystemVersion, need.name, user, libraries[provider->second]});
        }
        const ElfFacts& facts = disk.elf(user);
        for (const ElfSymbols::Import& import : tables[index]->imports) {
            const auto provider = byName.find(libraryOf(import, facts));
            if (provider == byName.end() || tables[provider->second]->exports(ElfSymbols::hashOf(import.name)))
                continue;
            if (tableRowOf(provider->first) != nullptr && !isExported(import.name))
                unmet.push_back({UnmetImport::Kind::Symbol, import.name, user, libraries[provider->second]});
        }
    }
    return unmet;
}

} // namespace core
