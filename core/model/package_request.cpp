#include "core/model/package_request.h"

namespace core {

const BuildIndex* PackageSource::buildIndexOf(const std::string& package) const {
    return findIf(buildIndexes, [&](const BuildIndex& one) { return contains(one.packages, package); });
}

PackageRequest PackageRequest::toInstall(const std::vector<std::string>& names, PackageSource source) {
    PackageRequest request{.source = std::move(source)};
    for (const std::string& name : names)
        request.wanted.push_back({.wheel = name});
    return request;
}

void PackageRequest::want(const Requirement& requirement) {
    Requirement* known = findIf(wanted, [&](const Requirement& one) { return one.wheel == requirement.wheel; });
    if (known == nullptr) {
        wanted.push_back(requirement);
        return;
    }
    std::vector<std::string> clauses = split(known->specifier, ",");
    for (const std::string& clause : split(requirement.specifier, ","))
        appendOnce(clauses, clause);
    known->specifier = joined(clauses, ",").toStdString();
    known->least = std::max(known->least, requirement.least);
    if (requirement.most && (!known->most || requirement.most < known->most)) {
        known->most = requirement.most;
        known->excludesMost = requirement.excludesMost;
    }
    for (const std::string& extra : requirement.extras)
        appendOnce(known->extras, extra);
}

bool PackageRequest::wants(const std::string& package) const {
    return std::ranges::count(wanted, package, &Requirement::wheel) > 0 ||
           std::ranges::count(wantedAlone, package, &Requirement::wheel) > 0;
}

void PackageRequest::add(const PackageRequest& other) {
    for (const Requirement& requirement : other.wantedAlone)
        if (!wants(requirement.wheel))
            wantedAlone.push_back(requirement);
    for (const Requirement& requirement : other.wanted)
        want(requirement);
    for (const std::string& name : other.reinstalled)
        appendOnce(reinstalled, name);
    for (const std::string& name : other.removed)
        appendOnce(removed, name);
    for (const std::string& name : other.replaced)
        appendOnce(replaced, name);
    for (const std::string& name : other.needless)
        appendOnce(needless, name);
    for (const BuildRequest& build : other.builds) {
        BuildRequest* known = findIf(builds, [&](const BuildRequest& one) { return one.framework == build.framework; });
        if (known == nullptr)
            builds.push_back(build);
        else if (known->aim == BuildRequest::Aim::CompanionsOnly)
            *known = build;
    }
    append(source.buildIndexes, other.source.buildIndexes);
    source.files.insert(other.source.files.begin(), other.source.files.end());
    for (const std::string& channel : other.source.channels)
        appendOnce(source.channels, channel);
    replacesFramework = replacesFramework || other.replacesFramework;
}

QString PackageManager::commandFor(const PackageRequest& request) const {
    return commandsFor(request).value_or(QStringList()).join(" && ");
}

Advice PackageManager::advise(const PackageRequest& request) const {
    const Expected<QStringList> commands = commandsFor(request);
    if (!commands)
        return commands.error().asAdvice();
    return adviseCommand(commands->join(" && "),
                         request.source.isNvidiasRepository ? Text::tr("It is in NVIDIA's repository.") : QString());
}

QString PackageManager::describe(const PackageRequest& request) const {
    QStringList sentences;
    if (!request.removed.empty())
        //: In these three, %1 is a package manager and %2 a list of packages.
        sentences << phrase(Text::tr("Have %1 remove %2."), name(), joined(request.removed));
    if (!request.wanted.empty())
        sentences << phrase(Text::tr("Have %1 install %2."), name(), joined(textsOf(request.wanted), " "));
    for (const Requirement& alone : request.wantedAlone)
        sentences << phrase(Text::tr("Have %1 install %2."), name(), alone.text());
    for (const BuildRequest& build : request.builds)
        sentences << phrase(Text::tr("Have %1 install %2."), name(), build.framework);
    if (!request.reinstalled.empty())
        sentences << phrase(Text::tr("Have %1 install %2 afresh."), name(), joined(request.reinstalled));
    return sentences.join(' ');
}

} // namespace core
