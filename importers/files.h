#pragma once

// Reading whole files. Errors give the cause alone, unless it says otherwise.

#include "core/base/atomic_file.h"
#include "core/base/error.h"

#include <new>

namespace opscope {

/// Runs `work`, and puts `context`, such as a file's name, before the message of any Error.
template <class Work>
auto withContext(const std::string& context, Work&& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(tr("%1: %2", context, error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(tr("%1: %2", context, tr("there is not enough memory")));
    }
}

/// Whether a path that a model gives names something in or below the folder to which it is relative.
bool staysInFolder(const std::string& path);

std::string readFile(const std::string& path);
std::string_view withoutByteOrderMark(std::string_view text);

} // namespace opscope
