#include "views/values/values_panel.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/run/run_control.h"
#include "views/values/ports_model.h"
#include "views/values/tensor_model.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

ValuesPanel::ValuesPanel(Session& session)
    : Panel(session), m_ports(new PortsModel(this)), m_tensor(new TensorModel(this)),
      m_status(makeNote("values-status")), m_problem(makeNote("values-problem")),
      m_portList(makeTree("values-ports", m_ports)), m_statistics(makeNote("values-statistics")),
      m_table(new QTableView)
{
    using opscope::addAction;
    QAction* evaluate = addAction(this, "evaluate", tr("&Evaluate"), Qt::Key_F5, [this] {
        emit attentionWanted();
        this->session().run().evaluate();
    });
    session.addSelectionAction(evaluate);
    m_follow = addAction(this, "follow", tr("Evaluate &Automatically"), {}, [this] { takeEvaluation(); });
    m_follow->setCheckable(true);
    m_follow->setIconText(tr("Auto"));
    m_follow->setToolTip(tr("Evaluate whenever the selection, the step or an input changes"));
    m_save = addAction(this, "export", tr("Save &Tensor…"), {}, [this] { save(); });
    m_save->setIconText(tr("Save…"));
    m_goToCulprit = addAction(m_problem, "culprit", tr("Go to Fault"), {},
                              [this] { this->session().reveal({this->session().run().state().evaluation->culprit}); });
    m_goToCulprit->setIcon(themedIcon("invalid", Theme::current().problem));
    addAction(m_table, "copy", tr("Copy"), QKeySequence::Copy, [this] {
        copyCells();
    })->setShortcutContext(Qt::WidgetShortcut);
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({evaluate, m_follow, m_save, m_goToCulprit});

    QPalette warning = m_problem->palette();
    warning.setColor(QPalette::Window, blend(Theme::current().card, Theme::current().problem, 0.14));
    m_problem->setPalette(warning);
    m_problem->setAutoFillBackground(true);
    m_portList->setRootIsDecorated(false);
    m_portList->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_portList->header()->setMaximumSectionSize(170);
    m_table->setObjectName("values-table");
    m_table->setModel(m_tensor);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->setCornerButtonEnabled(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{bar, m_status, m_problem, m_portList, m_statistics})
        column->addWidget(widget);
    column->addWidget(m_table, 1);

    connect(m_portList->selectionModel(), &QItemSelectionModel::currentChanged, this, &ValuesPanel::showValue);
    connect(&session.run(), &RunControl::evaluationChanged, this, &ValuesPanel::takeEvaluation);
    takeEvaluation();
}

void ValuesPanel::takeEvaluation()
{
    const auto& evaluation = session().run().state().evaluation;
    if (!evaluation && m_follow->isChecked() && state().stage)
        session().run().evaluate();
    if (evaluation && !m_follow->isChecked())
        emit attentionWanted();

    m_ports->setEvaluation(evaluation);
    m_status->setText(statusText());
    m_status->setForegroundRole(evaluation ? QPalette::WindowText : QPalette::PlaceholderText);
    m_problem->setText(evaluation ? sentence(lineText(evaluation->problem)) : QString());
    m_problem->setVisible(!m_problem->text().isEmpty());
    m_goToCulprit->setVisible(evaluation && evaluation->culprit != NodeId::None &&
                              evaluation->culprit != state().selection.node);

    constexpr int mostRowsShown = 5;
    const int rows = std::min(m_ports->rowCount(), mostRowsShown);
    m_portList->setVisible(rows > 0);
    m_portList->setFixedHeight(m_portList->header()->sizeHint().height() + rows * m_portList->sizeHintForRow(0) + 2);
    m_portList->setCurrentIndex(m_ports->index(0, 0));
    showValue(m_portList->currentIndex());
}

QString ValuesPanel::statusText() const
{
    const auto& evaluation = session().run().state().evaluation;
    if (!evaluation) {
        return state().selection.isEmpty()
                   ? tr("Select a node and press F5 to see its values. With nothing selected, F5 runs the whole model.")
                   : tr("Press F5 to evaluate the selection. Only its ancestors run.");
    }
    const QString subject =
        fontMetrics().elidedText(lineText(evaluation->subject), Qt::ElideMiddle, std::max(width() - 24, 200));
    QStringList facts{tr("step %1").arg(state().stage->position), tr("nodes run: %1").arg(evaluation->nodesRun),
                      tr("%1 ms").arg(evaluation->seconds * 1000, 0, 'f', evaluation->seconds < 0.01 ? 1 : 0)};
    if (evaluation->usedSamples)
        facts << tr("sample inputs");
    return subject + '\n' + facts.join(" · ");
}

void ValuesPanel::showValue(const QModelIndex& index)
{
    const PortValue* value = m_ports->valueAt(index);
    const bool isTensor = value && value->data.isTensor();
    m_tensor->setTensor(isTensor ? value->data.tensor() : Tensor());
    QString statistics = isTensor ? PortsModel::statisticsText(*value) : QString();
    if (m_tensor->isCut())
        statistics +=
            '\n' +
            tr("The table stops after %L1 rows or columns; Save writes every element.").arg(TensorModel::mostSections);
    m_statistics->setText(statistics);
    m_statistics->setVisible(isTensor);
    m_save->setEnabled(isTensor);

    // Wide enough for the first elements and for a typical one, so that no number is shown cut short.
    int width = fontMetrics().horizontalAdvance(isTensor && isFloat(value->data.dtype()) ? "-0.00012345678" : "00000");
    for (int64_t i = 0; i < std::min<int64_t>(m_tensor->tensor().size(), 200); ++i)
        width = std::max(width, fontMetrics().horizontalAdvance(lineText(m_tensor->tensor().textAt(i))));
    m_table->horizontalHeader()->setDefaultSectionSize(std::min(width, 360) + 12);
}

void ValuesPanel::copyCells()
{
    constexpr int64_t mostCells = 1'000'000;
    const QItemSelectionRange range = m_table->selectionModel()->selection().value(0);
    if (int64_t{range.width()} * range.height() > mostCells) {
        emit session().failed(tr("More than %L1 cells are selected. Save the tensor instead.").arg(mostCells));
        return;
    }
    QString text;
    for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column)
            text += m_tensor->index(row, column).data().toString() + (column == range.right() ? '\n' : '\t');
    }
    QGuiApplication::clipboard()->setText(text);
}

void ValuesPanel::save()
{
    const Tensor tensor = m_tensor->tensor();
    const QString path = QFileDialog::getSaveFileName(this, tr("Save Tensor"), "tensor.npy", tr("NumPy array (*.npy)"));
    if (!path.isEmpty())
        session().run().saveTensor(tensor, path);
}

} // namespace opscope
