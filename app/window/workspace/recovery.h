#pragma once

#include <QLockFile>
#include <QStringList>

namespace opscope {

/// The place for a copy of one tab's unsaved work. The copy goes with this object, so only a crash leaves one behind.
class RecoveryFile {
public:
    RecoveryFile();
    ~RecoveryFile();
    RecoveryFile(const RecoveryFile&) = delete;
    RecoveryFile& operator=(const RecoveryFile&) = delete;

    const QString& path() const { return m_path; }

    /// The copies that no running program holds.
    static QStringList leftBehind();

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace opscope
