#include "installer/plan/hunks.h"

#include "installer/plan/lines.h"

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

std::optional<std::string> revertHunks(const std::string& text, const std::vector<Hunk>& hunks) {
    // Going from the top, the lines above each hunk are old again, so its number holds.
    std::string reverted = text;
    for (const Hunk& hunk : hunks) {
        const std::vector<size_t> starts = lineStarts(reverted);
        std::optional<long> nearest;
        for (long index = 0; index < std::ssize(starts); ++index)
            if (holdsAt(reverted, starts[static_cast<size_t>(index)], hunk.after) &&
                (!nearest || std::abs(index + 1 - hunk.line) < std::abs(*nearest + 1 - hunk.line)))
                nearest = index;
        if (!nearest)
            return std::nullopt;
        const size_t offset = starts[static_cast<size_t>(*nearest)];
        // An old last line without a line end must not swallow a line added since.
        const bool wouldJoin = !hunk.before.empty() && !hunk.before.ends_with('\n') && hunk.after.ends_with('\n') &&
                               offset + hunk.after.size() < reverted.size();
        reverted.replace(offset, hunk.after.size(), wouldJoin ? hunk.before + "\n" : hunk.before);
    }
    return reverted;
}

} // namespace installer
