#pragma once

#include "importers/source_file.h"

#include <optional>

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

/// What a file that begins so looks like, as in "a PNG image"; nothing if it is of no known kind.
std::optional<std::string> describeFile(std::string_view head);

/// Throws Invalid if the file is the stand-in that Git LFS leaves for data that it has not fetched.
void refuseGitLfsPointer(const FileSlice& file);

/// Opens a file of weights that goes with a model, of which `others` are open already. It is protected while it is
/// open. Errors name the file.
std::shared_ptr<const SourceFile> openDataFile(const std::string& path, size_t others);

} // namespace opscope
