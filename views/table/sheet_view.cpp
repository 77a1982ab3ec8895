#include "views/table/sheet_view.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/table/sheet_model.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace opscope {
namespace {

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRectF room = option.rect.adjusted(6, 3, -2, -3);
        QRectF bar = room;
        bar.setLeft(room.right() - room.width() * index.data(SheetModel::barRole).toDouble());
        QColor wash = Theme::current().selection;
        wash.setAlphaF(0.18F);
        if (bar.width() >= 1)
            painter->fillRect(bar, wash);
    }
};

} // namespace

SheetView::SheetView(Session& session, const QString& name, SheetOrder order)
    : m_session(session), m_model(new SheetModel(this)), m_order(std::move(order))
{
    setObjectName(name);
    setModel(m_model);
    setItemDelegate(new BarDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicatorShown(true);
    session.watch(m_copying);

    opscope::addAction(this, "copy", tr("Copy the Table as CSV"), QKeySequence::Copy, [this] {
        copyCsv();
    })->setShortcutContext(Qt::WidgetShortcut);
    opscope::addAction(this, "save", tr("Save the Table as CSV…"), {}, [this] { askToSave(); });
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder direction) {
        if (m_isFollowing || column < 0)
            return;
        m_order = {m_model->sheet()->columns[column].key, direction};
        scrollToTop();
        emit orderChanged();
    });
}

void SheetView::setSheet(std::shared_ptr<const Sheet> sheet)
{
    const QScopedValueRollback following(m_isFollowing, true);
    const bool hasSameColumns =
        std::ranges::equal(sheet->columns, m_model->sheet()->columns, {}, &Sheet::Column::key, &Sheet::Column::key);
    m_model->setSheet(std::move(sheet));
    const std::vector<Sheet::Column>& columns = m_model->sheet()->columns;
    const auto sorted = std::ranges::find(columns, m_order.key, &Sheet::Column::key);
    horizontalHeader()->setSortIndicator(sorted == columns.end() ? -1 : static_cast<int>(sorted - columns.begin()),
                                         m_order.direction);
    if (!hasSameColumns)
        fitColumns();
}

void SheetView::setSorted(Sheet sheet, const std::shared_ptr<const void>& owner)
{
    sortSheet(sheet, m_order);
    setSheet({new Sheet(std::move(sheet)), [owner](const Sheet* kept) { delete kept; }});
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void SheetView::fitColumns()
{
    // Numbers take what their title needs. Texts share the rest; a name is worth more than an op.
    const std::vector<Sheet::Column>& columns = m_model->sheet()->columns;
    const auto sharesOf = [](const Sheet::Column& column) {
        return column.key == "name" ? 7 : QStringList{"op", "basis", "verdict"}.contains(column.key) ? 4 : 6;
    };
    const int digit = fontMetrics().horizontalAdvance('0');
    int room = viewport()->width();
    int shares = 0;
    for (int i = 0; i < std::ssize(columns); ++i) {
        if (columns[i].text) {
            shares += sharesOf(columns[i]);
            continue;
        }
        const int digits = columns[i].format == Sheet::Format::Integer ? 7 : 10;
        setColumnWidth(i, std::max(fontMetrics().horizontalAdvance(columns[i].title) + 26, digits * digit));
        room -= columnWidth(i);
    }
    for (int i = 0; i < std::ssize(columns) && shares > 0; ++i) {
        const int least =
            columns[i].key == "name" ? std::min({sizeHintForColumn(i), 30 * digit, viewport()->width() / 2}) : 0;
        if (columns[i].text)
            setColumnWidth(i, std::max(least, std::max(room / shares, 2 * digit) * sharesOf(columns[i])));
    }
}

void SheetView::showItem(std::optional<size_t> item)
{
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<size_t>& rows = m_model->sheet()->rows;
    const auto row = std::ranges::find(rows, item);
    const int left = horizontalScrollBar()->value();
    const QModelIndex index = m_model->index(static_cast<int>(row - rows.begin()), 0);
    const bool isInView = viewport()->rect().contains(QPoint(0, visualRect(index).center().y()));
    setCurrentIndex(index);
    if (index.isValid() && !isInView)
        scrollTo(index, PositionAtCenter);
    horizontalScrollBar()->setValue(left);
}

void SheetView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (!m_isFollowing && !selected.isEmpty())
        emit itemChosen(m_model->sheet()->rows[selected.front().top()]);
}

void SheetView::copyCsv()
{
    m_copying.start(tr("Copying the table"), [this, sheet = m_model->sheet()] {
        return [this, text = QString::fromUtf8(toCsv(*sheet)), rows = sheet->rows.size()] {
            QGuiApplication::clipboard()->setText(text);
            emit m_session.noted(tr("Copied the table as CSV; rows: %1.").arg(rows));
        };
    });
}

void SheetView::askToSave()
{
    const QFileInfo model(QString::fromStdString(m_session.state().original->info().path));
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save the Table"), model.dir().filePath(model.completeBaseName() + '.' + objectName() + ".csv"),
        tr("Comma-separated values (*.csv)"));
    if (!path.isEmpty())
        saveCsv(path);
}

void SheetView::saveCsv(const QString& path)
{
    m_session.write(path, [path, sheet = m_model->sheet()] {
        writeFileAtomically(path.toStdString(), toCsv(*sheet).toStdString());
    });
}

} // namespace opscope
