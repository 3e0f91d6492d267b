// The loader's cache. It only mirrors the folders, so going either way means rebuilding it.

#include "installer/changes/changes.h"
#include "installer/os/process.h"

#include <sys/stat.h>

namespace installer {
namespace {

Result<> refreshLoaderCache() {
    const auto stamp = [] {
        struct stat status {};
        stat("/etc/ld.so.cache", &status);
        return std::tuple(status.st_ino, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    };
    const auto before = stamp();
    // Without -X it would also rewrite links that are not in the plan.
    TRY(runSystemTool("ldconfig", {"-X"}));
    if (stamp() == before)
        return fail(ErrorCode::ToolFailed, "ldconfig", "/etc/ld.so.cache was not rewritten");
    return {};
}

} // namespace

Result<> apply(RefreshCache&, const ApplyContext&) {
    return refreshLoaderCache();
}

Result<> revert(const RefreshCache&, const ChangeContext&) {
    return refreshLoaderCache();
}

} // namespace installer
