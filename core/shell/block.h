#pragma once

#include "core/base/error.h"
#include "installer/plan/plan.h"

namespace core {

/// Our one marked block in a start-up file. Running it twice gives the same result as once.
struct Block {
    struct Setting {
        enum class Verb {
            Add,  ///< Moves the folder to the front of a path.
            Drop, ///< Takes the folder off a path.
            Set,
        };

        Verb verb = Verb::Add;
        std::string variable, value;

        bool operator==(const Setting&) const = default;
    };

    std::vector<Setting> settings;

    /// The block among a file's lines; an empty one if there is none.
    static Block in(const std::vector<std::string>& lines);

    /// Takes the place of any earlier setting about the same thing, unless it is there already.
    void put(const Setting& setting);
    void forget(const Path& folder);
    bool has(Setting::Verb verb, const std::string& libraryFolder) const;
    std::string text(bool forFish) const;
};

/// The first and last line of the block, counted from 1. The last is zero if its end mark is gone.
struct BlockPlace {
    int first = 0, last = 0;
};
std::optional<BlockPlace> placeOfBlock(const std::vector<std::string>& lines);

/// The edits that give a file this block, or remove it if it is empty. With `mustComeLast` an existing block moves
/// behind lines that were added after it.
Expected<std::vector<installer::Hunk>> hunksForBlock(const Path& file, const std::vector<std::string>& lines,
                                                     const Block& block, bool mustComeLast);

/// Whether a path variable can hold this folder, and the loader would read it as written.
Expected<> requireExpressible(const Path& folder);

} // namespace core
