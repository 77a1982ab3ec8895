#pragma once

#include "core/session/input_request.h"

namespace opscope {

/// Whether the file's name is that of a picture in a format that Qt reads.
bool isImagePath(const std::string& path);
/// A picture, or a data set of them.
bool namesPictures(const std::string& path);

/// A picture as a tensor that satisfies `wanted`, repeated along the batch. Where the height and width are open, it
/// keeps its own. `note` is told what was done. Throws Error, which names the file. Needs no display, and runs on any
/// thread.
Tensor readImage(const std::string& path, const Fact& wanted, const ImageOptions& options, std::string& note);

inline constexpr PictureReader qtPictures{isImagePath, readImage};

} // namespace opscope
