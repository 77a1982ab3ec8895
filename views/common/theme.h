#pragma once

#include "core/ops/definition.h"

#include <QColor>

class QIcon;
class QObject;
class QPalette;

namespace opscope {

/// Every colour of the window. A test holds them to contrast ratios, and apart under the three dichromacies.
struct Theme {
    bool isDark;
    /// Behind the contents of a panel, and behind menus, tabs and headers.
    QColor panel;
    QColor chrome;
    /// The hairline between parts of the window.
    QColor divider;
    QColor canvas;
    QColor card;
    QColor border;
    QColor text;
    QColor faintText;
    QColor line;
    QColor selection;
    // Strong colours are kept for these, and each has a shape of its own as well.
    QColor control;
    QColor side;
    QColor problem;
    QColor change;

    /// The colour of a node's title, on which `text` can be read.
    QColor colorOf(Category category) const;
    /// For amounts from 0, which is close to the background, to 1. Lightness alone tells them apart.
    QColor scaleColor(double amount) const;
    /// For amounts from -1, which is blue, through the background to 1, which is orange.
    QColor divergingColor(double amount) const;
    /// PlaceholderText is `faintText`, Link is `selection` and BrightText is `problem`.
    QPalette palette() const;

    static const Theme& light();
    static const Theme& dark();
    /// Light or dark, as the application's palette is. Ask when painting, or use followTheme(). GUI thread only.
    static const Theme& current();
};

/// Calls `apply` now, and whenever the theme changes while `owner` lives.
void followTheme(QObject* owner, const std::function<void(const Theme&)>& apply);

/// `amount` of `color` over `base`.
QColor blend(const QColor& base, const QColor& color, double amount);
/// Black or white, whichever reads better on `background`.
QColor textOn(const QColor& background);

/// One of resources/icons, sharp at any size, in the given colour or else that of text. A colour of the current theme
/// stands for its role, so that the icon follows the theme. Null if there is no such icon.
QIcon themedIcon(const QString& name, const QColor& color = {});

} // namespace opscope
