#pragma once

#include "core/planning/builder.h"

namespace core {

/// Plans the cures of LD_LIBRARY_PATH. Several may concern one line, so it remembers what each line has had.
class PathCures {
public:
    void drop(PlanBuilder& builder, const SearchFolder& entry);
    void dropEmptyEntry(PlanBuilder& builder);
    Expected<> fix(PlanBuilder& builder, const remedy::FixLine& fix);
    Expected<> rename(PlanBuilder& builder, const remedy::RenameToolkit& rename);
    /// Drops the copies that are worse than a new one, which could not be called that while there was none.
    void dropRivalsOf(PlanBuilder& builder, const Release& release, const Path& folder);

private:
    using Place = std::pair<Path, int>;

    /// All that is done to one line.
    struct Treatment {
        std::optional<LineEdit> edit;
        std::vector<installer::Rename> renames;
    };

    /// These two return false, and plan nothing, if the line is not ours to edit.
    bool treat(PlanBuilder& builder, const Place& place, const Treatment& treatment);
    bool editLine(PlanBuilder& builder, const PathLine& line, const LineEdit& edit);
    /// Returns whether the line that brings the entry was among those edited.
    bool dropFromLines(PlanBuilder& builder, const SearchFolder& entry);

    void preventEmptyEntries(PlanBuilder& builder);

    std::map<Place, Treatment> m_treatments;
    std::set<std::string> m_dropped;
};

} // namespace core
