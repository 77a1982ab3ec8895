#pragma once

#include "views/graph/paint/scene_painter.h"
#include "views/graph/scene/typeface.h"

#include <QPen>

namespace opscope {

/// The colours of one box, given its marks and what is switched on.
struct BoxColors {
    QColor title;
    QColor body;
    QColor border;
    QColor titleText;
    QColor captionText;
    QColor text;
    QColor faintText;
    double borderWidth = 1;
    bool isSide = false;
    bool isUnsupported = false;
};

BoxColors colorsOf(const Scene::Box& box, const Overlay::Box& state, const std::optional<MeasureScale>& scale,
                   const PaintOptions& options);
QColor colorOf(const Scene::Line& line, const PaintOptions& options);
/// The background of an open group.
QColor frameColorOf(const Scene& scene, const Scene::Box& frame, const PaintOptions& options);

/// Paints boxes and lines in full detail, one at a time.
class BoxPainter {
public:
    BoxPainter(QPainter& painter, const Overlay& overlay, const PaintOptions& options);

    void paintLine(const Scene::Line& line, bool isLit);
    /// An open group: first its background, within `area`, and after the lines its title.
    void paintFrame(const Scene::Box& box, const QColor& fill, const QRectF& area);
    void paintHeader(const Scene::Box& box, const Overlay::Box& state, bool isFoldable);
    /// `isRinged` is false inside a group that is selected as a whole.
    void paintBox(const Scene::Box& box, const Overlay::Box& state, bool isRinged);
    /// Over the box or the frame of a repetition.
    void paintStrip(const Scene::Box& box, const Hierarchy& hierarchy);
    void paintRings(const Scene::Box& box, const Overlay::Box& state, bool isRinged);

private:
    QPen stroke(const QColor& color, double width) const;
    void write(Typeface::Role role, const QColor& color, QPointF leftMiddle, const QString& text);
    void paintCard(const Scene::Box& box, const Overlay::Box& state, const BoxColors& colors);
    void paintShares(const Scene::Box& box);
    void hatch(const QRectF& rect);
    void paintToggle(const Scene::Box& box, const QColor& color);
    void paintTitle(const Scene::Box& box, const BoxColors& colors);
    void paintRow(const Scene::Row& row, const QRectF& rect, const BoxColors& colors);
    void paintLabels(const Scene::Box& box, bool isLit, const BoxColors& colors);
    void paintBadges(const Scene::Box& box, const Overlay::Box& state, const BoxColors& colors);
    void paintRunBadges(const Scene::Box& box, const Overlay::Box& state, QPointF& next);
    void badge(const QPolygonF& shape, QPointF centre, const QColor& color, const QString& sign);
    double pill(QPointF rightMiddle, const QColor& color, const QString& text);

    QPainter& m_painter;
    const Overlay& m_overlay;
    const PaintOptions& m_options;
    const Theme& m_theme;
    const std::array<QFont, 3> m_fonts;
    const Typeface m_titleFace{Typeface::Title};
    const Typeface m_labelFace{Typeface::Label};
};

} // namespace opscope
