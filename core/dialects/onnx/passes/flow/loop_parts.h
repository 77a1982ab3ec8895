#pragma once

#include "core/ir/editor.h"

namespace opscope {

/// A copy of an ONNX Loop and its body to read and edit, with names for their positions.
struct LoopParts {
    Node node;
    Graph body;

    /// Nothing for another op, or a Loop whose body does not fit it.
    static std::optional<LoopParts> of(const Model& model, const Node& node);
    /// A Loop without limit that carries nothing yet. The caller gives it its two conditions.
    static LoopParts create(Editor& editor, Node node);

    ValueId& tripCount() { return node.inputs[0]; }
    ValueId& firstCondition() { return node.inputs[1]; }
    ValueId& nextCondition() { return body.outputs[0].value; }
    ValueId iteration() const { return body.inputs[0].value; }
    ValueId condition() const { return body.inputs[1].value; }

    // The values that it carries: before the loop, inside it, for the next iteration and after it. The last two go on,
    // past carriedCount(), to what it collects.
    size_t carriedCount() const { return node.inputs.size() - 2; }
    ValueId& initial(size_t slot) { return node.inputs[slot + 2]; }
    ValueId& parameter(size_t slot) { return body.inputs[slot + 2].value; }
    ValueId& next(size_t slot) { return body.outputs[slot + 1].value; }
    ValueId& result(size_t slot) { return node.outputs[slot]; }

    /// Removes a value that it carries or collects.
    void erase(size_t slot);
    void put(Editor& editor) const;
};

} // namespace opscope
