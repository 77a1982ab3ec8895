// The ops with which a served model decodes the picture or sound file that it is sent as a string.

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/media/image_files.h"
#include "core/ops/context.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>

namespace opscope::tf {
namespace {

void requireOneString(const ShapeContext& c)
{
    if (c.input(0).shape && c.input(0).rank() != 0)
        throw Invalid(tr("the input “%1” must have rank %2, but is %3", "contents", 0, c.input(0)));
}

const std::string& contentsOf(const KernelContext& c)
{
    return c.input(0).values<std::string>().front();
}

int channelsOf(const OpContext& c)
{
    const int64_t channels = c.integer("channels");
    if (channels != 0 && channels != 1 && channels != 3 && channels != 4)
        c.refuseAttribute("channels");
    return static_cast<int>(channels);
}

/// A GIF file would have a fourth axis, but is refused.
void imageRule(ShapeContext& c)
{
    requireOneString(c);
    c.setShape(0, {Dim(), Dim(), channelsOf(c) > 0 ? Dim(channelsOf(c)) : Dim()});
}

JpegOptions jpegOptions(const OpContext& c)
{
    if (!c.node().op.is(tfDomain, "DecodeJpeg"))
        return {};
    const int64_t ratio = c.integer("ratio");
    if (ratio != 1 && ratio != 2 && ratio != 4 && ratio != 8)
        c.refuseAttribute("ratio");
    return {static_cast<int>(ratio), c.flag("fancy_upscaling"),
            c.choice("dct_method", {"INTEGER_ACCURATE", "INTEGER_FAST", ""}) > 0};
}

template <class T>
Tensor scaled(const Tensor& pixels, T factor)
{
    Tensor result(dtypeOf<T>, pixels.shape());
    const Tensor levels = castTensor(pixels, dtypeOf<T>);
    std::ranges::transform(levels.values<T>(), result.mutableValues<T>().begin(),
                           [factor](T level) { return level * factor; });
    return result;
}

/// Whatever its name, each of the ops takes both formats.
void decodeImage(KernelContext& c)
{
    const std::string& bytes = contentsOf(c);
    const DType dtype = c.outputFact(0).type();
    if (bytes.starts_with("\x89PNG")) {
        const Tensor pixels = decodePng(bytes, channelsOf(c), dtype == DType::UInt8 ? dtype : DType::UInt16);
        c.setOutput(0, isFloat(dtype) ? scaled(pixels, 1.0F / 0xFFFF) : pixels);
    } else if (!bytes.starts_with("\xFF\xD8\xFF")) {
        throw Unsupported(tr("the string is no JPEG or PNG file; give the input such a file"));
    } else if (const Tensor pixels = decodeJpeg(bytes, channelsOf(c), jpegOptions(c)); dtype == DType::UInt8) {
        c.setOutput(0, pixels);
    } else {
        c.setOutput(0, isFloat(dtype) ? scaled(pixels, 1.0F / 0xFF) : scaled<uint16_t>(pixels, 0x100));
    }
}

Dim wantedCount(const OpContext& c, const char* attribute)
{
    if (c.integer(attribute) < -1)
        c.refuseAttribute(attribute);
    return c.integer(attribute) == -1 ? Dim() : c.integer(attribute);
}

void soundRule(ShapeContext& c)
{
    requireOneString(c);
    c.setShape(0, {wantedCount(c, "desired_samples"), wantedCount(c, "desired_channels")});
    c.setShape(1, {});
}

[[noreturn]] void refuseSound()
{
    throw Invalid(tr("the string is no whole WAV file of 16-bit PCM; give the input such a file"));
}

uint32_t littleEndian(std::string_view bytes, size_t offset, size_t width)
{
    if (offset + width > bytes.size())
        refuseSound();
    uint32_t number = 0;
    for (size_t i = width; i-- > 0;)
        number = number << 8U | static_cast<unsigned char>(bytes[offset + i]);
    return number;
}

std::string_view chunkOf(std::string_view file, std::string_view name)
{
    for (size_t offset = 12;;) {
        const size_t size = littleEndian(file, offset + 4, 4);
        if (file.substr(offset, 4) == name && size <= file.size() - offset - 8)
            return file.substr(offset + 8, size);
        offset += 8 + size + size % 2;
    }
}

/// Missing samples are silent, and missing channels repeat the last.
void decodeSound(KernelContext& c)
{
    const std::string& file = contentsOf(c);
    const std::string_view format = chunkOf(file, "fmt ");
    const std::string_view data = chunkOf(file, "data");
    const int64_t channels = littleEndian(format, 2, 2);
    if (!file.starts_with("RIFF") || littleEndian(format, 0, 2) != 1 || littleEndian(format, 14, 2) != 16 ||
        channels == 0)
        refuseSound();
    const int64_t samples = std::ssize(data) / (2 * channels);
    const auto countOf = [&](const char* name, int64_t own) { return c.integer(name) == -1 ? own : c.integer(name); };
    const int64_t width = countOf("desired_channels", channels);
    Tensor audio = Tensor::zeros(DType::Float32, {countOf("desired_samples", samples), width});
    const std::span<float> levels = audio.mutableValues<float>();
    for (int64_t i = 0; i < std::min(samples, audio.dim(0)) * width; ++i) {
        const int64_t place = i / width * channels + std::min(i % width, channels - 1);
        levels[i] = static_cast<float>(static_cast<int16_t>(littleEndian(data, 2 * place, 2))) / 0x8000;
    }
    c.setOutputs({audio, Tensor::scalar(static_cast<int32_t>(littleEndian(format, 4, 4)))});
}

} // namespace

void defineMediaOps(OpTable& table)
{
    table.category(Category::Data);
    for (const char* name : {"DecodeImage", "DecodeJpeg", "DecodePng"})
        table.op(name).summary(tr("The pixels of a JPEG or PNG file.")).rule(imageRule).kernel(decodeImage);
    table.op("DecodeWav").summary(tr("The samples of a WAV file, and their rate.")).rule(soundRule).kernel(decodeSound);
}

} // namespace opscope::tf
