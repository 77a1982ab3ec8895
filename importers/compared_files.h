#pragma once

#include "core/compare/counterpart.h"
#include "importers/open_model.h"

namespace opscope {

/// Whether the file is a model of a format that has signatures. Throws Error if it is no model, nor a recording.
bool hasSignatures(const std::string& path);

/// An .npz is a recording. The signature of `options` counts only for a format that has signatures.
Counterpart openCounterpart(const std::string& path, OpenOptions options);

} // namespace opscope
