#include "app/window/compare_menu.h"

#include "app/window/document.h"
#include "app/window/extract_dialog.h"
#include "app/window/job_status.h"
#include "app/window/model_location.h"
#include "core/session/runtime_profile.h"
#include "importers/compared_files.h"
#include "importers/files.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/compare/compare_window.h"
#include "views/compare/diff_window.h"
#include "views/runtimes/numbers_dialog.h"
#include "views/runtimes/reduction_dialog.h"
#include "views/runtimes/runtime_dialog.h"

#include <QFile>
#include <QFileDialog>
#include <QLineEdit>
#include <QStatusBar>

namespace opscope {

CompareMenu::CompareMenu(Document& document, QWidget* window) : QMenu(tr("Co&mpare"), window), m_document(document)
{
    using opscope::addAction;
    m_compare = addAction(this, "compare", tr("&Compare…"), Qt::CTRL | Qt::Key_D, [this] { showComparison(); });
    m_compare->setIconText(tr("Compare…"));
    m_compare->setToolTip(tr("Find where this model and another, or a recording of its tensors, part"));
    addAction(this, "compare-with", tr("Compare with &Another File…"), {}, [this] {
        browse();
    })->setIcon(themedIcon("open"));
    addAction(this, "diff", tr("Show the C&hanges in Another Version…"), {}, [this] {
        const QString path = QFileDialog::getOpenFileName(
            parentWidget(), tr("Open Another Version of the Model"),
            QFileInfo(QString::fromStdString(m_document.state().original->info().path)).path(),
            tr("Models (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel);;All files (*)"));
        if (!path.isEmpty())
            diffWith(path);
    })->setIcon(themedIcon("go-to-change"));
    addAction(this, "save-script", tr("Save the &Recording Script…"), {}, [this] {
        saveScript();
    })->setIcon(themedIcon("save"));
    addSeparator();
    addRuntimeActions();
    addSeparator();
    QAction* extract = addAction(this, "extract", tr("E&xtract as a Test Case…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                                 [this] { (new ExtractDialog(m_document, parentWidget()))->open(); });
    extract->setEnabled(false);
    document.addSelectionAction(extract);
    connect(&document, &Session::modelChanged, this, [this, extract] {
        extract->setEnabled(true);
        // What suited the last model is unlikely to suit this one.
        delete std::exchange(m_window, nullptr);
        m_path.clear();
    });
}

CompareMenu::~CompareMenu()
{
    delete m_window;
    delete m_reduction;
    delete m_numbers;
    delete m_diff;
}

void CompareMenu::diffWith(const QString& path)
{
    delete m_diff;
    const QString own = QString::fromStdString(m_document.state().original->info().path);
    // Two versions often differ only in their folders.
    const bool areNamesakes = modelTitle(own) == modelTitle(path);
    const auto titleOf = [&](const QString& file) {
        return areNamesakes ? QFileInfo(file).dir().dirName() + '/' + modelTitle(file) : modelTitle(file);
    };
    m_diff = new DiffWindow(
        m_document, titleOf(own), titleOf(path),
        [file = path.toStdString(), options = m_document.openOptions()] { return openModel(file, options); },
        parentWidget());
    m_diff->show();
}

void CompareMenu::addRuntimeActions()
{
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& shortcut,
                            const std::function<void()>& run) {
        QAction* action = opscope::addAction(this, name, text, shortcut, run);
        action->setEnabled(false);
        connect(&m_document, &Session::modelChanged, action, [action] { action->setEnabled(true); });
    };
    add("compare-runtime", tr("Compare with &My Runtime…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y, [this] {
        const RuntimeDialog::Purpose purpose{tr("Compare with My Runtime"),
                                             tr("Runs the model in your runtime, with its optimisations on. If that "
                                                "goes wrong, finds the first wrong tensor and the optimiser at fault."),
                                             tr("&Compare")};
        (new RuntimeDialog(parentWidget(), purpose, [this](const RuntimeChoice& choice) {
            startComparing(lineText(choice.name), [choice] { return choice; });
        }))->open();
    });
    add("reduce", tr("Re&duce the Fault…"), {}, [this] { reduce(); });
    add("profile", tr("&Profile in My Runtime…"), {}, [this] {
        const RuntimeDialog::Purpose purpose{
            tr("Profile in My Runtime"),
            tr("Colours the graph by the time that your runtime takes for each node, on the present inputs."),
            tr("Pro&file")};
        (new RuntimeDialog(parentWidget(), purpose, [this](const RuntimeChoice& choice) {
            openNumbers(tr("Profile"), [choice, session = m_document.snapshot()](const Model& model) {
                return numbersOf(profileLive(session, model, choice), model);
            });
        }))->open();
    });
    add("node-numbers", tr("Colour by &Numbers from a File…"), {}, [this] {
        const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Open Numbers for the Nodes"), {},
                                                          tr("Tables (*.csv *.tsv *.txt *.json);;All files (*)"));
        if (!path.isEmpty())
            showNumbers(path);
    });
}

void CompareMenu::reduce()
{
    auto* command = new QLineEdit;
    command->setObjectName("reduce-command");
    command->setPlaceholderText(tr("Optional: gets a test's folder, and its exit status takes the runtime's place"));
    const RuntimeDialog::Purpose purpose{
        tr("Reduce the Fault"),
        tr("Looks for the fewest nodes and the smallest inputs that still fail in the same way."), tr("Re&duce")};
    auto* dialog = new RuntimeDialog(parentWidget(), purpose, [this, command](const RuntimeChoice& choice) {
        const std::string check = command->text().trimmed().toStdString();
        delete m_reduction;
        m_reduction = new ReductionDialog(
            m_document, check.empty() ? ReductionJudge(choice) : CheckCommand{check, choice.patience}, parentWidget());
        m_reduction->show();
    });
    dialog->addRow(tr("Co&mmand"), command);
    dialog->open();
}

void CompareMenu::showNumbers(const QString& path)
{
    openNumbers(QFileInfo(path).fileName(),
                [path](const Model& model) { return readNodeNumbers(path.toStdString(), model); });
}

void CompareMenu::openNumbers(const QString& title, std::function<NodeNumbers(const Model&)> make)
{
    delete m_numbers;
    m_numbers = new NumbersDialog(m_document, title, std::move(make), parentWidget()->window());
    m_numbers->show();
}

void CompareMenu::showComparison()
{
    if (!m_window) {
        browse();
        return;
    }
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
}

void CompareMenu::browse()
{
    const QString near =
        m_path.isEmpty() ? pathBeside(QString::fromStdString(m_document.state().original->info().path), {}) : m_path;
    auto* dialog = new QFileDialog(
        m_window && m_window->isVisible() ? m_window : parentWidget(), tr("Compare with a Model or a Recording"),
        QFileInfo(near).path(),
        tr("Models and recordings (*.onnx *.pb *.pbtxt *.meta *.tflite *.prototxt *.caffemodel *.npz);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &CompareMenu::compareWith, Qt::QueuedConnection);
    dialog->open();
}

void CompareMenu::saveScript()
{
    auto* dialog = new QFileDialog(parentWidget(), tr("Save the Script That Records ONNX Runtime or TensorFlow"),
                                   "record_tensors.py");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_document.write(path, [path] {
            QFile script(":/tools/record_tensors.py");
            if (!script.open(QFile::ReadOnly))
                throw Error(script.errorString().toStdString());
            writeFileAtomically(path.toStdString(), script.readAll().toStdString());
        });
    });
    dialog->open();
}

void CompareMenu::compareWith(const QString& path)
{
    m_path = QFileInfo(path).absoluteFilePath();
    startComparing(modelTitle(m_path), [file = m_path.toStdString(), options = m_document.openOptions()] {
        return openCounterpart(file, options);
    });
}

void CompareMenu::startComparing(const QString& title, std::function<Counterpart()> open)
{
    if (!m_window) {
        m_window = new CompareWindow(m_document, parentWidget());
        m_window->statusBar()->addPermanentWidget(new JobStatus(m_document));
        connect(m_window, &CompareWindow::browseWanted, this, &CompareMenu::browse);
        connect(m_window, &CompareWindow::fileDropped, this, &CompareMenu::compareWith);
        for (const auto signal : {&Session::noted, &Session::failed})
            connect(&m_document, signal, m_window,
                    [this](const QString& text) { m_window->statusBar()->showMessage(text, 10000); });
    }
    m_window->compareWith(title, std::move(open));
    showComparison();
}

} // namespace opscope
