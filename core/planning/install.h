#pragma once

// Plans an install for the system, a user, an environment or a prefix.

#include "core/planning/builder.h"

namespace core {

struct Destination {
    Toolkit toolkit;
    bool personal = false;    ///< In the caller's own data folder, for use with that toolkit.
    Path prefix;              ///< Or in this folder, which nothing is told of.
    Components cudaLibraries; ///< What comes along into either, for lack of a toolkit.
    SharedToolkit compiler;   ///< Or a whole one.

    /// Whether a library of that name comes along.
    bool brings(const std::string& name) const;

    bool hasOwnRoot() const { return personal || !prefix.empty(); }
    Path root(const Caller& caller) const;
    Path libraries(const Caller& caller) const { return hasOwnRoot() ? root(caller) / "lib" : toolkit.libraries; }
    Path headers(const Caller& caller) const { return hasOwnRoot() ? root(caller) / "include" : toolkit.headers; }
    Privilege privilege() const { return hasOwnRoot() ? Privilege::OwnFilesOnly : Privilege::AskForRoot; }
};

/// Refuses a release that is built for another CUDA major than the toolkit's.
Expected<> requireFit(const Release& release, const Toolkit& toolkit);

Expected<> addInstall(PlanBuilder& builder, const std::shared_ptr<const Release>& release,
                      const Destination& destination);
Expected<Plan> planInstall(const Machine& machine, const std::shared_ptr<const Release>& release,
                           const Destination& destination);

/// The entry of LD_LIBRARY_PATH that gives another copy before the loader comes to `libraries`.
const SearchFolder* entryAhead(const PlanBuilder& builder, const Context& context, const Release& release,
                               const Path& libraries);
/// Whether the check after an install can be seen to fail already.
bool willLeaveErrors(const Machine& machine, const Release& release, const Destination& destination);

} // namespace core
