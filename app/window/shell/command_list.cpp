#include "app/window/shell/command_list.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace opscope {
namespace {

enum Column : uint8_t { Command, Place, Keys };

/// Without the mark of its mnemonic, which Chinese puts in brackets.
QString plainText(const QAction& action)
{
    static const QRegularExpression mark(R"(\(&[^&]\)|&(.))");
    return action.text().replace(mark, R"(\1)");
}

} // namespace

CommandList::CommandList(Kind kind, QMenuBar& menus)
    : QDialog(menus.parentWidget()), m_kind(kind), m_words(new QLineEdit), m_rows(new QTreeWidget),
      m_nothing(makeNote("no-command"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(kind == Kind::Palette ? tr("Commands") : tr("Keyboard Shortcuts"));
    m_words->setObjectName("command-words");
    m_words->setAccessibleName(tr("Type to find a command"));
    m_words->setPlaceholderText(m_words->accessibleName());
    m_words->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_words->installEventFilter(this);
    m_rows->setObjectName("commands");
    m_rows->setAccessibleName(windowTitle());
    m_rows->setColumnCount(3);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setFocusProxy(m_words);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(Command, QHeaderView::Stretch);
    m_nothing->setText(tr("No command has these words."));
    m_nothing->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_rows->viewport()))->addWidget(m_nothing);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_rows);
    resize(720, kind == Kind::Palette ? 440 : 680);

    for (const QAction* title : menus.actions()) {
        if (title->menu())
            addMenu(*title->menu(), plainText(*title), title->isEnabled());
    }
    if (kind == Kind::Shortcuts)
        addGestures();
    narrow();
    connect(m_words, &QLineEdit::textChanged, this, &CommandList::narrow);
    connect(m_words, &QLineEdit::returnPressed, this, [this] { give(m_rows->currentItem()); });
    connect(m_rows, kind == Kind::Palette ? &QTreeWidget::itemClicked : &QTreeWidget::itemDoubleClicked, this,
            &CommandList::give);
}

void CommandList::addMenu(QMenu& menu, const QString& place, bool isEnabled)
{
    // Menus fill and enable their entries when they open.
    if (isEnabled)
        emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        const bool isUsable = isEnabled && action->isEnabled();
        if (action->menu()) {
            addMenu(*action->menu(), place + " › " + plainText(*action), isUsable);
        } else if (action->isVisible() && !action->isSeparator() &&
                   (m_kind == Kind::Palette ? isUsable : !action->shortcut().isEmpty())) {
            QTreeWidgetItem* row =
                addRow(plainText(*action), place, action->shortcut().toString(QKeySequence::NativeText));
            if (action->isChecked() || !action->icon().isNull())
                row->setIcon(Command, action->isChecked() ? themedIcon("done") : action->icon());
            if (isUsable)
                row->setData(Command, Qt::UserRole, QVariant::fromValue(QPointer(action)));
        }
    }
}

QTreeWidgetItem* CommandList::addRow(const QString& text, const QString& place, const QString& keys)
{
    auto* row = new QTreeWidgetItem(m_rows, {text, place, keys});
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    row->setIcon(Command, blank);
    row->setForeground(Place, Theme::current().faintText);
    row->setTextAlignment(Keys, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

void CommandList::addGestures()
{
    const QString graph = tr("Graph");
    addRow(tr("Move the view"), graph, tr("Drag or scroll"));
    addRow(tr("Zoom at the pointer"), graph, tr("Ctrl+Scroll"));
    addRow(tr("Walk along edges"), graph, tr("Arrow keys"));
    addRow(tr("Open a group, subgraph or function"), graph, tr("Enter or double click"));
    addRow(tr("Close the group round the selection"), graph,
           QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText));
    addRow(tr("Select several nodes"), graph, tr("Ctrl+Click or Shift+Drag"));
}

void CommandList::narrow()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QTreeWidgetItem* best = nullptr;
    for (int i = 0; i < m_rows->topLevelItemCount(); ++i) {
        QTreeWidgetItem* row = m_rows->topLevelItem(i);
        row->setHidden(!holdsAll(row->text(Command) + ' ' + row->text(Place) + ' ' + row->text(Keys)));
        if (!row->isHidden() && (!best || (!holdsAll(best->text(Command)) && holdsAll(row->text(Command)))))
            best = row;
    }
    m_rows->setCurrentItem(best);
    m_nothing->setVisible(!best);
}

void CommandList::give(QTreeWidgetItem* row)
{
    if (const auto action = row ? row->data(Command, Qt::UserRole).value<QPointer<QAction>>() : nullptr) {
        accept();
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    }
}

bool CommandList::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_rows, event);
    return true;
}

} // namespace opscope
