#include "app/window/file_menu.h"

#include "app/window/export_dialog.h"
#include "app/window/main_window.h"
#include "app/window/model_location.h"
#include "app/window/recent_files.h"
#include "app/window/sample_models.h"
#include "app/window/workspace/workspace_file.h"
#include "app/window/workspace/workspace_keeper.h"
#include "views/common/widgets.h"
#include "views/graph/graph_page.h"
#include "views/steps/conversion_control.h"

#include <QFileDialog>
#include <QMessageBox>

namespace opscope {

FileMenu::FileMenu(MainWindow& window, GraphPage& graph) : QMenu(tr("&File"), &window), m_window(window)
{
    using opscope::addAction;
    addOpening();
    m_reload = addAction(this, "restart", tr("Re&load Model"), Qt::CTRL | Qt::Key_R, [this] { m_window.reload(); });
    addSeparator();
    m_modelActions << addAction(this, "save", tr("&Save Workspace"), QKeySequence::Save, [this] { save(false); })
                   << addAction(this, "save-as", tr("Save Workspace &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                [this] { save(true); });
    addSeparator();
    m_export = addAction(this, "export", tr("&Export Model…"), Qt::CTRL | Qt::Key_E,
                         [this] { (new ExportDialog(m_window.document(), &m_window))->open(); });
    m_modelActions << addAction(this, "export-picture", tr("Export &Picture…"), {},
                                [&graph] { graph.exportPicture(false); });
    addSeparator();
    addAction(this, "close-tab", tr("&Close Tab"), Qt::CTRL | Qt::Key_W, [this] { emit m_window.closeWanted(); });
    addAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { emit m_window.quitWanted(); });

    enableActions();
    connect(&window.document().conversion(), &ConversionControl::changed, this, &FileMenu::enableActions);
    connect(&window.keeper(), &WorkspaceKeeper::changed, this, &FileMenu::enableActions);
}

void FileMenu::addOpening()
{
    using opscope::addAction;
    addAction(this, "new-tab", tr("&New Tab"), QKeySequence::New, [this] { emit m_window.newTabWanted(); });
    addAction(this, "open", tr("&Open…"), QKeySequence::Open, [this] { browse(); });
    addAction(this, "open-folder", tr("Open SavedModel &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
              [this] { browseFolder(); });
    QMenu* recent = addMenu(tr("Open &Recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { m_window.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = addMenu(tr("Open Sa&mple"));
    for (const SampleModel& sample : sampleModels())
        samples->addAction(sample.title, this, [this, file = sample.file] { m_window.openSample(file); });
}

void FileMenu::enableActions()
{
    const ConversionState& conversion = m_window.document().conversion().state();
    const bool hasModel = m_window.document().state().original && !m_window.keeper().isRestoring();
    for (QAction* action : m_modelActions)
        action->setEnabled(hasModel);
    m_reload->setEnabled(hasModel && m_window.document().stamp());
    m_export->setEnabled(hasModel && conversion.history && !conversion.isConverting);
}

void FileMenu::browse()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        &m_window, tr("Open a Model or Workspace"), QFileInfo(recentFiles().value(0)).path(),
        tr("Models and workspaces (*.onnx *.pb *.pbtxt *.meta *.tflite *.task *.prototxt *.caffemodel *.keras *.h5 "
           "*.pt2 *.zip *.tar *.gz *.tgz *.opscope);;All files (*)"));
    for (const QString& path : paths)
        m_window.open(path);
}

void FileMenu::browseFolder()
{
    const QString path =
        QFileDialog::getExistingDirectory(&m_window, tr("Open a SavedModel"), QFileInfo(recentFiles().value(0)).path());
    if (!path.isEmpty())
        m_window.open(path);
}

QString FileMenu::modelPath() const
{
    return QString::fromStdString(m_window.document().state().original->info().path);
}

void FileMenu::save(bool asksForName, const std::function<void()>& then)
{
    const QString known = m_window.keeper().path();
    if (!asksForName && !known.isEmpty())
        return m_window.keeper().save(known, then);
    auto* dialog = new QFileDialog(&m_window, tr("Save the Workspace"),
                                   known.isEmpty() ? pathBeside(modelPath(), workspaceEnding) : known,
                                   tr("Workspace (*.opscope)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(workspaceEnding);
    connect(dialog, &QFileDialog::fileSelected, this, [this, then](const QString& path) {
        if (isWorkspacePath(path))
            m_window.keeper().save(path, then);
        else
            emit m_window.document().failed(tr("A workspace's name must end in %1.").arg(workspaceEnding));
    });
    dialog->open();
}

void FileMenu::askAboutWork(const std::function<void()>& then)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Unsaved Work"),
                                tr("Save your work on %1 as a workspace?").arg(m_window.title()),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box->setObjectName("unsaved-work");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(tr("A workspace keeps the inputs, mappings, passes and edits. The model stays as it is."));
    box->setDefaultButton(QMessageBox::Save);
    connect(
        box, &QDialog::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save)
                save(false, then);
            else if (answer == QMessageBox::Discard)
                then();
        },
        Qt::QueuedConnection);
    box->open();
}

} // namespace opscope
