#pragma once

#include "core/ir/attribute.h"
#include "core/ops/signature.h"

namespace opscope::lite {

inline constexpr const char* domain = "tflite";

/// A field of an op's table of options.
struct Option {
    /// An Op is the index of a subgraph in the file, and the name of its only op in a node.
    enum class Kind : uint8_t { Unused, Byte, Int, Long, Float, String, Ints, Longs, Floats, Type, Choice, Op };
    std::string name;
    Kind kind = Kind::Int;
    int fallback = 0;
    std::vector<std::string> choices{};
};

/// One line of builtins.txt: "CODE NAME INPUT... > OUTPUT... | TAG FIELD[:KIND][=DEFAULT]...", fields in the order of
/// their slots.
struct Builtin {
    /// Added to the tags of the file's second union of options.
    static constexpr int secondUnion = 200;
    std::string name;
    std::string ports;
    int optionsTag = 0;
    std::vector<Option> options{};
};

/// Null for a code that is newer than the table.
const Builtin* builtinOf(int code);
const Builtin* builtinNamed(std::string_view name);
Signature signatureOf(const Builtin& builtin);

} // namespace opscope::lite
