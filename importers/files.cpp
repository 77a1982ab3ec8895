#include "importers/files.h"

#include "importers/source_file.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace opscope {

bool staysInFolder(const std::string& path)
{
    const std::filesystem::path relative = std::filesystem::path(path).lexically_normal();
    return !relative.empty() && !relative.is_absolute() && *relative.begin() != "..";
}

std::string readFile(const std::string& path)
{
    return FileSlice::whole(path).bytes();
}

std::string_view withoutByteOrderMark(std::string_view text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

} // namespace opscope
