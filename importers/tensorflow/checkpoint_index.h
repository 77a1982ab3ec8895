#pragma once

#include "core/base/shape.h"
#include "importers/source_file.h"

#include <map>

namespace opscope {

/// The keys of a checkpoint's .index file, each with its serialised entry. Throws Invalid if the file is damaged.
std::map<std::string, std::string> readCheckpointIndex(const FileSlice& file);

/// Whether the file ends as an index does. So does a whole checkpoint in the format before TensorFlow 0.12.
bool endsLikeCheckpointIndex(const FileSlice& file);

/// The key under which an index has one slice of the tensor `name`. A length of -1 is the whole axis.
std::string sliceKey(const std::string& name, const Ints& starts, const Ints& lengths);

} // namespace opscope
