#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace opscope {

/// The shortest text that reads back as the same number, whatever the locale.
std::string numberText(double number);
std::string numberText(float number);

/// Of ASCII letters only.
std::string lowered(std::string text);
std::string_view trimmed(std::string_view text, std::string_view blanks = " \t");

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

template <class T>
concept Printable = !std::is_arithmetic_v<T> && requires(const T& value)
{
    toString(value);
};

/// One argument of tr(): text, a number, a list of integers, or anything that has a toString().
struct TextArgument {
    TextArgument(std::string_view value) : text(value) {}
    TextArgument(const std::string& value) : text(value) {}
    TextArgument(const char* value) : text(value) {}
    TextArgument(const std::vector<int64_t>& values);
    template <std::integral T>
    TextArgument(T value) : text(std::to_string(value))
    {
    }
    template <std::floating_point T>
    TextArgument(T value) : text(numberText(value))
    {
    }
    template <Printable T>
    TextArgument(const T& value) : text(toString(value))
    {
    }

    std::string text;
};

std::string translateAndFill(const char* source, std::initializer_list<TextArgument> arguments);

/// Translates `source`, which must be a literal, and puts the arguments in for %1 to %9.
/// Every sentence that a user may read goes through here, or through Qt's tr() in the layers that have Qt.
template <class... Arguments>
std::string tr(const char* source, const Arguments&... arguments)
{
    return translateAndFill(source, {TextArgument(arguments)...});
}

/// Sets how tr() translates. Call it before any other thread starts; without it, text stays English.
void setTranslator(std::string (*translate)(const char* source));

} // namespace opscope
