#include "core/run/overrides.h"

namespace opscope {

bool isModelInput(const Model& model, ValueId value)
{
    return model.find(value) && model.isInput(value) && model.value(value).graph == model.mainGraph().id;
}

Fact feedFact(const Model& model, ValueId value, const Fact& fact)
{
    if (isModelInput(model, value))
        return sourceFact(model, model.value(value));
    return {.kind = fact.kind == DataKind::Reference ? DataKind::Tensor : fact.kind, .dtype = fact.dtype};
}

DType likelyType(const Model& model, const Facts& facts, ValueId value)
{
    std::vector<DType> hints{facts.of(value).dtype, model.value(value).declared.dtype};
    for (const NodeId id : model.users(value)) {
        const Node& user = model.node(id);
        const AttributeValue* type = findAttribute(user.attributes, "T");
        if (type && type->kind() == AttributeKind::Type && !type->isList() && !user.inputs.empty() &&
            user.inputs.front() == value)
            hints.push_back(type->toType());
    }
    if (const Node* producer = model.producer(value); producer && !producer->inputs.empty())
        hints.push_back(facts.of(producer->inputs.front()).dtype);
    std::erase(hints, DType::Unknown);
    return hints.empty() ? DType::Unknown : hints.front();
}

} // namespace opscope
