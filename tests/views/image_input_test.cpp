#include "importers/files.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/scratch.h"
#include "views/inputs/image_input.h"

#include <QImage>

#include <array>

using namespace opscope;
using namespace opscope::test;

class ImageInputTest : public QObject {
    Q_OBJECT

    using Layout = ImageOptions::Layout;
    using Resize = ImageOptions::Resize;
    using Scale = ImageOptions::Scale;

    /// Saves one row of pixels, `height` times over.
    std::string save(const std::vector<QRgb>& row, int height = 1) const
    {
        QImage image(static_cast<int>(row.size()), height, QImage::Format_RGB32);
        for (int i = 0; i < image.width() * height; ++i)
            image.setPixel(i % image.width(), i / image.width(), row[i % image.width()]);
        image.save(QString::fromStdString(m_scratch.path("picture.png")));
        return m_scratch.path("picture.png");
    }

    static Tensor read(const std::string& path, DType dtype, const Dims& dims, const ImageOptions& options = {})
    {
        std::string note;
        return readImage(path, Fact::tensorOf(dtype, dims), options, note);
    }

    std::string twoPixels() const { return save({qRgb(255, 0, 51), qRgb(10, 200, 102)}); }

    Scratch m_scratch;

private slots:
    void theShapeTellsTheLayout()
    {
        const std::string path = twoPixels();
        COMPARE_DATA(read(path, DType::UInt8, {Dim(), Dim(), Dim(), 3}),
                     tensorOf(DType::UInt8, "[[[[255, 0, 51], [10, 200, 102]]]]"));
        COMPARE_DATA(
            read(path, DType::Int32, {2, 3, 1, 2}),
            tensorOf(DType::Int32, "[[[[255, 10]], [[0, 200]], [[51, 102]]], [[[255, 10]], [[0, 200]], [[51, 102]]]]"));
        // Pillow's convert("L").
        COMPARE_DATA(read(path, DType::UInt8, {1, 2}), tensorOf(DType::UInt8, "[[82, 132]]"));
        VERIFY_CONTAINS(errorOf([&] { read(path, DType::Float32, {1, 3, 3, 3}); }), "choose a layout");
        VERIFY_CONTAINS(errorOf([&] { read(path, DType::Float32, {5}); }), "two to four axes");
    }

    void presetsNormaliseAsTheirFrameworksDo()
    {
        const std::string path = twoPixels();
        // From keras.applications.imagenet_utils.preprocess_input, in the modes tf, torch and caffe.
        for (const auto& [scale, expected] : std::initializer_list<std::pair<Scale, const char*>>{
                 {Scale::Auto, "[[[1, 0, 0.2], [0.039215688, 0.78431374, 0.4]]]"},
                 {Scale::Signed, "[[[1.0, -1.0, -0.6], [-0.92156863, 0.5686275, -0.19999999]]]"},
                 {Scale::ImageNet, "[[[2.2489083, -2.0357141, -0.91555554], [-1.9466565, 1.4656863, -0.02666659]]]"},
                 {Scale::Caffe, "[[[-52.939003, -116.779, 131.32], [-1.939003, 83.221, -113.68]]]"},
             }) {
            COMPARE_DATA(read(path, DType::Float32, {1, 2, 3}, {.layout = Layout::ChannelsLast, .scale = scale}),
                         tensorOf(DType::Float32, expected));
        }
        VERIFY_CONTAINS(errorOf([&] { read(path, DType::UInt8, {1, 2, 3}, {.scale = Scale::Unit}); }), "cannot hold");
    }

    void resizingCropsPadsOrAverages()
    {
        const auto grey = [](int level) { return qRgb(level, level, level); };
        const std::string path = save({grey(20), grey(40), grey(100), grey(200)}, 2);
        COMPARE_DATA(read(path, DType::UInt8, {2, 2}, {.resize = Resize::Crop}),
                     tensorOf(DType::UInt8, "[[40, 100], [40, 100]]"));
        COMPARE_DATA(read(path, DType::UInt8, {4, 4}, {.resize = Resize::Pad}),
                     tensorOf(DType::UInt8, "[[0, 0, 0, 0], [20, 40, 100, 200], [20, 40, 100, 200], [0, 0, 0, 0]]"));
        COMPARE_DATA(read(path, DType::UInt8, {1, 2}), tensorOf(DType::UInt8, "[[30, 150]]"));
    }

    void aBrokenFileIsNamed()
    {
        const std::string path = m_scratch.write("broken.png", "no picture");
        VERIFY_CONTAINS(errorOf([&] {
                            read(path, DType::Float32, {2, 2});
                        }),
                        "broken.png: it cannot be read as a picture");
    }

    void sixteenBitsAreKept()
    {
        QImage depth(2, 1, QImage::Format_Grayscale16);
        std::ranges::copy(std::array<uint16_t, 2>{54891, 300}, reinterpret_cast<uint16_t*>(depth.bits()));
        for (const char* name : {"depth.png", "depth.TIF"}) {
            const std::string path = m_scratch.path(name);
            QVERIFY(depth.save(QString::fromStdString(path)));
            COMPARE_DATA(read(path, DType::UInt16, {1, 2}), tensorOf(DType::UInt16, "[[54891, 300]]"));
            COMPARE_DATA(read(path, DType::Float64, {1, 2}),
                         Tensor::of<double>({1, 2}, {54891 / 65535.0, 300 / 65535.0}));
        }
    }

    void colourUnderAlphaSurvivesResizing()
    {
        QImage clear(8, 8, QImage::Format_ARGB32);
        clear.fill(qRgba(125, 179, 177, 0));
        QVERIFY(clear.save(QString::fromStdString(m_scratch.path("clear.png"))));
        COMPARE_DATA(read(m_scratch.path("clear.png"), DType::UInt8, {1, 1, 4}, {.layout = Layout::ChannelsLast}),
                     tensorOf(DType::UInt8, "[[[125, 179, 177, 0]]]"));
    }

    void halfAPictureIsRefused()
    {
        QImage noise(64, 64, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 64; ++i)
            noise.setPixel(i % 64, i / 64, static_cast<QRgb>(i) * 2654435761U | 0xFF000000U);
        for (const std::string ending : {"bmp", "jpg", "png", "ppm", "tif", "webp"}) {
            const std::string path = m_scratch.path("whole." + ending);
            QVERIFY(noise.save(QString::fromStdString(path)));
            QCOMPARE(read(path, DType::UInt8, {Dim(), Dim(), 3}).shape(), Shape({64, 64, 3}));
            const std::string bytes = readFile(path);
            const std::string half = m_scratch.write("half." + ending, bytes.substr(0, bytes.size() / 2));
            VERIFY_CONTAINS(errorOf([&] { read(half, DType::UInt8, {Dim(), Dim(), 3}); }), "half." + ending);
        }
    }

    void aLargePhotoInAnyFolderIsRead()
    {
        QImage photo(8000, 6000, QImage::Format_RGB32);
        photo.fill(qRgb(128, 128, 128));
        QVERIFY(photo.save(QString::fromStdString(m_scratch.path("photo.jpg"))));
        const std::string path = m_scratch.write("gr\xFCn.JPG", readFile(m_scratch.path("photo.jpg")));
        COMPARE_DATA(read(path, DType::UInt8, {1, 1}), tensorOf(DType::UInt8, "[[128]]"));
    }
};

QTEST_APPLESS_MAIN(ImageInputTest)
#include "image_input_test.moc"
