#pragma once

#include "app/window/workspace/recovery.h"
#include "app/window/workspace/restoration.h"

#include <QTimer>

namespace opscope {

/// Saves and restores a document's workspace, knows whether it has unsaved work, and keeps a copy of that in case of a
/// crash.
class WorkspaceKeeper : public QObject {
    Q_OBJECT

public:
    WorkspaceKeeper(Document& document, GraphPage& page);
    ~WorkspaceKeeper() override;

    /// Of the workspace's file; empty if it has none, or if that holds something that could not be restored.
    const QString& path() const { return m_path; }
    bool hasUnsavedWork() const { return m_digest != m_savedDigest; }
    bool isRestoring() const { return m_restoration != nullptr; }

    void open(const QString& path);
    /// Opens a RecoveryFile that was left behind as unsaved work, and removes it once all of it is restored.
    void recover(const QString& path);
    /// Reads the model again, or another part of it, and keeps the work as far as it applies.
    void reopen(const OpenOptions& part);
    /// Calls `then` once the file is written.
    void save(const QString& path, const std::function<void()>& then = {});

signals:
    void changed();

private:
    /// `adopt` is told whether everything was restored.
    void restore(const Workspace& workspace, bool checksHash, const std::function<void(bool)>& adopt);
    void read(const QString& path, const std::function<void(bool)>& adopt);
    void startAfresh();
    void followWork();
    void keepCopy();
    std::function<void()> writerFor(const QString& path);

    Document& m_document;
    GraphPage& m_page;
    QString m_path;
    QByteArray m_digest;
    QByteArray m_savedDigest;
    Restoration* m_restoration = nullptr;
    std::shared_ptr<RecoveryFile> m_copy;
    QTimer m_copyTimer;
    JobLane m_reading;
    JobLane m_saving{JobLane::Policy::Queue};
    JobLane m_copying;
};

} // namespace opscope
