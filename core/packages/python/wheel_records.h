#pragma once

// Reads the records that pip, uv and conda keep of a Python package.

#include "core/model/program.h"
#include "installer/plan/package_database.h"

namespace core {

using installer::RecordedFile;

/// By the name of a .dist-info or .egg-info folder; nothing for any other name.
std::optional<Package> wheelRecordedAt(const Path& info);
/// In the order of these folders. Only the libraries of NVIDIA's wheels are listed.
std::vector<Package> packagesIn(const std::vector<Path>& sites);

/// `record` is the text of a RECORD, whose paths start at `site`.
std::vector<RecordedFile> filesInRecord(const std::string& record, const Path& site);
std::vector<RecordedLibrary> librariesOf(const Package& package);
/// Only those that hold one of these words, since a package may have hundreds.
std::vector<Requirement> requirementsOf(const Package& package, const std::vector<std::string>& words);
bool dependsOn(const Package& package, const std::string& name);
/// Its demands for NVIDIA's wheels, with those that it makes through NVIDIA's cuda-toolkit package.
std::vector<Requirement> nvidiaRequirementsOf(const Package& package, const Program& program);

} // namespace core
