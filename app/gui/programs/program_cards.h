#pragma once

#include "app/gui/guide.h"

namespace gui {

/// A test that still holds outranks the prediction.
Verdict verdictOf(const core::ProgramRow& row, const Session& session);

/// What an environment or a program needs, what it gets, from where, and whether that will do.
Card* programCard(const core::ProgramRow& row, const Session& session);

} // namespace gui
