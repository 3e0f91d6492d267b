#pragma once

// Which kind of build this is.

namespace core {

/// Whether this build carries its own libraries, as the portable file, the standalone packages and the wheel do. Those
/// libraries do not know where the distribution keeps its certificates and fonts.
#ifdef CUDNN_SETUP_BUNDLED
constexpr bool isBundled = true;
#else
constexpr bool isBundled = false;
#endif

} // namespace core
