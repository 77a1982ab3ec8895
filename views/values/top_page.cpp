#include "views/values/top_page.h"

#include "core/analysis/tensors/tensor_digest.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QTreeView>

namespace opscope {

TopPage::TopPage() : m_ranking(new QComboBox), m_count(new QSpinBox), m_rows(new QStandardItemModel(this))
{
    m_ranking->setObjectName("tensor-ranking");
    m_ranking->setAccessibleName(tr("Order"));
    m_ranking->addItems({tr("largest"), tr("smallest"), tr("of largest magnitude")});
    m_count->setAccessibleName(tr("How many"));
    m_count->setRange(1, 1000);
    m_count->setValue(10);
    m_rows->setHorizontalHeaderLabels({tr("Rank"), tr("Index"), tr("Value")});
    QTreeView* list = makeTree("tensor-top", m_rows);
    list->setRootIsDecorated(false);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* options = new QHBoxLayout;
    options->setContentsMargins(8, 0, 8, 4);
    options->setSpacing(6);
    options->addWidget(m_count);
    options->addWidget(m_ranking);
    options->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(options);
    column->addWidget(list, 1);

    connect(m_ranking, &QComboBox::currentIndexChanged, this, &TensorPage::refreshWanted);
    connect(m_count, &QSpinBox::valueChanged, this, &TensorPage::refreshWanted);
    connect(list, &QTreeView::activated, this,
            [this](const QModelIndex& index) { emit elementChosen(m_elements[index.row()]); });
}

TensorPage::Preparation TopPage::preparation()
{
    return [this, ranking = static_cast<Ranking>(m_ranking->currentIndex()),
            count = m_count->value()](const ShownTensor& shown, const Statistics&) {
        return [this, shown, elements = topElements(shown.tensor, ranking, count)] { showElements(shown, elements); };
    };
}

void TopPage::showElements(const ShownTensor& shown, const Ints& elements)
{
    clear();
    m_elements = elements;
    for (const int64_t element : elements) {
        m_rows->appendRow({new QStandardItem(QString::number(m_rows->rowCount() + 1)),
                           new QStandardItem(shown.positionText(element)),
                           new QStandardItem(lineText(shown.tensor.textAt(element)))});
    }
}

void TopPage::clear()
{
    m_rows->setRowCount(0);
}

} // namespace opscope
