#include "core/workflows/verify.h"

namespace core {

Expected<GpuRun> verify(const ScanOptions& options, GpuRequest request, const Monitor& monitor) {
    const Machine machine = TRY(scan(options.withoutLoadTest()));
    if ((options.cuda || !options.prefix.empty()) && machine.main() != nullptr)
        request.folder = machine.main()->folder;
    GpuRun run = runOnGpu(machine, request, monitor);
    if (monitor.isCancelled() && !run.loaded)
        return cancelled();
    return run;
}

} // namespace core
