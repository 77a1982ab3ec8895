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
    /// What the cell makes of each state.
    std::vector<ValueId> updates;
    /// None, or the value around the loop whose items say which rows take those updates, and which keep their states.
    ValueId mask;
};

/// A Where whose condition is the iteration's item of `mask`.
struct MaskedChoice {
    ValueId mask;
    ValueId shown;
    ValueId hidden;
};

/// For any other value, it is itself what is shown, and the rest is None.
MaskedChoice maskedChoiceOf(const Model& model, const LoopParts& loop, ValueId value);

/// Goes by what the body computes, however its products are joined or split. Only for float32 and constant weights.
std::optional<RecurrentCell> recognizeCell(const PassContext& context, LoopParts& loop);

} // namespace opscope
