#pragma once

// Python packages' names and requirements, as the packaging standards define them.

#include "core/base/text.h"
#include "core/base/version.h"

namespace core {

/// A demand for a package, as a wheel's metadata or a project states it.
struct Requirement {
    std::string wheel;               ///< nvidia-cudnn-cu12
    std::vector<std::string> extras; ///< Of that wheel, as in tensorflow[and-cuda].
    std::string specifier;           ///< >=9.8,<10.0
    std::string onlyWithExtra;       ///< The demanding package's extra that it belongs to; empty if it always holds.
    std::optional<Version> least, most;
    bool excludesMost = false;

    /// From what follows "Requires-Dist:". Nothing if it is for another system or CPU.
    static std::optional<Requirement> parse(const QString& text);
    /// The same for a text that this program composed.
    static Requirement of(const QString& text) { return parse(text).value_or(Requirement()); }

    std::string text() const;
    bool isOptional() const { return !onlyWithExtra.empty(); }
    /// Whether it takes one release alone.
    bool isPin() const { return least && least == most; }
    bool isForCudnn() const { return wheel.starts_with("nvidia-cudnn-cu"); }
    /// By the wheel's name, if that ends in one.
    std::optional<int> cudaMajor() const;
    bool admits(const Version& version) const;
    bool canHoldWith(const Requirement& other) const;
};

std::vector<std::string> textsOf(const std::vector<Requirement>& requirements);

/// As package indexes compare names: nvidia-cudnn-cu12 for Nvidia_cudnn.cu12.
std::string normalisedName(const QString& name);
/// What tells two builds of one release apart: cu128 of 2.9.0+cu128. PyPI's versions have none.
std::string labelIn(const std::string& version);
/// The numbers that a package's version begins with: 2.9.0 of 2.9.0+cu128.
Version releaseIn(const std::string& version);

} // namespace core
