#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// A node, or else a value that no node makes or that is an output.
struct Match {
    NodeId node = NodeId::None;
    ValueId value = ValueId::None;
    /// Of an input or output. It lives as long as the model.
    const Port* port = nullptr;

    bool operator==(const Match&) const = default;
};

struct MatchGroup {
    enum class Kind : uint8_t { Inputs, Outputs, Nodes, Weights, Mentions };

    Kind kind;
    /// For Nodes.
    GraphId graph = GraphId::None;
    std::vector<Match> matches{};
};

struct SearchResult {
    /// None is empty.
    std::vector<MatchGroup> groups{};
    /// Where to go first: what has exactly the name searched for, or what a message is about.
    std::optional<Match> best{};
    /// Whether the text was read as an error message.
    bool isMessage = false;
    /// A doubt about the matches, or why there are none.
    std::string note{};

    size_t count() const;
};

/// Looks through every graph of the model for what matches a Query; an empty one lists everything. A text that matches
/// nothing as a query, and reads like an error message, gives what searchMessage() does.
SearchResult search(std::string_view text, const Model& model, const Registry& registry, const Facts& facts);

/// What a message of ONNX Runtime, onnx.checker, TensorFlow, tf2onnx, TensorRT or opscope is about, likeliest first.
/// Of any other prose, the names that it holds. Nothing if the text is neither.
std::optional<SearchResult> searchMessage(std::string_view text, const Model& model);

} // namespace opscope
