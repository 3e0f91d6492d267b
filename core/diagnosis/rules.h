#pragma once

#include "core/diagnosis/finding.h"

namespace core {

/// What the rules share. Each sees what the earlier ones found, so that a symptom of a known cause is left out.
struct Diagnosis {
    const Machine& machine;
    const Installation* main;
    std::vector<Finding> findings;
    std::set<Path> soonSearched; ///< Folders that an earlier cure puts on the search path.
    bool mainIsReplaced = false; ///< A cure brings a whole other build, so nothing more is said of this one.

    void add(Finding finding) { findings.push_back(std::move(finding)); }
    bool has(Code code) const;
    Severity severityFor(const Installation& installation) const {
        return &installation == main ? Severity::Error : Severity::Warning;
    }
    /// The copies whose files are looked after: the main one, and those in toolkits, system folders or put by us.
    std::vector<const Installation*> maintainedCopies() const;
    /// Whether a copy that wins over the main one is older, broken or for another CUDA.
    bool isWorseThanMain(const Path& folder) const;

    /// Whether the user chose the main copy with this tool, so that even a newer one must not win over it.
    bool mainIsChosen() const;

    /// Adds a finding whose cure is content, with the best source that there is for it.
    void addNeedingContent(Finding finding, const Installation& installation);
    void addNeedingAnyBuild(Finding finding, const Toolkit& toolkit);
};

/// Where a search folder was written, as "~/.bashrc, line 3".
QString placeOf(const Path& file, int line, const Caller& caller);

// In the order in which they run. A new fault is one rule, one cure and one test.
void checkJournals(Diagnosis& diagnosis);
void checkAlternatives(Diagnosis& diagnosis);
void checkPresence(Diagnosis& diagnosis);
void checkContent(Diagnosis& diagnosis);
void checkLinks(Diagnosis& diagnosis);
void checkPermissions(Diagnosis& diagnosis);
void checkStartupLines(Diagnosis& diagnosis);
void checkPathEntries(Diagnosis& diagnosis);
void checkLoader(Diagnosis& diagnosis);
void checkDependencies(Diagnosis& diagnosis);
void checkLoadTest(Diagnosis& diagnosis);
void checkLayout(Diagnosis& diagnosis);
void checkPrograms(Diagnosis& diagnosis);
void checkDriver(Diagnosis& diagnosis);

} // namespace core
