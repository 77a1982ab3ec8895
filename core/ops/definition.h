#pragma once

#include "core/ops/signature.h"

#include <limits>

namespace opscope {

class Expander;
class KernelContext;
class Model;
class OpContext;
class ShapeContext;

/// Says what is known of the outputs. Inference calls it with what is known, the interpreter with everything known.
/// It checks whatever the kernel relies on, and may throw NotKnown at any point, keeping what it has said so far.
using ShapeRule = std::function<void(ShapeContext&)>;
/// Computes the outputs. It does not run if the rule already gave all their values.
using Kernel = std::function<void(KernelContext&)>;
/// Says what the op means in terms of other ops.
using Expansion = std::function<void(Expander&)>;

/// How runtimes, or a runtime and the standard, are known to differ on a node.
struct Ambiguity {
    /// Where the runtime that conversion is held to may part from opscope. No rewrite relies on that part.
    enum class Doubt : uint8_t { None, Values, Shape, Rank };

    Doubt doubt;
    std::string message;
};
/// Goes by the facts of the inputs. It may throw NotKnown, and the node then counts as clear.
using AmbiguityTest = std::function<std::optional<Ambiguity>(const OpContext&)>;

enum class Trait : uint8_t {
    /// On numbers; see OpDefinition::commutes().
    Commutative,
    /// Names, reads or writes a variable or table, so that its place in the order of execution matters.
    Stateful,
    /// Changes a variable or table. Such an op is Stateful too.
    Writes,
    /// Draws random numbers.
    Random,
    /// The kernel steers the run (it calls bodies, checks assertions or makes dead values), so it is never folded, and
    /// the rule serves inference alone.
    Native,
    /// Runs although some inputs are dead, as Merge does.
    TakesDeadInputs,
    /// Turns numbers into their quantised form or back. Runtimes look for it, so it is never computed before a run.
    Quantizes,
};

/// What sort of work an op does, for colours and tables.
enum class Category : uint8_t {
    Other,
    Layer,
    Activation,
    Normalization,
    Pooling,
    Math,
    Reduction,
    Shape,
    Data,
    Quantization,
    Control,
    State,
};

/// What an op means over a range of versions. It has a rule and a kernel, or an expansion, or a body. Given both, the
/// rule infers, the kernel evaluates and the expansion converts.
struct OpDefinition {
    static constexpr int anyLaterVersion = std::numeric_limits<int>::max();

    std::string domain;
    std::string name;
    int firstVersion = 1;
    int lastVersion = anyLaterVersion;
    Category category = Category::Other;
    uint32_t traits = 0;
    /// Null for an op whose signature is in the catalog.
    std::shared_ptr<const Signature> signature{};
    /// For an op that the ONNX library does not document.
    std::string summary{};

    ShapeRule rule{};
    Kernel kernel{};
    Expansion expansion{};
    AmbiguityTest ambiguity{};
    /// A model whose main graph computes the op, as a user's mapping gives it.
    std::shared_ptr<const Model> body{};

    bool has(Trait trait) const { return (traits >> static_cast<unsigned>(trait) & 1U) != 0; }
    /// Whether inputs of this type may be swapped. Adding strings joins them, and so does not commute.
    bool commutes(DType dtype) const
    {
        return has(Trait::Commutative) && dtype != DType::Unknown && dtype != DType::String;
    }
    bool covers(int version) const { return firstVersion <= version && version <= lastVersion; }
};

} // namespace opscope
