#pragma once

#include "core/dialects/onnx/ops/ml/scoring.h"

namespace opscope::ml {

/// The decision trees of an ensemble, read from the attributes of a node and checked against its input.
class Forest {
public:
    /// The numbers are those of TreeEnsemble's attribute.
    enum class Aggregate : uint8_t { Average, Sum, Min, Max };

    /// From TreeEnsembleRegressor or TreeEnsembleClassifier, whose leaf attributes begin with `leafPrefix`.
    static Forest fromNamedNodes(const KernelContext& c, const std::string& leafPrefix, int64_t targets);
    /// From TreeEnsemble.
    static Forest fromIndexedNodes(const KernelContext& c, int64_t targets);

    /// Combines the weights of the leaves that the features reach. `scores` must be zero at first.
    void score(Row features, Aggregate aggregate, Scores scores) const;

private:
    enum class Test : uint8_t { AtMost, Less, AtLeast, Greater, Equal, NotEqual, Member, Leaf };

    struct Vertex {
        Test test = Test::Leaf;
        bool missingPasses = false;
        int64_t feature = 0;
        double threshold = 0;
        size_t ifTrue = 0;
        size_t ifFalse = 0;
        std::vector<double> members{};
        /// Of a leaf: targets and what it adds to them.
        std::vector<std::pair<int64_t, double>> weights{};

        bool passes(double value) const;
    };

    /// Reads what both forms say alike of their vertices.
    Forest(const KernelContext& c, const std::vector<Test>& tests, const char* thresholdName);
    void addWeight(size_t leaf, int64_t target, int64_t targets, double weight);
    const Vertex& leafOf(size_t root, Row features) const;

    std::vector<Vertex> m_vertices;
    std::vector<size_t> m_roots;
    /// Sums round as they do in the runtimes, since a vote of exactly one half decides a label.
    bool m_sumsInFloat32;
};

} // namespace opscope::ml
