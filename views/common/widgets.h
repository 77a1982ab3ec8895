#pragma once

// Small pieces that every panel sets up alike.

#include <QKeySequence>

#include <functional>

class QAbstractItemModel;
class QAction;
class QColor;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QToolBar;
class QTreeView;
class QVBoxLayout;
class QWidget;

namespace opscope {

struct Theme;

/// Adds an action to `owner`. `name` is its object name, and that of its icon if resources/icons has one.
QAction* addAction(QWidget* owner, const QString& name, const QString& text, const QKeySequence& shortcut,
                   const std::function<void()>& run);

/// A button of a dialog that Enter does not press.
QPushButton* makeButton(const QString& name, const QString& text, QWidget* owner, const std::function<void()>& run);
/// For a graph in text.
QPlainTextEdit* makeCodeEdit(const QString& name);

/// A column without margins, as the layout of `widget`.
QVBoxLayout* makeColumn(QWidget* widget);
QToolBar* makeToolBar();
QTreeView* makeTree(const QString& name, QAbstractItemModel* model);
/// A wrapping label that shows its text as it is, never as markup.
QLabel* makeNote(const QString& name);
/// A faint note in the middle of `over`, such as the viewport of a list, which says why that is empty.
QLabel* makeEmptyNote(const QString& name, QWidget* over);
/// Gives a notice a pale background in one of the theme's colours, as in tint(note, &Theme::problem).
void tint(QWidget* widget, QColor Theme::*color);

} // namespace opscope
