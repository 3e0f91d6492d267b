#pragma once

// Judges a wheel on an index by a few of its own files, without downloading the rest.

#include "core/releases/builds/listing.h"

namespace core {

struct Inspection {
    std::vector<Requirement> requirements;
    std::optional<BuildFacts> build; ///< Of a framework that is built for CUDA.
    std::optional<Version> cuda;     ///< What the label in its version.py says, if it has one.
};

class WheelInspector {
public:
    /// What to do where a server gives only whole files.
    enum class WithoutParts { GiveUp, Download };

    explicit WheelInspector(const Monitor& monitor) : m_monitor(monitor) {}

    /// Nothing if it gave up, or the wheel is unusual. Each is read once.
    Expected<std::optional<Inspection>> inspect(const ListedWheel& wheel, WithoutParts withoutParts);

private:
    const Monitor& m_monitor;
    std::map<QString, std::optional<Inspection>> m_known; ///< By address.
};

} // namespace core
