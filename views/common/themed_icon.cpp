#include "views/common/theme.h"

#include <QFile>
#include <QIcon>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace opscope {
namespace {

/// Draws an SVG file at the very size that is asked for, in the colour that its role has at that time.
class IconEngine : public QIconEngine {
public:
    IconEngine(QString path, const QColor& color) : m_path(std::move(path)), m_color(color)
    {
        for (const auto role : {&Theme::text, &Theme::faintText, &Theme::selection, &Theme::control, &Theme::side,
                                &Theme::problem, &Theme::change}) {
            if (Theme::current().*role == color)
                m_role = role;
        }
    }

    QIconEngine* clone() const override { return new IconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(painter->deviceTransform().mapRect(rect).size(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString color = colorFor(mode, state).name();
        const QString key = QString("%1 %2 %3 %4").arg(m_path, color).arg(size.width()).arg(size.height());
        QPixmap picture;
        QFile file(m_path);
        if (size.isEmpty() || QPixmapCache::find(key, &picture) || !file.open(QIODevice::ReadOnly))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QSvgRenderer drawing(file.readAll().replace("currentColor", color.toLatin1()));
        drawing.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QColor colorFor(QIcon::Mode mode, QIcon::State state) const
    {
        const Theme& theme = Theme::current();
        if (mode == QIcon::Disabled)
            return blend(theme.panel, theme.text, 0.32);
        if (state == QIcon::On && m_role == &Theme::text)
            return theme.selection;
        return m_role ? theme.*m_role : m_color;
    }

    QString m_path;
    QColor m_color;
    QColor Theme::*m_role = nullptr;
};

} // namespace

QIcon themedIcon(const QString& name, const QColor& color)
{
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new IconEngine(path, color.isValid() ? color : Theme::current().text)) : QIcon();
}

} // namespace opscope
