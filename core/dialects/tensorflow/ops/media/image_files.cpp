#include "core/dialects/tensorflow/ops/media/image_files.h"

#include "core/base/error.h"

#include <png.h>
#include <turbojpeg.h>

#include <algorithm>
#include <bit>

namespace opscope::tf {
namespace {

[[noreturn]] void refuseFile(const char* format, const std::string& cause)
{
    throw Invalid(tr("the string cannot be decoded as %1: %2", format, cause));
}

class PngReader {
public:
    explicit PngReader(std::string_view bytes) : m_rest(bytes) { png_set_read_fn(m_png, this, &PngReader::supply); }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Tensor read(int channels, DType dtype)
    {
        guarded([&] {
            png_read_info(m_png, m_info);
            chooseChannels(channels > 0 ? channels : ownChannels());
            chooseDepth(dtype);
            png_set_interlace_handling(m_png);
            png_read_update_info(m_png, m_info);
        });
        const bool isDeep = png_get_bit_depth(m_png, m_info) == 16;
        Tensor pixels(
            isDeep ? DType::UInt16 : DType::UInt8,
            {png_get_image_height(m_png, m_info), png_get_image_width(m_png, m_info), png_get_channels(m_png, m_info)});
        std::vector<png_bytep> rows(pixels.dim(0));
        for (size_t row = 0; row < rows.size(); ++row)
            rows[row] = static_cast<png_bytep>(pixels.mutableData()) + row * png_get_rowbytes(m_png, m_info);
        guarded([&] {
            png_read_image(m_png, rows.data());
            png_read_end(m_png, m_info);
        });
        if (pixels.dtype() == dtype)
            return pixels;
        Tensor deep(dtype, pixels.shape());
        std::ranges::transform(pixels.values<uint8_t>(), deep.mutableValues<uint16_t>().begin(),
                               [](uint8_t level) { return level * 0x101; });
        return deep;
    }

private:
    /// libpng leaves by longjmp, so `calls` may own nothing.
    template <class Calls>
    void guarded(const Calls& calls)
    {
        if (setjmp(png_jmpbuf(m_png)) != 0)
            refuseFile("PNG", m_error);
        calls();
    }

    static void fail(png_structp png, const char* message)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_error = message;
        png_longjmp(png, 1);
    }

    static void supply(png_structp png, png_bytep into, size_t count)
    {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->m_rest;
        if (count > rest.size())
            png_error(png, "Unexpected end of file");
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
    }

    bool has(int colourMask) const { return (png_get_color_type(m_png, m_info) & colourMask) != 0; }
    bool hasClearColours() const { return png_get_valid(m_png, m_info, PNG_INFO_tRNS) != 0; }

    int ownChannels() const
    {
        return !has(PNG_COLOR_MASK_PALETTE) ? png_get_channels(m_png, m_info) : hasClearColours() ? 4 : 3;
    }

    void chooseChannels(int channels)
    {
        const int bits = png_get_bit_depth(m_png, m_info);
        if (channels % 2 == 1)
            png_set_strip_alpha(m_png);
        else if (hasClearColours())
            png_set_tRNS_to_alpha(m_png);
        else if (!has(PNG_COLOR_MASK_ALPHA)) // As in TensorFlow, this is not scaled up with pixels of under 8 bits.
            png_set_add_alpha(m_png, (1U << bits) - 1, PNG_FILLER_AFTER);

        if (has(PNG_COLOR_MASK_PALETTE))
            png_set_palette_to_rgb(m_png);
        else if (bits < 8)
            png_set_expand_gray_1_2_4_to_8(m_png);
        if (channels < 3 && has(PNG_COLOR_MASK_COLOR))
            png_set_rgb_to_gray(m_png, PNG_ERROR_ACTION_NONE, 0.299, 0.587);
        else if (channels >= 3 && !has(PNG_COLOR_MASK_COLOR))
            png_set_gray_to_rgb(m_png);
    }

    void chooseDepth(DType dtype)
    {
        if (dtype == DType::UInt8)
            png_set_strip_16(m_png);
        else if (std::endian::native == std::endian::little)
            png_set_swap(m_png);
    }

    std::string_view m_rest;
    std::string m_error;
    png_structp m_png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
    png_infop m_info = png_create_info_struct(m_png);
};

} // namespace

Tensor decodeJpeg(std::string_view bytes, int channels, const JpegOptions& options)
{
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &subsampling, &colours) != 0)
        refuseFile("JPEG", tjGetErrorStr2(decoder.get()));
    if (channels == 4)
        throw Invalid(tr("a JPEG file has no fourth channel"));

    const bool isGrey = channels == 1 || (channels == 0 && colours == TJCS_GRAY);
    // The library takes the largest scale that fits, which on a tiny picture need not be the one that is asked for.
    if (options.ratio > 1 && std::max(width, height) < 8)
        throw Unsupported(tr("a picture of under 8 pixels a side cannot be shrunk while it is decoded"));
    width = (width + options.ratio - 1) / options.ratio;
    height = (height + options.ratio - 1) / options.ratio;
    Tensor pixels(DType::UInt8, {height, width, isGrey ? 1 : 3});
    const int flags = (options.isFast ? TJFLAG_FASTDCT : TJFLAG_ACCURATEDCT) |
                      (options.smoothsColours ? 0 : TJFLAG_FASTUPSAMPLE) | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS;
    if (tjDecompress2(decoder.get(), data, bytes.size(), pixels.mutableValues<uint8_t>().data(), width, 0, height,
                      isGrey ? TJPF_GRAY : TJPF_RGB, flags) != 0)
        refuseFile("JPEG", tjGetErrorStr2(decoder.get()));
    return pixels;
}

Tensor decodePng(std::string_view bytes, int channels, DType dtype)
{
    return PngReader(bytes).read(channels, dtype);
}

} // namespace opscope::tf
