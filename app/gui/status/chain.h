#pragma once

// The two diagrams of the Status page, drawn from the session's latest scan.

#include "app/gui/session.h"

namespace gui {

/// A row of cards from the GPU to a program, which shows where the chain breaks. While the session looks they are
/// blank.
QWidget* chainView(const Session& session);

/// Where programs look for cuDNN, folder by folder.
QWidget* searchView(const core::Machine& machine);

} // namespace gui
