#include "views/graph/paint/picture.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/layout/graphviz.h"
#include "views/graph/paint/scene_dot.h"
#include "views/graph/paint/scene_painter.h"
#include "views/graph/paint/svg_device.h"
#include "views/graph/scene/scene_maker.h"
#include "views/graph/scene/survey.h"
#include "views/navigation.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include <cmath>
#include <map>

namespace opscope {
namespace {

/// A scene with all that is painted over it.
class Picture {
public:
    Picture(const Scene& scene, const PictureOptions& options)
        : m_scene(scene), m_options(options), m_overlay(scene.boxes.size()), m_bounds(scene.bounds)
    {
        if (options.runMarks)
            m_overlay.setRunMarks(scene, *options.runMarks);
        m_overlay.setMeasure(scene, options.colouring.get());
        if (options.colouring)
            m_bounds |= QRectF(m_bounds.topLeft() - QPointF(0, scaleSize.height()), scaleSize).adjusted(-8, -8, 8, 0);
    }

    void writeSvg(QIODevice& file) const
    {
        SvgDevice svg(file, m_bounds.size());
        paint(svg, 1, 1);
    }

    void writePng(QIODevice& file) const
    {
        // QPainter's raster engine has 16-bit coordinates. A larger graph is scaled down, never cut.
        constexpr double mostPixelsOnASide = 32000;
        constexpr double mostPixels = 100e6;
        const double scale = std::min(
            {2.0, mostPixelsOnASide / longerSide(), std::sqrt(mostPixels / (m_bounds.width() * m_bounds.height()))});
        QImage image((m_bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        image.fill(Theme::light().canvas);
        paint(image, scale, scale);
        if (!image.save(&file, "png"))
            throw Error(tr("the picture could not be encoded"));
    }

    void writePdf(QIODevice& file) const
    {
        // The largest page that PDF readers must accept is 200 inches.
        constexpr double mostPoints = 14400;
        constexpr double pointsPerInch = 72;
        const double shrink = std::min(1.0, (mostPoints - 1) / longerSide());
        const QSizeF page = (m_bounds.size() * shrink).expandedTo({3, 3}) + QSizeF(1, 1);
        QPdfWriter pdf(&file);
        pdf.setCreator("opscope");
        pdf.setPageLayout({QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paint(pdf, shrink * pdf.resolution() / pointsPerInch, 1);
    }

    void writeDot(QIODevice& file) const { file.write(dotOf(m_scene, m_options.highlights).toUtf8()); }

private:
    double longerSide() const { return std::max(m_bounds.width(), m_bounds.height()); }

    void paint(QPaintDevice& device, double scale, double detail) const
    {
        const Theme& theme = Theme::light();
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.translate(-m_bounds.topLeft());
        painter.fillRect(m_bounds, theme.canvas);
        paintScene(painter, m_scene, m_overlay, m_bounds, {theme, m_options.highlights, detail});
        if (const std::optional<MeasureScale>& colours = m_overlay.scale())
            paintScale(painter, m_bounds.topLeft() + QPointF(8, 8), *colours, theme);
    }

    const Scene& m_scene;
    const PictureOptions& m_options;
    Overlay m_overlay;
    QRectF m_bounds;
};

using Writer = void (Picture::*)(QIODevice&) const;

Writer writerFor(const std::string& path)
{
    const std::map<std::string, Writer> writers = {{".svg", &Picture::writeSvg},
                                                   {".png", &Picture::writePng},
                                                   {".pdf", &Picture::writePdf},
                                                   {".dot", &Picture::writeDot}};
    const auto found = writers.find(endingOf(path));
    if (found == writers.end())
        throw Invalid(tr("%1: a picture's name must end in .svg, .png, .pdf or .dot", path));
    return found->second;
}

} // namespace

void writePicture(const Scene& scene, const PictureOptions& options, const std::string& path)
{
    const Writer write = writerFor(path);
    AtomicFile file(path);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    (Picture(scene, options).*write)(buffer);
    file.write({buffer.data().constData(), static_cast<size_t>(buffer.size())});
    file.commit();
}

PictureReport writePicture(Model model, const Registry& registry, const std::string& path, const RenderOptions& options)
{
    writerFor(path);
    prepareDot();
    const auto stage = std::make_shared<const Stage>(makeStage(std::move(model), registry));
    SceneRequest request{
        .graph = graphAt(stage->model, firstPath(stage->model)),
        .change = options.opensAll ? SceneRequest::Change::OpenAll : SceneRequest::Change::None,
        .room = {1600, 2000},
        .look = {options.isSideways, !options.keepsPlumbing && Look::usualFor(stage->model).foldsPlumbing}};
    const Scene scene = SceneMaker(stage).make(stage, request);
    writePicture(scene, {}, path);

    PictureReport report{0, scene.bounds.width(), scene.bounds.height()};
    report.groups.push_back(
        {stage->model.graph(scene.graph).name, true, stage->model.nodesOf(scene.graph).size(), scene.isFallback});
    for (const Scene::Box& box : scene.boxes) {
        report.boxCount += box.isOpen ? 0 : 1;
        if (box.group)
            report.groups.push_back(
                {titleOf(*scene.hierarchy, box.item), box.isOpen, box.group->nodeCount, box.isFallback});
    }
    return report;
}

} // namespace opscope
