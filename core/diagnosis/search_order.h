#pragma once

#include "core/model/machine.h"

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
/// Who put a folder there, in a few words; and the same as a sentence.
QString sourceOf(const SearchFolder& folder, const Caller& caller);
QString originOf(const SearchFolder& folder, const Caller& caller);

} // namespace core
