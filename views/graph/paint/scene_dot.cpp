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

} // namespace

QString dotOf(const Scene& scene, const Highlights& highlights)
{
    QString dot =
        "digraph model {\n  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\", fontsize=11];\n";
    for (size_t i = 0; i < scene.boxes.size(); ++i) {
        const Scene::Box& box = scene.boxes[i];
        if (box.isOpen)
            dot += "  subgraph cluster" + QString::number(i) + " { label=\"" + dotText(box.title) + "\";\n";
        else
            dot += "  n" + QString::number(i) + " [" + attributesOf(box, highlights) + "];\n";
        for (size_t frame = box.parent; frame != noIndex && scene.boxes[frame].end == i + 1;
             frame = scene.boxes[frame].parent)
            dot += "  }\n";
    }
    const Theme& theme = Theme::light();
    const QString controlLook = QString(" [style=dashed, arrowhead=odot, color=\"%1\"]")
                                    .arg((highlights.controlEdges ? theme.control : theme.border).name());
    for (const Scene::Edge& edge : scene.edges)
        dot += QString("  n%1 -> n%2%3;\n")
                   .arg(edge.from)
                   .arg(edge.to)
                   .arg(edge.value == ValueId::None ? controlLook : "");
    return dot + "}\n";
}

} // namespace opscope
