#pragma once

// The pixels that TensorFlow gets from the bytes of a picture file, as [height, width, channels]. With `channels` 0,
// the file decides.

#include "core/ir/tensor.h"

namespace opscope::tf {

struct JpegOptions {
    /// The picture shrinks by this factor.
    int ratio = 1;
    bool smoothsColours = true;
    bool isFast = true;
};

Tensor decodeJpeg(std::string_view bytes, int channels, const JpegOptions& options);
/// `dtype` is uint8 or uint16.
Tensor decodePng(std::string_view bytes, int channels, DType dtype);

} // namespace opscope::tf
