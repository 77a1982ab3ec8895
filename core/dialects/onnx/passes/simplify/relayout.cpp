#include "core/dialects/onnx/passes/simplify/relayout.h"

#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/reshaping.h"

#include <algorithm>

namespace opscope {
namespace {

/// The axes of a shape, other than those of size 1, in runs.
using Groups = std::vector<Ints>;

/// Cuts two shapes of one size into the shortest runs of axes that hold equally many elements, pair by pair.
std::optional<std::pair<Groups, Groups>> matchingGroups(const Dims& a, const Dims& b)
{
    const auto longAxes = [](const Dims& dims) {
        Ints axes = countUp(0, std::ssize(dims));
        std::erase_if(axes, [&](int64_t axis) { return dims[axis] == 1; });
        return axes;
    };
    Ints left = longAxes(a);
    Ints right = longAxes(b);
    std::pair<Groups, Groups> groups;
    const auto takePair = [&] {
        Dim size = 1;
        for (auto leftEnd = left.begin(); leftEnd != left.end();) {
            size = size * a[*leftEnd++];
            Dim otherSize = 1;
            for (auto rightEnd = right.begin(); rightEnd != right.end();) {
                otherSize = otherSize * b[*rightEnd++];
                if (size != otherSize)
                    continue;
                groups.first.emplace_back(left.begin(), leftEnd);
                groups.second.emplace_back(right.begin(), rightEnd);
                left.erase(left.begin(), leftEnd);
                right.erase(right.begin(), rightEnd);
                return true;
            }
        }
        return false;
    };
    while (!left.empty() || !right.empty()) {
        if (!takePair())
            return std::nullopt;
    }
    return groups;
}

/// The layout on the other side of a reshape. There is one if the axes that it merges stay together and in order.
std::optional<Permutation> carried(const Permutation& layout, const Dims& from, const Dims& to,
                                   const Permutation& preferred)
{
    const auto groups = matchingGroups(from, to);
    if (!groups)
        return std::nullopt;
    Ints axes = layout;
    std::erase_if(axes, [&](int64_t axis) { return from[axis] == 1; });
    Ints order;
    for (auto next = axes.begin(); next != axes.end();) {
        const auto beginsHere = [&](const Ints& group) {
            return std::ssize(group) <= axes.end() - next && std::equal(group.begin(), group.end(), next);
        };
        const auto group = std::ranges::find_if(groups->first, beginsHere);
        if (group == groups->first.end())
            return std::nullopt;
        std::ranges::copy(groups->second[group - groups->first.begin()], std::back_inserter(order));
        next += std::ssize(*group);
    }
    return completed(std::move(order), std::ssize(to), preferred);
}

/// Each public function fills in the plan for a kind of op, and says whether that was possible.
class Planner {
public:
    Planner(const PassContext& context, SymbolicFacts& facts, const Node& node, ValueId value,
            const Permutation& layout, const Permutation& preferred)
        : m_context(context), m_facts(facts), m_node(node), m_value(value), m_layout(layout), m_preferred(preferred),
          m_isOutput(std::ranges::count(node.outputs, value) > 0), m_plan{node.op.name, node.attributes, {}, layout}
    {
        for (const ValueId input : node.inputs)
            m_plan.inputs.push_back({input});
    }

    Relayout takePlan() { return std::move(m_plan); }

    bool elementwise()
    {
        for (size_t i = 0; i < m_node.inputs.size(); ++i) {
            if (m_node.inputs[i] != ValueId::None && !broadcasts(i))
                return false;
        }
        return true;
    }

    /// For an op whose other inputs have no layout.
    bool firstInput()
    {
        m_plan.inputs.front().layout = m_layout;
        return m_isOutput || m_value == m_node.inputs.front();
    }

    bool concat()
    {
        for (Operand& input : m_plan.inputs)
            input.layout = m_layout;
        return moveAxis(0);
    }

    bool alongFirstAxis() { return firstInput() && moveAxis(0); }
    bool alongLastAxis() { return firstInput() && moveAxis(-1); }

    /// ONNX Runtime ends the process if an axis before that of a TopK is empty.
    bool top()
    {
        const std::optional<Dims>& shape = m_context.facts.of(m_node.inputs.front()).shape;
        if (!shape || shape->size() != m_layout.size() || !alongLastAxis())
            return false;
        const Dims sizes = permuted(*shape, m_layout);
        return !mayBeEmpty(std::span(sizes).first(findAttribute(m_plan.attributes, "axis")->toInt()));
    }

    bool quantization()
    {
        const Fact& scale = m_context.facts.of(m_node.inputs[1]);
        if (!scale.shape || intAttribute(m_node, "block_size", 0) != 0 || !firstInput())
            return false;
        return scale.rank() == 0 || moveAxis(1);
    }

    bool cumulative()
    {
        const std::optional<Ints> axis = constantInts(m_context, m_node, 1);
        if (!axis || axis->size() != 1 || !firstInput())
            return false;
        m_plan.inputs[1].constant = Tensor::scalar(moved(*axis).front());
        return true;
    }

    bool extreme()
    {
        const int64_t axis = intAttribute(m_node, "axis", 0);
        return (intAttribute(m_node, "keepdims", 1) != 0 ? firstInput() : dropsAxes({axis})) && moveAxis(0);
    }

    bool gather()
    {
        const Fact& indices = m_context.facts.of(m_node.inputs[1]);
        if (!indices.shape || indices.rank() > 1)
            return false;
        return (indices.rank() == 1 ? firstInput() : dropsAxes({intAttribute(m_node, "axis", 0)})) && moveAxis(0);
    }

    bool reduction()
    {
        const std::optional<Ints> axes = constantInts(m_context, m_node, 1, intsAttribute(m_node, "axes", {}));
        if (!axes)
            return false;
        const bool keepsRank = intAttribute(m_node, "keepdims", 1) != 0;
        if (axes->empty()) {
            const bool givesScalar = !keepsRank && intAttribute(m_node, "noop_with_empty_axes", 0) == 0;
            return givesScalar ? dropsAxes(m_layout) : firstInput();
        }
        if (!(keepsRank ? firstInput() : dropsAxes(*axes)))
            return false;
        if (inputOf(m_node, 1) == ValueId::None)
            setAttribute(m_plan.attributes, "axes", moved(*axes));
        else
            m_plan.inputs[1].constant = Tensor::ints(moved(*axes));
        return true;
    }

    bool slice()
    {
        const std::optional<Ints> axes = slicedAxes(m_context, m_node);
        if (!axes || !firstInput())
            return false;
        // The axes must be of the type of the bounds.
        const DType dtype = m_context.facts.of(m_node.inputs[1]).dtype;
        m_plan.inputs.resize(std::max<size_t>(m_plan.inputs.size(), 4));
        m_plan.inputs[3].constant =
            Tensor::fromInts(isInteger(dtype) ? dtype : DType::Int64, {std::ssize(*axes)}, moved(*axes));
        return true;
    }

    bool pad()
    {
        const std::optional<Ints> axes = constantInts(m_context, m_node, 3);
        if (!axes || !firstInput())
            return false;
        if (inputOf(m_node, 3) == ValueId::None)
            m_plan.inputs[1].order = forBothEnds();
        else
            m_plan.inputs[3].constant = Tensor::ints(moved(*axes));
        return true;
    }

    bool tile()
    {
        m_plan.inputs[1].order = m_layout;
        return firstInput();
    }

    bool expand()
    {
        m_plan.inputs[1].order = m_layout;
        return m_context.facts.of(m_node.inputs[1]).shape == Dims{std::ssize(m_layout)} && broadcasts(0);
    }

    bool resize()
    {
        if (!firstInput() || (textAttribute(m_node, "mode", "nearest") != "nearest" && !resizesLastAxesOnly()))
            return false;
        if (const Ints axes = intsAttribute(m_node, "axes", {}); !axes.empty()) {
            setAttribute(m_plan.attributes, "axes", moved(axes));
            return true;
        }
        for (size_t i = 1; i < m_node.inputs.size(); ++i) {
            const std::optional<Dims>& shape = m_context.facts.of(m_node.inputs[i]).shape;
            if (m_node.inputs[i] == ValueId::None || shape == Dims{0})
                continue;
            m_plan.inputs[i].order = i == 1 ? forBothEnds() : m_layout;
            if (shape != Dims{std::ssize(m_plan.inputs[i].order)})
                return false;
        }
        return true;
    }

    bool reshape()
    {
        const std::optional<Dims> from = m_facts.of(m_node.inputs.front()).shape;
        const std::optional<Dims> to = m_facts.of(m_node.outputs.front()).shape;
        if (!from || !to || (m_isOutput ? to : from)->size() != m_layout.size() || !firstInput())
            return false;
        const auto other = carried(m_layout, m_isOutput ? *to : *from, m_isOutput ? *from : *to, m_preferred);
        if (!other)
            return false;
        Permutation& input = m_plan.inputs.front().layout;
        (m_isOutput ? input : m_plan.output) = *other;

        std::optional<int64_t> inferred = inferredAxis(m_context, m_node);
        if (inferred)
            inferred = inversePermutation(m_plan.output)[normalizeAxis(*inferred, std::ssize(*to))];
        if (const auto reshaping = reshapingBetween(permuted(*from, input), permuted(*to, m_plan.output), inferred)) {
            m_plan.op = reshaping->op;
            m_plan.attributes.clear();
            m_plan.inputs.resize(2);
            m_plan.inputs[1] = {.constant = Tensor::ints(reshaping->argument)};
            return true;
        }
        if (!hasAbsoluteTarget(m_context, m_node))
            return false;
        m_plan.inputs[1].order = m_plan.output;
        return true;
    }

private:
    /// The places of axes of the first input in its new layout.
    Ints moved(const Ints& axes) const { return permuted(inversePermutation(m_plan.inputs.front().layout), axes); }

    bool moveAxis(int64_t fallback)
    {
        setAttribute(m_plan.attributes, "axis", moved({intAttribute(m_node, "axis", fallback)}).front());
        return true;
    }

    /// The order for a vector that has all the beginnings of the axes, then all their ends.
    Ints forBothEnds() const
    {
        Ints order = m_layout;
        for (const int64_t axis : m_layout)
            order.push_back(std::ssize(m_layout) + axis);
        return order;
    }

    bool broadcasts(size_t index)
    {
        const std::optional<Dims>& shape = m_context.facts.of(m_node.inputs[index]).shape;
        if (!shape || shape->size() > m_layout.size())
            return false;
        if (shape->size() == m_layout.size() || product(*shape) != 1)
            m_plan.inputs[index].layout = m_layout;
        return true;
    }

    /// For an op whose result lacks these axes of its first input.
    bool dropsAxes(const Ints& given)
    {
        if (!firstInput())
            return false;
        const int64_t rank = std::ssize(m_layout) + (m_isOutput ? std::ssize(given) : 0);
        const Ints axes = normalizeAxes(given, rank);
        Ints kept = countUp(0, rank);
        std::erase_if(kept, [&](int64_t axis) { return std::ranges::count(axes, axis) > 0; });
        if (m_isOutput)
            m_plan.inputs.front().layout = completed(permuted(kept, m_layout), rank, m_preferred);
        else
            m_plan.output = withoutAxes(m_layout, axes);
        return true;
    }

    /// Runtimes interpolate only over the axes behind the batch and the channels.
    bool resizesLastAxesOnly()
    {
        const std::optional<Dims> from = m_facts.of(m_node.inputs.front()).shape;
        const std::optional<Dims> to = m_facts.of(m_node.outputs.front()).shape;
        const auto stays = [&](int64_t axis) { return (*from)[axis] == (*to)[axis]; };
        return from && to && from->size() == m_layout.size() && to->size() == m_layout.size() && m_layout.size() > 2 &&
               stays(m_layout[0]) && stays(m_layout[1]);
    }

    const PassContext& m_context;
    SymbolicFacts& m_facts;
    const Node& m_node;
    ValueId m_value;
    const Permutation& m_layout;
    const Permutation& m_preferred;
    bool m_isOutput;
    Relayout m_plan;
};

using Planning = bool (Planner::*)();

std::unordered_map<std::string_view, Planning> planningsByOp()
{
    std::unordered_map<std::string_view, Planning> table;
    const auto add = [&](Planning planning, std::initializer_list<std::string_view> ops) {
        for (const std::string_view op : ops)
            table.emplace(op, planning);
    };
    // clang-format off
    add(&Planner::firstInput, {
        "Abs", "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "BitwiseNot", "Cast", "CastLike", "Ceil", "Celu",
        "Clip", "Cos", "Cosh", "Elu", "Erf", "Exp", "Floor", "Gelu", "HardSigmoid", "HardSwish", "Identity", "IsInf",
        "IsNaN", "LeakyRelu", "Log", "Mish", "Neg", "Not", "Reciprocal", "Relu", "Round", "Selu", "Shrink", "Sigmoid",
        "Sign", "Sin", "Sinh", "Softplus", "Softsign", "Sqrt", "Swish", "Tan", "Tanh", "ThresholdedRelu"});
    add(&Planner::elementwise, {
        "Add", "And", "BitShift", "BitwiseAnd", "BitwiseOr", "BitwiseXor", "Div", "Equal", "Greater", "GreaterOrEqual",
        "Less", "LessOrEqual", "Max", "Mean", "Min", "Mod", "Mul", "Or", "Pow", "PRelu", "Sub", "Sum", "Where", "Xor"});
    add(&Planner::reduction, {
        "ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp", "ReduceMax", "ReduceMean", "ReduceMin", "ReduceProd",
        "ReduceSum", "ReduceSumSquare"});
    // clang-format on
    add(&Planner::alongFirstAxis, {"Split"});
    add(&Planner::alongLastAxis, {"Softmax", "LogSoftmax", "Hardmax", "LpNormalization"});
    add(&Planner::top, {"TopK"});
    add(&Planner::quantization, {"QuantizeLinear", "DequantizeLinear"});
    add(&Planner::cumulative, {"CumSum", "CumProd"});
    add(&Planner::extreme, {"ArgMax", "ArgMin"});
    add(&Planner::reshape, {"Reshape", "Flatten", "Squeeze", "Unsqueeze"});
    add(&Planner::concat, {"Concat"});
    add(&Planner::gather, {"Gather"});
    add(&Planner::slice, {"Slice"});
    add(&Planner::pad, {"Pad"});
    add(&Planner::tile, {"Tile"});
    add(&Planner::expand, {"Expand"});
    add(&Planner::resize, {"Resize"});
    return table;
}

} // namespace

std::optional<Relayout> planRelayout(const PassContext& context, SymbolicFacts& facts, const Node& node, ValueId value,
                                     const Permutation& layout, const Permutation& preferred)
{
    static const std::unordered_map<std::string_view, Planning> plannings = planningsByOp();
    const auto planning = plannings.find(node.op.name);
    if (planning == plannings.end())
        return std::nullopt;
    Planner planner(context, facts, node, value, layout, preferred);
    return (planner.*planning->second)() ? std::optional(planner.takePlan()) : std::nullopt;
}

} // namespace opscope
