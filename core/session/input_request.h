#pragma once

// From what a user says of a value to its data.

#include "core/ir/model.h"
#include "importers/tensors/sound.h"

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

/// Whoever can decode pictures lends the session these.
struct PictureReader {
    bool (*isPicture)(const std::string& path) = nullptr;
    Tensor (*read)(const std::string& path, const Fact& wanted, const ImageOptions& options,
                   std::string& note) = nullptr;
};

/// Where the data for one value is to come from.
struct InputRequest {
    enum class Source : uint8_t { Sample, Constant, Literal, File, Held };

    Source source = Source::Sample;
    /// The constant, the literal, the path, or the output that gave what is held.
    std::string text{};
    /// Of a sample, a constant or a picture. Absent for the usual one.
    std::optional<Shape> shape{};
    /// For a value whose type the model does not tell.
    DType dtype = DType::Unknown;
    ImageOptions image{};
    SoundOptions sound{};
    Tensor held{};
    /// The output that feeds the input at the next turn; empty for none. Absent for the one that its name suggests.
    std::optional<std::string> fedBy{};
    /// Of a literal that was made from a sentence: what each id stands for.
    std::vector<std::string> tokens{};
    /// Of a data set: which of its samples the input holds.
    size_t sample = 0;
};

/// What one value is fed. An input that has nothing set gets its default, or a seeded sample.
struct InputSetting {
    /// How it was given; fulfil() makes the same setting from it again.
    InputRequest request{};
    Data data{};
    /// Instead of `data`: every element, so that the shape can still change.
    Tensor fill{};
    /// Of an overridden value, which not every step of the conversion has.
    std::string name{};
    /// Of an input that gets sound: where the next window starts.
    std::optional<double> soundEnd{};
};

/// `inferred` is what is known of a value that is no input. Conversions are told to `notes`. Throws Error.
InputSetting fulfil(const Model& model, ValueId value, const Fact& inferred, const InputRequest& request,
                    const PictureReader& pictures, std::vector<std::string>& notes);

} // namespace opscope
