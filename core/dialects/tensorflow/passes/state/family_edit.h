#pragma once

#include "core/dialects/tensorflow/passes/state/handle_family.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"

namespace opscope {

/// The edit after which a family's handles are plain tensors. Nodes and values keep their ids, and so their control
/// edges.
class FamilyEdit : public Rewriter {
public:
    /// Removes the dead users with all that follows them, and makes the carriers pass on tensors of type `dtype`.
    FamilyEdit(const PassContext& context, const HandleFamily& family, DType dtype);

    bool isHandle(ValueId value) const { return m_family.handles.contains(value); }

    /// Puts a constant in the place of a variable or table.
    void replaceOwner(NodeId id, const Tensor& tensor);
    /// Makes a node take `value` for each of the family's handles, and still wait for what made that handle.
    void rebind(NodeId id, ValueId value);
    /// Turns a user into the Identity of what `form` makes of its inputs, the first of which is now as `first` says.
    /// Returns its output, which a node without one gets.
    ValueId expand(NodeId id, const Fact& first, const Expansion& form);

private:
    void removeDeadUsers();
    void retype(Node node, DType dtype);

    const HandleFamily& m_family;
};

} // namespace opscope
