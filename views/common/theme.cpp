#include "views/common/theme.h"

#include "views/common/appearance.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>
#include <array>
#include <cmath>

namespace opscope {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

Shades shadesOf(Category category)
{
    switch (category) {
    case Category::Layer: return {0xaeccfd, 0x3660a3};
    case Category::Activation: return {0xf7b798, 0x7b3d19};
    case Category::Normalization: return {0x90d1b7, 0x436f46};
    case Category::Pooling: return {0xaceeff, 0x0e536c};
    case Category::Reduction: return {0xa3aae6, 0x453a8e};
    case Category::Shape: return {0xf1e4c9, 0x544d3d};
    case Category::Data: return {0xd1f3aa, 0x536b33};
    case Category::Quantization: return {0xd89dbc, 0x6d1a40};
    case Category::Control: return {0xd6b9de, 0x554081};
    case Category::State: return {0xf2d070, 0x786116};
    case Category::Math:
    case Category::Other: break;
    }
    return {0xdcdee1, 0x424b56};
}

using Stops = std::array<QRgb, 5>;

QColor along(const Stops& stops, double amount)
{
    const double position = (std::isnan(amount) ? 0 : std::clamp(amount, 0.0, 1.0)) * (stops.size() - 1);
    const size_t stop = std::min(static_cast<size_t>(position), stops.size() - 2);
    return blend(stops[stop], stops[stop + 1], position - static_cast<double>(stop));
}

} // namespace

QColor Theme::colorOf(Category category) const
{
    return isDark ? shadesOf(category).dark : shadesOf(category).light;
}

QColor Theme::scaleColor(double amount) const
{
    return along(isDark ? Stops{0x2c3354, 0x2b5f86, 0x2a938c, 0x7cc46a, 0xf6e65a}
                        : Stops{0xfbf6cf, 0xb0dfb4, 0x52b2c0, 0x2c72b4, 0x24307f},
                 amount);
}

QColor Theme::divergingColor(double amount) const
{
    return along(isDark ? Stops{0x8cc4ff, 0x3a74b8, 0x2b2f37, 0xa8622a, 0xffb666}
                        : Stops{0x1c54a3, 0x7fb0e0, 0xf7f7f7, 0xf0a75c, 0x9c4205},
                 (amount + 1) / 2);
}

QPalette Theme::palette() const
{
    QPalette colors;
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles)
            colors.setColor(role, color);
    };
    set({QPalette::Window, QPalette::Base, QPalette::Light}, panel);
    set({QPalette::Button, QPalette::ToolTipBase}, card);
    set({QPalette::AlternateBase}, blend(panel, chrome, 0.5));
    set({QPalette::Midlight, QPalette::Mid}, divider);
    set({QPalette::Dark, QPalette::Shadow}, border);
    set({QPalette::PlaceholderText}, faintText);
    set({QPalette::Link, QPalette::LinkVisited}, selection);
    set({QPalette::BrightText}, problem);
    // On a pale selection, coloured icons and faint text stay legible.
    set({QPalette::Highlight}, blend(panel, selection, isDark ? 0.24 : 0.16));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        colors.setColor(role, text);
        colors.setColor(QPalette::Disabled, role, blend(panel, text, 0.42));
    }
    return colors;
}

const Theme& Theme::light()
{
    static const Theme theme{
        .isDark = false,
        .panel = 0xffffff,
        .chrome = 0xf0f2f5,
        .divider = 0xd9dde4,
        .canvas = 0xf6f7f9,
        .card = 0xffffff,
        .border = 0xb4bcc8,
        .text = 0x1c2430,
        .faintText = 0x596474,
        .line = 0x7c8796,
        .selection = 0x1766e0,
        .control = 0x8934ad,
        .side = 0xb87200,
        .problem = 0xd1242f,
        .change = 0x077d68,
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .isDark = true,
        .panel = 0x21252c,
        .chrome = 0x1a1d23,
        .divider = 0x363c47,
        .canvas = 0x16181d,
        .card = 0x2a2f39,
        .border = 0x4d5665,
        .text = 0xe8ebf0,
        .faintText = 0xa8b2c0,
        .line = 0x8792a2,
        .selection = 0x68a7fd,
        .control = 0xda99dd,
        .side = 0xf0b030,
        .problem = 0xff7b7b,
        .change = 0x46d0a8,
    };
    return theme;
}

const Theme& Theme::current()
{
    return QGuiApplication::palette().window().color().lightnessF() < 0.5 ? dark() : light();
}

void followTheme(QObject* owner, const std::function<void(const Theme&)>& apply)
{
    QObject::connect(&Appearance::instance(), &Appearance::themeChanged, owner, [apply] { apply(Theme::current()); });
    apply(Theme::current());
}

QColor blend(const QColor& base, const QColor& color, double amount)
{
    const auto mix = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), color.red()), mix(base.green(), color.green()), mix(base.blue(), color.blue())};
}

QColor textOn(const QColor& background)
{
    const auto linear = [](double channel) { return std::pow((channel + 0.055) / 1.055, 2.4); };
    const double luminance =
        0.2126 * linear(background.redF()) + 0.7152 * linear(background.greenF()) + 0.0722 * linear(background.blueF());
    // At this luminance, black and white have the same contrast ratio.
    return luminance > 0.179 ? Qt::black : Qt::white;
}

} // namespace opscope
