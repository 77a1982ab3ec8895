#include "core/ir/string_text.h"

#include <absl/strings/escaping.h>
#include <unicode/ustring.h>

#include <algorithm>

namespace opscope {

std::string readableString(const std::string& bytes)
{
    constexpr size_t mostShown = 64;
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int32_t>(std::min<size_t>(bytes.size(), INT32_MAX)),
                  &status);
    if (status != U_INVALID_CHAR_FOUND)
        return bytes;
    return absl::CHexEscape(bytes.substr(0, mostShown)) + (bytes.size() > mostShown ? "…" : "");
}

} // namespace opscope
