#include "app/window/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace opscope {
namespace {

constexpr const char* settingsKey = "recentFiles";
constexpr qsizetype mostKept = 8;

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(settingsKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString& path)
{
    QSettings settings;
    QStringList paths = settings.value(settingsKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(settingsKey, paths.mid(0, mostKept));
}

} // namespace opscope
