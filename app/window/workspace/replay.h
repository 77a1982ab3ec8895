#pragma once

// From a workspace to what converts its model, with or without a window.

#include "app/window/workspace/workspace.h"
#include "core/rewrite/target_index.h"
#include "core/session/model_session.h"

namespace opscope {

/// `problems` gets what the model of `index` no longer has, and a target that cannot be opened.
ConversionOptions optionsOf(const Workspace& workspace, const TargetIndex& index, std::vector<std::string>& problems);

/// Opens the model. Throws an Error for a part of the work that no longer applies; for an input's data, only if it is
/// `needsData`. Overrides are left out. Edits are checked when the session converts.
ModelSession sessionOf(const Workspace& workspace, bool needsData, std::vector<std::string>& notes);

} // namespace opscope
