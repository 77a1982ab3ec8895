#include "app/window/workspace/workspace_keeper.h"

#include "app/window/document.h"
#include "app/window/workspace/capture.h"
#include "app/window/workspace/workspace_file.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

namespace opscope {

WorkspaceKeeper::WorkspaceKeeper(Document& document, GraphPage& page) : m_document(document), m_page(page)
{
    document.watch(m_reading);
    document.watch(m_saving);
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(1000);
    connect(&m_copyTimer, &QTimer::timeout, this, &WorkspaceKeeper::keepCopy);
    connect(&m_copying, &JobLane::failed, this, [this](const QString& message) {
        emit m_document.noted(tr("Unsaved work would not survive a crash: %1").arg(message));
    });
    connect(&document, &Session::modelChanged, this, &WorkspaceKeeper::startAfresh);
    connect(&document.run(), &RunControl::inputsChanged, this, &WorkspaceKeeper::followWork, Qt::QueuedConnection);
    connect(&document.conversion(), &ConversionControl::changed, this, &WorkspaceKeeper::followWork,
            Qt::QueuedConnection);
}

WorkspaceKeeper::~WorkspaceKeeper()
{
    delete m_restoration;
}

void WorkspaceKeeper::startAfresh()
{
    if (m_restoration)
        return;
    m_path.clear();
    m_savedDigest = workDigest(captureWorkspace(m_document, nullptr));
    followWork();
}

void WorkspaceKeeper::followWork()
{
    if (m_restoration || !m_document.state().original)
        return;
    const QByteArray before = std::exchange(m_digest, workDigest(captureWorkspace(m_document, nullptr)));
    if (!hasUnsavedWork())
        m_copy.reset();
    else if (before != m_digest || !m_copy)
        m_copyTimer.start();
    emit changed();
}

std::function<void()> WorkspaceKeeper::writerFor(const QString& path)
{
    return [path, workspace = captureWorkspace(m_document, &m_page), stamp = m_document.stamp()]() mutable {
        workspace.hash = stamp ? stamp->hash() : QString();
        writeWorkspace(workspace, path);
    };
}

void WorkspaceKeeper::keepCopy()
{
    if (m_restoration || !hasUnsavedWork())
        return;
    if (!m_copy)
        m_copy = std::make_shared<RecoveryFile>();
    // The job holds the file, so that it is not removed before it is written.
    m_copying.start({}, [copy = m_copy, write = writerFor(m_copy->path())] {
        write();
        return [] {};
    });
}

void WorkspaceKeeper::save(const QString& path, const std::function<void()>& then)
{
    if (m_restoration || !m_document.mayWrite(path))
        return;
    m_saving.start(tr("Writing %1").arg(QFileInfo(path).fileName()),
                   [this, path, then, write = writerFor(path), model = m_document.state().original,
                    digest = workDigest(captureWorkspace(m_document, nullptr))] {
                       write();
                       return [this, path, then, model, digest] {
                           if (model == m_document.state().original) {
                               m_path = path;
                               m_savedDigest = digest;
                               followWork();
                           }
                           emit m_document.noted(tr("%1 was written.").arg(path));
                           emit m_document.fileOpened(path);
                           if (then)
                               then();
                       };
                   });
}

void WorkspaceKeeper::open(const QString& path)
{
    read(path, [this, absolute = QFileInfo(path).absoluteFilePath()](bool isWhole) {
        // Saving over it unasked would lose what was left out.
        m_path = isWhole ? absolute : QString();
        m_savedDigest = workDigest(captureWorkspace(m_document, nullptr));
        emit m_document.fileOpened(absolute);
    });
}

void WorkspaceKeeper::recover(const QString& path)
{
    read(path, [this, path](bool isWhole) {
        m_path.clear();
        m_savedDigest.clear();
        if (isWhole) {
            m_copy = std::make_shared<RecoveryFile>();
            QFile::rename(path, m_copy->path());
        }
    });
}

void WorkspaceKeeper::reopen(const OpenOptions& part)
{
    if (m_restoration)
        return;
    Workspace workspace = captureWorkspace(m_document, &m_page);

    workspace.part = part;
    restore(workspace, false, [this, hadUnsavedWork = hasUnsavedWork()](bool) {
        if (!hadUnsavedWork && m_path.isEmpty())
            m_savedDigest = workDigest(captureWorkspace(m_document, nullptr));
    });
}

void WorkspaceKeeper::read(const QString& path, const std::function<void(bool)>& adopt)
{
    m_reading.start(tr("Opening %1").arg(QFileInfo(path).fileName()), [this, path, adopt] {
        return [this, adopt, workspace = readWorkspace(path)] { restore(workspace, true, adopt); };
    });
}

void WorkspaceKeeper::restore(const Workspace& workspace, bool checksHash, const std::function<void(bool)>& adopt)
{
    delete m_restoration;
    m_restoration = new Restoration(m_document, m_page, workspace, checksHash);
    connect(m_restoration, &Restoration::ended, this, [this, adopt](bool isOpen, const QStringList& problems) {
        std::exchange(m_restoration, nullptr)->deleteLater();
        if (isOpen)
            adopt(problems.isEmpty());
        followWork();
        if (!problems.isEmpty())
            emit m_document.failed(problems.join('\n'));
    });
    emit changed();
}

} // namespace opscope
