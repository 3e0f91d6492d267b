#include "installer/plan/hunks.h"

#include "installer/plan/digest.h"
#include "installer/plan/lines.h"

#include <algorithm>
#include <numeric>

namespace installer {
namespace {

/// Where each line begins, and last where the text ends.
std::vector<size_t> lineStarts(const std::string& text) {
    std::vector<size_t> starts{0};
    for (const std::string& line : splitLines(text))
        starts.push_back(starts.back() + line.size());
    return starts;
}

bool holdsAt(const std::string& text, size_t offset, const std::string& lines) {
    return text.compare(offset, lines.size(), lines) == 0;
}

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The hashes of a text's lines. They are short, since a line may hold a secret.
class Anchors {
public:
    explicit Anchors(const std::string& text) {
        constexpr size_t digits = 6;
        for (const std::string& line : splitLines(text))
            m_hashes.push_back(sha256Of(line.substr(0, line.find_first_of("\r\n"))).substr(0, digits));
    }

    /// These take a line's index from zero, and give an empty hash for the edge of the text.
    std::vector<std::string> above(long index) const { return from(index - 1, -1); }
    std::vector<std::string> fromThereOn(long index) const { return from(index, 1); }

private:
    std::vector<std::string> from(long index, int direction) const {
        constexpr size_t mostKept = 4;
        std::vector<std::string> found;
        for (; found.size() < mostKept; index += direction) {
            const bool isInside = index >= 0 && index < std::ssize(m_hashes);
            found.push_back(isInside ? m_hashes[static_cast<size_t>(index)] : "");
            if (!isInside)
                break;
        }
        return found;
    }

    std::vector<std::string> m_hashes;
};

long lineCount(const std::string& text) {
    return std::ssize(splitLines(text));
}

long lengthInCommon(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    return std::ranges::mismatch(a, b).in1 - a.begin();
}

/// The offsets at which the hunk's new lines stand: first those with the most of its neighbours, then the nearest.
std::vector<size_t> placesOf(const Hunk& hunk, const std::string& text) {
    struct Place {
        long neighbours = 0, distance = 0;
        size_t offset = 0;
    };
    const std::vector<size_t> starts = lineStarts(text);
    const Anchors anchors(text);
    const long length = lineCount(hunk.after);
    std::vector<Place> places;
    for (long index = 0; index < std::ssize(starts); ++index) {
        const size_t offset = starts[static_cast<size_t>(index)];
        if (holdsAt(text, offset, hunk.after))
            places.push_back({.neighbours = lengthInCommon(hunk.above, anchors.above(index)) +
                                            lengthInCommon(hunk.below, anchors.fromThereOn(index + length)),
                              .distance = std::abs(index + 1 - hunk.line),
                              .offset = offset});
    }
    std::ranges::stable_sort(places, {},
                             [](const Place& place) { return std::pair(-place.neighbours, place.distance); });
    std::vector<size_t> offsets;
    offsets.reserve(places.size());
    for (const Place& place : places)
        offsets.push_back(place.offset);
    return offsets;
}

/// Lines that were only removed fit anywhere, so their shell has the last word.
std::optional<size_t> bestPlaceOf(const Hunk& hunk, const std::string& text, const InsertionTest& mayInsert) {
    for (const size_t offset : placesOf(hunk, text))
        if (!hunk.after.empty() || !mayInsert || mayInsert(text, offset))
            return offset;
    return std::nullopt;
}

void putBack(std::string& text, size_t offset, const Hunk& hunk) {
    std::string lines = hunk.before;
    // A last line without a line end must not be joined to another.
    const bool isFollowed = offset + hunk.after.size() < text.size();
    const bool lacksLineEnd = !lines.empty() && !lines.ends_with('\n');
    if (lacksLineEnd && isFollowed && (hunk.after.empty() || hunk.after.ends_with('\n')))
        lines += '\n';
    if (offset > 0 && text[offset - 1] != '\n')
        lines.insert(0, "\n");
    text.replace(offset, hunk.after.size(), lines);
}

} // namespace

std::optional<std::string> applyHunks(const std::string& text, const std::vector<Hunk>& hunks) {
    const std::vector<size_t> starts = lineStarts(text);
    std::string edited;
    size_t copied = 0;
    for (const Hunk& hunk : hunks) {
        if (hunk.line < 1 || hunk.line > std::ssize(starts))
            return std::nullopt;
        const size_t offset = starts[static_cast<size_t>(hunk.line - 1)];
        if (offset < copied || !holdsAt(text, offset, hunk.before))
            return std::nullopt;
        edited.append(text, copied, offset - copied).append(hunk.after);
        copied = offset + hunk.before.size();
    }
    return edited.append(text, copied);
}

Hunk hunkBetween(const std::string& before, const std::string& after) {
    const std::vector<std::string> oldLines = splitLines(before);
    const std::vector<std::string> newLines = splitLines(after);
    const auto [oldFirst, newFirst] = std::mismatch(oldLines.begin(), oldLines.end(), newLines.begin(), newLines.end());
    const auto [oldLast, newLast] = std::mismatch(oldLines.rbegin(), std::reverse_iterator(oldFirst), newLines.rbegin(),
                                                  std::reverse_iterator(newFirst));
    return {.line = static_cast<int>(oldFirst - oldLines.begin()) + 1,
            .before = std::accumulate(oldFirst, oldLast.base(), std::string()),
            .after = std::accumulate(newFirst, newLast.base(), std::string())};
}

std::vector<Hunk> withAnchors(const std::string& text, std::vector<Hunk> hunks) {
    // Undo goes from the top, so it finds the old lines above each hunk and the new ones below it.
    const Anchors before(text);
    const Anchors after(applyHunks(text, hunks).value_or(text));
    long growth = 0;
    for (Hunk& hunk : hunks) {
        hunk.above = before.above(hunk.line - 1);
        hunk.below = after.fromThereOn(hunk.line - 1 + growth + lineCount(hunk.after));
        growth += lineCount(hunk.after) - lineCount(hunk.before);
    }
    return hunks;
}

std::optional<std::string> revertInPlace(const std::string& edited, std::vector<Hunk> hunks) {
    // Going from the top, the lines above each hunk are old again, so its number holds.
    std::optional<std::string> text = edited;
    for (Hunk& hunk : hunks) {
        std::swap(hunk.before, hunk.after);
        if (text)
            text = applyHunks(*text, {hunk});
    }
    return text;
}

std::optional<std::string> revertHunks(const std::string& text, const std::vector<Hunk>& hunks,
                                       const InsertionTest& mayInsert) {
    const bool wroteBlock =
        std::ranges::any_of(hunks, [](const Hunk& hunk) { return mentions(hunk.after, blockStartMark); });
    const bool blockWasDeleted = wroteBlock && !mentions(text, blockCommand);
    std::string reverted = text;
    for (const Hunk& hunk : hunks) {
        const bool isOfBlock = mentions(hunk.before, blockStartMark) || mentions(hunk.after, blockStartMark);
        if (blockWasDeleted && isOfBlock)
            continue;
        const std::optional<size_t> offset = bestPlaceOf(hunk, reverted, mayInsert);
        if (!offset)
            return std::nullopt;
        putBack(reverted, *offset, hunk);
    }
    return reverted;
}

} // namespace installer
