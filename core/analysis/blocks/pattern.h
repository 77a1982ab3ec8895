#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace opscope {

/// A small graph to look for, written as a function in ONNX's text syntax:
///
///     (x) => (y) { g = Sigmoid(x)  y = Mul(x, g) }
///
/// An op stands for its whole family, in any dialect, and for a block of that name. Operands that are not listed may be
/// anything. Beyond ONNX's syntax:
///
///     Mul(x, Sigmoid(x))   calls nest
///     Mul|Div(x, y)        any of these ops
///     @activation(x)       any op or block of a category: layer, activation or normalization
///     Add{x, y}            the first two operands in either order, as they always are for an op that commutes
///     Add?(x)  Add*(x)     perhaps, or any number of times, with x as the only operand that is not fixed
///     _  #                 anything; a fixed value, which follows from weights and shapes alone
///     ~x  ^x               what comes of x by ops that are no layers; by any ops
struct Pattern {
    struct Term {
        enum class Kind : uint8_t { Anything, Fixed, Variable, Call, Perhaps, Repeated, Near, Far };

        Kind kind;
        size_t variable = 0;
        /// Families and categories.
        std::vector<std::string> words{};
        std::vector<Term> operands{};
        bool takesAnyOrder = false;
    };

    struct Variable {
        std::string name;
        /// Anything, for an input.
        Term definition{Term::Kind::Anything};
    };

    /// The inputs, then the outputs, then the rest.
    std::vector<Variable> variables;
    size_t inputCount = 0;
    size_t outputCount = 0;
};

/// Throws Invalid.
Pattern parsePattern(std::string_view text);

} // namespace opscope
