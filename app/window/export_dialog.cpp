#include "app/window/export_dialog.h"

#include "app/window/document.h"
#include "app/window/model_location.h"
#include "core/analysis/targets/kernel_table.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/rewriting.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace opscope {
namespace {

QString exportDetails(const Conversion& conversion, const Export& prepared)
{
    const Model& model = conversion.result;
    QStringList lines;
    for (const std::string& caveat : prepared.caveats)
        lines << sentence(lineText(caveat)) + '\n';
    const auto addPorts = [&](const QString& title, const std::vector<Port>& ports) {
        lines << title;
        for (const Port& port : ports)
            lines << "    " + lineText(port.name) + ": " +
                         lineText(toString(prepared.facts.of(port.value).withoutContents()));
    };
    addPorts(ExportDialog::tr("Inputs"), model.mainGraph().inputs);
    addPorts(ExportDialog::tr("Outputs"), model.mainGraph().outputs);
    std::map<std::string, size_t> counts;
    for (const NodeId id : writtenNodes(model))
        ++counts[model.node(id).op.name];
    QStringList ops;
    for (const auto& [op, count] : counts)
        ops << QString("%1\u00A0×%2").arg(lineText(op), QString::number(count));
    return (lines << ExportDialog::tr("Ops") << "    " + ops.join(", ")).join('\n');
}

} // namespace

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new QFormLayout(this)), m_format(new QComboBox),
      m_opset(new QComboBox), m_target(new QComboBox), m_step(new QComboBox), m_headline(makeNote("export-headline")),
      m_details(new QPlainTextEdit),
      m_export(makeButton("export-write", tr("&Export…"), this, [this] { askForPath(); })),
      m_session(document.snapshot())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export the Model"));
    document.watch(m_lane);
    fillChoices();
    const auto addChoice = [this](const QString& label, QComboBox* choice, const QString& name) {
        choice->setObjectName(name);
        m_form->addRow(label, choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    };
    addChoice(tr("&Format:"), m_format, "export-format");
    addChoice(tr("&Opset:"), m_opset, "export-opset");
    addChoice(tr("&Target:"), m_target, "export-target");
    addChoice(tr("&Step:"), m_step, "export-step");
    m_form->setRowVisible(m_format, m_format->count() > 1);
    m_headline->setContentsMargins(0, 8, 0, 0);
    m_headline->setStyleSheet("font-weight: 600");
    m_details->setObjectName("export-details");
    m_details->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_export, QDialogButtonBox::ActionRole);
    m_form->addRow(m_headline);
    m_form->addRow(m_details);
    m_form->addRow(buttons);
    // Only once it is in the dialog does the dialog learn of it.
    m_export->setDefault(true);
    resize(680, 480);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Session::modelChanged, this, &QDialog::reject);
    preview();
}

void ExportDialog::fillChoices()
{
    const ModelInfo& info = m_session.original->info();
    const Goal& goal = m_session.options.goal;
    for (const Target& target : targets()) {
        if (target.dialect.empty() || target.dialect == info.dialect)
            m_format->addItem(lineText(target.title), QString::fromStdString(target.dialect));
    }
    m_opset->addItem(tr("Automatic"), 0);
    const auto own = info.opsets.find(onnxDomain);
    for (int opset = oldestWrittenOpset; opset <= newestOpset; ++opset)
        m_opset->addItem(own != info.opsets.end() && own->second == opset ? tr("%1, as in the file").arg(opset)
                                                                          : QString::number(opset),
                         opset);
    m_opset->setCurrentIndex(std::max(0, m_opset->findData(goal.opset)));
    m_target->addItem(tr("None"), QString());
    for (const std::string& name : KernelTable::builtInNames())
        m_target->addItem(lineText(KernelTable::builtIn(name)->title()), QString::fromStdString(name));
    if (goal.kernels && !KernelTable::builtIn(goal.kernelsName))
        m_target->addItem(lineText(goal.kernels->title()), QString::fromStdString(goal.kernelsName));
    m_target->setCurrentIndex(std::max(0, m_target->findData(QString::fromStdString(goal.kernelsName))));
    m_target->addItem(tr("From a File…"));
    m_step->addItems(
        {tr("After all passes that do not lower"),
         tr("Step %1, which is on show, with its variables frozen").arg(m_document.state().stage->position)});
}

ModelSession ExportDialog::chosenSession() const
{
    ModelSession session = m_document.snapshot();
    Goal& goal = session.options.goal;
    const std::string dialect = m_format->currentData().toString().toStdString();
    if (dialect.empty()) {
        goal.opset = m_opset->currentData().toInt();
        if (const std::string name = m_target->currentData().toString().toStdString(); name != goal.kernelsName)
            aimAt(goal, name);
    } else if (m_step->currentIndex() == 0) {
        goal = {.dialect = dialect, .opened = goal.opened};
    } else {
        const std::shared_ptr<const Stage>& stage = m_document.state().stage;
        session = {.original = {stage, &stage->model},
                   .options = {.passes = {"freeze-variables", "remove-dead"}, .goal = {dialect}}};
    }
    return session;
}

void ExportDialog::preview()
{
    if (!m_target->currentData().isValid()) {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a Target"));
        const QSignalBlocker blocker(m_target);
        if (!path.isEmpty())
            m_target->insertItem(1, QFileInfo(path).fileName(), path);
        m_target->setCurrentIndex(path.isEmpty() ? 0 : 1);
    }
    const bool isOnnx = m_format->currentIndex() == 0;
    m_form->setRowVisible(m_opset, isOnnx);
    m_form->setRowVisible(m_target, isOnnx);
    m_form->setRowVisible(m_step, !isOnnx);
    m_lane.cancel();
    m_conversion.reset();
    showPreview(tr("Converting…"), {}, false);
    try {
        m_session = chosenSession();
    } catch (const Error& error) {
        return showPreview(tr("It cannot be written"), QString::fromUtf8(error.what()), true);
    }
    m_lane.start(
        tr("Checking the model"),
        [this, session = m_session, history = m_document.conversion().state().history]() -> JobLane::Completion {
            try {
                const auto conversion = history && history->goal == session.options.goal
                                            ? history
                                            : std::make_shared<const Conversion>(session.convert());
                const Export prepared = session.prepareExport(*conversion);
                const QString format = lineText(targetOf(conversion->goal).title);
                const size_t count = writtenNodes(conversion->result).size();
                const QString headline =
                    prepared.opset > 0 ? tr("%1 at opset %2; nodes: %L3").arg(format).arg(prepared.opset).arg(count)
                                       : tr("%1; nodes: %L2").arg(format).arg(count);
                return [this, conversion, headline, details = exportDetails(*conversion, prepared)] {
                    m_conversion = conversion;
                    showPreview(headline, details, false);
                };
            } catch (const Error& error) {
                return [this, reason = sentence(QString::fromUtf8(error.what()))] {
                    showPreview(tr("It cannot be written"), reason, true);
                };
            }
        });
}

void ExportDialog::showPreview(const QString& headline, const QString& details, bool isRefusal)
{
    m_headline->setText(headline);
    m_headline->setForegroundRole(isRefusal ? QPalette::BrightText : QPalette::WindowText);
    m_details->setPlainText(details);
    m_export->setEnabled(m_conversion != nullptr);
}

void ExportDialog::askForPath()
{
    const Target& target = targetOf(m_conversion->goal);
    const QString ending = QString::fromStdString(target.ending);
    const QString path = QFileDialog::getSaveFileName(
        this, windowTitle(), pathBeside(QString::fromStdString(m_session.original->info().path), ".converted" + ending),
        QString("%1 (*%2)").arg(lineText(target.title), ending));
    if (!path.isEmpty())
        exportTo(path);
}

void ExportDialog::exportTo(const QString& path)
{
    m_document.exportModel(path, m_session, m_conversion);
    ConversionOptions options = m_document.conversion().state().options;
    if (m_conversion->goal.dialect.empty() && options.goal != m_conversion->goal) {
        options.goal = m_conversion->goal;
        m_document.conversion().changeOptions(tr("Set Opset and Target"), options);
    }
    accept();
}

} // namespace opscope
