#include "views/common/widgets.h"

#include "views/common/theme.h"

#include <QAction>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {
namespace {

class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 10, option.fontMetrics.height() + 8};
    }
};

} // namespace

QAction* addAction(QWidget* owner, const QString& name, const QString& text, const QKeySequence& shortcut,
                   const std::function<void()>& run)
{
    auto* action = new QAction(themedIcon(name), text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    // Chinese puts a mnemonic in brackets after the text, which Qt would leave on buttons and in tooltips.
    if (static const QRegularExpression mnemonic(R"(\(&\w\))"); text.contains(mnemonic)) {
        const QString bare = QString(text).remove(mnemonic);
        action->setIconText(bare);
        action->setToolTip(bare);
    }
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QPushButton* makeButton(const QString& name, const QString& text, QWidget* owner, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, owner, run);
    return button;
}

QPlainTextEdit* makeCodeEdit(const QString& name)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edit->setTabChangesFocus(true);
    return edit;
}

QVBoxLayout* makeColumn(QWidget* widget)
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QToolBar* makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    return bar;
}

QTreeView* makeTree(const QString& name, QAbstractItemModel* model)
{
    auto* tree = new QTreeView;
    tree->setObjectName(name);
    tree->setModel(model);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setItemDelegate(new RoomyDelegate(tree));
    tree->setIndentation(14);
    tree->setUniformRowHeights(true);
    tree->setAllColumnsShowFocus(true);
    tree->header()->setSectionsMovable(false);
    return tree;
}

QLabel* makeNote(const QString& name)
{
    auto* note = new QLabel;
    note->setObjectName(name);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    note->setContentsMargins(8, 5, 8, 5);
    // A long name must not widen its panel.
    QSizePolicy policy = note->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    note->setSizePolicy(policy);
    return note;
}

QLabel* makeEmptyNote(const QString& name, QWidget* over)
{
    QLabel* note = makeNote(name);
    note->setAlignment(Qt::AlignCenter);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setContentsMargins(24, 8, 24, 8);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    makeColumn(over)->addWidget(note);
    return note;
}

void tint(QWidget* widget, QColor Theme::*color)
{
    widget->setAutoFillBackground(true);
    followTheme(widget, [=](const Theme& theme) {
        QPalette colors;
        for (const QPalette::ColorRole role : {QPalette::Window, QPalette::Base})
            colors.setColor(role, blend(theme.panel, theme.*color, 0.12));
        widget->setPalette(colors);
    });
}

} // namespace opscope
