#pragma once

// Composes the text of the steps that edit a file. Root runs this itself, and a planner to show the result.

#include "installer/plan/plan.h"

namespace installer {

inline const Path systemEnvironmentFile = "/etc/environment";
inline constexpr std::string_view disabledMark = "# cudnn-setup disabled: ";

/// ld.so.conf, or a file in ld.so.conf.d.
bool isLoaderSetting(const Path& file);
bool editsText(const Step& step);

/// The edit that such a step makes to a file with this text.
Result<EditText> editOf(const Step& step, const std::string& text);
/// One line, with its line end, after the change.
std::string changedLine(const Path& file, const std::string& line, const LineChange& change);

/// Only whole names change: renaming /opt/cuda-12 leaves /opt/cuda-12.9 and /srv/opt/cuda-12 alone.
std::string renamedIn(std::string line, const Rename& rename);

} // namespace installer
