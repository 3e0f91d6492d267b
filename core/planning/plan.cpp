#include "core/planning/plan.h"

#include "core/releases/release.h"
#include "core/scan/disk_reader.h"
#include "core/startup/preload.h"
#include "core/system/files.h"

namespace core {
namespace {

using namespace installer;

PlanItem describeEdit(const EditText& edit) {
    // Its one line is of no use to read.
    if (edit.path.extension() == ".pth") {
        PlanItem item{phrase(Text::tr("Write %1, which loads these files when a framework is imported"), edit.path)};
        for (const auto& [file, size] : preloadsIn(edit.hunks.front().after))
            item.details << toText(file);
        return item;
    }
    PlanItem item{phrase(isFile(edit.path) ? Text::tr("Edit %1") : Text::tr("Create %1"), edit.path), {}, true};
    for (const Hunk& hunk : edit.hunks) {
        item.details << "@ " + phrase(Text::tr("line %1"), hunk.line);
        for (const auto& [sign, text] : {std::pair{"- ", &hunk.before}, {"+ ", &hunk.after}})
            for (const std::string& line : splitLines(*text))
                item.details << sign + toText(line.substr(0, line.find_first_of("\r\n")));
    }
    return item;
}

/// Steps of one kind in one folder.
struct Group {
    QStringList names;
    std::uint64_t bytes = 0;
};

QString summarize(const Step& first, const Path& folder, const Group& group) {
    const auto count = static_cast<int>(group.names.size());
    if (std::holds_alternative<PutFile>(first))
        return phrase(Text::tr("Put %n file(s) (%1) in %2", nullptr, count), sizeText(group.bytes), folder);
    if (std::holds_alternative<PutLink>(first))
        return phrase(Text::tr("Make %n link(s) in %1", nullptr, count), folder);
    if (std::holds_alternative<Retire>(first))
        return phrase(Text::tr("Move %n old file(s) from %1 into the backup", nullptr, count), folder);
    return phrase(Text::tr("Correct %n mode(s) in %1", nullptr, count), folder);
}

void describePart(const Part& part, bool asRoot, std::vector<PlanItem>& items) {
    std::map<std::pair<size_t, Path>, std::pair<const Step*, Group>> groups;
    std::vector<PlanItem> others;
    for (const Step& step : part.steps) {
        const Path path = pathOf(step);
        const auto addName = [&](const QString& text, std::uint64_t bytes = 0) {
            Group& group = groups.try_emplace({step.index(), path.parent_path()}, &step, Group{}).first->second.second;
            group.names << text;
            group.bytes += bytes;
        };
        std::visit(
            Overloaded{
                [&](const PutFile& file) { addName(toText(path.filename()), file.size); },
                [&](const PutLink& link) { addName(phrase("%1 → %2", path.filename(), link.target)); },
                [&](const Retire&) { addName(toText(path.filename())); },
                [&](const SetMode& set) { addName(phrase("%1: %2", path.filename(), QString::number(set.mode, 8))); },
                [&](const EditText& edit) { others.push_back(describeEdit(edit)); },
                [&](const SetAlternative& set) {
                    others.push_back(
                        {set.target.empty()
                             ? phrase(Text::tr("Let the alternatives group %1 choose automatically"), set.group)
                             : phrase(Text::tr("Set the alternatives group %1 to %2"), set.group, set.target)});
                },
                [&](const RefreshCache&) { others.push_back({Text::tr("Rebuild the loader's cache (ldconfig)")}); }},
            step);
    }
    const size_t first = items.size();
    for (const auto& [key, entry] : groups)
        items.push_back({summarize(*entry.first, key.second, entry.second), entry.second.names});
    items.insert(items.end(), others.begin(), others.end());
    for (size_t index = first; index < items.size(); ++index)
        items[index].asRoot = asRoot;
}

} // namespace

void Plan::protect() {
    for (const Harm& harm : harms)
        if (harm.protection &&
            !anyOf(user.steps, [&](const Step& step) { return pathOf(step) == harm.protection->path; }))
            user.steps.emplace_back(*harm.protection);
    std::erase_if(harms, [](const Harm& harm) { return harm.protection.has_value(); });
}

bool Plan::editsStartupFiles() const {
    const auto edits = [](const Step& step) {
        return std::holds_alternative<EditText>(step) && !pathOf(step).native().starts_with("/etc/ld.so.conf") &&
               pathOf(step).extension() != ".pth";
    };
    return anyOf(system.steps, edits) || anyOf(user.steps, edits);
}

const Release* Plan::licensed() const {
    const auto putsFiles = [](const Step& step) { return std::holds_alternative<PutFile>(step); };
    const auto* release = findIf(releases, [](const auto& one) { return one->needsLicence; });
    return release != nullptr && (anyOf(system.steps, putsFiles) || anyOf(user.steps, putsFiles)) ? release->get()
                                                                                                  : nullptr;
}

std::vector<PlanItem> describe(const Plan& plan) {
    std::vector<PlanItem> items;
    describePart(plan.system, true, items);
    describePart(plan.user, false, items);
    return items;
}

} // namespace core
