#pragma once

#include "core/ops/expander.h"

namespace opscope::tf {

/// Where a node's data_format puts the channels. ONNX always has them on axis 1.
class Layout {
public:
    Layout(const OpContext& c, int64_t rank);

    int64_t rank() const { return m_rank; }
    int64_t channelAxis() const { return m_isChannelsFirst ? 1 : m_rank - 1; }
    Ints spatialAxes() const;

    Term toChannelsFirst(const Term& x) const;
    Term fromChannelsFirst(const Term& x) const;

    /// The spatial entries of a list with a positive number for each axis, such as strides. Refuses any but 1 on the
    /// other axes.
    Ints spatialPart(const Ints& numbers, const char* name) const;
    /// The node's attribute explicit_paddings as ONNX's pads.
    Ints explicitPads(const OpContext& c) const;

private:
    int64_t m_rank;
    bool m_isChannelsFirst;
};

/// How many groups a convolution of `channels` has, whose filter takes `perGroup`. With open channels, one is assumed:
/// the converted model then refuses an input that needs more.
int64_t groupCount(const Dim& channels, const Dim& perGroup);

} // namespace opscope::tf
