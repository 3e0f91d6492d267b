#include "core/scan/compilers/xla.h"

#include "core/system/files.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Each release of XLA has its own list. This has the places of all of them, so that nothing is missed that is found.
std::vector<Path> rootsOfXla(const Program& environment, const Environment& variables) {
    static const QRegularExpression flag(R"(--xla_gpu_cuda_data_dir=["']?([^\s"']+))");
    std::vector<Path> roots{flag.match(toText(valueIn(variables, "XLA_FLAGS"))).captured(1).toStdString()};
    for (const char* variable : {"CUDA_ROOT", "CUDA_DIR", "CUDA_HOME"})
        roots.emplace_back(valueIn(variables, variable));
    for (const Path& site : environment.sites)
        for (const char* below : {"nvidia/cu13", "nvidia/cuda_nvcc", "jaxlib/cuda", "tensorflow/cuda"})
            roots.push_back(site / below);
    append(roots, std::array{environment.prefix, cudaLink, Path("/opt/cuda")});
    // conda's activation scripts often name this one in XLA_FLAGS.
    roots.push_back(environment.prefix / "lib");
    std::erase_if(roots, [](const Path& root) { return !root.is_absolute(); });
    return roots;
}

} // namespace

void findXlaTools(Program& environment, const std::vector<Path>& path, Scanner& scanner) {
    std::vector<Path> programs;
    std::vector<Path> libdevices;
    for (const Path& root : scanner.mounts.answering(rootsOfXla(environment, scanner.machine.buildTools.variables))) {
        programs.push_back(root / "bin/ptxas");
        libdevices.push_back(root / "nvvm/libdevice/libdevice.10.bc");
    }
    for (const Path& folder : path)
        programs.push_back(folder / "ptxas");
    if (const Path* ptxas = findIf(programs, isFile))
        environment.compilers.ptxas = *ptxas;
    if (const Path* libdevice = findIf(libdevices, isFile))
        environment.compilers.libdevice = *libdevice;
}

} // namespace core
