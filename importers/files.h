#pragma once

// Reading whole files. Errors give the cause alone, unless it says otherwise.

#include "core/base/atomic_file.h"
#include "core/base/error.h"

namespace opscope {

/// Whether a path that a model gives names something in or below the folder to which it is relative.
bool staysInFolder(const std::string& path);

std::string readFile(const std::string& path);
std::string_view withoutByteOrderMark(std::string_view text);

} // namespace opscope
