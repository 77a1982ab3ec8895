#include "views/graph/paint/scene_dot.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QStringList>

namespace opscope {
namespace {

/// The inside of a DOT string. Graphviz reads HTML entities in plain labels too.
QString dotText(QString text)
{
    return text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
}

QString attributesOf(const Scene::Box& box, const Highlights& highlights)
{
    const Theme& theme = Theme::light();
    QStringList lines{dotText(box.title)};
    if (box.group || box.kind == Diagram::BoxKind::Node)
        lines << dotText(box.group ? box.caption : lineText(box.name.toStdString()));
    for (const Scene::Row& row : box.rows) {
        if (box.group ? row.kind == Scene::Row::Kind::Name : row.kind != Scene::Row::Kind::Name)
            lines << dotText((row.key + ' ' + row.fullText).trimmed());
    }
    for (const Scene::Label& label : box.labels)
        lines << dotText("→ " + label.text);
    QString text = "label=\"" + lines.join("\\n") + "\", fillcolor=\"" + theme.colorOf(box.category).name() + '"';
    if (box.marks.invalid || (box.marks.unsupported && highlights.unsupportedOps))
        text += QString(", color=\"%1\", peripheries=2").arg(theme.problem.name());
    else if (box.marks.side && highlights.sideSubgraphs)
        text += QString(", color=\"%1\", style=\"filled,diagonals\"").arg(theme.side.name());
    return text;
}

/// Through every frame that it passes; empty for a stub.
Spline routeOf(const Scene& scene, const Scene::Edge& edge)
{
    Spline route;
    for (size_t line = edge.line; line != noIndex; line = scene.lines[line].previous) {
        Spline earlier = scene.lines[line].route;
        if (!route.empty())
            append(earlier, route);
        route = std::move(earlier);
    }
    return route;
}

} // namespace

QString dotOf(const Scene& scene, const Highlights& highlights)
{
    // Graphviz counts in points, upward from the bottom; but sizes of nodes are in inches.
    constexpr double pointsPerInch = 72;
    const auto at = [&](double x, double y) {
        return QString::number(x - scene.bounds.left(), 'f', 1) + ',' +
               QString::number(scene.bounds.bottom() - y, 'f', 1);
    };
    const auto boundsOf = [&](const QRectF& rect) {
        return "bb=\"" + at(rect.left(), rect.bottom()) + ',' + at(rect.right(), rect.top()) + "\";";
    };
    QString dot = "digraph model {\n  " + boundsOf(scene.bounds) + (scene.look.isSideways ? " rankdir=LR;" : "") +
                  "\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\", fontsize=9, margin=0];\n";
    for (size_t i = 0; i < scene.boxes.size(); ++i) {
        const Scene::Box& box = scene.boxes[i];
        const QRectF rect = box.extent();
        if (box.isOpen) {
            dot += "  subgraph cluster" + QString::number(i) + " { label=\"" + dotText(box.title) + "\"; " +
                   boundsOf(rect) + " lp=\"" +
                   at(rect.left() + Scene::toggleWidth + box.titleWidth / 2, rect.top() + Scene::titleHeight / 2) +
                   "\";\n";
        } else {
            dot += "  n" + QString::number(i) + " [" + attributesOf(box, highlights) + ", pos=\"" +
                   at(rect.center().x(), rect.center().y()) +
                   QString("\", width=%1, height=%2];\n")
                       .arg(rect.width() / pointsPerInch)
                       .arg(rect.height() / pointsPerInch);
        }
        for (size_t frame = box.parent; frame != noIndex && scene.boxes[frame].end == i + 1;
             frame = scene.boxes[frame].parent)
            dot += "  }\n";
    }
    const Theme& theme = Theme::light();
    const QString controlLook = QString("style=dashed, arrowhead=odot, color=\"%1\"")
                                    .arg((highlights.controlEdges ? theme.control : theme.border).name());
    for (const Scene::Edge& edge : scene.edges) {
        QStringList looks(edge.value == ValueId::None ? 1 : 0, controlLook);
        if (const Spline route = routeOf(scene, edge); !route.empty()) {
            const Point end = route.back();
            QStringList points{
                "e," + (scene.look.isSideways ? at(end.x + arrowLength, end.y) : at(end.x, end.y + arrowLength))};
            for (const Point& point : route)
                points << at(point.x, point.y);
            looks << "pos=\"" + points.join(' ') + '"';
        }
        dot += QString("  n%1 -> n%2").arg(edge.from).arg(edge.to) +
               (looks.isEmpty() ? ";\n" : " [" + looks.join(", ") + "];\n");
    }
    return dot + "}\n";
}

} // namespace opscope
