#pragma once

#include "core/ir/model.h"

namespace opscope {

inline constexpr const char* defaultSignature = "serving_default";

/// Which part of a model with signatures to open. Others open whole.
struct OpenOptions {
    /// One of ModelInfo::signatures. If empty, the default one, or the first if the file lacks that.
    std::string signature{};
    /// Keeps the graph as it is stored, with its other signatures and all that saves, restores and trains.
    bool showsEverything = false;
    /// Tensors to keep although the signature does not need them. Names that are not in the graph do no harm.
    std::vector<std::string> tensors{};
    /// Of a format that keeps its weights in a second file: that file, if it is not the one beside the model.
    std::string weights{};
    /// The interpreter that may export a file of Keras or PyTorch. Only the user gives it, and for one opening.
    std::string python{};
};

/// Opens a model of any supported format, which it tells from the content; `path` may be a SavedModel's folder or
/// archive. Weights stay in the file until they are read. A model with faults in it opens; for a file that is no model,
/// the Error names the file and says what it is.
Model openModel(const std::string& path, const OpenOptions& options = {});

/// How many nodes of the file were left out, since OpenOptions did not ask for them.
size_t hiddenNodeCount(const ModelInfo& info);

} // namespace opscope
