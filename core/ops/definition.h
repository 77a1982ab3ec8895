#pragma once

#include "core/ops/signature.h"

#include <limits>

namespace opscope {

struct Amount;
class CostContext;
class Data;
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

/// Computes what an expansion would, but faster, for the usual operands. It gives no outputs for any others, faulty
/// ones included.
using Shortcut = std::function<std::vector<Data>(const OpContext&)>;
/// The arithmetic of one execution, without that of its bodies; see docs/costs.md. It may throw NotKnown.
using CostRule = std::function<Amount(const CostContext&)>;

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
};

/// What an op is to analyses, layout and views, which never ask for its name. A role holds for all its versions.
enum class Role : uint8_t {
    /// Only holds a tensor.
    Constant,
    /// Stands for an input of the model; or for one that takes its own input unless it is fed.
    Input,
    DefaultInput,
    Variable,
    ReadsVariable,
    /// Its dialect's plain copy.
    Identity,
    /// Gives its first input back unchanged, and can be removed.
    PassThrough,
    Assert,
    NoOp,

    // These run bodies: once; one of several, as the first input picks; or repeatedly.
    Call,
    Branch,
    Loop,
    // Control flow that is made of nodes and dead values.
    Switch,
    Merge,
    Enter,
    Exit,
    NextIteration,
    LoopCondition,

    /// Each element follows from those at its place in the broadcast inputs. Unless it says otherwise, that costs one.
    Elementwise,
    /// The result says nothing of the input's elements.
    ReadsShape,
    /// Makes a tensor of any size from a few numbers.
    Fills,
    /// The result holds all elements of the first input, or only some, and no others.
    Rearranges,
    Selects,
    Casts,
    /// Picks from its first input by the indices in its second.
    Gathers,
    /// The product of its two inputs as they are.
    MatrixProduct,
    /// Slides a window over a signal or a picture.
    Filters,

    /// Turns numbers into their quantised form, or back. Runtimes look for these, so they are never folded.
    Quantizes,
    Dequantizes,
    /// Rounds to quantised numbers, or computes on them.
    Quantized,
    /// Computes on quantised integers where the values around it are such; see Value::quantization.
    Rescales,
    /// Takes each quantised operand with its scale and its zero point right after it.
    TakesScales,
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
    uint64_t roles = 0;
    /// One word for the ops of all dialects that do the same job. It is a hint for pairing tensors.
    std::string family{};
    /// Without one, an op that only moves, makes or steers data costs nothing, and any other is not counted.
    CostRule cost{};
    /// Null for an op whose signature is in the catalog.
    std::shared_ptr<const Signature> signature{};
    /// For an op that the ONNX library does not document.
    std::string summary{};

    ShapeRule rule{};
    Kernel kernel{};
    Expansion expansion{};
    Shortcut shortcut{};
    /// What the user must be told where the expansion replaces the op, as it does not compute quite the same.
    std::string caveat{};
    AmbiguityTest ambiguity{};
    /// A model whose main graph computes the op, as a user's mapping gives it.
    std::shared_ptr<const Model> body{};

    bool has(Trait trait) const { return (traits >> static_cast<unsigned>(trait) & 1U) != 0; }
    bool has(Role role) const { return (roles >> static_cast<unsigned>(role) & 1U) != 0; }
    /// Whether inputs of this type may be swapped. Adding strings joins them, and so does not commute.
    bool commutes(DType dtype) const
    {
        return has(Trait::Commutative) && dtype != DType::Unknown && dtype != DType::String;
    }
    bool covers(int version) const { return firstVersion <= version && version <= lastVersion; }
};

} // namespace opscope
