#pragma once

#include "core/dialects/onnx/passes/flow/loop_parts.h"
#include "core/rewrite/pass.h"

namespace opscope {

/// The body of a Loop, understood as one step of ONNX's RNN, GRU or LSTM.
struct RecurrentCell {
    const char* op;
    Attributes attributes;
    /// The value around the loop of which each iteration takes one item.
    ValueId sequence;
    /// The slots in which the loop carries the hidden state and, of an LSTM, the cell state.
    std::vector<size_t> states;
    /// The op's inputs W, R and B.
    std::vector<Tensor> weights;
};

/// Goes by what the body computes, however its products are joined or split. Only for float32 and constant weights.
std::optional<RecurrentCell> recognizeCell(const PassContext& context, LoopParts& loop);

} // namespace opscope
