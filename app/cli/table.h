#pragma once

#include <QStringList>

namespace cli {

/// Aligns rows in columns. Where they would be wider than `width`, long cells go on in the lines below: sentences break
/// first, and paths only if that is not enough. Returns the lines of each row.
std::vector<QStringList> layOutTable(const std::vector<QStringList>& rows, int width);

} // namespace cli
