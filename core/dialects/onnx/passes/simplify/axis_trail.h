#pragma once

#include "core/rewrite/rewriter.h"

namespace opscope {

/// The Transpose, Squeeze and Unsqueeze nodes in a row that lead to a value, each read by the next alone. They stand
/// between a Conv and its neighbours where a layout or a rank differs, and keep every other axis whole.
class AxisTrail {
public:
    /// Follows them back from an input of `reader`.
    AxisTrail(const PassContext& context, const Node& reader, ValueId end);

    /// The value that the first of them reads; the end itself if there are none.
    ValueId source() const { return m_source; }
    bool isEmpty() const { return m_nodes.empty(); }
    /// For each axis of the end, the axis of the source that it is, or -1 if it was added. Empty for an unknown rank.
    const Ints& axes() const { return m_axes; }

    /// Moves the nodes onto a new source, and returns the new end, which is `end` if that is given.
    ValueId rebuild(Rewriter& rewriter, ValueId source, std::string_view suffix, ValueId end = ValueId::None) const;

private:
    bool stepBack(const PassContext& context, const Node& node);

    /// From the end backwards.
    std::vector<const Node*> m_nodes;
    ValueId m_source;
    Ints m_axes;
};

} // namespace opscope
