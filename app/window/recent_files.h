#pragma once

#include <QStringList>

namespace opscope {

/// The models opened lately that still exist, newest first. They are kept in the application's settings.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace opscope
