#pragma once

#include "importers/source_file.h"

namespace opscope {

enum class ModelFormat : uint8_t {
    Onnx,
    OnnxText,
    GraphDef,
    GraphDefText,
    MetaGraph,
    SavedModel,
    MetaGraphText,
    SavedModelText
};

/// Tells the format from the first bytes and fields. Throws Invalid for a file that is no model, saying what it is.
ModelFormat recognizeModel(const FileSlice& file);

/// Throws Invalid if the file is the stand-in that Git LFS leaves for data that it has not fetched.
void refuseGitLfsPointer(const FileSlice& file);

/// Opens a file of weights that goes with a model, of which `others` are open already. Errors name the file.
std::shared_ptr<const SourceFile> openDataFile(const std::string& path, size_t others);
/// Throws Invalid if this process has opened the file in that way. Its model would give wrong numbers ever after.
void refuseToReplaceDataFile(const std::string& path);

} // namespace opscope
