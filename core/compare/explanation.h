#pragma once

// A comparison in words, the same for the window and the command line.

#include "core/compare/comparison.h"

namespace opscope {

std::string toString(Basis basis);
std::string toString(PairVerdict verdict);

/// One sentence: where the two part, or that they do not.
std::string headlineOf(const Comparison& comparison);
/// What else there is to know, a sentence each: the outputs, failures, and the comparison's notes.
std::vector<std::string> remarksOn(const Comparison& comparison);

/// The outputs of `a` that were paired: each one's name in the signature, and its pair.
std::vector<std::pair<std::string, size_t>> outputPairsOf(const Comparison& comparison);
/// The largest total error of an output.
double outputErrorOf(const Comparison& comparison);

/// Something of the nodes behind a pair, on each side.
struct Detail {
    enum class Kind : uint8_t { Nodes, Attribute, Weight };

    Kind kind;
    std::string name;
    /// Empty where a side has no such thing.
    std::string a;
    std::string b;
    /// False too where the two cannot be set against each other, as the attributes of two frameworks.
    bool differs = false;
    /// How weights differ.
    std::string remark{};
};

/// The nodes, then the attributes of those that the pair names, then the weights. Reads those weights.
std::vector<Detail> detailsOf(const Comparison& comparison, const TensorPair& pair, const Registry& registry);

} // namespace opscope
