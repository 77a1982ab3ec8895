#include "core/dialects/onnx/ops/ml/forest.h"

#include "core/dialects/onnx/ops/ml/lists.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace opscope::ml {
namespace {

size_t checkedIndex(int64_t index, size_t count, const char* attribute)
{
    if (index < 0 || static_cast<size_t>(index) >= count)
        throw Invalid(tr("the attribute “%1” holds %2, but there are only %3 to choose from", attribute, index, count));
    return static_cast<size_t>(index);
}

} // namespace

Forest::Forest(const KernelContext& c, const std::vector<Test>& tests, const char* thresholdName)
    : m_vertices(tests.size()), m_sumsInFloat32(c.input(0).dtype() != DType::Float64)
{
    const size_t count = tests.size();
    const Ints features = integerList(c, "nodes_featureids", count);
    const std::vector<double> thresholds = numberList(c, thresholdName, count);
    const char* const missingName = "nodes_missing_value_tracks_true";
    const Ints missingPasses = findList(c, {missingName}) ? integerList(c, missingName, count) : Ints(count);
    for (size_t i = 0; i < count; ++i) {
        m_vertices[i] = {tests[i], missingPasses[i] != 0, features[i], thresholds[i]};
        if (tests[i] != Test::Leaf)
            checkedIndex(features[i], c.input(0).dim(-1), "nodes_featureids");
    }
}

Forest Forest::fromNamedNodes(const KernelContext& c, const std::string& leafPrefix, int64_t targets)
{
    constexpr std::array<std::string_view, 8> names{"BRANCH_LEQ", "BRANCH_LT",  "BRANCH_GTE",    "BRANCH_GT",
                                                    "BRANCH_EQ",  "BRANCH_NEQ", "BRANCH_MEMBER", "LEAF"};
    std::vector<Test> tests;
    for (const std::string& name : c.attribute("nodes_modes").toTexts()) {
        tests.push_back(static_cast<Test>(std::ranges::find(names, name) - names.begin()));
        if (tests.back() == Test::Member || tests.back() > Test::Leaf)
            throw Unsupported(tr("the attribute %1 = %2 is not supported", "nodes_modes", name));
    }
    Forest forest(c, tests, "nodes_values");

    const Ints trees = integerList(c, "nodes_treeids", tests.size());
    const Ints ids = integerList(c, "nodes_nodeids", tests.size());
    std::map<std::pair<int64_t, int64_t>, size_t> positions;
    std::set<int64_t> rooted;
    for (size_t i = 0; i < tests.size(); ++i) {
        if (!positions.emplace(std::pair(trees[i], ids[i]), i).second)
            throw Invalid(tr("tree %1 has its node %2 twice", trees[i], ids[i]));
        if (rooted.insert(trees[i]).second)
            forest.m_roots.push_back(i);
    }
    const auto positionOf = [&](int64_t tree, int64_t id) {
        const auto found = positions.find({tree, id});
        if (found == positions.end())
            throw Invalid(tr("tree %1 has no node %2", tree, id));
        return found->second;
    };

    const Ints ifTrue = integerList(c, "nodes_truenodeids", tests.size());
    const Ints ifFalse = integerList(c, "nodes_falsenodeids", tests.size());
    for (size_t i = 0; i < tests.size(); ++i) {
        if (tests[i] != Test::Leaf) {
            forest.m_vertices[i].ifTrue = positionOf(trees[i], ifTrue[i]);
            forest.m_vertices[i].ifFalse = positionOf(trees[i], ifFalse[i]);
        }
    }
    const std::vector<double> weights = numberList(c, leafPrefix + "_weights");
    const Ints leafTrees = integerList(c, leafPrefix + "_treeids", weights.size());
    const Ints leafIds = integerList(c, leafPrefix + "_nodeids", weights.size());
    const Ints leafTargets = integerList(c, leafPrefix + "_ids", weights.size());
    for (size_t i = 0; i < weights.size(); ++i)
        forest.addWeight(positionOf(leafTrees[i], leafIds[i]), leafTargets[i], targets, weights[i]);
    return forest;
}

Forest Forest::fromIndexedNodes(const KernelContext& c, int64_t targets)
{
    std::vector<Test> tests;
    for (const int64_t mode : c.attribute("nodes_modes").toTensor().toInts())
        tests.push_back(static_cast<Test>(checkedIndex(mode, static_cast<size_t>(Test::Leaf), "nodes_modes")));
    Forest forest(c, tests, "nodes_splits");
    const size_t branches = tests.size();
    for (const int64_t root : c.ints("tree_roots"))
        forest.m_roots.push_back(checkedIndex(root, branches, "tree_roots"));

    // The leaves follow the branches.
    const std::vector<double> weights = numberList(c, "leaf_weights");
    const Ints leafTargets = integerList(c, "leaf_targetids", weights.size());
    forest.m_vertices.resize(branches + weights.size());
    for (size_t i = 0; i < weights.size(); ++i)
        forest.addWeight(branches + i, leafTargets[i], targets, weights[i]);
    const auto link = [&](size_t Vertex::*next, const char* idName, const char* leafName) {
        const Ints ids = integerList(c, idName, branches);
        const Ints isLeaf = integerList(c, leafName, branches);
        for (size_t i = 0; i < branches; ++i) {
            forest.m_vertices[i].*next = isLeaf[i] != 0 ? branches + checkedIndex(ids[i], weights.size(), idName)
                                                        : checkedIndex(ids[i], branches, idName);
        }
    };
    link(&Vertex::ifTrue, "nodes_truenodeids", "nodes_trueleafs");
    link(&Vertex::ifFalse, "nodes_falsenodeids", "nodes_falseleafs");

    const std::vector<double> members = numberList(c, "membership_values");
    auto next = members.begin();
    for (Vertex& vertex : forest.m_vertices) {
        if (vertex.test != Test::Member)
            continue;
        if (next == members.end())
            throw Invalid(tr("“membership_values” has fewer sets than there are nodes that test for one"));
        const auto end = std::find_if(next, members.end(), [](double member) { return std::isnan(member); });
        vertex.members.assign(next, end);
        next = end == members.end() ? end : end + 1;
    }
    return forest;
}

void Forest::addWeight(size_t leaf, int64_t target, int64_t targets, double weight)
{
    if (target < 0 || target >= targets)
        throw Invalid(tr("a leaf adds to target %1, but there are only %2", target, targets));
    m_vertices[leaf].weights.emplace_back(target, weight);
}

bool Forest::Vertex::passes(double value) const
{
    if (missingPasses && std::isnan(value))
        return true;
    switch (test) {
    case Test::AtMost: return value <= threshold;
    case Test::Less: return value < threshold;
    case Test::AtLeast: return value >= threshold;
    case Test::Greater: return value > threshold;
    case Test::Equal: return value == threshold;
    case Test::NotEqual: return value != threshold;
    default: return std::ranges::count(members, value) > 0;
    }
}

const Forest::Vertex& Forest::leafOf(size_t root, Row features) const
{
    const Vertex* vertex = &m_vertices[root];
    for (size_t steps = 0; vertex->test != Test::Leaf; ++steps) {
        if (steps == m_vertices.size())
            throw Invalid(tr("the branches of a tree form a cycle"));
        vertex = &m_vertices[vertex->passes(features[vertex->feature]) ? vertex->ifTrue : vertex->ifFalse];
    }
    return *vertex;
}

void Forest::score(Row features, Aggregate aggregate, Scores scores) const
{
    std::vector<bool> isReached(scores.size());
    for (const size_t root : m_roots) {
        for (const auto& [target, weight] : leafOf(root, features).weights) {
            double& score = scores[target];
            if (aggregate == Aggregate::Sum || aggregate == Aggregate::Average)
                score = m_sumsInFloat32 ? static_cast<float>(score + weight) : score + weight;
            else if (!isReached[target] || (aggregate == Aggregate::Min ? weight < score : weight > score))
                score = weight;
            isReached[target] = true;
        }
    }
    if (aggregate == Aggregate::Average) {
        for (double& score : scores)
            score /= static_cast<double>(m_roots.size());
    }
}

} // namespace opscope::ml
