#include "app/window/model_location.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace opscope {

QString modelLocation(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(path));
    return file.fileName() == "saved_model.pb" || file.fileName() == "saved_model.pbtxt" ? file.path()
                                                                                         : file.filePath();
}

QString modelTitle(const QString& path)
{
    const QFileInfo location(modelLocation(path));
    bool isNumber = false;
    location.fileName().toULongLong(&isNumber);
    const bool isCommon = isNumber || location.fileName() == "saved_model";
    return isCommon ? location.dir().dirName() + QDir::separator() + location.fileName() : location.fileName();
}

QString pathBeside(const QString& modelPath, const QString& ending)
{
    const QFileInfo model(modelLocation(modelPath));
    return (model.isAbsolute() ? model.dir() : QDir::home()).filePath(model.completeBaseName() + ending);
}

QString reachablePath(const std::string& path)
{
    namespace fs = std::filesystem;
    const auto isUtf8 = [](const std::string& text) { return QString::fromStdString(text).toStdString() == text; };
    std::error_code ignored;
    if (isUtf8(fs::absolute(path, ignored)))
        return QString::fromStdString(path);
    fs::path reached;
    for (const fs::path& part : fs::absolute(path, ignored)) {
        reached /= part;
        if (isUtf8(part))
            continue;
        const QByteArray key = QCryptographicHash::hash(reached.c_str(), QCryptographicHash::Sha1).toHex().left(12);
        const QDir links(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/links/" + key);
        const fs::path link = links.filePath(QString::fromLatin1(part.c_str())).toStdString();
        links.mkpath(".");
        fs::create_symlink(reached, link, ignored);
        reached = link;
    }
    return QString::fromStdString(reached);
}

} // namespace opscope
