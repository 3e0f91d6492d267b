#pragma once

// The way from a bare machine to a benchmark: which link of the chain is the first broken one, and what mends it.

#include "app/gui/guide.h"

namespace gui {

enum class Leg {
    Repair,        ///< Of the machine or the program in focus, all in one review.
    ByHand,        ///< The first error is one that only the user can mend.
    SetUp,         ///< There is nothing to run yet, so the user is asked what they want.
    InstallCudnn,  ///< There are programs, and they lack it.
    RepairProgram, ///< The machine is sound, and one of its environments is not.
    Benchmark,
    TestWithoutGpu,
    LookAgain,
};

Leg nextLeg(const core::Checkup& checkup);
/// Whether it has no cuDNN and no framework for a GPU, or the environment in focus has no framework.
bool hasNothingToRun(const core::Checkup& checkup);

/// The button for that leg. A repair leaves the findings with those keys alone.
NextStep stepFor(Leg leg, const core::Checkup& checkup, const Guide& guide, const QStringList& skippedKeys = {});

} // namespace gui
