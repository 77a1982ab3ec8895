#include "views/values/values_panel.h"

#include "views/common/display_text.h"
#include "views/common/scaling_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/inputs/input_dialog.h"
#include "views/run/run_control.h"
#include "views/values/pin_bar.h"
#include "views/values/ports_model.h"
#include "views/values/visit_picker.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace opscope {

/// An axis gets the tokens if it has their number, unless that is a fixed size of the model and theirs is not.
static AxisLabels tokenLabels(const PortValue& value, const Stage& stage, const InputSet& inputs)
{
    AxisLabels labels;
    for (const auto& [input, setting] : inputs.settings()) {
        const std::vector<std::string>& tokens = setting.request.tokens;
        const Dims given = stage.facts.of(input).shape.value_or(Dims());
        const Dims dims = stage.facts.of(value.id).shape.value_or(Dims());
        if (tokens.size() < 2 || given.empty() || !value.data.isTensor() ||
            std::ssize(dims) != value.data.tensor().rank())
            continue;
        for (int64_t axis = 0; axis < std::ssize(dims); ++axis) {
            if (value.data.tensor().dim(axis) == std::ssize(tokens) &&
                (!dims[axis].isNumber() || given.back().isNumber()))
                std::ranges::transform(tokens, std::back_inserter(labels[axis]), lineText);
        }
    }
    return labels;
}

ValuesPanel::ValuesPanel(Session& session)
    : Panel(session), m_ports(new PortsModel(this)), m_overrides(makeNote("values-overrides")),
      m_status(makeNote("values-status")), m_visits(new VisitPicker), m_problem(makeNote("values-problem")),
      m_verdict(makeNote("values-verdict")), m_portList(makeTree("values-ports", m_ports)), m_viewer(new TensorViewer),
      m_pins(new PinBar(session))
{
    tint(m_overrides, &Theme::side);
    tint(m_problem, &Theme::problem);
    tint(m_verdict, &Theme::change);
    m_overrides->setTextFormat(Qt::RichText);
    m_overrides->setTextInteractionFlags(Qt::TextBrowserInteraction);
    // Names may differ only at their ends.
    m_portList->setTextElideMode(Qt::ElideMiddle);
    m_portList->setRootIsDecorated(false);
    m_portList->setHeaderHidden(true);
    m_portList->setAccessibleName(tr("Outputs and inputs"));
    m_portList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_portList->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_portList->header()->setMaximumSectionSize(170);
    m_viewer->setObjectName("values-viewer");
    m_viewer->attachTo(session);

    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeBar(), m_overrides, m_status, m_visits, m_problem, m_verdict, m_portList})
        column->addWidget(widget);
    column->addWidget(m_viewer, 1);
    column->addStretch();
    column->addWidget(m_pins);

    RunControl& run = session.run();
    connect(m_overrides, &QLabel::linkActivated, this, [&run] {
        std::vector<ValueId> values;
        for (const auto& [id, setting] : run.state().inputs.settings()) {
            if (run.state().inputs.isOverride(id))
                values.push_back(id);
        }
        run.resetInputs(values);
    });
    connect(m_portList->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ValuesPanel::showValue);
    connect(m_portList, &QTreeView::doubleClicked, this, &ValuesPanel::goToSource, Qt::QueuedConnection);
    connect(m_visits, &VisitPicker::visitChosen, &run.debugger(), &Debugger::showPlace);
    connect(&run, &RunControl::evaluationChanged, this, &ValuesPanel::takeEvaluation);
    connect(&run.debugger(), &Debugger::valuesWanted, this, &Panel::attentionWanted);
    takeEvaluation();
}

QToolBar* ValuesPanel::makeBar()
{
    using opscope::addAction;
    QAction* evaluate =
        addAction(this, "evaluate", tr("&Evaluate"), Qt::Key_F5, [this] { session().run().evaluate(); });
    QAction* follow = addAction(this, "follow", tr("Evaluate &Automatically"), {}, [] {});
    follow->setCheckable(true);
    follow->setIconText(tr("Auto"));
    follow->setToolTip(tr("Evaluate whenever the selection, the step or an input changes"));
    connect(follow, &QAction::toggled, &session().run().debugger(), &Debugger::setAutomatic);
    m_override = addAction(this, "override", tr("O&verride Value…"), {}, [this] { askOverride(); });
    m_override->setIcon(themedIcon("edit"));
    m_override->setIconText(tr("Override…"));
    m_override->setToolTip(tr("Give this tensor a value of your own"));
    m_pin = addAction(this, "pin", tr("P&in Value"), {},
                      [this] { m_pins->pin(currentValue()->id, currentValue()->data, surroundings()); });
    m_pin->setIconText(tr("Pin"));
    m_pin->setToolTip(tr("Keep this value, to see how another differs from it"));
    session().addSelectionAction(evaluate);
    session().addSelectionAction(m_override);

    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({evaluate, follow, m_override, m_pin});
    m_goToCulprit = addAction(bar, "culprit", tr("Go to Fault"), {}, [this] {
        session().reveal({evaluation()->culprit});
        session().run().evaluate();
    });
    m_goToCulprit->setIcon(themedIcon("invalid", Theme::current().problem));
    return bar;
}

const Evaluation* ValuesPanel::evaluation() const
{
    return session().run().state().evaluation.get();
}

const PortValue* ValuesPanel::currentValue() const
{
    return m_ports->valueAt(m_portList->currentIndex());
}

ValueId ValuesPanel::overriddenValue() const
{
    if (!state().stage)
        return ValueId::None;
    const auto& node = state().stage->model.find(state().selection.node);
    const ValueId output = node && !node->outputs.empty() ? node->outputs.front() : state().selection.value;
    // An op that cannot run is got past by giving its result.
    const bool cannotRun =
        node && output != ValueId::None && !state().stage->registry.resolve(state().stage->model, node->op);
    return currentValue() && !cannotRun ? currentValue()->id : output;
}

QString ValuesPanel::surroundings() const
{
    const std::optional<RunPlace>& place = evaluation()->place;
    return place ? lineText(describeSurroundings(state().stage->model, *place)) : QString();
}

void ValuesPanel::askOverride()
{
    auto* dialog = new InputDialog(session(), overriddenValue(), this);
    connect(dialog, &QDialog::accepted, &session().run(), &RunControl::evaluate);
    dialog->open();
}

void ValuesPanel::goToSource()
{
    if (const PortValue* value = currentValue()) {
        const Node* producer = state().stage->model.producer(value->id);
        session().reveal(producer ? Selection{producer->id} : Selection{.value = value->id});
        session().run().evaluate();
    }
}

void ValuesPanel::takeEvaluation()
{
    const Evaluation* shown = evaluation();
    // From one iteration to the next, the same port stays on show.
    const ValueId before = currentValue() ? currentValue()->id : ValueId::None;
    const NodeId last = std::exchange(m_shownNode, shown && shown->place ? shown->place->node : NodeId::None);
    const bool isSameNode = shown && last == m_shownNode && shown->visits.size() > 1 && shown->shownElement < 0;
    {
        const QSignalBlocker quiet(m_portList->selectionModel());
        m_ports->setEvaluation(session().run().state().evaluation);
        size_t row = shown ? shown->shownValue : 0;
        if (isSameNode && std::ranges::count(shown->values, before, &PortValue::id) > 0)
            row = std::ranges::find(shown->values, before, &PortValue::id) - shown->values.begin();
        m_portList->setCurrentIndex(m_ports->index(static_cast<int>(row), 0));
    }
    m_status->setText(statusText());
    m_status->setForegroundRole(shown ? QPalette::WindowText : QPalette::PlaceholderText);
    m_visits->setEvaluation(shown);
    for (const auto& [note, text] :
         {std::pair(m_problem, &Evaluation::problem), std::pair(m_verdict, &Evaluation::verdict)}) {
        note->setText(shown ? sentence(lineText(shown->*text)) : QString());
        note->setVisible(!note->text().isEmpty());
    }
    m_goToCulprit->setVisible(shown && shown->culprit != NodeId::None && shown->culprit != state().selection.node);
    m_pin->setVisible(!m_goToCulprit->isVisible());
    showOverrides();

    constexpr int mostRowsShown = 4;
    const int rows = std::min(m_ports->rowCount(), mostRowsShown);
    m_portList->setVisible(rows > 0);
    m_portList->setFixedHeight(std::max(rows * m_portList->sizeHintForRow(0) + 2, 0));
    showValue();
    if (shown && shown->shownElement >= 0)
        m_viewer->showElement(shown->shownElement);
}

void ValuesPanel::showOverrides()
{
    constexpr qsizetype mostNamed = 3;
    QStringList names;
    for (const auto& [id, setting] : session().run().state().inputs.settings()) {
        const QString name = lineText(setting.name).toHtmlEscaped();
        if (session().run().state().inputs.isOverride(id))
            names << (state().stage->model.find(id) ? name : tr("%1 (not at this step)").arg(name));
    }
    m_overrides->setVisible(!names.isEmpty());
    const QString list = names.mid(0, mostNamed).join(", ");
    m_overrides->setText(tr("Overridden: %1. <a href=\"remove\">Remove</a>")
                             .arg(names.size() > mostNamed
                                      ? tr("%1 and %2 more").arg(list, QString::number(names.size() - mostNamed))
                                      : list));
}

QString ValuesPanel::statusText() const
{
    const Evaluation* shown = evaluation();
    if (!shown) {
        return state().selection.isEmpty()
                   ? tr("Select a node and press F5 to see its values. With nothing selected, F5 runs the whole model.")
                   : tr("Press F5 to evaluate the selection. Only its ancestors run.");
    }
    QStringList facts{tr("step %1").arg(state().stage->position)};
    if (shown->place) {
        facts << surroundings();
    } else if (shown->nodesRun > 0) {
        facts << tr("nodes run: %1").arg(shown->nodesRun)
              << tr("%1 ms").arg(shown->seconds * 1000, 0, 'f', shown->seconds < 0.01 ? 1 : 0);
    }
    if (shown->usedSamples)
        facts << tr("sample inputs");
    facts.removeAll(QString());
    const QString subject =
        fontMetrics().elidedText(lineText(shown->subject), Qt::ElideMiddle, std::max(width() - 24, 200));
    const QString line = subject + " · " + facts.join(" · ");
    return fontMetrics().horizontalAdvance(line) < width() - 24 ? line : subject + '\n' + facts.join(" · ");
}

void ValuesPanel::showValue()
{
    const PortValue* value = currentValue();
    m_viewer->setVisible(value != nullptr);
    m_viewer->setLabels(value ? tokenLabels(*value, *state().stage, session().run().state().inputs) : AxisLabels());
    m_pin->setEnabled(value && !value->data.isDead());
    m_override->setEnabled(overriddenValue() != ValueId::None);
    if (!value || !value->real)
        return m_viewer->setData(value ? value->data : Data(), value ? lineText(value->name) : QString());
    QStringList notes;
    if (value->scaling)
        notes << scalingText(*value->scaling);
    if (value->clipped)
        notes << tr("%1 clipped").arg(*value->clipped);
    const QString note = notes.join(" · ");
    m_viewer->setFaces({{tr("As stored"), value->data, note}, {tr("Dequantised"), value->real, note}},
                       lineText(value->name));
}

} // namespace opscope
