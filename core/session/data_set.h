#pragma once

// A data set is a folder of .npz files or of pictures, given as an input's file. The input then holds one of them,
// at first the first.

#include "core/session/input_set.h"

namespace opscope {

/// In the order of their names. Empty for anything but such a folder.
std::vector<std::string> samplesIn(const std::string& path, const PictureReader& pictures);

/// Tells the user that the first stands for all.
std::string dataSetNote(const std::vector<std::string>& samples);

/// The input that a folder of pictures is for: the only one that needs a value. Throws Invalid if there is no such.
ValueId inputForPictures(const Model& model);

/// The paths of the samples of the inputs' data sets; empty without any. Throws Invalid if two differ in length.
std::vector<std::string> samplesOf(const InputSet& inputs, const PictureReader& pictures);
/// For InputSet::give(): what moves those inputs to another sample.
InputSettings readSample(const InputSet& inputs, const PictureReader& pictures, size_t index);

/// Calls `visit` with the inputs for each sample of their data sets, and its name; without any, once with no name.
/// An Error gets that name.
void forEachSample(const InputSet& inputs, const PictureReader& pictures,
                   const std::function<void(const InputSet& sample, const std::string& name)>& visit);

} // namespace opscope
