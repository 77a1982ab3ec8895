// Follows sizes as symbols through Shape and the arithmetic on it. A result that comes to numbers becomes a weight, and
// so does the target of a Reshape or Expand that can be said without its open sizes. Sizes that were computed before
// are used again, and those picked from shapes are picked with fewer nodes.
// Leaves every open dimension open, and a target in which -1 would stand beside a size that may be zero.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/reshaping.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"
#include "core/ir/walk.h"
#include "core/rewrite/rewriter.h"

#include <algorithm>

namespace opscope {
namespace {

/// Neighbouring entries of a vector of sizes: places in the result of one Shape or, with no such, numbers.
struct Run {
    ValueId shape;
    Ints entries;
};

int64_t nodesSaved(const Patch& patch)
{
    int64_t saved = 0;
    for (const auto& [before, after] : patch.nodes)
        saved += (before ? 1 : 0) - (after ? 1 : 0);
    return saved;
}

class ShapeFolder {
public:
    explicit ShapeFolder(const PassContext& context) : m_context(context), m_facts(context) {}

    std::optional<Rewrite> operator()(const Node& node)
    {
        const Fact& plain = m_context.facts.of(node.outputs.front());
        std::optional<Rewrite> rewrite;
        const bool mayHoldSizes =
            plain.dtype == DType::Int64 || plain.dtype == DType::Int32 || plain.dtype == DType::Bool;
        if (node.outputs.size() == 1 && mayHoldSizes)
            rewrite = foldSizes(node);
        if (!rewrite && isAnyOf(node, {"Reshape", "Expand"}) && !constantOf(m_context, node.inputs[1]))
            rewrite = foldTarget(node);
        return rewrite;
    }

private:
    std::optional<Rewrite> foldTarget(const Node& node)
    {
        const std::optional<Dims>& from = m_facts.of(node.inputs.front()).shape;
        const std::optional<Dims>& to = m_facts.of(node.outputs.front()).shape;
        if (!from || !to)
            return std::nullopt;
        const std::optional<Ints> target = node.op.name == "Expand"
                                               ? expansionTarget(*from, *to)
                                               : constantTarget(*from, *to, inferredAxis(m_context, node));
        if (!target)
            return std::nullopt;
        Rewriter rewriter(m_context, node, isPlain);
        rewriter.replace(node, node.op.name.c_str(), {node.inputs.front(), rewriter.constant(*target)});
        return rewriter.finish("fold-target", tr("The target of %1 becomes the constant %2", node.op.name, *target));
    }

    static std::optional<Ints> expansionTarget(const Dims& from, const Dims& to)
    {
        Ints target(to.size(), 1);
        for (size_t back = 1; back <= to.size(); ++back) {
            const Dim& size = to[to.size() - back];
            if (size.isNumber())
                target[to.size() - back] = size.number();
            else if (back > from.size() || from[from.size() - back] != size)
                return std::nullopt;
        }
        return target;
    }

    std::optional<Rewrite> foldSizes(const Node& node)
    {
        const Fact& sizes = m_facts.of(node.outputs.front());
        if (sizes.value && sizes.hasElements())
            return foldToWeight(node, sizes.value.tensor());
        if (!sizes.elements || std::ranges::any_of(*sizes.elements, &Dim::isUnknown))
            return std::nullopt;
        std::optional<Rewrite> rewrite = reuse(node, sizes);
        return rewrite ? rewrite : pickDirectly(node, sizes);
    }

    Rewrite foldToWeight(const Node& node, const Tensor& tensor) const
    {
        Rewriter rewriter(m_context, node, isPlain);
        rewriter.remove(node.id);
        rewriter.change(node.outputs.front()).initializer = tensor;
        return rewriter.finish("fold-sizes", tr("%1 gives the same whatever the open sizes are", node.op.name));
    }

    std::optional<Rewrite> reuse(const Node& node, const Fact& sizes)
    {
        if (m_ordered.insert(node.graph).second) {
            for (const NodeId id : topologicalOrder(m_context.model, node.graph).nodes) {
                for (const ValueId output : m_context.model.node(id).outputs)
                    m_places.emplace(output, m_places.size());
            }
        }
        const ValueId value = node.outputs.front();
        if (!m_places.contains(value))
            return std::nullopt;
        ValueId& first = m_firstWith[{node.graph, toString(sizes) + '=' + toString(*sizes.elements)}];
        // A later value may depend on this one.
        if (!m_context.model.find(first) || m_places[first] >= m_places[value] ||
            m_facts.of(first).elements != sizes.elements) {
            first = value;
            return std::nullopt;
        }
        return bypass(m_context, node, first, "reuse-sizes",
                      tr("%1 gives the same sizes as “%2”", node.op.name, m_context.model.value(first).name));
    }

    /// The results of the Shape nodes that a vector of sizes is computed from, as far as they are near.
    std::vector<ValueId> shapesBehind(const Node& node)
    {
        constexpr size_t mostNodes = 32;
        std::vector<ValueId> shapes;
        std::vector<const Node*> nodes{&node};
        for (size_t i = 0; i < std::min(nodes.size(), mostNodes); ++i) {
            for (const ValueId input : nodes[i]->inputs) {
                const Node* producer = m_context.model.producer(input);
                if (!producer || !m_facts.of(input).elements)
                    continue;
                if (producer->op.is(onnxDomain, "Shape"))
                    shapes.push_back(input);
                else
                    nodes.push_back(producer);
            }
        }
        return shapes;
    }

    /// Empty if some size is no number and in no shape.
    std::vector<Run> runsOf(const Dims& sizes, const std::vector<ValueId>& shapes)
    {
        const auto placeIn = [&](ValueId shape, const Dim& size) -> std::optional<int64_t> {
            const Dims& held = *m_facts.of(shape).elements;
            const auto found = std::ranges::find(held, size);
            return found == held.end() ? std::nullopt : std::optional<int64_t>(found - held.begin());
        };
        std::vector<Run> runs;
        for (auto next = sizes.begin(); next != sizes.end(); next += std::ssize(runs.back().entries)) {
            Run longest{ValueId::None,
                        toShape({next, std::find_if_not(next, sizes.end(), std::mem_fn(&Dim::isNumber))})};
            for (const ValueId shape : shapes) {
                Run run{shape, {}};
                for (auto size = next; size != sizes.end() && placeIn(shape, *size); ++size)
                    run.entries.push_back(*placeIn(shape, *size));
                if (run.entries.size() > longest.entries.size())
                    longest = std::move(run);
            }
            if (longest.entries.empty())
                return {};
            runs.push_back(std::move(longest));
        }
        return runs;
    }

    /// Writes a scalar or vector of sizes as one Gather from each Shape, joined with constants.
    std::optional<Rewrite> pickDirectly(const Node& node, const Fact& sizes)
    {
        if (node.op.name == "Shape" || sizes.dtype != DType::Int64 || sizes.rank() > 1)
            return std::nullopt;
        const std::vector<Run> runs = runsOf(*sizes.elements, shapesBehind(node));
        if (runs.empty())
            return std::nullopt;
        Rewriter rewriter(m_context, node, isPlain);
        const auto entriesOf = [&](const Run& run) {
            return rewriter.constant(sizes.rank() == 0 ? Tensor::scalar(run.entries[0]) : Tensor::ints(run.entries));
        };
        const auto isWhole = [&](const Run& run) {
            return sizes.rank() == 1 && run.entries == countUp(0, std::ssize(*m_facts.of(run.shape).elements));
        };
        const std::string description = tr("%1 takes its sizes straight from Shape", node.op.name);
        if (runs.size() == 1) {
            const Run& run = runs.front();
            if (isWhole(run))
                return bypass(m_context, node, run.shape, "pick-sizes", description);
            if (node.inputs.front() == run.shape && node.op.name != "Concat")
                return std::nullopt;
            rewriter.replace(node, "Gather", {run.shape, entriesOf(run)});
            return rewriter.finish("pick-sizes", description);
        }
        std::vector<ValueId> parts;
        for (const Run& run : runs) {
            if (run.shape == ValueId::None)
                parts.push_back(entriesOf(run));
            else
                parts.push_back(isWhole(run) ? run.shape : rewriter.add(node, "Gather", {run.shape, entriesOf(run)}));
        }
        rewriter.replace(node, "Concat", parts, {{"axis", 0}});
        Rewrite rewrite = rewriter.finish("pick-sizes", description);
        return nodesSaved(rewrite.patch) > 0 ? std::optional(std::move(rewrite)) : std::nullopt;
    }

    const PassContext& m_context;
    SymbolicFacts m_facts;
    /// Where each value came in its graph's order when the pass began. No rewrite here reverses that order.
    std::unordered_map<ValueId, size_t> m_places;
    std::set<GraphId> m_ordered;
    std::map<std::pair<GraphId, std::string>, ValueId> m_firstWith;
};

} // namespace

Pass foldShapesPass()
{
    return {"fold-shapes",
            tr("Works out shape arithmetic, with symbols for the open sizes, so that runtimes know shapes early."),
            [](const PassContext& context) { return onPlainNodes(context, ShapeFolder(context)); }};
}

} // namespace opscope
