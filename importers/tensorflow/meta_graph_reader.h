#pragma once

#include "importers/open_model.h"
#include "importers/source_file.h"

namespace opscope {

enum class Encoding : uint8_t { Binary, Text };

/// Reads the saved_model.pb or .pbtxt of a SavedModel, with the variables and assets beside it.
Model readSavedModel(const FileSlice& file, Encoding encoding, const OpenOptions& options);

/// Reads a MetaGraph, with the checkpoint of the same name or else the latest in its folder.
Model readMetaGraph(const FileSlice& file, Encoding encoding, const OpenOptions& options);

/// The prefix of the checkpoint that the file "checkpoint" in this folder names; empty if there is none. It lies in
/// the folder, wherever that was when the file was written.
std::string latestCheckpoint(const std::string& folder);

} // namespace opscope
