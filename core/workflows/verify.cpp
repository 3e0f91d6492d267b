#include "core/workflows/verify.h"

namespace core {

Expected<GpuRun> verify(const ScanOptions& options, GpuRequest request, const Monitor& monitor) {
    const Machine machine = TRY(scan(options.withoutLoadTest()));
    if (options.cuda && machine.main() != nullptr)
        request.folder = machine.main()->folder;
    return runOnGpu(machine, request, monitor);
}

} // namespace core
