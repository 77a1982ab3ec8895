#include "views/inputs/image_input.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/session/data_set.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>

#include <array>
#include <climits>
#include <cstdio>

namespace opscope {
namespace {

using Layout = ImageOptions::Layout;
using Resize = ImageOptions::Resize;
using Scale = ImageOptions::Scale;

/// The sizes of a batch of pictures, and how their axes are ordered.
struct Geometry {
    Shape shape;
    bool isChannelsLast;
    int64_t channels;
    QSize size;
};

bool mayBeChannels(const Dim& dim)
{
    return dim == 1 || dim == 3 || dim == 4;
}

Geometry geometryFor(const Fact& wanted, Layout layout, QSize own)
{
    Dims dims = wanted.shape.value_or(Dims(4));
    const size_t rank = dims.size();
    if (rank < 2 || rank > 4)
        throw Invalid(tr("a picture has two to four axes, but %1 is wanted", wanted));
    // Two axes, or a batch and two, are those of a grey picture.
    const bool isBare =
        rank == 2 || (rank == 3 && layout == Layout::Auto && !mayBeChannels(dims[0]) && !mayBeChannels(dims[2]));
    if (isBare)
        dims.insert(dims.end() - 2, 1);
    const size_t first = dims.size() - 3;
    if (layout == Layout::Auto && !isBare) {
        if (mayBeChannels(dims[first]) == mayBeChannels(dims.back()) && !(dims[first] == 1))
            throw Invalid(tr("it is not clear where the channels of %1 are; choose a layout", wanted));
        layout = mayBeChannels(dims.back()) ? Layout::ChannelsLast : Layout::ChannelsFirst;
    }
    const bool isLast = layout == Layout::ChannelsLast && !isBare;
    const auto settle = [&](size_t axis, int64_t otherwise) {
        dims[axis] = dims[axis].isNumber() ? dims[axis] : otherwise;
        return dims[axis].number();
    };
    const int64_t channels = settle(isLast ? first + 2 : first, 3);
    const int64_t height = settle(isLast ? first : first + 1, own.height());
    const int64_t width = settle(isLast ? first + 1 : first + 2, own.width());
    settle(0, 1);
    constexpr int64_t longestSide = 32767;
    if (!mayBeChannels(channels) || std::min(width, height) < 1 || std::max(width, height) > longestSide)
        throw Invalid(tr("no picture has %1 channels of %2×%3, as %4 would need", channels, height, width, wanted));
    if (isBare)
        dims.erase(dims.end() - 3);
    return {toShape(dims), isLast, channels, QSize(static_cast<int>(width), static_cast<int>(height))};
}

/// Qt's scaling weights colours by their alpha, and would lose those under it. So the two are scaled apart.
QImage resized(const QImage& image, QSize size, Resize resize, bool isDeep, bool takesAlpha)
{
    const Qt::AspectRatioMode mode = resize == Resize::Crop  ? Qt::KeepAspectRatioByExpanding
                                     : resize == Resize::Pad ? Qt::KeepAspectRatio
                                                             : Qt::IgnoreAspectRatio;
    const QImage::Format opaque = isDeep ? QImage::Format_RGBX64 : QImage::Format_RGB32;
    QImage plane = image.convertToFormat(isDeep ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
    for (int y = 0; y < plane.height(); ++y) {
        const auto separate = [&]<class Pixel>(Pixel* row, Pixel most, int shift) {
            for (Pixel& pixel : std::span(row, plane.width()))
                pixel = (takesAlpha ? (pixel >> 3 * shift) * (Pixel{1} << 2 * shift | Pixel{1} << shift | 1) : pixel) |
                        most << 3 * shift;
        };
        if (isDeep)
            separate(reinterpret_cast<uint64_t*>(plane.scanLine(y)), uint64_t{0xFFFF}, 16);
        else
            separate(reinterpret_cast<uint32_t*>(plane.scanLine(y)), uint32_t{0xFF}, 8);
    }
    plane.reinterpretAsFormat(opaque);
    plane = plane.scaled(size, mode, Qt::SmoothTransformation).convertToFormat(opaque);
    // What lies outside the picture is copied as zeros.
    plane = plane.copy({QPoint((plane.width() - size.width()) / 2, (plane.height() - size.height()) / 2), size});
    if (plane.isNull())
        throw LimitExceeded(tr("there is not enough memory for a picture of %1×%2", image.width(), image.height()));
    return plane;
}

using Colour = std::array<int, 3>;

Colour colourAt(const QImage& plane, int64_t pixel)
{
    if (plane.format() == QImage::Format_RGBX64) {
        const QRgba64 deep = reinterpret_cast<const QRgba64*>(plane.constBits())[pixel];
        return {deep.red(), deep.green(), deep.blue()};
    }
    const QRgb plain = reinterpret_cast<const QRgb*>(plane.constBits())[pixel];
    return {qRed(plain), qGreen(plain), qBlue(plain)};
}

double levelOf(const Colour& colour, int64_t channel, int64_t channels, Scale scale, double brightest)
{
    // The means and deviations are torchvision's and Keras's; the grey is that of Pillow and OpenCV.
    constexpr std::array<double, 3> means{0.485, 0.456, 0.406};
    constexpr std::array<double, 3> deviations{0.229, 0.224, 0.225};
    constexpr std::array<double, 3> bgrMeans{103.939, 116.779, 123.68};
    const int level =
        channels == 1 ? (299 * colour[0] + 587 * colour[1] + 114 * colour[2] + 500) / 1000 : colour[channel];
    switch (scale) {
    case Scale::Unit: return level / brightest;
    case Scale::Signed: return level / brightest * 2 - 1;
    case Scale::ImageNet: return (level / brightest - means[channel]) / deviations[channel];
    case Scale::Caffe: return colour[2 - channel] * (255 / brightest) - bgrMeans[channel];
    default: return level;
    }
}

std::string toString(Scale scale, int brightest)
{
    switch (scale) {
    case Scale::Unit: return tr("from 0 to 1");
    case Scale::Signed: return tr("from -1 to 1");
    case Scale::ImageNet: return tr("normalised with ImageNet's mean and deviation");
    case Scale::Caffe: return tr("as BGR less ImageNet's mean");
    default: return tr("from 0 to %1", brightest);
    }
}

Tensor tensorOfImage(const QImage& original, const Fact& wanted, const ImageOptions& options, std::string& note)
{
    const DType dtype = wanted.dtype == DType::Unknown ? DType::Float32 : wanted.dtype;
    const Scale scale = options.scale != Scale::Auto ? options.scale : isFloat(dtype) ? Scale::Unit : Scale::Bytes;
    // An input of bytes takes the upper half of 16 bits.
    const bool isDeep = original.pixelFormat().redSize() == 16 && dtype != DType::UInt8;
    const int brightest = isDeep ? 0xFFFF : 0xFF;
    const bool holdsLevels =
        isInteger(dtype) && bitWidth(dtype) - (isSignedInteger(dtype) ? 1 : 0) >= (isDeep ? 16 : 8);
    if (!isFloat(dtype) && !(holdsLevels && scale == Scale::Bytes))
        throw Invalid(tr("%1 cannot hold a picture %2", dtype, toString(scale, brightest)));
    const Geometry geometry = geometryFor(wanted, options.layout, original.size());
    if ((scale == Scale::ImageNet || scale == Scale::Caffe) && geometry.channels != 3)
        throw Invalid(tr("a picture %1 has 3 channels, but %2 is wanted", toString(scale, brightest), wanted));

    const int64_t pixels = int64_t{geometry.size.width()} * geometry.size.height();
    // Refuses what is past the memory limit, before anything of that size is made.
    const int64_t count = Tensor(dtype, geometry.shape).size();
    const QImage colours = resized(original, geometry.size, options.resize, isDeep, false);
    const QImage alpha =
        geometry.channels == 4 ? resized(original, geometry.size, options.resize, isDeep, true) : QImage();
    std::vector<double> numbers(count);
    for (int64_t i = 0; i < count; ++i) {
        const int64_t pixel = (geometry.isChannelsLast ? i / geometry.channels : i) % pixels;
        const int64_t channel = (geometry.isChannelsLast ? i : i / pixels) % geometry.channels;
        numbers[i] =
            levelOf(colourAt(channel == 3 ? alpha : colours, pixel), channel % 3, geometry.channels, scale, brightest);
    }
    Tensor tensor = Tensor::fromDoubles(dtype, geometry.shape, numbers);
    note = tr("a picture %1 wide and %2 high was read as %3, %4", original.width(), original.height(), tensor,
              toString(scale, brightest));
    return tensor;
}

QImage decoded(QByteArray bytes, QByteArray& format)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    format = reader.format();
    const QSize size = reader.size();
    QImage image = reader.read();
    if (image.isNull() && size.isValid() &&
        int64_t{size.width()} * size.height() > static_cast<int64_t>(tensorMemoryLimit() / 4)) {
        throw LimitExceeded(tr("a picture of %1×%2 is larger than the memory limit of %3 MiB", size.width(),
                               size.height(), tensorMemoryLimit() >> 20));
    }
    if (image.isNull())
        throw Invalid(tr("it cannot be read as a picture: %1", reader.errorString().toStdString()));
    return image;
}

/// Some decoders fill in what a file lacks, and say nothing. Only then does what follows its end change the picture.
bool isCutShort(const QByteArray& bytes, QByteArray format, const QImage& image)
{
    try {
        return (format == "bmp" || format == "jpeg" || format == "gif") &&
               decoded(bytes + QByteArray(4 * image.bytesPerLine() + 4096, '\x5A'), format) != image;
    } catch (const Invalid&) {
        return true;
    }
}

QImage readWhole(const std::string& path)
{
    // QFile takes only names in UTF-8.
    const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(path.c_str(), "rbe"), std::fclose);
    QFile file;
    if (!stream || !file.open(stream.get(), QIODevice::ReadOnly))
        throw Error(errno == ENOENT ? tr("there is no such file") : tr("it cannot be read: %1", systemErrorText()));
    const QByteArray bytes = file.readAll();
    QImageReader::setAllocationLimit(static_cast<int>(std::clamp<size_t>(tensorMemoryLimit() >> 20, 1, INT_MAX)));
    QByteArray format;
    QImage image = decoded(bytes, format);
    if (isCutShort(bytes, format, image))
        throw Invalid(tr("it is truncated: the picture goes on past the end of its %1 bytes", bytes.size()));
    if (image.pixelFormat().typeInterpretation() == QPixelFormat::FloatingPoint)
        throw Unsupported(tr("its pixels are floating-point numbers; save them as .npy"));
    if (format == "tiff" && image.pixelFormat().premultiplied() == QPixelFormat::Premultiplied &&
        image != image.convertToFormat(QImage::Format_RGB32).convertToFormat(image.format()))
        throw Unsupported(tr("the colours under a TIFF file's transparency cannot be read; save it as PNG"));
    return image;
}

} // namespace

bool namesPictures(const std::string& path)
{
    const std::vector<std::string> samples = samplesIn(path, qtPictures);
    return isImagePath(samples.empty() ? path : samples.front());
}

bool isImagePath(const std::string& path)
{
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(QString::fromStdString(path)).suffix().toLower().toUtf8());
}

Tensor readImage(const std::string& path, const Fact& wanted, const ImageOptions& options, std::string& note)
{
    try {
        return tensorOfImage(readWhole(path), wanted, options, note);
    } catch (const Error& error) {
        throw Error(tr("%1: %2", path, error.what()));
    }
}

} // namespace opscope
