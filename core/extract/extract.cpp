#include "core/extract/extract.h"

#include "core/analysis/effects.h"
#include "core/analysis/tensors/difference.h"
#include "core/extract/surroundings.h"
#include "core/infer/binding.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "core/run/names.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

/// Copies nodes of one graph, and all that they need, into the main graph of a new model. Records keep their ids.
class Cutter {
public:
    Cutter(const Model& model, const Registry& registry, const Facts& facts, const Feeds& feeds, const Cut& cut)
        : m_model(model),
          m_around(model, registry, feeds, cut.callers, model.node(cut.nodes.front()).graph), m_main{.id = newGraphId(),
                                                                                                     .name = "extract"}
    {
        for (const NodeId id : cut.callers) {
            const Node& caller = model.node(id);
            if (const Graph* function = model.function(caller.op))
                m_callAttributes = callAttributes(*function, bindReferences(caller.attributes, m_callAttributes));
        }
        for (const NodeId id : cut.nodes) {
            const auto isGiven = [&](ValueId value) { return model.isInput(value); };
            if (std::ranges::none_of(model.node(id).outputs, isGiven))
                m_nodes.insert(id);
        }
        if (cut.outputs.empty())
            takeReadersOfLists(facts);
        addOutputs(cut.outputs, facts);
        Effects effects(model, registry);
        for (std::vector pending(m_nodes.begin(), m_nodes.end()); !pending.empty();) {
            const Node& node = model.node(pending.back());
            pending.pop_back();
            for (const ValueId value : valuesRead(model, node))
                supply(value, pending);
            if (m_main.setup.empty() && !model.mainGraph().setup.empty() && effects.of(node).touchesState) {
                m_main.setup = model.mainGraph().setup;
                std::ranges::copy_if(ancestors(model, m_main.setup).nodes, std::back_inserter(pending),
                                     [&](NodeId id) { return m_nodes.insert(id).second; });
            }
        }
    }

    Model take()
    {
        for (const NodeId id : m_nodes)
            copyNode(m_model.node(id));
        std::ranges::sort(m_main.inputs, {}, &Port::value);
        m_part.put(m_main);
        const ModelInfo& info = m_model.info();
        m_part.setInfo({.dialect = info.dialect,
                        .path = info.path,
                        .opsets = info.opsets,
                        .unpackedPath = info.unpackedPath,
                        .heldFiles = info.heldFiles});
        return std::move(m_part);
    }

    const Feeds& feeds() const { return m_feeds; }

private:
    /// Another dialect's list converts only together with all that makes and reads it.
    bool isForeignList(ValueId value, DataKind kind) const
    {
        const Node* producer = m_model.producer(value);
        return kind == DataKind::Sequence && producer && !isCommon(dialectOf(producer->op.domain));
    }

    void takeReadersOfLists(const Facts& facts)
    {
        for (std::vector pending(m_nodes.begin(), m_nodes.end()); !pending.empty();) {
            const Node& node = m_model.node(pending.back());
            pending.pop_back();
            for (const ValueId value : node.outputs) {
                std::ranges::copy_if(m_model.users(value), std::back_inserter(pending), [&](NodeId user) {
                    return isForeignList(value, facts.of(value).kind) && m_model.node(user).graph == node.graph &&
                           m_nodes.insert(user).second;
                });
            }
        }
    }

    void addOutputs(std::vector<ValueId> outputs, const Facts& facts)
    {
        const auto isInside = [&](NodeId user) {
            return m_nodes.contains(enclosingNode(m_model, user, m_model.node(*m_nodes.begin()).graph));
        };
        const auto isUsed = [&](ValueId value) { return value != ValueId::None && m_model.isUsed(value); };
        for (const NodeId id : outputs.empty() ? m_nodes : std::set<NodeId>()) {
            const Node& node = m_model.node(id);
            const bool isLoose = std::ranges::none_of(node.outputs, isUsed);
            std::ranges::copy_if(node.outputs, std::back_inserter(outputs), [&](ValueId value) {
                if (isForeignList(value, facts.of(value).kind))
                    return false;
                if (value == ValueId::None || isLoose)
                    return value != ValueId::None && value == node.outputs.front();
                return !m_model.graphsReturning(value).empty() || !std::ranges::all_of(m_model.users(value), isInside);
            });
        }
        if (outputs.empty() || m_nodes.empty())
            throw Invalid(tr("the chosen nodes compute no tensor, and an ONNX model needs an output"));
        for (const ValueId value : outputs) {
            const std::vector<Port>& ports = m_model.mainGraph().outputs;
            const auto port = std::ranges::find(ports, value, &Port::value);
            m_main.outputs.push_back({port == ports.end() ? m_model.value(value).name : port->name, value});
        }
    }

    /// Makes a value that the nodes read an input or a weight, or else takes in the nodes that make it.
    void supply(ValueId id, std::vector<NodeId>& pending)
    {
        const Node* producer = m_model.producer(id);
        if ((producer && m_nodes.contains(producer->id)) || m_part.find(id) || m_handles.contains(id))
            return;
        const auto takeIn = [&](NodeId node) {
            if (m_nodes.insert(node).second)
                pending.push_back(node);
        };
        const bool isConstant = m_around.isConstant(id);
        // Runtimes treat a node with quantised weights apart.
        if (isConstant && producer && hasRole(*producer, Role::Dequantizes))
            return takeIn(producer->id);

        const Data data = m_around.dataOf(id);
        if (isForeignList(id, data.kind()))
            return takeIn(producer->id);
        if (data.dtype() == DType::Resource || data.kind() == DataKind::Reference) {
            m_handles[id] = m_around.originOfHandle(id);
            takeIn(m_model.producer(m_handles[id])->id);
            return;
        }
        Value value{.id = id, .graph = m_main.id, .name = valueName(m_model, id)};
        if (isConstant && data.isTensor()) {
            value.initializer = data.tensor();
        } else {
            value.declared = Fact::of(data).withoutContents();
            m_main.inputs.push_back({value.name, id});
            m_feeds[id] = data;
        }
        m_part.put(std::move(value));
    }

    void copyNode(const Node& original)
    {
        Node node = bindNode(original, m_callAttributes).value_or(original);
        node.graph = m_main.id;
        node.sources.clear();
        std::erase_if(node.controlInputs, [&](NodeId id) { return !m_nodes.contains(id); });
        for (ValueId& input : node.inputs)
            input = m_handles.contains(input) ? m_handles.at(input) : input;
        for (const ValueId id : node.outputs) {
            if (id != ValueId::None)
                m_part.put(Value{.id = id, .graph = m_main.id, .name = m_model.value(id).name});
        }
        m_part.put(std::move(node));
        copyBodies(original);
    }

    void copyBodies(const Node& caller)
    {
        for (std::vector pending{&caller}; !pending.empty();) {
            const Node* node = pending.back();
            pending.pop_back();
            for (const auto& [name, graph] : bodiesOf(m_model, *node)) {
                if (m_part.find(graph))
                    continue;
                m_part.put(m_model.graph(graph));
                for (const ValueId value : m_model.valuesOf(graph))
                    m_part.put(m_model.value(value));
                for (const NodeId id : m_model.nodesOf(graph)) {
                    m_part.put(m_model.node(id));
                    pending.push_back(&m_model.node(id));
                }
            }
        }
    }

    const Model& m_model;
    Surroundings m_around;
    Attributes m_callAttributes;
    std::set<NodeId> m_nodes;
    /// The main graph's handles, for those that the nodes read.
    std::map<ValueId, ValueId> m_handles;
    Graph m_main;
    Model m_part;
    Feeds m_feeds;
};

void changeValue(Model& model, ValueId id, const std::function<void(Value&)>& change)
{
    Value value = model.value(id);
    change(value);
    model.put(std::move(value));
}

/// With open sizes, a fault that lies in the sizes shows only in a run, and so does not keep the part from being
/// converted or loaded. An output of which nothing is known is taken to be like the first input.
void declareForFailure(Model& part, const Model& whole, const Registry& registry)
{
    const auto opened = [](Fact fact) {
        if (fact.shape)
            fact.shape = Dims(fact.shape->size());
        return fact.withoutContents();
    };
    const Graph graph = part.mainGraph();
    for (const Port& port : graph.inputs)
        changeValue(part, port.value, [&](Value& value) { value.declared = opened(value.declared); });
    const Facts facts = inferFacts(part, registry);
    const Fact guess = graph.inputs.empty() ? Fact() : part.value(graph.inputs.front().value).declared;
    for (const Port& port : graph.outputs) {
        const Fact known = refine(facts.of(port.value), opened(whole.value(port.value).declared));
        changeValue(part, port.value, [&](Value& value) {
            value.declared =
                refine(known, Fact::tensorOf(guess.dtype, known.shape ? known.shape : guess.shape)).withoutContents();
        });
    }
}

/// The part with those sizes open that are open in the facts of the whole model.
Model withOpenSizes(Model part, const Facts& facts)
{
    const Graph graph = part.mainGraph();
    for (const std::vector<Port>* ports : {&graph.inputs, &graph.outputs}) {
        for (const Port& port : *ports) {
            changeValue(part, port.value, [&](Value& value) {
                std::optional<Dims>& shape = value.declared.shape;
                const Dims known = facts.of(value.id).shape.value_or(Dims());
                for (size_t axis = 0; shape && axis < shape->size(); ++axis) {
                    if (known.size() != shape->size() || !known[axis].isNumber())
                        (*shape)[axis] =
                            known.size() == shape->size() && !known[axis].symbolName().empty() ? known[axis] : Dim();
                }
            });
        }
    }
    return part;
}

/// The versions of ONNX's own ops in the model, and 0 for those of other dialects.
std::set<int> opsetsIn(const Model& model)
{
    std::set<int> opsets;
    for (const NodeId id : model.nodes()) {
        const Node& node = model.node(id);
        if (!isCommon(dialectOf(node.op.domain)) || !node.controlInputs.empty())
            opsets.insert(0);
        else if (isStandard(node.op))
            opsets.insert(node.op.version);
    }
    return opsets;
}

Extract inOnnx(const Model& part, const Registry& registry)
{
    constexpr int usualOpset = 17;
    const std::set<int> opsets = opsetsIn(part);
    if (isCommon(dialectOf(part)) && opsets.size() <= 1 && !opsets.contains(0))
        return {part, inferFacts(part, registry), opsets.empty() ? usualOpset : *opsets.begin()};
    ConversionOptions options;
    if (!opsets.contains(0))
        options.passes = {"upgrade-opset"};
    Conversion conversion = convert(part, registry, options);
    const int opset = exportOpset(conversion, registry);
    return {std::move(conversion.result), std::move(conversion.facts), opset};
}

/// Makes weights of the inputs that are sizes or axes, which ONNX needs as constants in many places where TensorFlow
/// does not.
void fixSizes(Model& part, const Feeds& feeds)
{
    constexpr int64_t largestRank = 8;
    Graph graph = part.mainGraph();
    std::erase_if(graph.inputs, [&](const Port& port) {
        const Data& data = feeds.at(port.value);
        if (!data.isTensor() || !isInteger(data.dtype()) || data.tensor().size() > 2 * largestRank)
            return false;
        changeValue(part, port.value, [&](Value& value) { value.initializer = data.tensor(); });
        return true;
    });
    part.put(std::move(graph));
}

/// A converted part may round in other places, and a backend test allows almost nothing near zero. So the outputs
/// become its own, but only where rounding is all that parts them: a fault of the conversion must fail the test.
void adoptRounding(Extract& part, const Registry& registry, const Feeds& feeds)
{
    Feeds inputs;
    for (const Port& port : part.model.mainGraph().inputs)
        inputs[port.value] = feeds.at(port.value);
    try {
        const std::vector<Data> own = run(part.model, registry, inputs, wholeModel(part.model));
        for (size_t i = 0; i < part.outputs.size(); ++i) {
            if (agreementOf(differenceOf(part.outputs[i], own[i])) == Agreement::Rounding)
                part.outputs[i] = own[i];
        }
    } catch (const NodeError&) {
        // The test then shows that failure.
    }
}

} // namespace

std::vector<NodeId> nodesBetween(const Model& model, const std::vector<NodeId>& starts, const std::vector<NodeId>& ends)
{
    std::vector<NodeId> nodes = ancestors(model, ends, Edges::Data).nodes;
    const std::vector<NodeId> after =
        orderFrom(model, starts, [&](const Node& node) { return successors(model, node, Edges::Data); }).nodes;
    const std::set<NodeId> follows(after.begin(), after.end());
    std::erase_if(nodes, [&](NodeId id) { return !starts.empty() && !follows.contains(id); });
    return nodes;
}

Extract extract(const Model& model, const Registry& registry, const Feeds& feeds, const Cut& cut)
{
    if (cut.nodes.empty())
        throw Invalid(tr("no node is chosen"));
    Feeds present = feeds;
    std::erase_if(present, [&](const auto& feed) { return !model.find(feed.first); });
    const Facts facts = inferFacts(model, registry);
    Cutter cutter(model, registry, facts, present, cut);
    Model part = cutter.take();

    std::vector<Data> outputs;
    std::string failure;
    try {
        outputs = run(part, registry, cutter.feeds(), wholeModel(part));
    } catch (const NodeError& error) {
        failure = error.what();
        declareForFailure(part, model, registry);
    }
    for (size_t i = 0; i < outputs.size(); ++i) {
        changeValue(part, part.mainGraph().outputs[i].value,
                    [&](Value& value) { value.declared = Fact::of(outputs[i]).withoutContents(); });
    }

    // What does not convert with open sizes may with those of this run, or with its sizes and axes as weights.
    const auto attempt = [&](const Model& form) -> std::optional<Extract> {
        try {
            return inOnnx(form, registry);
        } catch (const Unsupported&) {
            return std::nullopt;
        }
    };
    std::optional<Extract> converted =
        cut.fixesSizes || !failure.empty() ? std::nullopt : attempt(withOpenSizes(part, facts));
    if (!converted)
        converted = attempt(part);
    if (!converted)
        fixSizes(part, cutter.feeds());
    Extract result = converted ? std::move(*converted) : inOnnx(part, registry);
    for (const Port& port : result.model.mainGraph().inputs)
        result.inputs.push_back(cutter.feeds().at(port.value));
    result.outputs = std::move(outputs);
    result.failure = std::move(failure);
    if (result.failure.empty() && opsetsIn(part) != std::set{result.opset})
        adoptRounding(result, registry, cutter.feeds());
    return result;
}

} // namespace opscope
