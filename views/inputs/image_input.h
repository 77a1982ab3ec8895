#pragma once

#include "core/ir/fact.h"

namespace opscope {

/// How a picture becomes a model's input.
struct ImageOptions {
    /// Where the picture's size is not the input's. Crop keeps the middle; Pad adds black bars.
    enum class Resize : uint8_t { Stretch, Crop, Pad };
    /// Auto takes the axis of size 1, 3 or 4 as the channels.
    enum class Layout : uint8_t { Auto, ChannelsFirst, ChannelsLast };
    /// 0 to 1; -1 to 1; 0 to 1, less ImageNet's mean and over its deviation; BGR from 0 to 255, less ImageNet's mean;
    /// as stored, from 0 to 255 or 65535. Auto is Unit for an input of floats, and Bytes for one of integers.
    enum class Scale : uint8_t { Auto, Unit, Signed, ImageNet, Caffe, Bytes };

    Resize resize = Resize::Stretch;
    Layout layout = Layout::Auto;
    Scale scale = Scale::Auto;
};

/// Whether the file's name is that of a picture in a format that Qt reads.
bool isImagePath(const std::string& path);

/// A picture as a tensor that satisfies `wanted`, repeated along the batch. Where the height and width are open, it
/// keeps its own. `note` is told what was done. Throws Error, which names the file. Needs no display, and runs on any
/// thread.
Tensor readImage(const std::string& path, const Fact& wanted, const ImageOptions& options, std::string& note);

} // namespace opscope
