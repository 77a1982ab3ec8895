#include "views/graph/scene_painter.h"

#include <QPainter>

#include <cmath>

namespace opscope {
namespace {

using BoxKind = Diagram::BoxKind;
using Row = Scene::Row;

constexpr double leastZoomForTitles = 0.3;
constexpr double badgeRadius = 7.5;

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const PaintOptions& options)
        : m_painter(painter), m_options(options), m_theme(options.theme)
    {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintLine(const Scene::Line& line, bool isSelected)
    {
        const bool isHighlighted = line.isControl && m_options.highlights.controlEdges;
        QColor color = line.isControl ? m_theme.border : m_theme.line;
        if (isHighlighted || isSelected)
            color = isHighlighted ? m_theme.control : m_theme.selection;
        QPen pen = stroke(color, isSelected || isHighlighted ? 1.9 : 1.1);
        if (line.isControl)
            pen.setDashPattern({3, 2});
        m_painter.strokePath(line.path, pen);
        if (m_options.zoom < leastZoomForTitles)
            return;

        // A value arrives with an arrow, and mere order with a ring.
        const QPointF end = line.path.currentPosition();
        m_painter.setPen(line.isControl ? QPen(color, 1.5) : QPen(Qt::NoPen));
        m_painter.setBrush(line.isControl ? m_theme.canvas : color);
        if (line.isControl)
            m_painter.drawEllipse(end + QPointF(0, 2), 3.2, 3.2);
        else
            m_painter.drawPolygon(QPolygonF({end + QPointF(-3.4, -1), end + QPointF(3.4, -1), end + QPointF(0, 6)}));
    }

    void paintBox(const Scene::Box& box)
    {
        const bool isSide = box.marks.side && m_options.highlights.sideSubgraphs;
        const bool isUnsupported = box.marks.unsupported && m_options.highlights.unsupportedOps;
        const bool isPort = box.kind != BoxKind::Node && box.rows.empty();
        const double radius = isPort ? box.rect.height() / 2 : 5;
        paintHalos(box, radius);

        QColor fill = isPort ? blend(m_theme.card, m_theme.text, 0.78) : m_theme.colorOf(box.category);
        if (isUnsupported || isSide)
            fill = blend(m_theme.card, isUnsupported ? m_theme.problem : m_theme.side, isUnsupported ? 0.2 : 0.16);
        fillCard(box, radius, fill, isSide ? blend(m_theme.card, m_theme.side, 0.06) : m_theme.card);
        if (isSide)
            hatch(box.rect.adjusted(2, 1, -2, std::min(Scene::titleHeight - box.rect.height(), -1.0)));

        QPen border = stroke(m_theme.border, 1);
        if (isUnsupported || box.marks.invalid)
            border = stroke(m_theme.problem, 2.4);
        else if (isSide)
            border = stroke(m_theme.side, 1.5);
        outline(box.rect, radius, border);

        if (m_options.zoom < leastZoomForTitles)
            return;
        m_painter.setFont(m_titleFont);
        m_painter.setPen(isPort && !isSide ? m_theme.card : m_theme.text);
        const QRectF title(box.rect.left() + Scene::padding, box.rect.top(), box.rect.width() - 2 * Scene::padding,
                           Scene::titleHeight);
        write(title, box.rows.empty() ? Qt::AlignHCenter : Qt::AlignLeft, box.title);
        paintBadges(box, isSide, isUnsupported);
        if (m_options.zoom < leastZoomForRows)
            return;
        for (size_t row = 0; row < box.rows.size(); ++row)
            paintRow(box.rows[row], box.rowRect(row));
        for (const Scene::Label& label : box.labels)
            paintLabel(box, label);
    }

    /// Where labels are too small to show, lines reach up to their box.
    void bridgeLabels(const Scene::Box& box)
    {
        m_painter.setPen(stroke(m_theme.line, 1.1));
        for (const Scene::Label& label : box.labels) {
            const double x = label.rect.center().x();
            m_painter.drawLine(QPointF(std::clamp(x, box.rect.left(), box.rect.right()), box.rect.bottom()),
                               QPointF(x, label.rect.bottom()));
        }
    }

private:
    /// A pen that stays visible when zoomed out.
    QPen stroke(const QColor& color, double width) const
    {
        return {color, std::max(width, width * 0.55 / m_options.zoom), Qt::SolidLine, Qt::FlatCap};
    }

    void outline(const QRectF& rect, double radius, const QPen& pen)
    {
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(rect, radius, radius);
    }

    void write(const QRectF& rect, int alignment, const QString& text)
    {
        m_painter.drawText(rect, alignment | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
    }

    void fillCard(const Scene::Box& box, double radius, const QColor& title, const QColor& body)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(title);
        m_painter.drawRoundedRect(box.rect, radius, radius);
        if (box.rows.empty() || m_options.zoom < leastZoomForTitles)
            return;
        const QRectF rest = box.rect.adjusted(0, Scene::titleHeight, 0, 0);
        m_painter.setBrush(body);
        m_painter.drawRoundedRect(rest, radius, radius);
        m_painter.drawRect(QRectF(rest.topLeft(), QSizeF(rest.width(), radius)));
    }

    /// Drawn as lines, since brush patterns neither scale nor survive in SVG.
    void hatch(const QRectF& rect)
    {
        constexpr int spacing = 7;
        QList<QLineF> strokes;
        for (int reach = spacing; reach < rect.width() + rect.height(); reach += spacing) {
            const double x = std::min<double>(reach, rect.width());
            const double y = std::min<double>(reach, rect.height());
            strokes.append({rect.topLeft() + QPointF(x, reach - x), rect.topLeft() + QPointF(reach - y, y)});
        }
        m_painter.setPen(QPen(blend(m_theme.card, m_theme.side, 0.42), 1.3));
        m_painter.drawLines(strokes);
    }

    void paintHalos(const Scene::Box& box, double radius)
    {
        const auto ring = [&](double distance, const QPen& pen) {
            outline(box.rect.adjusted(-distance, -distance, distance, distance), radius + distance, pen);
        };
        double distance = 3;
        if (box.marks.added || box.marks.changed) {
            ring(distance, stroke(blend(m_theme.canvas, m_theme.change, 0.55), 4));
            distance += 3.5;
        }
        if (!box.subject.isEmpty() && box.subject == m_options.selection) {
            ring(distance, stroke(m_theme.selection, 2.5));
            distance += 3.5;
        }
        if (box.marks.next) {
            QPen dotted = stroke(m_theme.text, 1.4);
            dotted.setDashPattern({1, 2});
            ring(distance + 0.5, dotted);
        }
    }

    void paintBadges(const Scene::Box& box, bool isSide, bool isUnsupported)
    {
        m_painter.setFont(m_titleFont);
        const QPointF right = box.rect.topRight();
        if (isUnsupported)
            badge(QPolygonF({{0, -10.5}, {10.5, 8}, {-10.5, 8}}), right, m_theme.problem, "!");
        else if (box.marks.invalid)
            badge({}, right, m_theme.problem, "×");
        else if (isSide && box.isSideRoot)
            badge(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}}), right, m_theme.side, {});
        if (box.marks.added || box.marks.changed)
            badge({}, box.rect.topLeft() - QPointF(2, 2), m_theme.change, box.marks.added ? "+" : "~");
    }

    /// A disc if `shape` is empty.
    void badge(const QPolygonF& shape, QPointF centre, const QColor& color, const QString& sign)
    {
        m_painter.setPen(QPen(m_theme.canvas, 1.2));
        m_painter.setBrush(color);
        if (shape.isEmpty())
            m_painter.drawEllipse(centre, badgeRadius, badgeRadius);
        else
            m_painter.drawPolygon(shape.translated(centre));
        m_painter.setPen(m_theme.card);
        write(QRectF(centre - QPointF(10, shape.isEmpty() ? 10.7 : 8.5), QSizeF(20, 20)), Qt::AlignHCenter, sign);
    }

    void paintRow(const Row& row, QRectF rect)
    {
        const bool isSelected = !row.target.isEmpty() && row.target == m_options.selection;
        if (isSelected || row.isChanged)
            m_painter.fillRect(rect.adjusted(2, 0, -2, 0),
                               blend(m_theme.card, isSelected ? m_theme.selection : m_theme.change, 0.2));
        QColor color = m_theme.faintText;
        if (row.kind == Row::Kind::Constant)
            color = m_theme.text;
        else if (row.kind == Row::Kind::Body || row.kind == Row::Kind::Stub)
            color = m_theme.selection;
        else if (row.kind == Row::Kind::ControlStub && m_options.highlights.controlEdges)
            color = m_theme.control;

        rect.adjust(Scene::padding, 0, -Scene::padding, 0);
        m_painter.setFont(m_rowFont);
        if (!row.key.isEmpty()) {
            m_painter.setPen(row.kind == Row::Kind::Constant ? m_theme.faintText : color);
            write(rect, Qt::AlignLeft, row.key);
            rect.setLeft(rect.left() + m_rowMetrics.horizontalAdvance(row.key + ' '));
        }
        m_painter.setPen(color);
        write(rect, Qt::AlignLeft, row.text);
        if (row.kind == Row::Kind::ControlStub) {
            m_painter.setPen(QPen(color, 1, Qt::DashLine));
            m_painter.drawLine(rect.bottomLeft(),
                               rect.bottomLeft() + QPointF(m_rowMetrics.horizontalAdvance(row.text), 0));
        }
    }

    void paintLabel(const Scene::Box& box, const Scene::Label& label)
    {
        m_painter.fillRect(label.rect.adjusted(2, 1, -2, -1), m_theme.canvas);
        m_painter.setFont(m_labelFont);
        m_painter.setPen(box.subject == m_options.selection ? m_theme.selection : m_theme.faintText);
        write(label.rect, Qt::AlignHCenter, label.text);
    }

    QPainter& m_painter;
    const PaintOptions& m_options;
    const Theme& m_theme;
    const QFont m_titleFont = Scene::titleFont();
    const QFont m_rowFont = Scene::rowFont();
    const QFont m_labelFont = Scene::labelFont();
    const QFontMetricsF m_rowMetrics{m_rowFont};
};

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const QRectF& area, const PaintOptions& options)
{
    ScenePainter scenePainter(painter, options);
    // Lines share trunks, so those of the selection go on top.
    std::vector<const Scene::Line*> selected;
    for (const Scene::Band& band : scene.bandsIn(area, true)) {
        for (const size_t index : band.lines) {
            const Scene::Line& line = scene.lines[index];
            if (scene.boxes[line.from].subject == options.selection ||
                scene.boxes[line.to].subject == options.selection)
                selected.push_back(&line);
            else if (line.bounds.intersects(area))
                scenePainter.paintLine(line, false);
        }
    }
    for (const Scene::Line* line : selected)
        scenePainter.paintLine(*line, true);

    // Labels and halos reach beyond a box.
    const QRectF reach = area.adjusted(-500, -16, 500, 16);
    for (const Scene::Band& band : scene.bandsIn(reach, false)) {
        for (const size_t index : band.boxes) {
            if (scene.boxes[index].rect.right() < reach.left() || scene.boxes[index].rect.left() > reach.right())
                continue;
            scenePainter.bridgeLabels(scene.boxes[index]);
            scenePainter.paintBox(scene.boxes[index]);
        }
    }
}

void paintSample(QPainter& painter, const Scene::Box& box, const PaintOptions& options)
{
    ScenePainter(painter, options).paintBox(box);
}

void paintSample(QPainter& painter, const Scene::Line& line, const PaintOptions& options)
{
    ScenePainter(painter, options).paintLine(line, false);
}

} // namespace opscope
