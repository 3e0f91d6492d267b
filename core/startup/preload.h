#pragma once

// The cure for one Python environment: a .pth file that loads the right files by their paths, before the loader can
// search for them. Setting LD_LIBRARY_PATH inside Python would be too late.

#include "core/model/program.h"
#include "installer/plan/plan.h"

namespace core {

/// A file, and the size that it has when the cure is made.
struct Preload {
    /// For a wheel's file, which need only be whole, so that the cure outlasts an upgrade.
    static constexpr std::uint64_t anySize = 0;

    Path file;
    std::uint64_t size = 0;
};

std::vector<Preload> withSizes(const Disk& disk, const std::vector<Path>& files);

std::vector<Preload> preloadsIn(const std::string& text);
/// What the environment's .pth file loads; nothing once one of those files has changed or is damaged, as then it loads
/// none.
std::vector<Path> preloadsOf(const Disk& disk, const Program& program);
/// The edit that makes the .pth file load these, in this order.
installer::EditText preloadEdit(const Disk& disk, const Program& program, const std::vector<Preload>& files);

} // namespace core
