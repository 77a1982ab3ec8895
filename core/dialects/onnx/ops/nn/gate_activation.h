#pragma once

#include "core/ops/context.h"

namespace opscope {

using GateActivation = std::function<Tensor(const Tensor&)>;

/// The activations of a recurrent op, those of one direction after those of the other, from its attributes
/// `activations`, `activation_alpha` and `activation_beta`. `defaults` are the names for one direction.
std::vector<GateActivation> gateActivations(const OpContext& context, const std::vector<std::string>& defaults,
                                            int64_t directions);

} // namespace opscope
