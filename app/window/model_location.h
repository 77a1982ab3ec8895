#pragma once

// Users know a SavedModel by its folder, since the file in it always has the same name.

#include <QString>

namespace opscope {

/// The folder of a SavedModel, given that or its file; any other path as it is.
QString modelLocation(const QString& path);

/// A short name for the model at a path. A folder that is only a version number or "saved_model" comes with its parent.
QString modelTitle(const QString& path);

/// A file beside the model, named after it; for a sample, in the home folder.
QString pathBeside(const QString& modelPath, const QString& ending);
/// A path as Qt can hold it. Qt takes only UTF-8, so a part that is named otherwise, as in Latin-1, is reached through
/// a link in the user's cache folder.
QString reachablePath(const std::string& path);

} // namespace opscope
