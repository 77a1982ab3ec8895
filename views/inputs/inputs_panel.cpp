#include "views/inputs/inputs_panel.h"

#include "core/run/overrides.h"
#include "core/session/model_session.h"
#include "core/session/turns.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/inputs/dimensions_form.h"
#include "views/inputs/input_dialog.h"
#include "views/inputs/inputs_model.h"
#include "views/runtimes/runtime_dialog.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

InputsPanel::InputsPanel(Session& session) : Panel(session)
{
    using opscope::addAction;
    RunControl& run = session.run();
    auto* model = new InputsModel(session, this);
    QTreeView* table = makeTree("inputs-list", model);
    table->setRootIsDecorated(false);
    table->setAccessibleName(tr("Inputs and overrides"));
    table->setTextElideMode(Qt::ElideMiddle);
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    table->header()->setSectionResizeMode(InputsModel::ShapeColumn, QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(InputsModel::NameColumn, QHeaderView::Interactive);
    table->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("1x3x224x224"));
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto chosen = [=] { return model->inputsAt(table->currentIndex()); };
    const auto current = [=] { return chosen().size() == 1 ? chosen().front() : ValueId::None; };

    QAction* set = addAction(table, "set-input", tr("Set…"), {},
                             [=, this] { (new InputDialog(this->session(), current(), this))->open(); });
    set->setIcon(themedIcon("edit"));
    set->setToolTip(tr("Give the selected input a sample, a constant, typed values, a file, a picture or a sound"));
    QAction* reset =
        addAction(table, "reset-input", tr("Reset"), QKeySequence::Delete, [=, &run] { run.resetInputs(chosen()); });
    reset->setIcon(themedIcon("remove"));
    reset->setShortcutContext(Qt::WidgetShortcut);
    reset->setToolTip(tr("Remove the selected override, or return the selected input to its sample or default"));
    QAction* loadFile = addAction(this, "load-inputs", tr("&Load Inputs…"), Qt::CTRL | Qt::Key_L,
                                  [this] { load(InputDialog::chooseFile(this, *state().original)); });
    loadFile->setIcon(themedIcon("open"));
    loadFile->setIconText(tr("Load…"));
    addAction(this, "load-data-set", tr("Load a &Data Set…"), {},
              [this] { load(QFileDialog::getExistingDirectory(this, tr("Load a Folder of .npz Files or Pictures"))); });
    QAction* sentence = addAction(this, "type-sentence", tr("Type a Sen&tence…"), {}, [this] { askForText(); });
    sentence->setIconText(tr("Sentence…"));
    QAction* samples = addAction(this, "samples", tr("New &Samples"), {}, [this] { drawSamples(); });
    samples->setIcon(themedIcon("dice"));
    samples->setIconText(tr("Samples"));
    samples->setToolTip(tr("Draw samples from the next seed"));
    QAction* next = addAction(this, "next-turn", tr("Next T&urn"), Qt::CTRL | Qt::Key_G, [&run] { run.nextTurn(); });
    next->setIcon(themedIcon("step-forward"));
    next->setToolTip(tr("Feed the outputs back, and go on to the next token or the next window of sound (Ctrl+G)"));
    QAction* first =
        addAction(this, "first-turn", tr("&First Turn"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, [&run] { run.firstTurn(); });
    first->setIcon(themedIcon("first"));
    QToolBar* turns = makeToolBar();
    turns->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    turns->addActions({sentence, next, first});
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({loadFile, set, reset, samples});

    QLabel* hint = makeNote("inputs-note");
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(turns);
    column->addWidget(makeSampleBar());
    column->addWidget(new DimensionsForm(session));
    column->addWidget(table, 1);
    column->addWidget(hint);

    const auto update = [=, this, &run] {
        set->setEnabled(state().stage && chosen().size() <= 1 &&
                        (state().stage->model.find(current()) || !run.state().inputs.isOverride(current())));
        reset->setEnabled(
            std::ranges::any_of(chosen(), [&](ValueId id) { return run.state().inputs.settings().contains(id); }));
        next->setEnabled(state().stage && takesTurns(run.state().inputs));
        first->setEnabled(run.hasTakenTurns());
        turns->setVisible(run.state().inputs.language().tokens != ValueId::None || next->isEnabled() ||
                          first->isEnabled());
        hint->setText(model->guessesRank()
                          ? tr("Where the file states no shape, the sample is a scalar. Double-click the shape to set "
                               "it, as in 80x40, or load inputs.")
                          : tr("Double-click a shape or a value to type another, or drop a file on the window."));
        if (model->rowCount() == 0)
            hint->setText(tr("This model has no inputs."));
        hint->setForegroundRole(model->guessesRank() ? QPalette::WindowText : QPalette::PlaceholderText);
    };
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, update);
    connect(&session, &Session::stageChanged, this, update);
    connect(table, &QTreeView::doubleClicked, this, [set](const QModelIndex& index) {
        if (index.column() == InputsModel::NameColumn)
            set->trigger();
    });
    connect(model, &QAbstractItemModel::modelAboutToBeReset, this, [=, this] {
        m_current = GroupedModel::positionOf(table->currentIndex());
        m_openRows.clear();
        for (int row = 0; row < model->rowCount(); ++row) {
            if (table->isExpanded(model->index(row, 0)))
                m_openRows.push_back(row);
        }
    });
    connect(model, &QAbstractItemModel::modelReset, this, [=, this] {
        bool hasFamilies = false;
        for (int row = 0; row < model->rowCount(); ++row)
            hasFamilies |= model->hasChildren(model->index(row, 0));
        table->setRootIsDecorated(hasFamilies);
        table->resizeColumnToContents(InputsModel::NameColumn);
        table->setColumnWidth(InputsModel::NameColumn,
                              std::min(table->columnWidth(InputsModel::NameColumn),
                                       fontMetrics().horizontalAdvance("past_key_values.*.value") + 52));
        for (const int row : m_openRows)
            table->expand(model->index(row, 0));
        const QModelIndex same = model->indexOf(m_current);
        table->setCurrentIndex(same.isValid() ? same : model->index(0, 0));
        update();
        if (model->guessesRank())
            emit attentionWanted();
    });
    connect(&run, &RunControl::fileNeedsChoice, this, [this](std::optional<ValueId> input, const QString& path) {
        askAbout(input.value_or(ValueId::None), path);
    });
}

QWidget* InputsPanel::makeSampleBar()
{
    using opscope::addAction;
    RunControl& run = session().run();
    QAction* previous = addAction(this, "previous-sample", tr("Previous Sample of the Data Set"),
                                  Qt::CTRL | Qt::Key_Comma, [&run] { run.showSample(run.state().sample - 1); });
    previous->setIcon(themedIcon("back"));
    QAction* next = addAction(this, "next-sample", tr("Next Sample of the Data Set"), Qt::CTRL | Qt::Key_Period,
                              [&run] { run.showSample(run.state().sample + 1); });
    next->setIcon(themedIcon("forward"));
    QLabel* name = makeNote("sample-name");
    name->setWordWrap(false);
    name->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    name->setMinimumWidth(1);
    QToolBar* bar = makeToolBar();
    bar->addActions({previous, next});
    bar->addWidget(name);
    const auto update = [=, &run] {
        const RunState& now = run.state();
        bar->setVisible(now.sample < now.samples.size());
        previous->setEnabled(now.sample > 0);
        next->setEnabled(now.sample + 1 < now.samples.size());
        if (now.sample < now.samples.size())
            name->setText(tr("%1 of %2: %3")
                              .arg(now.sample + 1)
                              .arg(now.samples.size())
                              .arg(QFileInfo(lineText(now.samples[now.sample])).fileName()));
    };
    connect(&run, &RunControl::inputsChanged, this, update);
    update();
    return bar;
}

void InputsPanel::drawSamples()
{
    RunControl& run = session().run();
    const auto isGiven = [&](const auto& input) {
        return (input.second.data || input.second.fill) && isModelInput(*state().original, input.first);
    };
    if (std::ranges::none_of(run.state().inputs.settings(), isGiven))
        return run.useSamples(run.state().inputs.seed() + 1, true);
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("New Samples"),
                        tr("Replace the values that you gave the inputs with samples?"), QMessageBox::Cancel, this);
    box->setObjectName("replace-inputs");
    box->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const char* name, const QString& text, bool keepsGiven) {
        QPushButton* button = box->addButton(text, keepsGiven ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this,
                [&run, keepsGiven] { run.useSamples(run.state().inputs.seed() + 1, keepsGiven); });
        return button;
    };
    offer("replace-given", tr("&Replace Them"), false);
    box->setDefaultButton(QMessageBox::Cancel);
    if (run.state().inputs.usesSamples())
        box->setDefaultButton(offer("keep-given", tr("&Keep Them"), true));
    connect(&session(), &Session::modelChanged, box, &QDialog::reject);
    box->open();
}

void InputsPanel::askForText()
{
    auto* text = new QLineEdit;
    text->setObjectName("sentence");
    auto* tokenizer = new QLineEdit(QString::fromStdString(session().snapshot().tokenizerNearby()));
    tokenizer->setObjectName("tokenizer");
    tokenizer->setPlaceholderText(tr("The path of a tokenizer.json"));
    const RuntimeDialog::Purpose purpose{tr("Type a Sentence"),
                                         tr("Your tokenizers package turns it into the model's token ids."), tr("&Set"),
                                         "tokenizers"};
    auto* dialog = new RuntimeDialog(this, purpose, [=, this](const RuntimeChoice& choice) {
        session().run().loadText(text->text(), tokenizer->text().trimmed(), choice.python);
    });
    dialog->addRow(tr("Se&ntence"), text);
    dialog->addRow(tr("&Tokenizer"), tokenizer);
    text->setFocus();
    dialog->open();
}

void InputsPanel::load(const QString& path)
{
    if (path.isEmpty())
        return;
    emit attentionWanted();
    if (!session().run().offerFile(path))
        askAbout(ValueId::None, path);
}

void InputsPanel::askAbout(ValueId input, const QString& path)
{
    const Model& model = *session().run().state().inputs.model();
    const std::vector<Port> ports = model.mainGraph().inputs;
    if (ports.empty()) {
        emit session().failed(tr("This model has no inputs."));
        return;
    }
    emit attentionWanted();
    if (input != ValueId::None || ports.size() == 1) {
        if (input = input != ValueId::None ? input : ports.front().value; session().run().needsOptions(input, path))
            (new InputDialog(session(), input, this, path))->open();
        else
            session().run().loadInputs(input, path);
        return;
    }
    QStringList names;
    for (const Port& port : ports)
        names << lineText(port.name + "   " + toString(model.value(port.value).declared));
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QFileInfo(path).fileName());
    dialog->setLabelText(tr("Which input is this file for?"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(names);
    connect(&session(), &Session::modelChanged, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=, this](const QString& name) { askAbout(ports[names.indexOf(name)].value, path); });
    dialog->open();
}

} // namespace opscope
