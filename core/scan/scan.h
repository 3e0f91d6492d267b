#pragma once

#include "core/model/machine.h"

#include <chrono>

namespace core {

struct ScanOptions {
    std::optional<Path> cuda;
    bool deep = false;             ///< Hash every file that has a record.
    bool judgeNewTerminal = false; ///< Even if the caller sets the path, as after a start-up file was edited.
    bool loadTest = true;
    std::chrono::milliseconds shellLimit = std::chrono::seconds(8);
    std::optional<Path> python, program;

    /// The same without the load test, which only a diagnosis needs.
    ScanOptions withoutLoadTest() const;
};

/// Reads the machine. It changes nothing and uses no network.
Expected<Machine> scan(const ScanOptions& options = {});

Ledgers readLedgers(const Caller& caller);

} // namespace core
