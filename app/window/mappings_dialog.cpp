#include "app/window/mappings_dialog.h"

#include "app/window/document.h"
#include "core/rewrite/mapping_trial.h"
#include "importers/mappings/mapping_file.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"

#include <QCompleter>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace opscope {
namespace {

QCompleter* opCompleter(QObject* parent)
{
    QStringList names;
    for (const OpDefinition* definition : Registry::builtIns())
        names << QString::fromStdString(toString(OpId{definition->domain, definition->name}));
    names.removeDuplicates();
    names.sort();
    auto* completer = new QCompleter(names, parent);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    return completer;
}

} // namespace

MappingsDialog::MappingsDialog(Document& document, QWidget* parent) : QDialog(parent), m_document(document)
{
    setWindowTitle(tr("Op Mappings"));
    document.watch(m_trial);
    auto* explanation = new QLabel(tr("A mapping makes an unknown op run and convert. For an op that opscope knows, it "
                                      "changes only how the op is converted."));
    explanation->setWordWrap(true);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    sides->addLayout(makeList(), 2);
    sides->addLayout(makeForm(), 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->addButton(m_apply, QDialogButtonBox::ApplyRole);
    m_apply->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(explanation);
    column->addLayout(sides, 1);
    column->addWidget(buttons);
    resize(800, 420);
    m_from->setFocus();
    listMappings();
    checkForm();
}

QLayout* MappingsDialog::makeList()
{
    m_list = new QListWidget;
    m_list->setObjectName("mappings-list");
    connect(m_list, &QListWidget::currentRowChanged, this, &MappingsDialog::showMapping);
    m_remove = makeButton("remove-mapping", tr("&Remove"), this, [this] {
        change([row = m_list->currentRow()](Registry& registry) { registry.removeMapping(row); });
    });
    m_save = makeButton("save-mappings", tr("&Save…"), this, [this] { save(); });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_remove);
    buttons->addWidget(makeButton("load-mappings", tr("&Load…"), this, [this] { load(); }));
    buttons->addWidget(m_save);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_list);
    column->addLayout(buttons);
    return column;
}

QLayout* MappingsDialog::makeForm()
{
    m_from = new QLineEdit;
    m_from->setObjectName("mapping-from");
    m_from->setPlaceholderText("com.example::Gate");
    m_as = new QLineEdit;
    m_as->setObjectName("mapping-as");
    m_as->setPlaceholderText(tr("A known op, such as tf::AddV2"));
    m_as->setCompleter(opCompleter(this));
    m_body = makeCodeEdit("mapping-body");
    m_body->setPlaceholderText("(x) => (y) { g = Sigmoid(x) y = Mul(x, g) }");
    m_problem = makeNote("mapping-problem");
    m_problem->setContentsMargins({});
    m_problem->setFixedHeight(fontMetrics().lineSpacing() * 3);
    m_problem->setAlignment(Qt::AlignTop);
    m_apply = makeButton("apply-mapping", tr("&Apply Mapping"), this,
                         [this] { change([this](Registry& registry) { registry.addMapping(mappingInForm()); }); });
    connect(m_from, &QLineEdit::textChanged, this, &MappingsDialog::checkForm);
    connect(m_as, &QLineEdit::textChanged, this, &MappingsDialog::checkForm);
    connect(m_body, &QPlainTextEdit::textChanged, this, &MappingsDialog::checkForm);

    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(tr("&Op:"), m_from);
    form->addRow(tr("&Treat as:"), m_as);
    form->addRow(tr("Or ONNX &body:"), m_body);
    form->addRow(QString(), m_problem);
    return form;
}

void MappingsDialog::propose(const OpId& op)
{
    m_from->setText(QString::fromStdString(toString(op)));
    m_as->setFocus();
}

void MappingsDialog::listMappings()
{
    m_list->clear();
    for (const Mapping& mapping : m_document.conversion().state().registry.mappings())
        m_list->addItem(lineText(toString(mapping.from)) + " → " +
                        (mapping.as ? lineText(toString(*mapping.as)) : tr("a body")));
    m_remove->setEnabled(false);
    m_save->setEnabled(m_list->count() > 0 || !m_document.conversion().state().registry.rules().empty());
}

void MappingsDialog::showMapping(int row)
{
    const std::vector<Mapping> mappings = m_document.conversion().state().registry.mappings();
    m_remove->setEnabled(row >= 0);
    if (row < 0 || row >= std::ssize(mappings))
        return;
    m_edited = mappings[row];
    m_from->setText(QString::fromStdString(toString(m_edited->from)));
    m_as->setText(m_edited->as ? QString::fromStdString(toString(*m_edited->as)) : QString());
    m_body->setPlainText(QString::fromStdString(m_edited->bodyText));
}

Mapping MappingsDialog::mappingInForm() const
{
    const std::string from = m_from->text().trimmed().toStdString();
    const Mapping base = m_edited && toString(m_edited->from) == from ? *m_edited : Mapping();
    Mapping mapping = makeMapping(from, m_as->text().trimmed().toStdString(),
                                  m_body->toPlainText().trimmed().toStdString(), base.opset);
    mapping.firstVersion = base.firstVersion;
    mapping.lastVersion = base.lastVersion;
    return mapping;
}

void MappingsDialog::checkForm()
{
    m_trial.cancel();
    m_problem->clear();
    m_apply->setEnabled(false);
    if (m_from->text().isEmpty() || (m_as->text().isEmpty() && m_body->document()->isEmpty()))
        return;
    try {
        startTrial(mappingInForm());
        m_apply->setEnabled(true);
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void MappingsDialog::startTrial(const Mapping& mapping)
{
    m_trial.start(tr("Trying the mapping"),
                  [this, mapping, model = m_document.state().original,
                   registry = m_document.conversion().state().registry]() -> JobLane::Completion {
                      try {
                          return [this, count = static_cast<int>(tryMapping(*model, registry, mapping))] {
                              m_problem->setForegroundRole(QPalette::PlaceholderText);
                              m_problem->setText(count == 0 ? tr("This model has no such node.")
                                                            : tr("Nodes of this model that it fits: %L1.").arg(count));
                          };
                      } catch (const Error& error) {
                          return [this, problem = QString::fromUtf8(error.what())] { showProblem(problem); };
                      }
                  });
}

void MappingsDialog::showProblem(const QString& problem)
{
    m_problem->setForegroundRole(QPalette::BrightText);
    m_problem->setText(sentence(problem));
}

void MappingsDialog::change(const std::function<void(Registry&)>& edit)
{
    try {
        Registry registry = m_document.conversion().state().registry;
        edit(registry);
        m_document.conversion().setRegistry(registry);
        listMappings();
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

void MappingsDialog::load()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Load Mappings"), {}, tr("Op mappings (*.json);;All files (*)"));
    if (path.isEmpty())
        return;
    change([&](Registry& registry) { registry = readMappings(path.toStdString(), registry); });
}

void MappingsDialog::save()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save Mappings"), "ops.json", tr("Op mappings (*.json)"));
    try {
        if (!path.isEmpty() && m_document.mayWrite(path))
            writeMappings(m_document.conversion().state().registry, path.toStdString());
    } catch (const Error& error) {
        showProblem(QString::fromUtf8(error.what()));
    }
}

} // namespace opscope
