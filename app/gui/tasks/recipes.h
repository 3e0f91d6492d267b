#pragma once

// The changes that need nothing but their review.

#include "app/gui/navigator.h"
#include "app/gui/session.h"
#include "core/workflows/download_to_folder.h"

namespace gui {

/// `target` is a toolkit's folder, or the version of a cuDNN.
ChangeRecipe switchRecipe(const Session& session, const std::string& target);
ChangeRecipe uninstallRecipe(const Session& session, const core::Installation& copy);
ChangeRecipe undoRecipe(const std::string& id);
ChangeRecipe freeBackupsRecipe(const std::string& id);
ChangeRecipe clearDownloadsRecipe();
ChangeRecipe cleanRecipe(const Session& session);
/// One folder of links, for build scripts.
ChangeRecipe linksRecipe(const Session& session);
/// A download into a folder, for another machine.
ChangeRecipe downloadToFolderRecipe(const core::ChangeOptions& options,
                                    const core::DownloadToFolderWorkflow::Request& request);

} // namespace gui
