#include "app/window/workspace/model_stamp.h"

#include "core/base/job.h"
#include "importers/files.h"
#include "importers/tensorflow/related_formats.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace opscope {

ModelStamp::ModelStamp(const QString& path)
{
    const QFileInfo file(
        QString::fromStdString(withContext(path.toStdString(), [&] { return modelFileAt(path.toStdString()); })));
    m_files = {file.filePath()};
    if (file.completeBaseName() == "saved_model")
        m_files.push_back(file.dir().filePath("variables/variables.index"));
    else if (file.suffix() == "meta")
        m_files.push_back(file.dir().filePath(file.completeBaseName() + ".index"));
    m_firstLook = look();
}

ModelStamp::Look ModelStamp::look() const
{
    Look now;
    for (const QString& path : m_files) {
        const QFileInfo file(path);
        now.push_back(file.exists() ? file.size() : -1);
        now.push_back(file.exists() ? file.lastModified().toMSecsSinceEpoch() : -1);
    }
    return now;
}

QString ModelStamp::hash() const
{
    const std::lock_guard lock(m_mutex);
    if (!m_hash) {
        constexpr qint64 chunkSize = 4 << 20;
        QCryptographicHash sum(QCryptographicHash::Sha256);
        for (const QString& path : m_files) {
            QFile file(path);
            const bool isOpen = file.open(QFile::ReadOnly);
            for (QByteArray chunk; isOpen && !(chunk = file.read(chunkSize)).isEmpty(); checkCancelled())
                sum.addData(chunk);
        }
        m_hash = look() == m_firstLook ? QString::fromLatin1(sum.result().toHex()) : QString();
    }
    return *m_hash;
}

} // namespace opscope
