#include "views/common/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QHash>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace opscope {
namespace {

QColor hueOf(Category category)
{
    switch (category) {
    case Category::Layer: return 0x2f6fd0;
    case Category::Activation: return 0xd0603a;
    case Category::Normalization: return 0x2a9d78;
    case Category::Pooling: return 0x1f9bb5;
    case Category::Reduction: return 0x5b62c9;
    case Category::Shape: return 0x9a8660;
    case Category::Data: return 0x7f9a3c;
    case Category::Quantization: return 0xc25591;
    case Category::Control: return 0x8a63c4;
    case Category::State: return 0xb08a1e;
    case Category::Math:
    case Category::Other: break;
    }
    return 0x6f7c8e;
}

} // namespace

QColor Theme::colorOf(Category category) const
{
    return blend(card, hueOf(category), isDark ? 0.45 : 0.26);
}

const Theme& Theme::light()
{
    static const Theme theme{false,    0xf6f7f9, 0xffffff, 0xb4bcc8, 0x1c2430, 0x5d6878,
                             0x7c8796, 0x1766e0, 0x8a35d6, 0xc77d00, 0xd1242f, 0x11884a};
    return theme;
}

const Theme& Theme::current()
{
    static const Theme dark{true,     0x1b1e24, 0x282d36, 0x4d5665, 0xe8ebf0, 0xa3adbb,
                            0x8792a2, 0x5ea1ff, 0xc690ff, 0xf0b030, 0xff6b6b, 0x46d088};
    return QGuiApplication::palette().window().color().lightnessF() < 0.5 ? dark : light();
}

QColor blend(const QColor& base, const QColor& color, double amount)
{
    const auto mix = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), color.red()), mix(base.green(), color.green()), mix(base.blue(), color.blue())};
}

QIcon themedIcon(const QString& name, const QColor& color)
{
    const QString colorName = (color.isValid() ? color : Theme::current().text).name();
    static QHash<QString, QImage> images;
    QImage& image = images[name + colorName];
    if (QFile file(":/icons/" + name + ".svg"); image.isNull() && file.open(QIODevice::ReadOnly)) {
        constexpr int size = 64;
        image = QImage(size, size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(file.readAll().replace("currentColor", colorName.toLatin1())).render(&painter);
    }
    return image.isNull() ? QIcon() : QIcon(QPixmap::fromImage(image));
}

} // namespace opscope
