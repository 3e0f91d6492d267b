#pragma once

// The loader's search as users are shown it, and where each of its folders comes from.

#include "core/diagnosis/rule.h"

namespace core {

/// One stop of the loader's search for cuDNN.
struct SearchStop {
    enum class Outcome { Nothing, Wins, Loses, NotCached };

    SearchFolder folder;
    QString holds; ///< The cuDNN that is there; empty if none is.
    Outcome outcome = Outcome::Nothing;
};

/// The search for the main copy's name, folder by folder, as the loader makes it in the judged context.
std::vector<SearchStop> searchOrder(const Machine& machine);
QString describe(SearchStop::Outcome outcome);

/// "~/.bashrc, line 3"
QString placeOf(const Path& file, int line, const Caller& caller);
/// Who put a folder there, in a few words; and the same as a sentence.
QString sourceOf(const SearchFolder& folder, const Caller& caller);
QString originOf(const SearchFolder& folder, const Caller& caller);

/// Completes a finding about an entry of LD_LIBRARY_PATH that must go.
Finding curedByDropping(Finding finding, const SearchFolder& entry, const Machine& machine);

} // namespace core
