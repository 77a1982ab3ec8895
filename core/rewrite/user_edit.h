#pragma once

// The user's own changes to a model. They name what they change, so that they can be replayed in any conversion of it.

#include "core/rewrite/pass.h"

namespace opscope {

/// One run of a pass in a list that may hold it several times. Without a pass, the start of the conversion.
struct PassPlace {
    std::string pass{};
    size_t occurrence = 0;

    bool operator==(const PassPlace&) const = default;
};

/// A node or a value, by what stays the same from one conversion to the next.
struct EditTarget {
    std::string name{};
    /// A node's op, as toString() gives it; empty for a value.
    std::string op{};
    /// Which of several namesakes.
    size_t ordinal = 0;
};

/// The node or, if that is None, the value; which the model must hold.
EditTarget targetOf(const Model& model, NodeId node, ValueId value);

struct UserEdit {
    enum class Kind : uint8_t {
        /// Sets a node's attribute `name` to `attribute`, or removes it.
        SetAttribute,
        /// Makes `tensor` the value of a weight or a constant node, or binds an input to it.
        SetConstant,
        /// Gives an input the `shape`. A symbol that gets a size has it in the other inputs too.
        SetShape,
        /// Gives a node or a value the `name`, and with it the input or output of the model that it is.
        Rename,
        /// Has the readers of a node's result read its first computed input instead.
        Bypass,
        MarkOutput,
        UnmarkOutput,
        /// Gives the input or output of the model `name` the `dtype`, with a cast to what the graph computes in.
        SetType,

        // From here on, an edit is refused if it makes a node invalid, or a cycle.
        /// SetConstant, from a file.
        LoadWeight,
        /// Has a node's input `port` read `operands[0]`. If the target is a value, its place among the outputs.
        Rewire,
        /// Puts `graph` on the edge into a node's input `port` or, for a value, on all edges from it.
        Insert,
        /// Removes `nodes`. Their readers get the one computed value that enters them.
        Delete,
        /// Has `graph` make `results` from `operands`, in the place of `nodes`.
        Replace,
        /// Has the readers of a value read a new input `name` with `dtype` and `shape`, and removes what only it
        /// needed.
        MarkInput,
        /// Gives an input or output of the model its axes in the order `permutation`.
        SetLayout,
        /// The target waits for `nodes[0]`, or no longer does.
        AddControl,
        RemoveControl,
    };

    Kind kind;
    EditTarget target{};
    /// The edit is made when this pass has run.
    PassPlace after{};

    std::string name{};
    std::optional<AttributeValue> attribute{};
    Tensor tensor{};
    Dims shape{};
    DType dtype = DType::Unknown;

    size_t port = 0;
    Ints permutation{};
    TextGraph graph{};
    std::vector<EditTarget> nodes{};
    std::vector<EditTarget> operands{};
    std::vector<EditTarget> results{};
    /// For an input that it adds, which so keeps its data from one conversion to the next.
    ValueId newInput = newValueId();

    bool isChecked() const { return kind >= Kind::LoadWeight; }
};

/// Throws Invalid if the model has no such target, or the edit does not suit it.
Rewrite applyEdit(const PassContext& context, const UserEdit& edit);
/// The part of that for the kinds from Rewire on.
Rewrite applySurgery(const PassContext& context, const UserEdit& edit);

/// The tensor that SetConstant would replace; none for an input without a default, and for a computed value.
Tensor constantOf(const Model& model, const Facts& facts, ValueId value);
/// Whether a run may be given this value without breaking what rewrites rely on.
bool isFeedable(const Model& model, ValueId value);

} // namespace opscope
