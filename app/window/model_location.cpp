#include "app/window/model_location.h"

#include <QDir>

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

} // namespace opscope
