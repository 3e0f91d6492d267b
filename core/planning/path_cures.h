#pragma once

#include "core/model/release.h"
#include "core/planning/builder.h"
#include "core/releases/release.h"
#include "core/startup/path_line.h"

namespace core {

/// Plans the cures of LD_LIBRARY_PATH. Several may concern one line, so it remembers what each line has had.
class PathCures {
public:
    Expected<> apply(PlanBuilder& builder, const remedy::DropFromPath& drop);
    Expected<> apply(PlanBuilder& builder, const remedy::FixLine& fix);
    Expected<> apply(PlanBuilder& builder, const remedy::RenameToolkit& rename);
    Expected<> dropRivalsOf(PlanBuilder& builder, const Release& release, const Path& folder);

private:
    bool editLine(PlanBuilder& builder, const PathLine& line, const LineEdit& edit);
    void preventEmptyEntries(PlanBuilder& builder);

    std::map<std::pair<Path, int>, LineEdit> m_edits;
    std::vector<remedy::RenameToolkit> m_renames;
    std::set<std::string> m_dropped;
};

} // namespace core
