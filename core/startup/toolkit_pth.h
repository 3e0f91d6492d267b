#pragma once

// The .pth file that gives an environment's builds a toolkit, unless the user has named one in CUDA_HOME.

#include "core/model/program.h"
#include "installer/plan/plan.h"

namespace core {

/// That file sets this to what it has put into CUDA_HOME, so that its choice can be told from the user's.
inline constexpr const char* givenHomeVariable = "CUDNN_SETUP_CUDA_HOME";

/// Empty if that is no such file's text.
Path toolkitGivenBy(const std::string& text);
/// `gcc` is one to use in place of the usual one, which PyTorch would refuse.
installer::EditText toolkitEdit(const Disk& disk, const Program& program, const Path& root,
                                const std::optional<Gcc>& gcc);

} // namespace core
