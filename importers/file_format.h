#pragma once

#include "importers/source_file.h"

namespace opscope {

enum class ModelFormat : uint8_t { Onnx, OnnxText, GraphDef, GraphDefText, MetaGraph, SavedModel };

/// Tells the format from the first bytes and fields. Throws Invalid for a file that is no model, saying what it is.
ModelFormat recognizeModel(const FileSlice& file);

/// Throws Invalid if the file is the stand-in that Git LFS leaves for data that it has not fetched.
void refuseGitLfsPointer(const FileSlice& file);

} // namespace opscope
