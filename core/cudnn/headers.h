#pragma once

// Reads cuDNN's headers as text, with no preprocessor.

#include "core/model/installation.h"

namespace core {

/// The number that `#define name` gives in a header's text.
std::optional<int> definedNumber(std::string_view header, const char* name);
/// The cuDNN version that a header's text defines.
std::optional<Version> versionInHeader(std::string_view header);
/// The CUDA version that the text of cuda.h defines.
std::optional<Version> cudaVersionInHeader(std::string_view header);

/// The cuDNN headers that a header's text includes.
std::vector<std::string> includedHeaders(const std::string& header);

/// Whether it belongs to the cuDNN in its folder. A header such as cudnn_utils.h may be the user's own.
bool isNvidiasHeader(const Disk& disk, const Path& header);

HeaderSet headersIn(const Disk& disk, const Path& folder);

} // namespace core
