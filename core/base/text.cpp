#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace opscope {
namespace {

std::string (*translator)(const char*) = nullptr;

template <class T>
std::string shortestText(T number)
{
    if (std::isnan(number))
        return "nan";
    std::array<char, 32> buffer{};
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr};
}

} // namespace

std::string numberText(double number)
{
    return shortestText(number);
}

std::string numberText(float number)
{
    return shortestText(number);
}

std::string lowered(std::string text)
{
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
    return text;
}

std::string_view trimmed(std::string_view text, std::string_view blanks)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (size_t i = 0; i < parts.size(); ++i) {
        if (i > 0)
            text += separator;
        text += parts[i];
    }
    return text;
}

TextArgument::TextArgument(const std::vector<int64_t>& values)
{
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const int64_t value : values)
        parts.push_back(std::to_string(value));
    text = '[' + join(parts) + ']';
}

std::string translateAndFill(const char* source, std::initializer_list<TextArgument> arguments)
{
    const std::string pattern = translator ? translator(source) : source;
    std::string text;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments.size()) {
            text += arguments.begin()[index].text;
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

void setTranslator(std::string (*translate)(const char*))
{
    translator = translate;
}

} // namespace opscope
