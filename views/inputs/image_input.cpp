#include "views/inputs/image_input.h"

#include "core/base/error.h"

#include <QFileInfo>
#include <QImageReader>

#include <array>

namespace opscope {
namespace {

using Layout = ImageOptions::Layout;
using Resize = ImageOptions::Resize;
using Scale = ImageOptions::Scale;

constexpr double brightest = 255;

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

QImage resized(const QImage& image, QSize size, Resize resize)
{
    const Qt::AspectRatioMode mode = resize == Resize::Crop  ? Qt::KeepAspectRatioByExpanding
                                     : resize == Resize::Pad ? Qt::KeepAspectRatio
                                                             : Qt::IgnoreAspectRatio;
    const QImage scaled = image.scaled(size, mode, Qt::SmoothTransformation).convertToFormat(QImage::Format_ARGB32);
    // What lies outside the picture is copied as zeros.
    return scaled.copy({QPoint((scaled.width() - size.width()) / 2, (scaled.height() - size.height()) / 2), size});
}

double levelOf(QRgb pixel, int64_t channel, int64_t channels, Scale scale)
{
    // The means and deviations are torchvision's and Keras's; the grey is that of Pillow and OpenCV.
    constexpr std::array<double, 3> means{0.485, 0.456, 0.406};
    constexpr std::array<double, 3> deviations{0.229, 0.224, 0.225};
    constexpr std::array<double, 3> bgrMeans{103.939, 116.779, 123.68};
    const std::array<int, 4> bytes{qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
    const int byte = channels == 1 ? (299 * bytes[0] + 587 * bytes[1] + 114 * bytes[2] + 500) / 1000 : bytes[channel];
    switch (scale) {
    case Scale::Unit: return byte / brightest;
    case Scale::Signed: return byte / brightest * 2 - 1;
    case Scale::ImageNet: return (byte / brightest - means[channel]) / deviations[channel];
    case Scale::Caffe: return bytes[2 - channel] - bgrMeans[channel];
    default: return byte;
    }
}

std::string toString(Scale scale)
{
    switch (scale) {
    case Scale::Unit: return tr("from 0 to 1");
    case Scale::Signed: return tr("from -1 to 1");
    case Scale::ImageNet: return tr("normalised with ImageNet's mean and deviation");
    case Scale::Caffe: return tr("as BGR less ImageNet's mean");
    default: return tr("from 0 to 255");
    }
}

Tensor tensorOfImage(const QImage& original, const Fact& wanted, const ImageOptions& options, std::string& note)
{
    const DType dtype = wanted.dtype == DType::Unknown ? DType::Float32 : wanted.dtype;
    const Scale scale = options.scale != Scale::Auto ? options.scale : isFloat(dtype) ? Scale::Unit : Scale::Bytes;
    const bool holdsBytes = isInteger(dtype) && (bitWidth(dtype) > 8 || dtype == DType::UInt8);
    if (!isFloat(dtype) && !(holdsBytes && scale == Scale::Bytes))
        throw Invalid(tr("%1 cannot hold a picture %2", dtype, toString(scale)));
    const Geometry geometry = geometryFor(wanted, options.layout, original.size());
    if ((scale == Scale::ImageNet || scale == Scale::Caffe) && geometry.channels != 3)
        throw Invalid(tr("a picture %1 has 3 channels, but %2 is wanted", toString(scale), wanted));

    const int64_t pixels = int64_t{geometry.size.width()} * geometry.size.height();
    // Refuses what is past the memory limit, before anything of that size is made.
    const int64_t count = Tensor(dtype, geometry.shape).size();
    const QImage image = resized(original, geometry.size, options.resize);
    if (image.isNull())
        throw LimitExceeded(tr("there is not enough memory"));
    const auto* colours = reinterpret_cast<const QRgb*>(image.constBits());
    std::vector<double> numbers(count);
    for (int64_t i = 0; i < count; ++i) {
        const int64_t pixel = (geometry.isChannelsLast ? i / geometry.channels : i) % pixels;
        const int64_t channel = (geometry.isChannelsLast ? i : i / pixels) % geometry.channels;
        numbers[i] = levelOf(colours[pixel], channel, geometry.channels, scale);
    }
    Tensor tensor = Tensor::fromDoubles(dtype, geometry.shape, numbers);
    note = tr("a picture %1 wide and %2 high was read as %3, %4", original.width(), original.height(), tensor,
              toString(scale));
    return tensor;
}

} // namespace

bool isImagePath(const std::string& path)
{
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(QString::fromStdString(path)).suffix().toLower().toUtf8());
}

Tensor readImage(const std::string& path, const Fact& wanted, const ImageOptions& options, std::string& note)
{
    try {
        QImageReader reader(QString::fromStdString(path));
        reader.setDecideFormatFromContent(true);
        reader.setAutoTransform(true);
        const QImage image = reader.read();
        if (image.isNull())
            throw Invalid(tr("it cannot be read as a picture: %1", reader.errorString().toStdString()));
        return tensorOfImage(image, wanted, options, note);
    } catch (const Error& error) {
        throw Error(tr("%1: %2", path, error.what()));
    }
}

} // namespace opscope
