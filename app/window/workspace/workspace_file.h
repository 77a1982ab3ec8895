#pragma once

// Workspaces as JSON; docs/workspaces.md gives the format.

#include "app/window/workspace/workspace.h"

#include <QDir>

namespace opscope {

/// A workspace that uses nothing of this version is written in the one before.
inline constexpr int workspaceVersion = 5;
inline constexpr const char* workspaceEnding = ".opscope";

inline bool isWorkspacePath(const QString& path)
{
    return path.endsWith(workspaceEnding, Qt::CaseInsensitive);
}

/// Errors name the file and the place in it.
Workspace readWorkspace(const QString& path);
void writeWorkspace(const Workspace& workspace, const QString& path);

/// Paths in the text are relative to `folder`.
Workspace parseWorkspace(const QByteArray& text, const QDir& folder);

/// Differs between two workspaces of one model if one has work that the other lacks. The step and the view are no work.
QByteArray workDigest(const Workspace& workspace);

} // namespace opscope
