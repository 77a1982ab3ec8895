#include "app/window/workspace/recovery.h"

#include "app/window/workspace/workspace_file.h"

#include <QStandardPaths>
#include <QUuid>

namespace opscope {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QString lockPath(const QString& path)
{
    return path + ".lock";
}

} // namespace

RecoveryFile::RecoveryFile()
    : m_path(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + workspaceEnding)),
      m_lock(lockPath(m_path))
{
    recoveryFolder().mkpath(".");
    m_lock.tryLock(0);
}

RecoveryFile::~RecoveryFile()
{
    QFile::remove(m_path);
}

QStringList RecoveryFile::leftBehind()
{
    QStringList paths;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({QString("*") + workspaceEnding}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(lockPath(file.filePath()));
        // A lock is stale when its process is gone, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock(0))
            paths << file.filePath();
    }
    return paths;
}

} // namespace opscope
