#pragma once

// Pairing the inputs and the outputs of two sides.

#include "core/compare/recording.h"
#include "core/compare/trace.h"

namespace opscope::pairing {

/// Without TensorFlow's ":0".
std::string plainName(std::string name);
/// plainName() without what exporters put before a name: the calls that lead to it, and the signature's key.
std::string shortName(const std::string& name);

/// Each input of `b` with its partner in `a`: by name, and the rest by type and order.
std::map<ValueId, ValueId> pairInputs(const Model& a, const Model& b);

/// Samples for the inputs of `a` that suit `b` too, where it fixes sizes that `a` leaves open.
Feeds sampleInputsForBoth(const Model& a, const Model& b);

/// The feeds of `a` for `b`, each in the layout and the type that `b` states. An input without a partner is sampled.
/// Throws Invalid for data that cannot be made to fit.
Feeds fitFeeds(const Model& a, const Feeds& feeds, const Model& b, std::vector<std::string>& notes);

/// The recorded tensors that are named as the model's inputs, and `others` for the rest.
Feeds recordedFeeds(const Model& model, const Recording& recording, const Feeds& others,
                    std::vector<std::string>& notes);

/// For each output of `subject` that has one, its partner in `reference`: by name, then by value, then by order.
std::map<size_t, size_t> pairOutputs(const Trace& reference, const Trace& subject);

} // namespace opscope::pairing
