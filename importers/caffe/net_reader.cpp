#include "importers/caffe/net_reader.h"

#include "core/base/job.h"
#include "core/base/text.h"
#include "core/dialects/caffe/dialect.h"
#include "core/ops/registry.h"
#include "importers/tensors/raw_elements.h"

#include <google/protobuf/reflection.h>

#include <algorithm>

namespace opscope {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using Blobs = google::protobuf::RepeatedPtrField<caffenet::Blob>;

Shape sizesOf(const caffenet::Shape& shape)
{
    return {shape.dim().begin(), shape.dim().end()};
}

Tensor readBlob(const caffenet::Blob& blob, const StoredTensors& stored)
{
    const Shape shape =
        blob.has_num() ? Shape{blob.num(), blob.channels(), blob.height(), blob.width()} : sizesOf(blob.shape());
    const auto found = stored.find(&blob);
    if (found != stored.end() && found->second.raw.file)
        return lazyFromRaw(DType::Float32, shape, found->second.raw);
    caffenet::Blob whole = blob;
    if (found != stored.end())
        mergeMessage(found->second.message.bytes(), whole);
    std::vector<double> numbers(whole.double_data().begin(), whole.double_data().end());
    numbers.insert(numbers.end(), whole.data().begin(), whole.data().end());
    checkRawSize(DType::Float32, shape, std::ssize(numbers) * 4);
    return Tensor::fromDoubles(DType::Float32, shape, numbers);
}

AttributeValue readField(const Message& message, const FieldDescriptor* field)
{
    const auto& reflection = *message.GetReflection();
    if (field->is_repeated() && field->cpp_type() == FieldDescriptor::CPPTYPE_FLOAT) {
        const auto numbers = reflection.GetRepeatedFieldRef<float>(message, field);
        return std::vector<float>(numbers.begin(), numbers.end());
    }
    if (field->is_repeated()) {
        const auto numbers = reflection.GetRepeatedFieldRef<uint32_t>(message, field);
        return Ints(numbers.begin(), numbers.end());
    }
    switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL: return reflection.GetBool(message, field);
    case FieldDescriptor::CPPTYPE_INT32: return reflection.GetInt32(message, field);
    case FieldDescriptor::CPPTYPE_UINT32: return reflection.GetUInt32(message, field);
    case FieldDescriptor::CPPTYPE_FLOAT: return reflection.GetFloat(message, field);
    case FieldDescriptor::CPPTYPE_ENUM: return std::string(reflection.GetEnum(message, field)->name());
    case FieldDescriptor::CPPTYPE_STRING: return reflection.GetString(message, field);
    default: return sizesOf(dynamic_cast<const caffenet::Shape&>(reflection.GetMessage(message, field)));
    }
}

std::vector<const FieldDescriptor*> givenFields(const Message& message)
{
    std::vector<const FieldDescriptor*> fields;
    message.GetReflection()->ListFields(message, &fields);
    return fields;
}

/// The fields of the layer's own "..._param", and of those inside it. Caffe ignores those of other types.
Attributes readParameters(const Message& layer, const std::string& type)
{
    static const std::map<std::string, std::string> families = {{"Deconvolution", "Convolution"},
                                                                {"Im2col", "Convolution"},
                                                                {"LSTM", "Recurrent"},
                                                                {"RNN", "Recurrent"},
                                                                {"Normalize", "Norm"}};
    const std::string own = (families.contains(type) ? families.at(type) : type) + "Param";
    std::vector<const Message*> groups;
    for (const FieldDescriptor* field : givenFields(layer)) {
        const auto isSameLetter = [](char a, char b) { return (a | ' ') == (b | ' '); };
        if (std::ranges::equal(field->camelcase_name(), own, isSameLetter) && !field->is_repeated())
            groups.push_back(&layer.GetReflection()->GetMessage(layer, field));
    }
    Attributes attributes;
    for (size_t i = 0; i < groups.size(); ++i) {
        const Message& group = *groups[i];
        for (const FieldDescriptor* field : givenFields(group)) {
            if (field->name().ends_with("_param"))
                groups.push_back(&group.GetReflection()->GetMessage(group, field));
            else
                attributes.push_back({std::string(field->name()), readField(group, field)});
        }
    }
    return attributes;
}

std::string typeOf(const caffenet::Layer& layer)
{
    return layer.type();
}

std::string typeOf(const caffenet::OldLayer& layer)
{
    static const std::map<std::string, std::string> irregular = {{"ABSVAL", "AbsVal"},
                                                                 {"ARGMAX", "ArgMax"},
                                                                 {"BNLL", "BNLL"},
                                                                 {"HDF5_DATA", "HDF5Data"},
                                                                 {"HDF5_OUTPUT", "HDF5Output"},
                                                                 {"LRN", "LRN"},
                                                                 {"MVN", "MVN"},
                                                                 {"RELU", "ReLU"},
                                                                 {"SOFTMAX_LOSS", "SoftmaxWithLoss"},
                                                                 {"TANH", "TanH"}};
    if (layer.has_layer())
        throw Unsupported(
            tr("it is in Caffe's first syntax; upgrade it with upgrade_net_proto_text or upgrade_net_proto_binary"));
    const std::string& name = caffenet::OldLayer::Type_Name(layer.type());
    std::string type;
    for (size_t i = 0; i < name.size(); ++i) {
        if (name[i] != '_')
            type += i == 0 || name[i - 1] == '_' ? name[i] : static_cast<char>(name[i] | ' ');
    }
    return irregular.contains(name) ? irregular.at(name) : type;
}

std::string sharedName(const caffenet::Layer& layer, int index)
{
    return index < layer.param_size() ? layer.param(index).name() : "";
}

std::string sharedName(const caffenet::OldLayer& layer, int index)
{
    return index < layer.param_size() ? layer.param(index) : "";
}

class NetReader {
public:
    NetReader(const CaffeFile& structure, const CaffeFile& weights, ModelInfo info)
        : m_net(structure.net), m_weights(weights), m_graph{.id = newGraphId(), .name = m_net.name()}
    {
        m_model.setInfo(std::move(info));
        for (const caffenet::Layer& layer : weights.net.layer())
            m_blobs.emplace(layer.name(), &layer.blobs());
        for (const caffenet::OldLayer& layer : weights.net.layers())
            m_blobs.emplace(layer.name(), &layer.blobs());
    }

    Model read()
    {
        for (int i = 0; i < m_net.input_size(); ++i) {
            const auto first = m_net.input_dim().begin() + std::min(4 * i, m_net.input_dim_size());
            addInput(m_net.input(i), i < m_net.input_shape_size() ? std::optional(sizesOf(m_net.input_shape(i)))
                                     : 4 * i + 4 <= m_net.input_dim_size() ? std::optional(Shape(first, first + 4))
                                                                           : std::nullopt);
        }
        for (const caffenet::OldLayer& layer : m_net.layers())
            readLayer(layer);
        for (const caffenet::Layer& layer : m_net.layer()) {
            const auto& shapes = layer.input_param().shape();
            if (layer.type() != "Input")
                readLayer(layer);
            for (int i = 0; layer.type() == "Input" && isIncluded(layer) && i < layer.top_size(); ++i)
                addInput(layer.top(i), shapes.empty() ? std::nullopt
                                                      : std::optional(sizesOf(shapes[std::min(i, shapes.size() - 1)])));
        }
        for (const auto& [name, id] : m_latest) {
            if (!m_model.isUsed(id) && m_model.producer(id) && !hasRole(*m_model.producer(id), Role::Input))
                m_graph.outputs.push_back({name, id});
        }
        m_model.put(m_graph);
        return std::move(m_model);
    }

private:
    template <class Layer>
    bool isIncluded(const Layer& layer) const
    {
        const caffenet::State& state = m_net.state();
        const auto isStage = [&](const std::string& stage) { return std::ranges::count(state.stage(), stage) > 0; };
        const auto holds = [&](const caffenet::Rule& rule) {
            return (!rule.has_phase() || rule.phase() == caffenet::TEST) &&
                   (!rule.has_min_level() || state.level() >= rule.min_level()) &&
                   (!rule.has_max_level() || state.level() <= rule.max_level()) &&
                   std::ranges::all_of(rule.stage(), isStage) && std::ranges::none_of(rule.not_stage(), isStage);
        };
        return layer.include().empty() ? std::ranges::none_of(layer.exclude(), holds)
                                       : std::ranges::any_of(layer.include(), holds);
    }

    /// A blob's name goes to its last value. An earlier one is "blob:layer".
    ValueId write(const std::string& blob, Fact declared = {})
    {
        if (const auto found = m_latest.find(blob); found != m_latest.end()) {
            Value earlier = m_model.value(found->second);
            earlier.name += ":" + (m_model.producer(earlier.id) ? m_model.producer(earlier.id)->name : "input");
            m_model.put(std::move(earlier));
        }
        const Value value{.id = newValueId(), .graph = m_graph.id, .name = blob, .declared = std::move(declared)};
        m_model.put(value);
        return m_latest[blob] = value.id;
    }

    ValueId addInput(const std::string& blob, const std::optional<Shape>& shape)
    {
        if (shape)
            elementCount(*shape);
        const ValueId id =
            write(blob, Fact::tensorOf(DType::Float32, shape ? std::optional(toDims(*shape)) : std::nullopt));
        m_graph.inputs.push_back({blob, id});
        return id;
    }

    template <class Layer>
    void readLayer(const Layer& layer)
    {
        checkCancelled();
        Node node{.id = newNodeId(), .graph = m_graph.id, .op = {caffeDomain, typeOf(layer)}, .name = layer.name()};
        if (!isIncluded(layer))
            return;
        if (hasRole(node, Role::Input)) {
            for (const std::string& blob : layer.top()) {
                node.id = newNodeId();
                node.outputs = {addInput(blob, std::nullopt)};
                m_model.put(node);
            }
            return;
        }
        // A snapshot of training lacks the data layer of its test network.
        for (const std::string& blob : layer.bottom())
            node.inputs.push_back(m_latest.contains(blob)    ? m_latest[blob]
                                  : &m_weights.net == &m_net ? addInput(blob, std::nullopt)
                                                             : write(blob));
        node.attributes = readParameters(layer, node.op.name);
        // Such a layer does the same to each bottom.
        const bool isRepeated =
            node.op.name.ends_with("onvolution") && layer.bottom_size() > 1 && layer.bottom_size() == layer.top_size();
        const std::vector<ValueId> bottoms = node.inputs;
        if (isRepeated)
            node.inputs.resize(1);
        else if (layer.bottom_size() != 1)
            node.attributes.push_back({"bottoms", layer.bottom_size()});
        const auto found = m_blobs.find(layer.name());
        for (int i = 0;
             (found != m_blobs.end() && i < found->second->size()) || m_shared.contains(sharedName(layer, i)); ++i)
            node.inputs.push_back(m_shared.contains(sharedName(layer, i)) ? m_shared[sharedName(layer, i)]
                                                                          : addWeight(node, i, sharedName(layer, i)));
        for (const std::string& blob : layer.top())
            node.outputs.push_back(write(blob));
        const std::vector<ValueId> tops = node.outputs;
        for (size_t i = 0; i < (isRepeated ? tops.size() : 1); ++i) {
            if (isRepeated) {
                node.id = newNodeId();
                node.inputs[0] = bottoms[i];
                node.outputs = {tops[i]};
            }
            m_model.put(node);
        }
    }

    ValueId addWeight(Node& node, int index, const std::string& shared)
    {
        Value value{.id = newValueId(),
                    .graph = m_graph.id,
                    .name = shared.empty() ? node.name + "/" + std::to_string(index) : shared};
        try {
            value.initializer = readBlob(m_blobs.at(node.name)->Get(index), m_weights.stored);
        } catch (const Error& error) {
            node.faults.push_back(tr("“%1”: %2", value.name, error.what()));
        }
        if (!shared.empty())
            m_shared[shared] = value.id;
        m_model.put(value);
        return value.id;
    }

    const caffenet::Net& m_net;
    const CaffeFile& m_weights;
    Model m_model;
    Graph m_graph;
    std::map<std::string, const Blobs*> m_blobs;
    std::map<std::string, ValueId> m_latest;
    std::map<std::string, ValueId> m_shared;
};

} // namespace

Model readCaffeNet(const CaffeFile& structure, const CaffeFile& weights, ModelInfo info)
{
    return NetReader(structure, weights, std::move(info)).read();
}

} // namespace opscope
