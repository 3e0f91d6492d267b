#pragma once

// Writes a framework's build into the pyproject.toml of uv or Poetry, so that the next sync keeps it. What the project
// says of other platforms stays as it is.

#include "core/packages/python/project_files.h"
#include "core/packages/toml_editor.h"

namespace core {

/// Makes a copy of the project that asks for the request's packages, and has `lock` run in that. A release that lacks
/// one of the project's other Pythons cannot be locked for all, so it is then asked for with this Python alone.
Expected<ProjectCopy> copyWithBuild(const PackageRequest& request, const Project& project, PackagePlanBuilder& builder,
                                    const std::function<Expected<>(const ProjectCopy&)>& lock);

/// Without a build's label, which the index that it comes from stands for: ==2.7.1 for ==2.7.1+cu126.
std::string declaredSpecifierOf(const Requirement& wanted, const PackageSource& source);

/// Gives the tool each index's login in the variables BEGINNING_NAME_USERNAME and _PASSWORD, and says so in the plan.
void passLogins(const PackageSource& source, const QString& beginning, PackagePlanBuilder& builder);

} // namespace core
