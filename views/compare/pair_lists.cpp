#include "views/compare/pair_lists.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/compare/comparison_report.h"

#include <QHeaderView>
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

PairLists::PairLists() : m_pairs(addList("compare-pairs", [this](size_t row) { emit pairChosen(row); }))
{
    setObjectName("compare-lists");
    setDocumentMode(true);
    for (const size_t side : {0, 1}) {
        m_unpaired[side] = addList(side == 0 ? "compare-unpaired-a" : "compare-unpaired-b",
                                   [this, side](size_t row) { emit unpairedChosen(side, row); });
    }
}

QTreeView* PairLists::addList(const QString& name, const std::function<void(size_t)>& choose)
{
    QTreeView* list = makeTree(name, new RowsModel(this));
    list->setRootIsDecorated(false);
    list->setTextElideMode(Qt::ElideMiddle);
    list->header()->setStretchLastSection(false);
    addTab(list, {});
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    choose(selected.first().top());
            });
    return list;
}

void PairLists::setReport(const ComparisonReport* report)
{
    const auto setTitle = [this](QTreeView* list, QString title) {
        list->setAccessibleName(title);
        setTabText(indexOf(list), title.replace('&', "&&"));
    };
    fill(m_pairs, report ? report->pairs : Rows(), {0, 1});
    setTitle(m_pairs, tr("Pairs (%L1)").arg(m_pairs->model()->rowCount()));
    for (const size_t side : {0, 1}) {
        QTreeView* list = m_unpaired[side];
        fill(list, report ? report->sides[side].unpaired : Rows(), {0, 2});
        setTitle(list, tr("Unpaired in %1 (%2)")
                           .arg(report ? lineText(report->compared(side).title) : QString(),
                                locale().toString(list->model()->rowCount())));
    }
    setCurrentWidget(m_pairs);
}

void PairLists::setCurrentPair(std::optional<size_t> pair)
{
    const QSignalBlocker blocker(this);
    const QModelIndex row = pair ? m_pairs->model()->index(static_cast<int>(*pair), 0) : QModelIndex();
    const bool isInView = m_pairs->viewport()->rect().contains(m_pairs->visualRect(row));
    m_pairs->setCurrentIndex(row);
    if (!pair)
        return;
    if (!isInView)
        m_pairs->scrollTo(row, QAbstractItemView::PositionAtCenter);
    for (QTreeView* list : m_unpaired)
        list->clearSelection();
}

} // namespace opscope
