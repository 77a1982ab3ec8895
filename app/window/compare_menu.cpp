#include "app/window/compare_menu.h"

#include "app/window/document.h"
#include "app/window/extract_dialog.h"
#include "app/window/job_status.h"
#include "app/window/model_location.h"
#include "importers/compared_files.h"
#include "importers/files.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/compare/compare_window.h"

#include <QFile>
#include <QFileDialog>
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
    addAction(this, "save-script", tr("Save the &Recording Script…"), {}, [this] {
        saveScript();
    })->setIcon(themedIcon("save"));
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
    if (!m_window) {
        m_window = new CompareWindow(m_document, parentWidget());
        m_window->statusBar()->addPermanentWidget(new JobStatus(m_document));
        connect(m_window, &CompareWindow::browseWanted, this, &CompareMenu::browse);
        connect(m_window, &CompareWindow::fileDropped, this, &CompareMenu::compareWith);
        for (const auto signal : {&Session::noted, &Session::failed})
            connect(&m_document, signal, m_window,
                    [this](const QString& text) { m_window->statusBar()->showMessage(text, 10000); });
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_window->compareWith(modelTitle(m_path), [file = m_path.toStdString(), options = m_document.openOptions()] {
        return openCounterpart(file, options);
    });
    showComparison();
}

} // namespace opscope
