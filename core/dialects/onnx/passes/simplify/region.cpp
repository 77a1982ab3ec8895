#include "core/dialects/onnx/passes/simplify/region.h"

#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

/// Shape and type after gaining leading axes of size 1 and being transposed.
Fact transposedFact(const Fact& fact, const Permutation& layout)
{
    if (!fact.shape || fact.shape->size() > layout.size())
        return {};
    Dims dims = *fact.shape;
    dims.insert(dims.begin(), layout.size() - dims.size(), 1);
    return Fact::tensorOf(fact.dtype, permuted(dims, layout));
}

/// Most regions are only tried, so a large weight is read when its copy is.
Tensor transposedLazily(const Tensor& tensor, const Permutation& layout)
{
    Shape shape = tensor.shape();
    shape.insert(shape.begin(), layout.size() - shape.size(), 1);
    const Tensor padded = tensor.reshaped(shape);
    return Tensor::lazy(tensor.dtype(), permuted(shape, layout), [padded, layout](Tensor& into) {
        copyInto(into, {stridesOf(into.shape())}, transposeTensor(padded, layout));
    });
}

} // namespace

Region::Region(const PassContext& context, SymbolicFacts& facts, const Node& transpose, ValueId seed,
               Permutation layout)
    : m_context(context), m_facts(facts), m_transpose(transpose), m_preferred(std::move(layout)),
      m_rewriter(context, transpose, isPlain)
{
    reach(seed, m_preferred);
    while (!m_pending.empty()) {
        const ValueId value = m_pending.back();
        m_pending.pop_back();
        if (const Node* producer = context.model.producer(value))
            tryNode(*producer, value);
        for (const NodeId user : context.model.users(value))
            tryNode(context.model.node(user), value);
    }
}

void Region::reach(ValueId value, const Permutation& layout)
{
    const Fact& fact = m_context.facts.of(value);
    const bool isBroadcast = fact.shape && fact.shape->size() != layout.size();
    if (value != ValueId::None && !isIdentity(layout) && !fact.value && !isBroadcast &&
        m_layouts.emplace(value, layout).second)
        m_pending.push_back(value);
}

void Region::tryNode(const Node& node, ValueId value)
{
    ++m_effort;
    if (node.graph != m_transpose.graph || m_members.contains(node.id) || !isPlain(m_context, node))
        return;
    std::optional<Relayout> plan = planRelayout(m_context, m_facts, node, value, m_layouts.at(value), m_preferred);
    if (!plan)
        return;
    for (const Operand& input : plan->inputs)
        reach(input.value, input.layout);
    for (const ValueId output : node.outputs)
        reach(output, plan->output);
    m_members.emplace(node.id, std::move(*plan));
}

std::optional<Permutation> Region::plainPermutation(const Node* node) const
{
    if (!node || !node->op.is(onnxDomain, "Transpose") || node->graph != m_transpose.graph ||
        !isPlain(m_context, *node))
        return std::nullopt;
    return permutationOf(m_context, *node);
}

Region::View Region::viewOf(ValueId value, size_t rank) const
{
    View view{value, countUp(0, static_cast<int64_t>(rank))};
    const Node* producer = m_context.model.producer(value);
    if (const std::optional<Permutation> permutation = plainPermutation(producer))
        view = {producer->inputs.front(), *permutation};
    if (const auto moved = m_moved.find(view.base); moved != m_moved.end())
        view = {moved->second.base, permuted(moved->second.permutation, view.permutation)};
    return view;
}

ValueId Region::addTranspose(const Node& reader, const View& view, const Fact& result, ValueId output)
{
    output = m_rewriter.add(reader, "Transpose", {view.base}, {{"perm", view.permutation}}, output);
    if (movesNoData(view.permutation, result))
        m_reshapes.insert(output);
    return output;
}

/// A value that holds Transpose(value, layout). If a node must be added for it, that makes `output`.
ValueId Region::inLayout(const Node& reader, ValueId value, const Permutation& layout, ValueId output)
{
    View view = viewOf(value, layout.size());
    view.permutation = permuted(view.permutation, layout);
    if (isIdentity(view.permutation))
        return view.base;
    ValueId& result = m_transposed[{view.base, view.permutation}];
    if (result != ValueId::None)
        return result;
    for (const NodeId id : m_context.model.users(view.base)) {
        ++m_effort;
        if (const Node& user = m_context.model.node(id); plainPermutation(&user) == view.permutation)
            return result = user.outputs.front();
    }
    if (output == ValueId::None)
        output = m_rewriter.relayoutOf(value, layout);
    return result = addTranspose(reader, view, transposedFact(m_context.facts.of(value), layout), output);
}

/// For an input of a lower rank than the others.
ValueId Region::broadcastInLayout(const Node& reader, ValueId value, const Permutation& layout)
{
    ValueId& result = m_transposed[{value, layout}];
    if (result != ValueId::None)
        return result;
    const Fact& fact = m_context.facts.of(value);
    const ValueId axes = m_rewriter.constant(countUp(0, std::ssize(layout) - fact.rank()));
    const ValueId padded = m_rewriter.add(reader, "Unsqueeze", {value, axes});
    return result = addTranspose(reader, {padded, layout}, transposedFact(fact, layout), ValueId::None);
}

ValueId Region::operandFor(const Node& reader, const Operand& operand)
{
    const Tensor constant = constantOf(m_context, operand.value);
    if (operand.constant)
        return m_rewriter.constant(operand.constant);
    if (!operand.order.empty() && constant)
        return m_rewriter.constant(gatherTensor(constant.reshaped({constant.size()}), 0, operand.order));
    if (!isIdentity(operand.order))
        return m_rewriter.add(reader, "Gather", {operand.value, m_rewriter.constant(operand.order)});
    if (isIdentity(operand.layout))
        return operand.value;

    const Fact& fact = m_context.facts.of(operand.value);
    if (fact.shape && fact.shape->size() > operand.layout.size())
        throw Invalid(tr("the inputs of “%1” differ in rank", m_context.model.label(reader)));
    const bool isBroadcast = fact.shape && fact.shape->size() < operand.layout.size();
    if (constant && !isCostlyToCopy(m_context, operand.value)) {
        ValueId& copy = m_transposed[{operand.value, operand.layout}];
        if (copy == ValueId::None)
            copy = m_rewriter.variantOf(operand.value, "/transposed", transposedLazily(constant, operand.layout));
        return copy;
    }
    return isBroadcast ? broadcastInLayout(reader, operand.value, operand.layout)
                       : inLayout(reader, operand.value, operand.layout);
}

/// Makes a moved value again, and its Transposes, from its new form. What nobody reads is pruned.
void Region::serveOutside(ValueId value)
{
    const Model& model = m_context.model;
    const auto remake = [&](const Node& source, ValueId old, const Permutation& layout) {
        if (const ValueId made = inLayout(source, value, layout, old); made != old)
            m_rewriter.forward(old, made);
    };
    remake(*model.producer(value), value, countUp(0, std::ssize(m_moved.at(value).permutation)));
    for (const NodeId id : model.users(value)) {
        const Node& user = model.node(id);
        if (const std::optional<Permutation> permutation = plainPermutation(&user)) {
            m_rewriter.remove(user.id);
            remake(user, user.outputs.front(), *permutation);
        }
    }
}

/// Where only Shape and Size would keep a value in its old layout, they read the new one.
void Region::serveShapes(ValueId value, size_t rank)
{
    const Model& model = m_context.model;
    const View view = viewOf(value, rank);
    if (view.base == value || !model.graphsReturning(value).empty())
        return;
    std::vector<const Node*> readers;
    for (const NodeId id : model.users(value)) {
        const Node& user = model.node(id);
        if (isAnyOf(user, {"Shape", "Size"}) && user.graph == m_transpose.graph && isPlain(m_context, user))
            readers.push_back(&user);
        else if (!m_members.contains(id) && !plainPermutation(&user))
            return;
    }
    for (const Node* reader : readers) {
        if (reader->op.is(onnxDomain, "Size")) {
            m_rewriter.replace(*reader).inputs = {view.base};
            continue;
        }
        const auto place = [&, count = static_cast<int64_t>(rank)](int64_t axis) {
            return view.permutation.begin() + std::clamp<int64_t>(axis < 0 ? axis + count : axis, 0, count);
        };
        const auto begin = place(intAttribute(*reader, "start", 0));
        const Ints axes(begin, std::max(begin, place(intAttribute(*reader, "end", std::ssize(view.permutation)))));
        m_rewriter.replace(*reader, "Gather",
                           {m_rewriter.add(*reader, "Shape", {view.base}), m_rewriter.constant(axes)});
    }
}

std::optional<Rewrite> Region::rewrite()
{
    const Model& model = m_context.model;
    for (const auto& [id, plan] : m_members) {
        for (const ValueId output : model.node(id).outputs) {
            if (output != ValueId::None && !isIdentity(plan.output))
                m_moved[output] = {m_rewriter.relayoutOf(output, plan.output), inversePermutation(plan.output)};
        }
    }
    for (const auto& [value, view] : m_moved)
        serveOutside(value);
    for (const auto& [value, layout] : m_layouts)
        serveShapes(value, layout.size());
    for (const auto& [id, plan] : m_members) {
        const Node& old = model.node(id);
        Node& node = m_rewriter.replace(old, plan.op.c_str(), {}, plan.attributes);
        for (const Operand& operand : plan.inputs)
            node.inputs.push_back(operandFor(old, operand));
        for (ValueId& output : node.outputs)
            output = m_moved.contains(output) ? m_moved[output].base : output;
    }

    Rewrite rewrite = m_rewriter.finish("push-transposes", "");
    std::pair<int, int> saved;
    for (const auto& [before, after] : rewrite.patch.nodes) {
        const Node& node = before ? *before : *after;
        if ((before && after) || !node.op.is(onnxDomain, "Transpose"))
            continue;
        const ValueId result = node.outputs.front();
        const bool isReshape =
            after ? m_reshapes.contains(result)
                  : movesNoData(permutationOf(m_context, node).value_or(Ints()), m_context.facts.of(result));
        (isReshape ? saved.second : saved.first) += before ? 1 : -1;
    }
    if (saved <= std::pair(0, 0))
        return std::nullopt;
    rewrite.description = tr("Nodes that now compute in the axis order %1: %2; transposes saved: %3", m_preferred,
                             m_members.size(), saved.first > 0 ? saved.first : saved.second);
    return rewrite;
}

} // namespace opscope
