#include "importers/tensorflow/signature_ports.h"

#include "core/base/text.h"
#include "core/dialects/tensorflow/dialect.h"
#include "importers/tensorflow/graph_def_values.h"
#include "importers/tensorflow/node_roles.h"

#include <saved_model.pb.h>

#include <algorithm>

namespace opscope {
namespace {

using NamedTensors = google::protobuf::RepeatedPtrField<graphdef::ServingSignature::NamedTensor>;

struct PlainTensor {
    std::string name;
    DType dtype = DType::Unknown;
};

using PlainTensors = std::map<std::string, PlainTensor>;

/// Protobuf limits how deep this recurses.
void flatten(const std::string& key, const graphdef::TensorName& tensor, PlainTensors& into)
{
    const DType dtype = dtypeFromTensorFlow(tensor.dtype());
    if (tensor.has_coo_sparse()) {
        into[key + "/indices"] = {tensor.coo_sparse().indices_tensor_name(), DType::Int64};
        into[key + "/values"] = {tensor.coo_sparse().values_tensor_name(), dtype};
        into[key + "/dense_shape"] = {tensor.coo_sparse().dense_shape_tensor_name(), DType::Int64};
    } else if (tensor.has_composite_tensor()) {
        for (int i = 0; i < tensor.composite_tensor().components_size(); ++i)
            flatten(key + '/' + std::to_string(i), tensor.composite_tensor().components(i), into);
    } else {
        into[key] = {tensor.name(), dtype};
    }
}

PlainTensors flattened(const NamedTensors& tensors)
{
    PlainTensors plain;
    for (const auto& tensor : tensors)
        flatten(tensor.key(), tensor.value(), plain);
    return plain;
}

/// None if no node makes the tensor.
ValueId findTensor(const Model& model, const std::string& name)
{
    const Node* node = findNode(model, name);
    for (const ValueId id : node ? node->outputs : std::vector<ValueId>()) {
        if (model.value(id).name == name || model.value(id).name == name + ":0")
            return id;
    }
    return ValueId::None;
}

/// Makes the value one that is fed. A constant default stays.
void makeInput(Model& model, ValueId id, DType dtype)
{
    Node producer = *model.producer(id);
    if (isPlaceholder(&producer))
        return;
    Value value = model.value(id);
    value.declared = refine(value.declared, Fact::tensorOf(dtype));
    if (producer.op.name == "PlaceholderWithDefault") {
        value.initializer = constantOf(firstProducer(model, producer));
        if (const AttributeValue* shape = findAttribute(producer.attributes, "shape");
            shape && shape->kind() == AttributeKind::Fact && !shape->isList())
            value.declared = refine(value.declared, shape->toFact());
    }
    if (!value.initializer) {
        const Node placeholder{.id = newNodeId(),
                               .graph = producer.graph,
                               .op = {tfDomain, "Placeholder"},
                               .name = id == producer.outputs.front() ? producer.name : value.name,
                               .outputs = {id},
                               .attributes = {{"dtype", value.declared.dtype}}};
        const Value unread{.id = newValueId(), .graph = producer.graph};
        std::ranges::replace(producer.outputs, id, unread.id);
        model.put(unread);
        model.put(std::move(producer));
        model.put(placeholder);
    }
    model.put(std::move(value));
}

} // namespace

size_t applySignature(Model& model, const graphdef::ServingSignature& signature)
{
    Graph main = model.mainGraph();
    ModelInfo info = model.info();
    main.outputs.clear();
    main.controlOutputs.clear();
    for (const auto& [key, tensor] : flattened(signature.outputs())) {
        ValueId value = findTensor(model, tensor.name);
        // A training signature names its update, which yields nothing.
        if (const Node* node = findNode(model, tensor.name); node && node->outputs.empty()) {
            main.controlOutputs.push_back(node->id);
            continue;
        }
        if (value == ValueId::None)
            model.put(Value{.id = value = newValueId(), .graph = main.id, .name = tensor.name});
        main.outputs.push_back({key, value});
    }

    std::vector<Port> inputs;
    const auto isListed = [&](ValueId value) { return std::ranges::count(inputs, value, &Port::value) > 0; };
    for (const auto& [key, tensor] : flattened(signature.inputs())) {
        const ValueId value = findTensor(model, tensor.name);
        if (value == ValueId::None) {
            info.faults.push_back(tr("the signature's input “%1” is “%2”, which no node makes", key, tensor.name));
        } else if (!isListed(value)) {
            makeInput(model, value, tensor.dtype);
            inputs.push_back({key, value});
        }
    }
    std::erase_if(main.inputs, [&](const Port& port) { return isListed(port.value); });
    main.inputs.insert(main.inputs.begin(), inputs.begin(), inputs.end());
    model.put(std::move(main));
    model.setInfo(std::move(info));
    return inputs.size();
}

} // namespace opscope
