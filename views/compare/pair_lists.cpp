#include "views/compare/pair_lists.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/compare/comparison_report.h"
#include "views/compare/pair_sheets.h"
#include "views/table/sheet_view.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QToolBar>
#include <QTreeView>

namespace opscope {
namespace {

/// The columns of names share the room that the others leave.
void fill(QTreeView* list, Rows rows, std::initializer_list<int> nameColumns)
{
    static_cast<RowsModel*>(list->model())->setRows(std::move(rows));
    QHeaderView* header = list->header();
    if (header->count() == 0)
        return;
    header->setSectionResizeMode(QHeaderView::Interactive);
    header->resizeSections(QHeaderView::ResizeToContents);
    for (const int column : nameColumns)
        header->setSectionResizeMode(column, QHeaderView::Stretch);
}

} // namespace

PairLists::PairLists(Session& session)
    : m_outputs(new SheetView(session, "compare-outputs", {})),
      m_pairs(new SheetView(session, "compare-pairs", {"order"})),
      m_groups(new SheetView(session, "compare-groups", {"sum", Qt::DescendingOrder})), m_filter(new QLineEdit)
{
    setObjectName("compare-lists");
    setDocumentMode(true);
    setElideMode(Qt::ElideMiddle);
    addTab(m_pairs, {});
    addTab(m_groups, tr("By Group"));
    for (SheetView* table : {m_outputs, m_pairs, m_groups}) {
        connect(table, &SheetView::orderChanged, this, &PairLists::fillSheets);
        connect(table, &SheetView::itemChosen, this, &PairLists::pairChosen);
    }
    for (const size_t side : {0, 1}) {
        QTreeView* list = m_unpaired[side] =
            makeTree(side == 0 ? "compare-unpaired-a" : "compare-unpaired-b", new RowsModel(this));
        list->setRootIsDecorated(false);
        list->setTextElideMode(Qt::ElideMiddle);
        list->header()->setStretchLastSection(false);
        addTab(list, {});
        connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this, side](const QItemSelection& selected) {
                    if (!selected.isEmpty())
                        emit unpairedChosen(side, selected.first().top());
                });
    }
    m_filter->setObjectName("compare-filter");
    m_filter->setPlaceholderText(tr("Filter the pairs"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    QToolBar* bar = makeToolBar();
    bar->addWidget(m_filter);
    bar->addActions(m_pairs->actions());
    setCornerWidget(bar);
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        setCurrentWidget(m_pairs);
        fillSheets();
    });
}

void PairLists::setTitle(QWidget* page, QString title)
{
    page->setAccessibleName(title);
    setTabText(indexOf(page), title.replace('&', "&&"));
}

void PairLists::fillSheets()
{
    constexpr int mostOutputs = 3;
    m_outputs->setSorted(m_report ? outputSheet(m_report->comparison) : Sheet(), m_report);
    m_pairs->setSorted(m_report ? pairSheet(m_report->comparison, m_filter->text()) : Sheet(), m_report);
    m_groups->setSorted(m_report ? groupSheet(m_report->comparison) : Sheet(), m_report);
    m_outputs->setFixedHeight(m_outputs->horizontalHeader()->sizeHint().height() + 2 +
                              m_outputs->verticalHeader()->defaultSectionSize() *
                                  std::min(mostOutputs, m_outputs->model()->rowCount()));
    setTitle(m_pairs, tr("Pairs (%L1)").arg(m_pairs->model()->rowCount()));
    setCurrentPair(m_current);
}

void PairLists::setReport(std::shared_ptr<const ComparisonReport> report)
{
    m_report = std::move(report);
    m_current.reset();
    fillSheets();
    for (const size_t side : {0, 1}) {
        QTreeView* list = m_unpaired[side];
        fill(list, m_report ? m_report->sides[side].unpaired : Rows(), {0, 2});
        setTitle(list, tr("Unpaired in %1 (%2)")
                           .arg(m_report ? lineText(m_report->compared(side).title) : QString(),
                                locale().toString(list->model()->rowCount())));
    }
    setCurrentWidget(m_pairs);
}

void PairLists::setCurrentPair(std::optional<size_t> pair)
{
    m_current = pair;
    for (SheetView* table : {m_outputs, m_pairs, m_groups})
        table->showItem(pair);
    if (!pair)
        return;
    for (QTreeView* list : m_unpaired)
        list->clearSelection();
}

} // namespace opscope
