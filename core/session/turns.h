#pragma once

// Running a model again and again on what it gave: token by token, or frame by frame.

#include "core/session/input_set.h"

namespace opscope {

/// For each input, the name of the output that feeds it at the next turn: as the user says or else as the names
/// suggest, such as "present.0.key" for "past_key_values.0.key", or "stateN" for "state".
std::map<ValueId, std::string> feedbackOf(const InputSet& inputs);

/// Whether nextTurn() has anything to change.
bool takesTurns(const InputSet& inputs);

/// Feeds back the `results` of a run of `step`, moves each sound on by a window, and gives a language model that has
/// a cache its likeliest token. Returns what was done, for the user. Throws Error, and then changes nothing.
std::string nextTurn(InputSet& inputs, const Model& step, const std::vector<Data>& results);

} // namespace opscope
