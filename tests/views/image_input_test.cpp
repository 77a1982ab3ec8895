#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/scratch.h"
#include "views/inputs/image_input.h"

#include <QImage>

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
};

QTEST_APPLESS_MAIN(ImageInputTest)
#include "image_input_test.moc"
