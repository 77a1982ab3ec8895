#include "app/window/extract_dialog.h"

#include "app/window/model_location.h"
#include "core/session/cut_request.h"
#include "core/session/model_session.h"
#include "importers/onnx/test_folder.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/run/run_control.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace opscope {
namespace {

constexpr const char* separator = ", ";

/// Completes the last name of a list.
class NamesCompleter : public QCompleter {
public:
    NamesCompleter(const QStringList& names, QLineEdit* box) : QCompleter(names, box), m_box(box)
    {
        setFilterMode(Qt::MatchContains);
        setCaseSensitivity(Qt::CaseInsensitive);
    }

    QStringList splitPath(const QString& path) const override { return {path.section(separator, -1)}; }

    QString pathFromIndex(const QModelIndex& index) const override
    {
        QStringList names = m_box->text().split(separator);
        names.back() = QCompleter::pathFromIndex(index);
        return names.join(separator);
    }

private:
    QLineEdit* m_box;
};

std::vector<std::string> namesIn(const QLineEdit* box)
{
    std::vector<std::string> names;
    for (const QString& name : box->text().split(separator)) {
        if (!name.trimmed().isEmpty())
            names.push_back(name.trimmed().toStdString());
    }
    return names;
}

QString freeFolderBeside(const Model& model)
{
    const QString path = QString::fromStdString(model.info().path);
    QString folder = pathBeside(path, "_part");
    for (int number = 2; isOccupied(folder.toStdString()); ++number)
        folder = pathBeside(path, QString("_part%1").arg(number));
    return folder;
}

} // namespace

ExtractDialog::ExtractDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_state(session.state()), m_choices(new QButtonGroup(this)),
      m_folder(new QLineEdit(freeFolderBeside(*m_state.original))),
      m_replaces(new QCheckBox(tr("&Replace the test in this folder, which is not empty"))),
      m_remark(makeNote("extract-remark")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Extract as a Test Case"));
    setMinimumWidth(600);
    session.watch(m_lane);
    QLabel* purpose = makeNote("extract-purpose");
    purpose->setText(tr("Writes an ONNX model with the tensors that enter and leave it on the present inputs, in the "
                        "layout of ONNX's backend tests."));
    purpose->setContentsMargins(0, 0, 0, 6);
    m_remark->setContentsMargins({});
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    m_replaces->setObjectName("extract-replace");
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("&Extract"));
    m_buttons->button(QDialogButtonBox::Ok)->setObjectName("extract-ok");

    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    form->addRow(purpose);
    form->addRow(tr("Take"), makeChoices());
    form->addRow(tr("Folder"), makeFolderRow());
    form->addRow(QString(), m_replaces);
    form->addRow(QString(), m_remark);
    form->addRow(m_buttons);

    connect(m_choices, &QButtonGroup::idClicked, this, &ExtractDialog::findCut);
    connect(m_folder, &QLineEdit::textChanged, this, &ExtractDialog::updateButtons);
    connect(m_replaces, &QCheckBox::toggled, this, &ExtractDialog::updateButtons);
    connect(&m_lane, &JobLane::busyChanged, this, &ExtractDialog::updateButtons);
    connect(&session, &Session::modelChanged, this, &ExtractDialog::reject);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &ExtractDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &ExtractDialog::reject);
    resize(minimumWidth(), heightForWidth(minimumWidth()));
    findCut();
}

QLayout* ExtractDialog::makeChoices()
{
    const size_t count = m_state.selectedNodes.size();
    auto* choices = new QFormLayout;
    choices->setSpacing(6);
    const auto add = [&](Choice choice, const QString& name, const QString& text, bool isPossible) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        button->setEnabled(isPossible);
        m_choices->addButton(button, choice);
        choices->addRow(button);
    };
    add(Selected, "extract-selected", tr("The &selected nodes"), count > 0);
    add(Spanned, "extract-spanned", tr("The selected nodes and &all that lie between them"), count > 1);
    add(BetweenTensors, "extract-between", tr("Everything &between these tensors:"), true);
    m_choices->button(count > 0 ? Selected : BetweenTensors)->setChecked(true);

    const Model& model = m_state.stage->model;
    QStringList tensors;
    for (const ValueId value : model.valuesOf(graphAt(model, m_state.path))) {
        if (!model.value(value).initializer)
            tensors << QString::fromStdString(model.value(value).name);
    }
    m_from = makeNamesBox("extract-from", tr("The inputs"), tensors);
    m_to = makeNamesBox("extract-to", tr("The outputs"), tensors);
    if (count == 0 && model.producer(m_state.selection.value))
        m_to->setText(QString::fromStdString(model.value(m_state.selection.value).name));
    auto* ends = new QFormLayout;
    ends->setSpacing(6);
    ends->setContentsMargins(24, 0, 0, 0);
    ends->addRow(tr("&From"), m_from);
    ends->addRow(tr("&To"), m_to);
    choices->addRow(ends);
    for (const QLineEdit* box : {m_from, m_to}) {
        connect(box, &QLineEdit::textChanged, this, [this] {
            m_choices->button(BetweenTensors)->setChecked(true);
            findCut();
        });
    }
    return choices;
}

QLineEdit* ExtractDialog::makeNamesBox(const QString& name, const QString& placeholder, const QStringList& tensors)
{
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setPlaceholderText(placeholder);
    box->setToolTip(tr("Names of tensors, each but the last followed by a comma and a space"));
    box->setCompleter(new NamesCompleter(tensors, box));
    return box;
}

QLayout* ExtractDialog::makeFolderRow()
{
    m_folder->setObjectName("extract-folder");
    m_folder->setAccessibleName(tr("Folder"));
    auto* browse = new QPushButton(tr("C&hoose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getExistingDirectory(this, windowTitle(), QFileInfo(folder()).path());
        if (!chosen.isEmpty())
            m_folder->setText(chosen);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_folder, 1);
    row->addWidget(browse);
    return row;
}

QString ExtractDialog::folder() const
{
    const QString text = m_folder->text().trimmed();
    return text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

void ExtractDialog::findCut()
{
    m_cut.reset();
    const CutRequest request{{}, namesIn(m_from), namesIn(m_to), m_state.path};
    m_lane.start(
        tr("Finding the nodes"),
        [this, request, stage = m_state.stage, nodes = m_state.selectedNodes,
         choice = m_choices->checkedId()]() -> JobLane::Completion {
            const Model& model = stage->model;
            try {
                const Cut cut = choice == BetweenTensors
                                    ? cutOf(model, request)
                                    : cutOfNodes(model, choice == Spanned ? nodesBetween(model, nodes, nodes) : nodes,
                                                 request.path);
                const QString text =
                    stage->position == 0
                        ? tr("Nodes: %L1, of the model as it was opened.").arg(cut.nodes.size())
                        : tr("Nodes: %L1, of step %L2 of the conversion.").arg(cut.nodes.size()).arg(stage->position);
                return [this, cut, text] {
                    m_cut = cut;
                    showRemark(text, false);
                };
            } catch (const Error& error) {
                return [this, text = sentence(lineText(error.what()))] { showRemark(text, true); };
            }
        });
}

void ExtractDialog::showRemark(const QString& text, bool isProblem)
{
    m_remark->setText(text);
    m_remark->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
}

void ExtractDialog::updateButtons()
{
    const bool isTaken = isOccupied(folder().toStdString());
    m_replaces->setVisible(isTaken);
    m_buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(m_cut && !m_lane.isBusy() && !folder().isEmpty() && (!isTaken || m_replaces->isChecked()));
}

void ExtractDialog::accept()
{
    if (!m_cut)
        return;
    showRemark(tr("Running the model, and writing the part…"), false);
    m_lane.start(tr("Extracting"),
                 [this, state = m_state, cut = *m_cut, session = m_session.snapshot(), path = folder(),
                  replaces = m_replaces->isChecked()]() -> JobLane::Completion {
                     const Stage& stage = *state.stage;
                     try {
                         const Extract part = session.extract(stage.model, cut);
                         checkCancelled();
                         writeTestFolder(part, path.toStdString(), state.original->info().path, replaces);
                         return [this, path, failure = QString::fromStdString(part.failure)] {
                             if (failure.isEmpty())
                                 emit m_session.noted(tr("%1 was written.").arg(path));
                             else
                                 emit m_session.failed(
                                     tr("%1 was written without outputs, since the part fails: %2").arg(path, failure));
                             QDialog::accept();
                         };
                     } catch (const Error& error) {
                         return [this, text = QString::fromUtf8(error.what())] {
                             showRemark(tr("The part cannot be extracted: %1").arg(text), true);
                         };
                     }
                 });
}

void ExtractDialog::reject()
{
    m_lane.cancel();
    QDialog::reject();
}

} // namespace opscope
