#include "views/findings/target_choice.h"

#include "core/analysis/targets/kernel_table.h"
#include "core/session/model_session.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/graph/graph_control.h"
#include "views/session.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QVBoxLayout>

namespace opscope {

TargetChoice::TargetChoice(Session& session)
    : m_session(session), m_targets(new QComboBox), m_note(makeNote("target-note"))
{
    m_targets->setObjectName("target");
    m_targets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_targets->addItem(tr("None"));
    for (const std::string& name : KernelTable::builtInNames())
        m_targets->addItem(lineText(KernelTable::builtIn(name)->title()), QString::fromStdString(name));
    m_targets->addItem(tr("From a File…"));
    auto* label = new QLabel(tr("Tar&get"));
    label->setBuddy(m_targets);
    setToolTip(tr("Lists and colours the nodes that this runtime would refuse"));
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->hide();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(8);
    row->addWidget(label);
    row->addWidget(m_targets, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(m_note);

    session.watch(m_lane);
    connect(&session, &Session::stageChanged, this, &TargetChoice::check);
    connect(m_targets, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index == m_targets->count() - 1)
            choose(QFileDialog::getOpenFileName(this, tr("Open a Target")));
        else
            check();
    });
}

void TargetChoice::choose(const QString& target)
{
    if (!target.isEmpty() && m_targets->findData(target) < 0) {
        const QSignalBlocker blocker(m_targets);
        m_targets->insertItem(m_targets->count() - 1, QFileInfo(target).fileName(), target);
    }
    m_targets->setCurrentIndex(target.isEmpty() ? 0 : m_targets->findData(target));
}

std::vector<Finding> TargetChoice::findings() const
{
    return m_checked.lock() == m_session.state().stage ? m_findings : std::vector<Finding>();
}

void TargetChoice::check()
{
    static const QString key = "target";
    m_lane.cancel();
    m_note->hide();
    if (!std::exchange(m_findings, {}).empty())
        emit changed();
    if (const auto& colouring = m_session.graph().state().colouring; colouring && colouring->key == key)
        m_session.graph().setColouring(nullptr);
    const std::string target = m_targets->currentData().toString().toStdString();
    if (target.empty() || !m_session.state().stage)
        return;
    m_lane.start(tr("Checking the target"),
                 [this, target, session = m_session.snapshot(), stage = m_session.state().stage] {
                     const KernelTable table = openTarget(target);
                     const std::vector<Finding> findings = session.refusals(stage->model, table);
                     Measure refused{key, tr("Refused nodes")};
                     for (const NodeId id : stage->model.nodes())
                         refused.values[id] = 0;
                     for (const Finding& finding : findings) {
                         if (finding.node != NodeId::None)
                             refused.values[finding.node] = 1;
                     }
                     QString note = findings.empty() ? tr("Its table has every op.") : QString();
                     if (!table.source().empty())
                         note += ' ' + tr("Source: %1.").arg(lineText(table.source()));
                     return [this, stage, findings, refused, note] {
                         m_checked = stage;
                         m_findings = findings;
                         m_note->setText(note.trimmed());
                         m_note->setVisible(!note.isEmpty());
                         if (!findings.empty())
                             m_session.graph().setColouring(std::make_shared<const Measure>(refused));
                         emit changed();
                     };
                 });
}

} // namespace opscope
