#pragma once

// Plans only the steps by which a folder differs from what it should hold.

#include "core/model/release.h"
#include "core/planning/builder.h"

namespace core {

/// As far as the scan has compared them.
bool holds(const DiskEntry& entry, const Content& content);

void placeLink(PlanBuilder& builder, const Path& path, const Path& target);
/// Plans whatever it takes for that path to have this content and its right mode.
Expected<> placeFile(PlanBuilder& builder, const Path& path, const Content& content);

/// Plans the steps that make two folders hold exactly this release: what differs is put, and what is stale is retired.
/// The run-time files of other majors stay, since programs need them.
Expected<> placeRelease(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Path& libraries,
                        const Path& headers);

} // namespace core
