#include "views/graph/minimap.h"

#include "views/graph/paint/scene_painter.h"
#include "views/graph/scene_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace opscope {
namespace {

constexpr int margin = 8;
constexpr double inset = 4;

} // namespace

Minimap::Minimap(SceneView& view) : QWidget(&view), m_view(view)
{
    setObjectName("minimap-picture");
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&view, &SceneView::moved, this, &Minimap::follow);
    connect(&view, &SceneView::pictureChanged, this, [this] {
        m_picture = {};
        follow();
    });
}

void Minimap::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    follow();
}

void Minimap::follow()
{
    const QRectF bounds = m_view.scene() ? m_view.scene()->bounds : QRectF();
    const bool hasRoom = m_view.width() > 420 && m_view.height() > 320;
    if (!m_isWanted || !hasRoom || bounds.isEmpty() ||
        m_view.visibleArea().contains(bounds.adjusted(24, 24, -24, -24))) {
        hide();
        return;
    }
    // A graph that is a thousand times as high as wide is stretched, or it would be a hair.
    const QSize most(130, std::min(m_view.height() / 3, 260));
    const QSize wanted = bounds.size().scaled(most, Qt::KeepAspectRatio).toSize().expandedTo({56, 44});
    if (wanted != size())
        m_picture = {};
    setGeometry({QPoint(m_view.width() - wanted.width() - margin, m_view.height() - wanted.height() - margin), wanted});
    show();
    update();
}

QTransform Minimap::fromScene() const
{
    const QRectF& bounds = m_view.scene()->bounds;
    return QTransform::fromTranslate(inset, inset)
        .scale((width() - 2 * inset) / bounds.width(), (height() - 2 * inset) / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Minimap::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    if (m_picture.size() != size() * devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme.border);
        painter.setBrush(theme.card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.setTransform(fromScene());
        paintOverview(painter, *m_view.scene(), m_view.overlay(), m_view.scene()->bounds, {theme, m_view.highlights()});
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    const QRectF inner = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    const QRectF shown = fromScene().mapRect(m_view.visibleArea()).adjusted(-1, -1.5, 1, 1.5) & inner;
    QColor wash = theme.selection;
    wash.setAlphaF(0.12F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.selection);
    painter.setBrush(wash);
    painter.drawRoundedRect(shown, 2, 2);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_view.moveTo(fromScene().inverted().map(event->position()), m_view.zoom());
}

// These two keep a click from reaching the view below.
void Minimap::mouseReleaseEvent(QMouseEvent*) {}

void Minimap::mouseDoubleClickEvent(QMouseEvent*) {}

void Minimap::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_picture = {};
}

} // namespace opscope
