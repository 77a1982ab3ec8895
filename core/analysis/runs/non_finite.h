#pragma once

// Finding where NaNs or infinities come from.

#include "core/analysis/runs/run_place.h"

#include <unordered_set>

namespace opscope {

enum class NonFinite : uint8_t { Nan, Infinity };

struct NonFiniteOrigin {
    enum class Kind : uint8_t {
        /// The node made it from operands that have none.
        Made,
        /// It was in a weight or a constant, or in a fed value, which the node is the first to read.
        Weight,
        Input,
        /// The node's output is the first to show one that came in so.
        PassedOn,
    };

    Kind kind;
    RunPlace place;
    /// The port of the node that holds the element, and the element's row-major index and place; -1 in what is no
    /// tensor.
    bool isOutput;
    size_t port;
    int64_t index;
    Ints position;
    /// As in: it makes a NaN at [0, 2] from “x” = -1.
    std::string cause;
};

struct NonFiniteReport {
    /// A long search keeps this many origins.
    static constexpr size_t mostOrigins = 2000;

    NonFinite sought = NonFinite::Nan;
    /// In the order of the run; a node or a value is listed once.
    std::vector<NonFiniteOrigin> origins{};
    /// The first node that made one or, if none did, the first that passed one on. Absent if no result had any.
    std::optional<NonFiniteOrigin> first{};
};

/// The node, where it ran, and the cause.
std::string describeOrigin(const Model& model, const NonFiniteOrigin& origin);

/// Watches one run, which must not use a cache. An elementwise op is judged element by element, so that an overflow
/// is found even in a tensor that holds the infinities of an attention mask.
class NonFiniteSearch {
public:
    NonFiniteSearch(const Model& model, const Feeds& feeds, NonFinite sought);

    /// Call it for each node that the run reports.
    void hear(const RunPlace& place, const NodeRun& run);
    const NonFiniteReport& report() const { return m_report; }

private:
    bool isSought(double number) const;
    int64_t countIn(const Data& data) const;
    /// The first sought element for which `counts`, if given, holds; -1 if there is none.
    int64_t firstIn(const Data& data, const std::function<bool(int64_t)>& counts = {}) const;
    void checkSource(const RunPlace& place, bool isOutput, size_t port, const Data& data);
    void checkOutput(const RunPlace& place, const NodeRun& run, size_t port);
    int64_t firstMade(const Node& node, const NodeRun& run, size_t port, int64_t count) const;
    std::string operandsText(const Node& node, const NodeRun& run, const Tensor& output, int64_t index) const;
    void add(NonFiniteOrigin origin);

    const Model& m_model;
    const Feeds& m_feeds;
    NonFiniteReport m_report;
    /// Weights and fed values that have been looked at, with the name of those that hold what is sought.
    std::unordered_map<ValueId, std::string> m_sources;
    std::string m_lastSource;
    std::unordered_set<NodeId> m_makers;
};

} // namespace opscope
