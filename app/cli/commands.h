#pragma once

#include "app/cli/console.h"
#include "app/cli/wording.h"
#include "core/applying/applying.h"
#include "core/releases/cache.h"
#include "core/verification/aftercheck.h"

namespace cli {

enum class Exit { Done = 0, ErrorsRemain = 1, Refused = 2, RolledBack = 3, NoGpu = 4 };

struct Options {
    std::vector<std::string> operands, command;
    std::string cuda, python, program, mirror, sha256, shell, csv, moveTo, freeId;
    std::vector<std::string> archives, shapes, skipped;
    int gpu = 0;
    int timeLimit = 120;
    int compare = 0;
    bool user = false, dryRun = false, yes = false, acceptLicence = false, withStatic = false, json = false;
    bool protect = false;
    bool deep = false, search = false, available = false, module = false, quick = false, saved = false, clear = false;

    std::string operand() const { return operands.empty() ? "" : operands.front(); }
    core::ScanOptions scanOptions() const {
        const auto given = [](const std::string& path) {
            return path.empty() ? std::nullopt : std::optional<Path>(path);
        };
        return {.cuda = given(cuda), .deep = deep, .python = given(python), .program = given(program)};
    }
};

using Command = Expected<Exit>(const Options& options, Console& console);

Command check, list, listAvailable, install, repair, verify, bench, use, uninstall, history, undo, prefix, env, cache,
    launch, explainLog, report, watch;

// What several commands share.

/// Asks for agreement, unless --yes gave it.
Expected<> confirm(const QString& question, const Options& options, Console& console);
/// Recovers an interrupted change if there is one.
Expected<> recoverFirst(const Options& options, Console& console);
/// The same, and then looks at the machine.
Expected<core::Machine> scanBeforeChanging(const Options& options, Console& console);
/// Shows a plan, gets agreement and carries it out. Returns whether anything was changed.
Expected<bool> showAndApply(core::Plan plan, const Options& options, Console& console);
/// From the cache or, once its licence is accepted, from the network. Gives nothing in a dry run that would download.
Expected<std::optional<core::Release>> obtainRelease(const std::optional<core::Version>& version,
                                                     const core::Toolkit& toolkit, const core::Machine& machine,
                                                     const Options& options, Console& console);
Expected<core::Site> siteOf(const Options& options);

QString repairCommand(const core::Machine& machine, const Options& options);
void showFindings(const core::Findings& findings, Console& console);
void showMachine(const core::Machine& machine, Console& console);
void showVerdict(const core::GpuRun& run, Console& console);

} // namespace cli
