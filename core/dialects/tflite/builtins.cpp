#include "core/dialects/tflite/builtins.h"

#include "core/ops/signature_text.h"

#include <map>
#include <sstream>

namespace opscope::lite {
namespace {

constexpr char builtinLines[] =
#include "tflite_builtins.inc"
    ;

Option parseOption(std::string word)
{
    using Kind = Option::Kind;
    static const std::map<std::string, Option> kinds = {
        {"bool", {"", Kind::Byte}},
        {"byte", {"", Kind::Byte}},
        {"long", {"", Kind::Long}},
        {"float", {"", Kind::Float}},
        {"string", {"", Kind::String}},
        {"ints", {"", Kind::Ints}},
        {"longs", {"", Kind::Longs}},
        {"floats", {"", Kind::Floats}},
        {"type", {"", Kind::Type}},
        {"op", {"", Kind::Op}},
        {"generator", {"", Kind::Choice, 0, {"DEFAULT", "PHILOX", "THREEFRY"}}},
        {"reduction", {"", Kind::Choice, 0, {"UNSUPPORTED", "ADD", "MUL", "MINIMUM", "MAXIMUM", "ALL", "ANY"}}},
        {"padding", {"", Kind::Choice, 0, {"SAME", "VALID"}}},
        {"activation", {"", Kind::Choice, 0, {"NONE", "RELU", "RELU_N1_TO_1", "RELU6", "TANH", "SIGN_BIT"}}},
        {"mirror", {"", Kind::Choice, 0, {"REFLECT", "SYMMETRIC"}}},
        {"projection", {"", Kind::Choice, 0, {"UNKNOWN", "SPARSE", "DENSE"}}},
        {"combiner", {"", Kind::Choice, 0, {"SUM", "MEAN", "SQRTN"}}}};
    const int fallback = word.ends_with("=1") ? 1 : 0;
    word = word.substr(0, word.find('='));
    const size_t colon = word.find(':');
    Option option = colon != std::string::npos ? kinds.at(word.substr(colon + 1))
                                               : Option{"", word == "-" ? Kind::Unused : Kind::Int};
    option.name = word.substr(0, colon);
    option.fallback = fallback;
    return option;
}

const std::map<int, Builtin>& builtins()
{
    static const std::map<int, Builtin> all = [] {
        std::map<int, Builtin> table;
        std::istringstream lines(builtinLines);
        for (std::string line; std::getline(lines, line);) {
            std::istringstream words(line);
            int code = 0;
            words >> code;
            Builtin& builtin = table[code];
            std::getline(words >> builtin.name, builtin.ports, '|') >> builtin.optionsTag;
            for (std::string word; words >> word;)
                builtin.options.push_back(parseOption(word));
        }
        return table;
    }();
    return all;
}

/// Each port takes a type of its own.
std::string portsText(const std::string& ports, const char* typePrefix)
{
    std::istringstream words(ports);
    std::string text;
    int count = 0;
    for (std::string word; words >> word; ++count)
        text +=
            (count > 0 ? ", " : "") + word + (word.ends_with('*') ? ": ~" : ": ") + typePrefix + std::to_string(count);
    return "(" + text + ")";
}

AttributeSpec specOf(const Option& option)
{
    switch (option.kind) {
    case Option::Kind::Float: return {option.name, AttributeKind::Float, false, false, 0.0};
    case Option::Kind::Op:
    case Option::Kind::String: return {option.name, AttributeKind::String, false, false, ""};
    case Option::Kind::Ints:
    case Option::Kind::Longs: return {option.name, AttributeKind::Int, true, false, Ints()};
    case Option::Kind::Floats: return {option.name, AttributeKind::Float, true, false, std::vector<float>()};
    case Option::Kind::Type: return {option.name, AttributeKind::Type, false, false, DType::Float32};
    case Option::Kind::Choice:
        return {option.name, AttributeKind::String, false, false, option.choices[0], option.choices};
    default: return {option.name, AttributeKind::Int, false, false, option.fallback};
    }
}

} // namespace

const Builtin* builtinOf(int code)
{
    const auto found = builtins().find(code);
    return found == builtins().end() ? nullptr : &found->second;
}

const Builtin* builtinNamed(std::string_view name)
{
    for (const auto& [code, builtin] : builtins()) {
        if (builtin.name == name)
            return &builtin;
    }
    return nullptr;
}

Signature signatureOf(const Builtin& builtin)
{
    const size_t arrow = builtin.ports.find('>');
    Signature signature = parseSignature(portsText(builtin.ports.substr(0, arrow), "T") + " -> " +
                                         portsText(builtin.ports.substr(arrow + 1), "R"));
    for (const Option& option : builtin.options) {
        if (option.kind != Option::Kind::Unused)
            signature.attributes.push_back(specOf(option));
    }
    return signature;
}

} // namespace opscope::lite
