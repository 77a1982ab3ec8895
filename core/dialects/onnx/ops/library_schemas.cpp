#include "core/dialects/onnx/ops/library_schemas.h"

#include <onnx/defs/schema.h>

namespace opscope {
namespace {

using Proto = onnx::AttributeProto;

/// Our name for what ONNX spells "tensor(float)" or "seq(tensor(float))".
std::string typeName(const std::string& onnxType)
{
    const size_t bracket = onnxType.find('(');
    if (!onnxType.starts_with("tensor("))
        return onnxType.substr(0, bracket);
    std::string name = onnxType.substr(bracket + 1, onnxType.size() - bracket - 2);
    if (name == "float" || name == "double")
        return name == "float" ? "float32" : "float64";
    return name;
}

PortSpec portSpec(const onnx::OpSchema::FormalParameter& parameter, Signature& signature)
{
    PortSpec port{.name = parameter.GetName(), .type = parameter.GetTypeStr(), .doc = parameter.GetDescription()};
    if (parameter.GetOption() == onnx::OpSchema::Optional) {
        port.arity = Arity::Optional;
    } else if (parameter.GetOption() == onnx::OpSchema::Variadic) {
        port.arity = parameter.GetMinArity() > 0 ? Arity::OneOrMore : Arity::AnyNumber;
        port.mixed = !parameter.GetIsHomogeneous();
    }
    if (port.type.starts_with("tensor("))
        port.type = typeName(port.type);
    if (signature.typesOf(port).takesAnything) {
        TypeSet& types = signature.types.emplace_back(port.type, TypeSet()).second;
        for (const std::string* type : parameter.GetTypes())
            types.add(typeName(*type));
    }
    return port;
}

std::pair<AttributeKind, bool> kindOf(Proto::AttributeType type)
{
    switch (type) {
    case Proto::INT:
    case Proto::INTS: return {AttributeKind::Int, type == Proto::INTS};
    case Proto::FLOAT:
    case Proto::FLOATS: return {AttributeKind::Float, type == Proto::FLOATS};
    case Proto::STRING:
    case Proto::STRINGS: return {AttributeKind::String, type == Proto::STRINGS};
    case Proto::GRAPH:
    case Proto::GRAPHS: return {AttributeKind::Graph, type == Proto::GRAPHS};
    case Proto::TYPE_PROTO:
    case Proto::TYPE_PROTOS: return {AttributeKind::Fact, type == Proto::TYPE_PROTOS};
    default: return {AttributeKind::Tensor, type == Proto::TENSORS || type == Proto::SPARSE_TENSORS};
    }
}

std::optional<AttributeValue> defaultOf(const Proto& value)
{
    switch (value.type()) {
    case Proto::INT: return value.i();
    case Proto::FLOAT: return value.f();
    case Proto::STRING: return value.s();
    case Proto::INTS: return Ints(value.ints().begin(), value.ints().end());
    case Proto::FLOATS: return std::vector<float>(value.floats().begin(), value.floats().end());
    case Proto::STRINGS: return std::vector<std::string>(value.strings().begin(), value.strings().end());
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Signature> librarySignature(const OpId& op)
{
    const onnx::OpSchema* schema =
        onnx::OpSchemaRegistry::Schema(op.name, op.version, op.domain == onnxDomain ? "" : op.domain);
    if (!schema)
        return std::nullopt;

    Signature signature;
    signature.since = schema->SinceVersion();
    signature.deprecated = schema->Deprecated();
    signature.doc = schema->doc() ? schema->doc() : "";
    for (const auto& input : schema->inputs())
        signature.inputs.push_back(portSpec(input, signature));
    for (const auto& output : schema->outputs())
        signature.outputs.push_back(portSpec(output, signature));
    for (const auto& [name, attribute] : schema->attributes()) {
        const auto [kind, isList] = kindOf(attribute.type);
        signature.attributes.push_back({.name = name,
                                        .kind = kind,
                                        .isList = isList,
                                        .required = attribute.required,
                                        .defaultValue = defaultOf(attribute.default_value),
                                        .doc = attribute.description});
    }
    return signature;
}

} // namespace opscope
