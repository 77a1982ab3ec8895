#include "tests/support/random_builder.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/editor.h"
#include "core/ops/apply.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace opscope::test {
namespace {

constexpr size_t runCount = 2;

void requireTame(const Tensor& tensor)
{
    constexpr int64_t mostElements = 2000;
    constexpr double largest = 30;
    const auto isWild = [](float number) { return !(std::abs(number) <= largest); };
    if (tensor.size() == 0 || tensor.size() > mostElements || tensor.rank() > 6 ||
        (tensor.dtype() == DType::Float32 && std::ranges::any_of(tensor.values<float>(), isWild)))
        throw Invalid("the result is of no use");
}

} // namespace

RandomBuilder::RandomBuilder(uint64_t seed, int opset) : m_random(seed), m_opset(opset)
{
    m_result.feeds.resize(runCount);
    m_result.model.setInfo(opset == 0 ? ModelInfo{.dialect = tfDomain} : ModelInfo{.opsets = {{onnxDomain, opset}}});
}

int64_t RandomBuilder::between(int64_t low, int64_t high)
{
    if (high < low)
        throw Invalid("there is nothing to choose from");
    return low + static_cast<int64_t>(m_random() % static_cast<uint64_t>(high - low + 1));
}

Ints RandomBuilder::several(int64_t count, int64_t low, int64_t high)
{
    Ints numbers;
    while (std::ssize(numbers) < count)
        numbers.push_back(between(low, high));
    return numbers;
}

Ints RandomBuilder::permutation(int64_t rank)
{
    Ints order = countUp(0, rank);
    for (int64_t i = 1; i < rank; ++i)
        std::swap(order[i], order[between(0, i)]);
    return order;
}

Ints RandomBuilder::someAxes(int64_t rank)
{
    Ints axes = permutation(rank);
    axes.resize(between(1, std::min<int64_t>(rank, 2)));
    for (int64_t& axis : axes)
        axis -= oneIn(3) ? rank : 0;
    return axes;
}

OpId RandomBuilder::opNamed(const char* name) const
{
    return m_opset == 0 ? OpId{tfDomain, name} : OpId{onnxDomain, name, m_opset};
}

Tensor RandomBuilder::randomTensor(const Shape& shape, double low, double high)
{
    constexpr int64_t steps = 1 << 20;
    std::vector<double> numbers(elementCount(shape));
    for (double& number : numbers)
        number = low + (high - low) * static_cast<double>(between(0, steps)) / steps;
    return Tensor::fromDoubles(DType::Float32, shape, numbers);
}

ValueId RandomBuilder::addValue(std::vector<Tensor> samples)
{
    const ValueId id = newValueId();
    m_result.model.put(Value{.id = id, .graph = m_graph, .name = 'v' + std::to_string(m_samples.size())});
    m_samples[id] = std::move(samples);
    return id;
}

void RandomBuilder::addSource(const char* op, ValueId value, Attributes attributes)
{
    m_result.model.put(Node{.id = newNodeId(),
                            .graph = m_graph,
                            .op = opNamed(op),
                            .outputs = {value},
                            .attributes = std::move(attributes)});
}

ValueId RandomBuilder::constant(Tensor tensor)
{
    Value value = m_result.model.value(addValue(std::vector(runCount, tensor)));
    if (m_opset == 0)
        addSource("Const", value.id, {{"dtype", tensor.dtype()}, {"value", tensor}});
    else
        value.initializer = std::move(tensor);
    m_result.model.put(value);
    return value.id;
}

ValueId RandomBuilder::weights(const Shape& shape, double low, double high)
{
    if (m_depth > 0 || !oneIn(3))
        return constant(randomTensor(shape, low, high));
    ValueId& shared = m_weights[{shape, low}];
    if (shared == ValueId::None)
        shared = constant(randomTensor(shape, low, high));
    return shared;
}

Port RandomBuilder::addInput(const Shape& shape)
{
    Dims dims = toDims(shape);
    Shape larger = shape;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (axis == 0 ? oneIn(4) : !oneIn(5))
            continue;
        dims[axis] = m_opset == 0 || oneIn(3) ? Dim() : Dim::symbol('d' + std::to_string(axis));
        ++larger[axis];
    }
    const std::vector samples{randomTensor(shape, -1, 1), randomTensor(larger, -1, 1)};
    Value value = m_result.model.value(addValue(samples));
    value.declared = Fact::tensorOf(DType::Float32, dims);
    if (m_opset == 0)
        addSource("Placeholder", value.id, {{"dtype", DType::Float32}, {"shape", value.declared}});
    m_result.model.put(value);
    for (size_t run = 0; run < runCount; ++run)
        m_result.feeds[run][value.id] = samples[run];
    m_pool.push_back(value.id);
    return {value.name, value.id};
}

ValueId RandomBuilder::op(const char* name, const Values& inputs, Attributes attributes)
{
    return ops(name, inputs, std::move(attributes), 1).front();
}

std::vector<Data> RandomBuilder::evaluate(const Node& node, size_t run)
{
    const Registry registry;
    if (!node.subgraphs().empty()) {
        Model trial = m_result.model;
        trial.put(node);
        for (const ValueId output : node.outputs)
            trial.put(Value{.id = output, .graph = m_graph});
        return opscope::run(trial, registry, m_result.feeds[run], {.fetches = node.outputs});
    }
    std::vector<Fact> inputs;
    inputs.reserve(node.inputs.size());
    for (const ValueId input : node.inputs)
        inputs.push_back(input == ValueId::None ? Fact() : Fact::of(m_samples.at(input)[run]));
    const Environment environment{m_result.model, registry};
    const OpCall call{environment, node, Registry::builtIn(node.op), inputs};
    checkNode(call);
    return evaluateOp(call);
}

RandomBuilder::Values RandomBuilder::ops(const char* name, const Values& inputs, Attributes attributes,
                                         size_t outputCount)
{
    Node node{.id = newNodeId(),
              .graph = m_graph,
              .op = opNamed(name),
              .inputs = inputs,
              .attributes = std::move(attributes)};
    std::generate_n(std::back_inserter(node.outputs), outputCount, newValueId);
    for (const GraphId id : node.subgraphs()) {
        Graph graph = m_result.model.graph(id);
        graph.owner = node.id;
        m_result.model.put(std::move(graph));
    }
    std::vector<std::vector<Tensor>> results(outputCount);
    try {
        for (size_t run = 0; run < runCount; ++run) {
            const std::vector<Data> outputs = evaluate(node, run);
            requireTame(outputs.front().tensor());
            for (size_t i = 0; i < outputCount; ++i)
                results[i].push_back(outputs[i].tensor());
        }
    } catch (const Error&) {
        Editor editor(m_result.model);
        std::ranges::for_each(node.subgraphs(), [&](GraphId id) { editor.remove(id); });
        m_result.model.apply(editor.finish());
        throw;
    }
    std::ranges::transform(results, node.outputs.begin(), [this](const auto& samples) { return addValue(samples); });
    m_result.model.put(node);
    return node.outputs;
}

int64_t RandomBuilder::rankOf(ValueId value, int64_t least) const
{
    if (std::ssize(shapeOf(value)) < least)
        throw Invalid("the rank is too low");
    return std::ssize(shapeOf(value));
}

int64_t RandomBuilder::channelsOf(ValueId value) const
{
    const std::vector<Tensor>& samples = m_samples.at(value);
    if (samples.front().dim(-1) != samples.back().dim(-1))
        throw Invalid("the number of channels is open");
    return samples.front().dim(-1);
}

bool RandomBuilder::haveOneShape(ValueId a, ValueId b) const
{
    return std::ranges::equal(m_samples.at(a), m_samples.at(b), {}, &Tensor::shape, &Tensor::shape);
}

ValueId RandomBuilder::partnerOf(ValueId value)
{
    const bool wantsSameShape = !oneIn(4);
    Values partners{value};
    std::ranges::copy_if(m_pool, std::back_inserter(partners), [&](ValueId other) {
        return wantsSameShape ? haveOneShape(other, value) : rankOf(other) == rankOf(value);
    });
    return anyOf(partners);
}

void RandomBuilder::grow(int64_t count)
{
    for (int64_t tries = 0; count > 0 && tries < 200; ++tries) {
        const ValueId x = oneIn(5) ? anyOf(m_pool) : m_pool.back();
        try {
            m_pool.push_back(anyOf(m_motifs)(x));
            --count;
        } catch (const Error&) {
            // The nodes that it did add stay, as dead code.
        }
    }
}

GraphId RandomBuilder::subgraph(ValueId x, const Motif& first, bool isLoopBody)
{
    if (m_depth > 0)
        throw Invalid("subgraphs do not nest here");
    Graph graph{.id = newGraphId(), .kind = GraphKind::Subgraph, .name = "body"};
    const GraphId outerGraph = std::exchange(m_graph, graph.id);
    const Values outerPool = m_pool;
    ++m_depth;
    const auto argument = [&](std::vector<Tensor> samples) {
        Value value = m_result.model.value(addValue(samples));
        value.declared = Fact::tensorOf(samples.front().dtype(), Dims(samples.front().shape().size()));
        m_result.model.put(value);
        graph.inputs.push_back({value.name, value.id});
        return value.id;
    };
    if (isLoopBody) {
        argument(std::vector(runCount, Tensor::scalar<int64_t>(0)));
        graph.outputs.push_back({"again", op("Identity", {argument(std::vector(runCount, Tensor::scalar(true)))})});
        x = argument(m_samples.at(x));
    }
    m_pool.push_back(x);
    try {
        m_pool.push_back(first(x));
    } catch (const Error&) {
        // The body starts from x itself.
    }
    grow(between(1, 5));
    const auto last = std::find_if(m_pool.rbegin(), m_pool.rend(), [&](ValueId y) { return haveOneShape(x, y); });
    graph.outputs.push_back({"result", op("Identity", {*last})});
    m_result.model.put(graph);

    --m_depth;
    m_pool = outerPool;
    m_graph = outerGraph;
    return graph.id;
}

RandomModel RandomBuilder::build(std::vector<Motif> motifs)
{
    m_motifs = std::move(motifs);
    Graph graph{.id = m_graph, .name = "random"};
    Shape shape = several(oneIn(4) ? 3 : 4, 2, 5);
    shape.front() = between(1, 2);
    shape.back() = between(1, 4);
    for (int64_t count = between(1, 2); count > 0; --count)
        graph.inputs.push_back(addInput(shape));
    m_result.model.put(graph);
    grow(between(4, 20));

    for (const ValueId value : m_pool) {
        if (!m_result.model.isInput(value) && (value == m_pool.back() || !m_result.model.isUsed(value) || oneIn(12)))
            graph.outputs.push_back({"out" + std::to_string(graph.outputs.size()), value});
    }
    m_result.model.put(std::move(graph));
    return std::move(m_result);
}

} // namespace opscope::test
