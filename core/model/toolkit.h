#pragma once

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/model/driver.h"

namespace core {

/// The link that names the machine's toolkit.
inline const Path cudaLink = "/usr/local/cuda";

struct Toolkit {
    enum class Kind { Nvidia, Distribution, Conda };

    Path root, libraries, headers; ///< Free of links.
    std::optional<Version> version;
    Kind kind = Kind::Nvidia;
    bool lacksLib64 = false;

    std::optional<int> major() const { return version ? std::optional(version->major()) : std::nullopt; }
    QString title() const { return version ? phrase("CUDA %1", *version) : "CUDA"; }
};

} // namespace core
