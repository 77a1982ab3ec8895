#pragma once

#include "core/run/interpreter.h"

#include <unordered_set>

namespace opscope {

/// The tensors of one run of a whole model, kept to be held against a run at another step of its conversion.
class RunRecord {
public:
    /// A value that two runs have, and do not agree on.
    struct Discrepancy {
        /// Of the later model.
        ValueId value;
        std::string name;
        Data before;
        Data after;
    };

    /// How far two runs agree on the values that both have.
    struct Comparison {
        /// The first value, in the order of the later run, that rounding does not explain.
        std::optional<Discrepancy> first{};
        bool isExact = true;
        /// The largest error of an output of the model, relative to its scale.
        double outputError = 0;
    };

    /// Runs the model on those feeds that are still inputs. Keeps the outputs, and other tensors up to `budget` bytes.
    /// Given `only`, keeps those tensors and no others. A failure is recorded, not thrown.
    RunRecord(const Model& model, const Registry& registry, const Feeds& feeds, size_t budget,
              const std::unordered_set<ValueId>* only = nullptr);

    /// Empty if the run came to its end.
    const std::string& failure() const { return m_failure; }
    bool hasRun(NodeId node) const { return m_nodes.contains(node); }

    /// `model` is the one that this record is of.
    Comparison compareWith(const RunRecord& earlier, const Model& model) const;

private:
    /// A value, and a hash of the calls and loops that it is inside.
    using Key = std::pair<ValueId, size_t>;

    struct Entry {
        /// What it was the first few times that it was computed.
        std::vector<Tensor> times;
        /// The largest magnitude among the operands of its node; taken only for chosen tensors.
        double operandScale = 0;
    };

    struct Output {
        Port port;
        Data data;
    };

    std::map<Key, Entry> m_entries;
    std::vector<Key> m_order;
    std::vector<Output> m_outputs;
    std::unordered_set<NodeId> m_nodes;
    std::string m_failure;
};

} // namespace opscope
