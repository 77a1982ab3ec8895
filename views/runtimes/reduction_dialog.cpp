#include "views/runtimes/reduction_dialog.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/compare/compared_graph.h"
#include "views/session.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace opscope {

ReductionDialog::ReductionDialog(Session& session, const ReductionJudge& judge, QWidget* parent)
    : QDialog(parent), m_session(session), m_headline(makeNote("reduction-headline")),
      m_symptom(makeNote("reduction-symptom")), m_graph(new ComparedGraph(session, "reduction-graph")),
      m_random(new QCheckBox(tr("With &random weights and inputs")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Reduce the Fault"));
    resize(820, 720);
    m_headline->setStyleSheet("font-weight: 600");
    m_random->setObjectName("reduction-random");
    m_random->setToolTip(tr("Offered if the fault survives them. Tensors of up to four elements keep their values."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_stop = buttons->addButton(tr("S&top"), QDialogButtonBox::ActionRole);
    m_stop->setObjectName("reduction-stop");
    m_save = buttons->addButton(tr("&Save the Test…"), QDialogButtonBox::ActionRole);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 8, 8, 8);
    foot->addWidget(m_random, 1);
    foot->addWidget(buttons);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_headline);
    column->addWidget(m_symptom);
    column->addWidget(m_graph, 1);
    column->addLayout(foot);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::modelChanged, this, &QDialog::reject);
    connect(m_stop, &QPushButton::clicked, &m_lane, &JobLane::cancel);
    connect(m_save, &QPushButton::clicked, this, [this] {
        const QFileInfo model(QString::fromStdString(m_session.state().original->info().path));
        const QString folder = QFileDialog::getSaveFileName(
            this, tr("Save the Test in a New Folder"), model.dir().filePath(model.completeBaseName() + "_reduced"));
        if (!folder.isEmpty())
            save(folder);
    });
    connect(&m_lane, &JobLane::busyChanged, this, &ReductionDialog::updateState);
    session.watch(m_lane);
    m_lane.start(tr("Reducing"),
                 [this, judge, snapshot = session.snapshot(), stage = session.state().stage]() -> JobLane::Completion {
                     const auto showing = [&](const Reduction& best) {
                         return [this, best,
                                 shown = std::make_shared<const Stage>(makeStage(best.test.model, snapshot.registry))] {
                             showBest(best, shown);
                         };
                     };
                     try {
                         return showing(reduce(snapshot, stage->model, judge, [&](const Reduction& best) {
                             QMetaObject::invokeMethod(this, showing(best), Qt::QueuedConnection);
                         }));
                     } catch (const Error& error) {
                         return [this, problem = sentence(QString::fromUtf8(error.what()))] {
                             m_problem = problem;
                             updateState();
                         };
                     }
                 });
}

void ReductionDialog::showBest(const Reduction& best, const std::shared_ptr<const Stage>& stage)
{
    m_best = best;
    m_graph->setStage(stage, {});
    updateState();
}

void ReductionDialog::updateState()
{
    m_stop->setEnabled(m_lane.isBusy());
    m_save->setEnabled(m_best.has_value());
    m_random->setEnabled(m_best && m_best->randomized);
    m_symptom->setText(m_best ? QString::fromStdString(m_best->symptom) : QString());
    if (!m_problem.isEmpty() || !m_best) {
        m_headline->setText(!m_problem.isEmpty() ? m_problem
                            : m_lane.isBusy()    ? tr("Trying the whole model…")
                                                 : tr("Stopped."));
        return;
    }
    const QString state = m_best->isFinished ? tr("This is the smallest test that was found.")
                          : m_lane.isBusy()  ? tr("Looking for a smaller test…")
                                             : tr("Stopped; this is the best so far.");
    m_headline->setText(
        tr("%1 Nodes: %L2. Tries: %L3.").arg(state).arg(m_best->test.model.nodeCount()).arg(m_best->tries));
}

void ReductionDialog::save(const QString& folder)
{
    if (!m_best)
        return;
    Reduction chosen = *m_best;
    if (m_random->isChecked())
        chosen.test = chosen.randomized.value_or(chosen.test);
    m_session.write(folder, [chosen, folder, source = m_session.state().original->info().path] {
        writeReduction(chosen, folder.toStdString(), source, false);
    });
}

} // namespace opscope
