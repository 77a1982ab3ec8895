#include "views/precision/precision_panel.h"

#include "core/base/atomic_file.h"
#include "core/session/precision.h"
#include "importers/open_model.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_control.h"
#include "views/precision/study_view.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace opscope {
namespace {

enum TypeEntry : uint8_t { HalfFloats, HalfPorts, ByExtremes, ByPercentiles };

/// Edits come and go only at the end, and every change is seen, so their number tells.
auto essenceOf(const ConversionOptions& options)
{
    return std::tuple(options.passes, options.skip, options.keepAsserts, options.outputs.size(), options.shapes,
                      options.edits.size(), options.skippedRewrites, options.onlyNodes, options.goal);
}

} // namespace

PrecisionPanel::PrecisionPanel(Session& session)
    : Panel(session), m_type(new QComboBox), m_maxError(new QDoubleSpinBox), m_summary(makeNote("precision-summary")),
      m_view(new StudyView(session))
{
    setObjectName("precision-panel");
    makeActions();
    layOut();
    session.watch(m_lane);
    connect(&session, &Session::modelChanged, this, &PrecisionPanel::forget);
    connect(&session.run(), &RunControl::inputsSet, this, &PrecisionPanel::forget);
    connect(&session.conversion(), &ConversionControl::changed, this, &PrecisionPanel::followConversion);
    connect(&session, &Session::selectionChanged, this, &PrecisionPanel::refresh);
    connect(&m_lane, &JobLane::busyChanged, this, &PrecisionPanel::refresh);
    connect(m_type, &QComboBox::currentIndexChanged, this, &PrecisionPanel::refresh);
    connect(&session, &Session::stageChanged, this, [this, &session] {
        if (const auto& colouring = session.graph().state().colouring;
            m_study && colouring && colouring->key == "precision")
            session.graph().setColouring(m_view->costs());
    });
    refresh();
}

void PrecisionPanel::makeActions()
{
    const auto add = [this](const QString& name, const QString& icon, const QString& text,
                            const std::function<void()>& run) {
        QAction* action = opscope::addAction(this, name, text, {}, run);
        action->setIcon(themedIcon(icon));
        return action;
    };
    const auto modelFile = [this] { return QFileInfo(QString::fromStdString(state().original->info().path)); };
    m_narrow = add("narrow", "run", tr("Narrow the Model"), [this] {
        narrow(!m_study ? Pins() : m_study->narrowing ? m_study->pins : pinsOfWideLayers(*m_study));
    });
    QAction* other = add("explain-narrowed", "open", tr("Explain a Narrowed Model…"), [=, this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open the Narrowed Form of This Model"), modelFile().path(),
                                         tr("Models (*.onnx *.tflite);;All files (*)"));
        if (!path.isEmpty())
            explain(path);
    });
    other->setIconText(tr("Explain…"));
    add("worst-sample", "input", tr("Go to the Worst Sample"),
        [this] { session().run().showSample(m_study->errors.samplesInOrder().front()); });
    m_pinActions = {add("pin-wide", "pin", tr("Pin Wide"), [this] { pin(false); }),
                    add("pin-narrow", "pin", tr("Pin Narrow"), [this] { pin(true); }),
                    add("unpin", "close", tr("Unpin, and Narrow Again"), [this] { pin({}); })};
    for (QAction* action : m_pinActions)
        session().addSelectionAction(action);
    add("save-wide-list", "save", tr("Save the List of Wide Nodes…"), [=, this] {
        const QString path =
            QFileDialog::getSaveFileName(this, tr("Save the List for ONNX Runtime's Converter"),
                                         modelFile().dir().filePath(modelFile().completeBaseName() + ".wide.json"));
        if (!path.isEmpty())
            saveWideList(path);
    });
    add("remove-narrowing", "remove", tr("Remove the Narrowing"), [this] {
        session().conversion().changeOptions(tr("Remove the Narrowing"),
                                             withoutNarrowing(session().conversion().state().options));
    });
}

void PrecisionPanel::layOut()
{
    m_type->setObjectName("precision-type");
    m_type->setAccessibleName(tr("Type"));
    m_type->addItems({"float16", tr("float16, ports too"), tr("int8, by extremes"), tr("int8, by percentiles")});
    m_maxError->setObjectName("precision-max-error");
    m_maxError->setAccessibleName(tr("Largest error"));
    m_maxError->setToolTip(tr("The norm of the difference over the norm of the signal, on the worst sample"));
    m_maxError->setPrefix(tr("Error up to "));
    m_maxError->setDecimals(4);
    m_maxError->setRange(1e-4, 100);
    m_maxError->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_maxError->setValue(usualMaxError);

    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins(6, 2, 6, 2);
    for (QWidget* choice : std::initializer_list<QWidget*>{m_type, m_maxError})
        row->addWidget(choice);
    bar->addWidget(choices);
    for (QAction* action : actions()) {
        if (action->objectName() == "worst-sample" || action->objectName() == "save-wide-list")
            bar->addSeparator();
        bar->addAction(action);
        if (QStringList{"worst-sample", "unpin", "save-wide-list", "remove-narrowing"}.contains(action->objectName()))
            qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(m_summary);
    column->addWidget(m_view, 1);
}

void PrecisionPanel::explain(const QString& narrowedModel)
{
    emit attentionWanted();
    const QString name = QFileInfo(narrowedModel).fileName();
    m_lane.start(tr("Explaining %1").arg(name), [=, this, snapshot = session().snapshot()] {
        const auto study =
            std::make_shared<const Study>(studyNarrowed(snapshot, openModel(narrowedModel.toStdString())));
        return [=, this] {
            m_explained = name;
            m_type->setCurrentIndex(isFloat(study->type) ? HalfFloats : ByExtremes);
            showStudy(study);
        };
    });
}

void PrecisionPanel::narrow(const Pins& pins, const std::shared_ptr<const Study>& earlier)
{
    emit attentionWanted();
    const int entry = earlier ? m_prepared.first : m_type->currentIndex();
    const bool narrowsPorts = entry == HalfPorts;
    m_lane.start(tr("Narrowing"), [=, this, snapshot = session().snapshot(), maxError = m_maxError->value(),
                                   kept = m_prepared.first == entry ? m_prepared.second : nullptr] {
        const auto narrower = kept ? kept
                                   : std::make_shared<const Narrower>(makeNarrower(
                                         snapshot, entry <= HalfPorts ? DType::Float16 : DType::Int8,
                                         entry == ByPercentiles ? Calibration::Percentile : Calibration::MinMax));
        const auto study =
            std::make_shared<const Study>(earlier ? narrower->repin(*earlier, pins) : narrower->search(maxError, pins));
        return [=, this, options = withNarrowing(snapshot.options, *study, narrowsPorts)] {
            if (narrower != m_prepared.second)
                m_results.clear();
            m_prepared = {entry, narrower};
            m_results.push_back(study);
            showStudy(study);
            if (earlier || meetsGoal(*study, maxError))
                session().conversion().changeOptions(earlier ? tr("Pin") : tr("Narrow"), options);
            else
                emit session().failed(
                    tr("No narrowing keeps the error within %1, so the conversion stays as it is.").arg(maxError));
        };
    });
}

void PrecisionPanel::pin(std::optional<bool> isNarrow)
{
    Pins pins = m_study->pins;
    for (const NodeId id : state().selectedNodes) {
        for (const NodeId origin : state().stage->model.node(id).origins()) {
            if (isNarrow)
                pins[origin] = *isNarrow;
            else
                pins.erase(origin);
        }
    }
    narrow(pins, isNarrow ? m_study : nullptr);
}

void PrecisionPanel::saveWideList(const QString& path)
{
    session().write(path, [path, original = state().original, study = m_study] {
        writeFileAtomically(path.toStdString(), wideListOf(*original, *study));
    });
}

void PrecisionPanel::showStudy(std::shared_ptr<const Study> study)
{
    m_study = std::move(study);
    m_view->setStudy(m_study, m_maxError->value());
    if (const auto& colouring = session().graph().state().colouring;
        m_study || (colouring && colouring->key == "precision"))
        session().graph().setColouring(m_study ? m_view->costs() : nullptr);
    refresh();
}

void PrecisionPanel::followConversion()
{
    const ConversionControl& conversion = session().conversion();
    const ConversionOptions before = std::exchange(m_options, withoutNarrowing(conversion.state().options));
    if (std::exchange(m_mappings, conversion.registryChanges()) != conversion.registryChanges() ||
        essenceOf(before) != essenceOf(m_options))
        forget();
    if (std::exchange(m_applied, conversion.state().options.narrowing) != conversion.state().options.narrowing &&
        m_applied) {
        const auto result = std::ranges::find(m_results, m_applied, &Study::narrowing);
        showStudy(result == m_results.end() ? nullptr : *result);
    }
    refresh();
}

void PrecisionPanel::forget()
{
    m_lane.cancel();
    m_prepared = {};
    m_results.clear();
    showStudy(nullptr);
}

QString PrecisionPanel::statusText() const
{
    const size_t samples = session().run().state().samples.size();
    if (!m_study && m_applied)
        return tr("The conversion has %n node(s) in %1. Narrow again to see the errors.", nullptr,
                  static_cast<int>(m_applied->nodes.size()))
            .arg(lineText(toString(m_applied->type)));
    if (!m_study)
        return samples == 0
                   ? tr("Ranges and errors need real inputs. Load a data set: a folder of .npz files or of pictures.")
                   : tr("Narrow this model as far as the error allows, or explain a form of it that another tool has "
                        "narrowed.");
    const QString summary = QString::fromStdString(summaryOf(*m_study) + ' ' + join(m_study->notes, " "));
    if (!m_study->narrowing)
        return m_explained + ": " + summary;
    return m_study->narrowing == m_applied ? summary : tr("Not applied.") + ' ' + summary;
}

void PrecisionPanel::refresh()
{
    const bool isReady = state().stage && !m_lane.isBusy();
    const bool isOurs = m_study && m_study->narrowing;
    const auto enable = [this](const char* name, bool isEnabled) { findChild<QAction*>(name)->setEnabled(isEnabled); };
    m_narrow->setEnabled(isReady);
    m_narrow->setIconText(m_study && !isOurs ? tr("Repair") : tr("Narrow"));
    enable("explain-narrowed", isReady);
    enable("worst-sample", m_study && m_study->samples.size() > 1);
    enable("save-wide-list", isOurs);
    enable("remove-narrowing", m_applied != nullptr);
    for (QAction* action : m_pinActions) {
        action->setVisible(isOurs);
        action->setEnabled(isReady && isOurs && !state().selectedNodes.empty());
    }
    m_summary->setText(statusText());
    m_summary->setAlignment(m_study ? Qt::AlignLeft : Qt::AlignCenter);
    m_summary->setForegroundRole(m_study ? QPalette::WindowText : QPalette::PlaceholderText);
    m_view->setVisible(m_study != nullptr);
}

} // namespace opscope
