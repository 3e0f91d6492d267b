#include "app/gui/wizard/release_choice.h"

#include "core/workflows/target.h"
#include "core/workflows/workflow.h"

namespace gui {

using namespace core;

bool ReleaseChoice::isSameAs(const ReleaseChoice& other) const {
    const auto identity = [](const ReleaseChoice& one) {
        return std::tuple(one.offer ? one.offer->sha256 : "", one.files, one.cudaMajor, one.withStatic, one.sha256);
    };
    return identity(*this) == identity(other);
}

Expected<SharedRelease> ReleaseChoice::obtain(const Monitor& monitor) const {
    if (!offer)
        return readGiven(files, {.withStatic = withStatic, .cudaMajor = cudaMajor, .sha256 = sha256}, monitor,
                         {.toolkit = Toolkit::absent(cudaMajor)});
    // A wheel's directory is enough for Review, so its download waits for the user's agreement.
    Offer wanted = *offer;
    if (!Cache(currentCaller()).has(wanted))
        if (SharedRelease promised = TRY(promisedRelease(wanted, monitor)))
            return promised;
    return obtainAccepted(wanted, {.withStatic = withStatic}, monitor);
}

std::vector<Toolkit> cudaChoices(const Machine& machine, const Toolkit* chosenToolkit, std::optional<int> chosenMajor) {
    std::vector<Toolkit> choices;
    const auto add = [&](const Toolkit& toolkit) {
        if (toolkit.major() &&
            !std::ranges::any_of(choices, [&](const Toolkit& known) { return known.major() == toolkit.major(); }))
            choices.push_back(toolkit);
    };
    const auto addMajor = [&](int major) {
        add(machine.toolkitOfMajor(major) != nullptr ? *machine.toolkitOfMajor(major) : Toolkit::absent(major));
    };
    if (chosenToolkit != nullptr)
        add(*chosenToolkit);
    if (chosenMajor)
        addMajor(*chosenMajor);
    if (machine.selected() != nullptr)
        add(*machine.selected());
    for (const Toolkit& toolkit : machine.toolkits)
        add(toolkit);
    if (const Expected<Toolkit> byDriver = targetOf(machine, {}, std::nullopt))
        add(*byDriver);
    addMajor(newestCudaMajor());
    addMajor(newestCudaMajor() - 1);
    return choices;
}

} // namespace gui
