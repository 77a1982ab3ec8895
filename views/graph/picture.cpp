#include "views/graph/picture.h"

#include "views/graph/scene_painter.h"
#include "core/base/error.h"

#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

#include <cmath>

namespace opscope {
namespace {

void paintAll(QPaintDevice& device, const Scene& scene, const Highlights& highlights, double scale, double detail)
{
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.translate(-scene.bounds.topLeft());
    painter.fillRect(scene.bounds, Theme::light().canvas);
    paintScene(painter, scene, scene.bounds, {Theme::light(), highlights, {}, detail});
}

double longerSide(const Scene& scene)
{
    return std::max(scene.bounds.width(), scene.bounds.height());
}

void writeSvg(QIODevice& file, const Scene& scene, const Highlights& highlights)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(scene.bounds.size().toSize());
    svg.setViewBox(QRectF({}, scene.bounds.size()));
    svg.setTitle("opscope");
    paintAll(svg, scene, highlights, 1, 1);
}

void writePng(QIODevice& file, const Scene& scene, const Highlights& highlights)
{
    // QPainter's raster engine has 16-bit coordinates. A larger graph is scaled down, never cut.
    constexpr double mostPixelsOnASide = 32000;
    constexpr double mostPixels = 100e6;
    const double scale = std::min({2.0, mostPixelsOnASide / longerSide(scene),
                                   std::sqrt(mostPixels / (scene.bounds.width() * scene.bounds.height()))});
    QImage image((scene.bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Theme::light().canvas);
    paintAll(image, scene, highlights, scale, scale);
    if (!image.save(&file, "png"))
        throw Error(tr("the picture could not be encoded"));
}

void writePdf(QIODevice& file, const Scene& scene, const Highlights& highlights)
{
    // The largest page that PDF readers must accept is 200 inches.
    constexpr double mostPoints = 14400;
    constexpr double pointsPerInch = 72;
    const double shrink = std::min(1.0, mostPoints / longerSide(scene));
    const QSizeF page = (scene.bounds.size() * shrink).expandedTo({3, 3}) + QSizeF(1, 1);
    QPdfWriter pdf(&file);
    pdf.setCreator("opscope");
    pdf.setPageLayout({QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    paintAll(pdf, scene, highlights, shrink * pdf.resolution() / pointsPerInch, 1);
}

/// The inside of a DOT string. Graphviz reads HTML entities in plain labels too.
QString dotText(QString text)
{
    return text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
}

void writeDot(QIODevice& file, const Scene& scene, const Highlights& highlights)
{
    const Theme& theme = Theme::light();
    QString dot =
        "digraph model {\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\", fontsize=11];\n";
    for (size_t i = 0; i < scene.boxes.size(); ++i) {
        const Scene::Box& box = scene.boxes[i];
        QStringList lines{dotText(box.title)};
        for (const Scene::Row& row : box.rows)
            lines << dotText((row.key + ' ' + row.fullText).trimmed());
        for (const Scene::Label& label : box.labels)
            lines << dotText("→ " + label.text);
        QString look = QString("fillcolor=\"%1\"").arg(theme.colorOf(box.category).name());
        if (box.marks.invalid || (box.marks.unsupported && highlights.unsupportedOps))
            look += QString(", color=\"%1\", peripheries=2").arg(theme.problem.name());
        else if (box.marks.side && highlights.sideSubgraphs)
            look += QString(", color=\"%1\", style=\"filled,diagonals\"").arg(theme.side.name());
        dot += "  n" + QString::number(i) + " [label=\"" + lines.join("\\n") + "\", " + look + "];\n";
    }
    const QString controlLook = QString(" [style=dashed, arrowhead=odot, color=\"%1\"]")
                                    .arg((highlights.controlEdges ? theme.control : theme.border).name());
    for (const Scene::Line& line : scene.lines)
        dot += QString("  n%1 -> n%2%3;\n").arg(line.from).arg(line.to).arg(line.isControl ? controlLook : "");
    file.write((dot + "}\n").toUtf8());
}

using Writer = void (*)(QIODevice&, const Scene&, const Highlights&);

Writer writerFor(const std::string& path)
{
    const std::map<QString, Writer> writers = {
        {"svg", writeSvg}, {"png", writePng}, {"pdf", writePdf}, {"dot", writeDot}};
    const auto found = writers.find(QFileInfo(QString::fromStdString(path)).suffix().toLower());
    if (found == writers.end())
        throw Invalid(tr("%1: a picture's name must end in .svg, .png, .pdf or .dot", path));
    return found->second;
}

} // namespace

void writePicture(const Scene& scene, const Highlights& highlights, const std::string& path)
{
    const Writer write = writerFor(path);
    QSaveFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly))
        write(file, scene, highlights);
    if (!file.isOpen() || !file.commit())
        throw Error(tr("%1: cannot be written: %2", path, file.errorString().toStdString()));
}

void writePicture(const Model& model, const Registry& registry, const std::string& path)
{
    writerFor(path);
    writePicture(makeScene(makeStage(model, registry), model.mainGraph().id), Highlights(), path);
}

} // namespace opscope
