#pragma once

#include "core/ops/definition.h"

#include <QColor>

class QIcon;

namespace opscope {

/// The colours of the graph and of marks in the panels.
struct Theme {
    bool isDark;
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

    /// The pale colour of a node's title.
    QColor colorOf(Category category) const;

    static const Theme& light();
    /// Light or dark, as the application's palette is.
    static const Theme& current();
};

/// `amount` of `color` over `base`.
QColor blend(const QColor& base, const QColor& color, double amount);

/// One of resources/icons, in the given colour or else that of text.
QIcon themedIcon(const QString& name, const QColor& color = {});

} // namespace opscope
