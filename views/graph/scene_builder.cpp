// makeScene(), which scene.h declares: words the boxes of a diagram, measures them and has them placed.

#include "core/analysis/effects.h"
#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/layout/placement.h"
#include "views/common/display_text.h"
#include "views/common/port_names.h"
#include "views/graph/scene.h"
#include "core/base/error.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include <cmath>

namespace opscope {
namespace {

using BoxKind = Diagram::BoxKind;
using Row = Scene::Row;

constexpr double widestText = 190;
constexpr double narrowestBox = 64;
constexpr double labelHeight = 14;
constexpr double labelGap = 5;
constexpr size_t mostRows = 7;
constexpr size_t mostLabels = 4;

QPainterPath curveThrough(const std::vector<Point>& points)
{
    QPainterPath path({points.front().x, points.front().y});
    for (size_t i = 1; i < points.size(); ++i) {
        const Point from = points[i - 1];
        Point to = points[i];
        // The last stretch is straight, for the arrowhead.
        const bool isLast = i + 1 == points.size();
        to.y -= isLast ? 6 : 0;
        if (from.x != to.x)
            path.cubicTo(from.x, (from.y + to.y) / 2, to.x, (from.y + to.y) / 2, to.x, to.y);
        else if (isLast || points[i + 1].x != to.x)
            path.lineTo(to.x, to.y);
    }
    return path;
}

/// Starts a control edge at its box, and takes it round the labels on the side to which it is heading.
void leadPastLabels(std::vector<Point>& points, const QRectF& box)
{
    if (points[0].y <= box.bottom())
        return;
    if (points[2].x < box.center().x())
        points[0].x = points[1].x = 2 * box.center().x() - points[0].x;
    const double x = std::clamp(points[0].x, box.left() + Scene::padding, box.right() - Scene::padding);
    points.insert(points.begin(), {x, box.bottom()});
}

class SceneBuilder {
    Q_DECLARE_TR_FUNCTIONS(SceneBuilder)

public:
    SceneBuilder(const Stage& stage, GraphId graph)
        : m_stage(stage), m_model(stage.model), m_effects(stage.model, stage.registry),
          m_diagram(makeDiagram(stage.model, graph))
    {
        m_scene.graph = graph;
    }

    Scene run()
    {
        for (const Diagram::Box& box : m_diagram.boxes) {
            checkCancelled();
            m_scene.boxes.push_back(box.kind == BoxKind::Node ? nodeBox(box) : valueBox(box));
        }
        for (const Diagram::Link& link : m_diagram.links) {
            m_scene.lines.push_back({link.from, link.to, link.value == ValueId::None});
            if (link.isStub)
                m_scene.boxes[link.to].rows.push_back(stubRow(link));
        }

        PlacementRequest request;
        for (size_t i = 0; i < m_scene.boxes.size(); ++i) {
            checkCancelled();
            const Extent size = measure(m_scene.boxes[i]);
            request.boxes.push_back(
                {size, m_diagram.boxes[i].rank, m_scene.boxes[i].rect.width() - 2 * Scene::padding});
        }
        for (const Diagram::Link& link : m_diagram.links) {
            if (!link.isStub)
                request.lines.push_back({link.from, link.to, exitOffset(link)});
        }
        adopt(request, place(request));
        return std::move(m_scene);
    }

private:
    Scene::Box nodeBox(const Diagram::Box& shown)
    {
        const Node& node = m_model.node(shown.node);
        const ResolvedOp op = m_stage.registry.resolve(m_model, node.op);
        // During a conversion both frameworks' ops are in view, and some share a name.
        const bool isPlain = node.op.domain == onnxDomain || (node.op.domain == tfDomain && m_stage.position == 0);
        Scene::Box box{shown.kind,
                       {node.id},
                       QString::fromStdString(shown.name),
                       lineText(isPlain ? node.op.name : toString(node.op)),
                       op ? op.definition->category : Category::Other,
                       m_stage.marksOf(node.id)};
        box.isSideRoot = node.op.isTf("NoOp") || m_effects.of(node).asserts;
        if (shown.name != node.op.name)
            box.rows.push_back({Row::Kind::Name, {}, lineText(shown.name)});
        for (const auto& [attribute, body] : bodiesOf(m_model, node))
            box.rows.push_back({Row::Kind::Body, "▸", attribute.empty() ? tr("body") : lineText(attribute), {}, body});

        const std::vector<PortName> ports = inputNames(m_stage, node);
        for (const Diagram::Constant& constant : shown.constants) {
            const Node* producer = m_model.producer(constant.value);
            box.rows.push_back({Row::Kind::Constant, lineText(ports[constant.input].name), constantText(constant.value),
                                producer ? Selection{producer->id} : Selection{NodeId::None, constant.value},
                                GraphId::None, m_stage.newWeights.contains(constant.value)});
        }
        addLabels(box, node);
        return box;
    }

    Scene::Box valueBox(const Diagram::Box& shown) const
    {
        const bool isNode = shown.node != NodeId::None;
        Scene::Box box{shown.kind,
                       isNode ? Selection{shown.node} : Selection{NodeId::None, shown.value},
                       QString::fromStdString(shown.name),
                       lineText(shown.name),
                       Category::Other,
                       m_stage.marksOf(shown.node)};
        if (shown.kind == BoxKind::Missing) {
            box.marks.invalid = true;
            box.rows.push_back({Row::Kind::Name, {}, tr("made by no node")});
        } else if (shown.kind == BoxKind::Captured) {
            box.rows.push_back({Row::Kind::Name, {}, tr("from outside")});
        }
        if (shown.kind != BoxKind::Output && m_stage.facts.of(shown.value).kind != DataKind::None)
            box.labels.push_back({shown.value, factText(shown.value)});
        return box;
    }

    void addLabels(Scene::Box& box, const Node& node) const
    {
        std::vector<size_t> used;
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (m_model.isUsed(node.outputs[i]) || node.outputs.size() == 1)
                used.push_back(i);
        }
        if (used.size() > mostLabels) {
            box.labels.push_back({ValueId::None, tr("%n outputs", nullptr, static_cast<int>(used.size()))});
            return;
        }
        for (const size_t i : used) {
            QString text = factText(node.outputs[i]);
            if (node.op.isTf("Switch") || node.op.isTf("RefSwitch"))
                text = i == 0 ? tr("if false") : tr("if true");
            else if (node.outputs.size() > 1 && (used.size() > 1 || i > 0))
                text = QString::number(i) + ": " + text;
            box.labels.push_back({node.outputs[i], text});
        }
    }

    QString factText(ValueId value) const { return lineText(toString(m_stage.facts.of(value))); }

    QString constantText(ValueId value) const
    {
        constexpr int64_t mostElements = 4;
        const Data& data = m_stage.facts.of(value).value;
        if (!data.isTensor())
            return factText(value);
        const Tensor& tensor = data.tensor();
        try {
            if (tensor.rank() <= 1 && tensor.size() <= mostElements)
                return lineText(elementsText(tensor, mostElements));
        } catch (const Error&) {
            // A weight whose file is missing has a finding of its own, and still has a shape.
        }
        return "⟨" + lineText(toString(toDims(tensor.shape()))) + "⟩";
    }

    Row stubRow(const Diagram::Link& link) const
    {
        return {
            link.value == ValueId::None ? Row::Kind::ControlStub : Row::Kind::Stub, link.from < link.to ? "↑" : "↻",
            lineText(link.value == ValueId::None ? m_diagram.boxes[link.from].name : m_model.value(link.value).name),
            m_scene.boxes[link.from].subject};
    }

    /// The end of a scoped name says the most, so whole scopes go from its front.
    QString shortName(const QString& name, double width) const
    {
        const QString elided = m_rowMetrics.elidedText(name, Qt::ElideLeft, width);
        const qsizetype slash = elided.indexOf('/');
        return elided == name || slash < 0 ? elided : "…" + elided.mid(slash);
    }

    /// Shortens the box's texts and sizes it about x = 0. Returns the room that it needs with its labels.
    Extent measure(Scene::Box& box) const
    {
        if (box.rows.size() > mostRows) {
            const auto hidden = static_cast<int>(box.rows.size() - mostRows + 1);
            box.rows.resize(mostRows - 1);
            box.rows.push_back({Row::Kind::More, {}, tr("%n more", nullptr, hidden)});
        }
        box.title = m_titleMetrics.elidedText(box.title, Qt::ElideMiddle, widestText);
        double width = m_titleMetrics.horizontalAdvance(box.title) + (box.kind == BoxKind::Node ? 0 : Scene::padding);
        for (Row& row : box.rows) {
            row.key = m_rowMetrics.elidedText(row.key, Qt::ElideRight, widestText * 0.6);
            const double keyWidth = row.key.isEmpty() ? 0 : m_rowMetrics.horizontalAdvance(row.key + ' ');
            row.text = row.kind == Row::Kind::Constant
                           ? m_rowMetrics.elidedText(row.text, Qt::ElideRight, widestText - keyWidth)
                           : shortName(row.text, widestText - keyWidth);
            width = std::max(width, keyWidth + m_rowMetrics.horizontalAdvance(row.text));
        }
        width = 2 * std::ceil(std::max(width + 2 * Scene::padding, narrowestBox) / 2);
        const double rowsHeight = box.rows.empty() ? 0 : Scene::rowHeight * static_cast<double>(box.rows.size()) + 5;
        box.rect = QRectF(-width / 2, 0, width, Scene::titleHeight + rowsHeight);

        double labelsWidth = 0;
        for (Scene::Label& label : box.labels) {
            label.text = m_labelMetrics.elidedText(label.text, Qt::ElideMiddle, widestText * 1.2);
            const double labelWidth = 2 * std::ceil(m_labelMetrics.horizontalAdvance(label.text) / 2) + 8;
            label.rect = QRectF(labelsWidth, box.rect.height() + labelGap, labelWidth, labelHeight);
            labelsWidth += labelWidth;
        }
        for (Scene::Label& label : box.labels)
            label.rect.translate(-labelsWidth / 2, 0);
        // Control edges leave beside the labels.
        return {std::max(width, labelsWidth + 2 * Scene::padding),
                box.rect.height() + (box.labels.empty() ? 0 : labelGap + labelHeight)};
    }

    double exitOffset(const Diagram::Link& link) const
    {
        const Scene::Box& box = m_scene.boxes[link.from];
        if (link.value == ValueId::None && !box.labels.empty())
            return box.labels.back().rect.right() + 3;
        const auto label = std::ranges::find(box.labels, link.value, &Scene::Label::value);
        return label == box.labels.end() ? 0 : label->rect.center().x();
    }

    void adopt(const PlacementRequest& request, const Placement& placement)
    {
        for (const double top : placement.rankTops)
            m_scene.bands.push_back({top});
        for (size_t i = 0; i < m_scene.boxes.size(); ++i) {
            Scene::Box& box = m_scene.boxes[i];
            const QPointF origin(placement.corners[i].x + request.boxes[i].size.width / 2, placement.corners[i].y);
            box.rect.translate(origin);
            for (Scene::Label& label : box.labels)
                label.rect.translate(origin);
            m_scene.bands[m_diagram.boxes[i].rank].boxes.push_back(i);
        }
        auto route = placement.routes.begin();
        for (size_t i = 0; i < m_scene.lines.size(); ++i) {
            if (m_diagram.links[i].isStub)
                continue;
            Scene::Line& line = m_scene.lines[i];
            std::vector<Point> points = *route++;
            if (line.isControl)
                leadPastLabels(points, m_scene.boxes[line.from].rect);
            line.path = curveThrough(points);
            line.bounds = line.path.controlPointRect().adjusted(-6, 0, 6, 8);
            m_scene.bands[m_diagram.boxes[line.from].rank].lines.push_back(i);
        }
        constexpr double margin = 24;
        m_scene.bounds =
            QRectF(0, 0, placement.size.width, placement.size.height).adjusted(-margin, -margin, margin, margin);
    }

    const Stage& m_stage;
    const Model& m_model;
    Effects m_effects;
    const Diagram m_diagram;
    const QFontMetricsF m_titleMetrics{Scene::titleFont()};
    const QFontMetricsF m_rowMetrics{Scene::rowFont()};
    const QFontMetricsF m_labelMetrics{Scene::labelFont()};
    Scene m_scene;
};

} // namespace

Scene makeScene(const Stage& stage, GraphId graph)
{
    return SceneBuilder(stage, graph).run();
}

} // namespace opscope
