#pragma once

// Whole-range forms of the standard searches.

#include <algorithm>
#include <vector>

namespace core {

/// The first element that `test` accepts, or null.
template <class Range, class Test>
auto* findIf(Range& range, Test test) {
    const auto found = std::find_if(std::begin(range), std::end(range), test);
    return found == std::end(range) ? nullptr : &*found;
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
    return std::ranges::any_of(range, [&](const auto& item) { return item == value; });
}

template <class T, class Range>
void append(std::vector<T>& items, const Range& more) {
    items.insert(items.end(), std::begin(more), std::end(more));
}

template <class T, class Value>
void appendOnce(std::vector<T>& items, const Value& value) {
    if (!contains(items, value))
        items.push_back(value);
}

} // namespace core
