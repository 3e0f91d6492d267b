#pragma once

// The probe's output: one JSON event a line.

#include "probe/install_fault.h"

#include <optional>
#include <stdexcept>
#include <string>

namespace probe {

/// Ends a run, or one measurement. The probe lives for one task, so a throw is simply its way out.
class Failure : public std::runtime_error {
public:
    enum class Kind {
        Load,
        Gpu,
        NotSupported,
        // From here on no GPU could be used, which is no fault of cuDNN's.
        NoDriver,
        StubDriver,
        NoDevice,
        Memory,
        Busy,
        DamagedMemory,
        Refused,
        OldRelease,
    };

    Failure(Kind kind, const std::string& detail) : std::runtime_error(detail), m_kind(kind) {}
    Failure(InstallFault fault, const std::string& detail)
        : std::runtime_error(detail), m_kind(Kind::Gpu), m_installFault(fault) {}
    Kind kind() const { return m_kind; }
    std::optional<InstallFault> installFault() const { return m_installFault; }
    const char* name() const;

private:
    Kind m_kind;
    std::optional<InstallFault> m_installFault;
};

/// One line of JSON on standard output, written at once so that a crash loses nothing.
class Event {
public:
    explicit Event(const char* name);
    Event& text(const char* key, const std::string& value);
    Event& number(const char* key, double value);
    Event& flag(const char* key, bool value);
    void send() const;

private:
    std::string m_line;
};

/// If the failure shows a fault of the installation, reports that, whether or not the run goes on.
void reportInstallFault(const Failure& failure);

/// Keeps standard output for events. What the libraries print goes to standard error.
void reserveOutput();

/// Names what is about to be tried, for the case that it never returns.
void announceStep(const char* step, const std::string& subject = {});

} // namespace probe
