#include "core/ir/attribute.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

namespace opscope {

struct AttributeValue::Items {
    std::variant<Ints, std::vector<float>, std::vector<std::string>, std::vector<Tensor>, std::vector<GraphId>,
                 std::vector<DType>, std::vector<Fact>>
        list;
};

template <class T>
AttributeValue::AttributeValue(AttributeKind kind, bool isList, std::vector<T> items)
    : m_kind(kind), m_isList(isList), m_items(std::make_shared<const Items>(Items{std::move(items)}))
{
}

template <class T>
const std::vector<T>& AttributeValue::list(AttributeKind wanted) const
{
    static const std::vector<T> empty;
    if (const auto* items = std::get_if<std::vector<T>>(&m_items->list))
        return *items;
    if (size() == 0)
        return empty;
    throw Invalid(tr("an attribute must be of type %1, but is %2", kindText(wanted, true), kindText(m_kind, m_isList)));
}

template <class T>
const T& AttributeValue::single(AttributeKind wanted) const
{
    const auto* items = std::get_if<std::vector<T>>(&m_items->list);
    if (!items || m_isList) {
        throw Invalid(
            tr("an attribute must be of type %1, but is %2", kindText(wanted, false), kindText(m_kind, m_isList)));
    }
    return items->front();
}

// clang-format off
using Kind = AttributeKind;
using Self = AttributeValue;

Self::AttributeValue(double number) : Self(Kind::Float, false, std::vector{static_cast<float>(number)}) {}
Self::AttributeValue(const char* text) : Self(std::string(text)) {}
Self::AttributeValue(std::string text) : Self(Kind::String, false, std::vector{std::move(text)}) {}
Self::AttributeValue(Tensor tensor) : Self(Kind::Tensor, false, std::vector{std::move(tensor)}) {}
Self::AttributeValue(GraphId graph) : Self(Kind::Graph, false, std::vector{graph}) {}
Self::AttributeValue(DType dtype) : Self(Kind::Type, false, std::vector{dtype}) {}
Self::AttributeValue(Fact fact) : Self(Kind::Fact, false, std::vector{std::move(fact)}) {}
Self::AttributeValue(Ints numbers) : Self(Kind::Int, true, std::move(numbers)) {}
Self::AttributeValue(std::vector<float> numbers) : Self(Kind::Float, true, std::move(numbers)) {}
Self::AttributeValue(std::vector<std::string> texts) : Self(Kind::String, true, std::move(texts)) {}
Self::AttributeValue(std::vector<Tensor> tensors) : Self(Kind::Tensor, true, std::move(tensors)) {}
Self::AttributeValue(std::vector<GraphId> graphs) : Self(Kind::Graph, true, std::move(graphs)) {}
Self::AttributeValue(std::vector<DType> dtypes) : Self(Kind::Type, true, std::move(dtypes)) {}
Self::AttributeValue(std::vector<Fact> facts) : Self(Kind::Fact, true, std::move(facts)) {}
Self Self::integer(int64_t number) { return {Kind::Int, false, Ints{number}}; }
Self Self::function(std::string name) { return {Kind::Function, false, std::vector{std::move(name)}}; }
Self Self::functions(std::vector<std::string> names) { return {Kind::Function, true, std::move(names)}; }
Self Self::reference(std::string name) { return {Kind::Reference, false, std::vector{std::move(name)}}; }

int64_t Self::toInt() const { return single<int64_t>(Kind::Int); }
float Self::toFloat() const { return single<float>(Kind::Float); }
const std::string& Self::toText() const { return single<std::string>(Kind::String); }
const Tensor& Self::toTensor() const { return single<Tensor>(Kind::Tensor); }
GraphId Self::toGraph() const { return single<GraphId>(Kind::Graph); }
DType Self::toType() const { return m_kind == Kind::Int ? dtypeFromOnnx(toInt()) : single<DType>(Kind::Type); }
const Fact& Self::toFact() const { return single<Fact>(Kind::Fact); }

const Ints& Self::toInts() const { return list<int64_t>(Kind::Int); }
const std::vector<float>& Self::toFloats() const { return list<float>(Kind::Float); }
const std::vector<std::string>& Self::toTexts() const { return list<std::string>(Kind::String); }
const std::vector<Tensor>& Self::toTensors() const { return list<Tensor>(Kind::Tensor); }
const std::vector<GraphId>& Self::toGraphs() const { return list<GraphId>(Kind::Graph); }
const std::vector<DType>& Self::toTypes() const { return list<DType>(Kind::Type); }
const std::vector<Fact>& Self::toFacts() const { return list<Fact>(Kind::Fact); }
// clang-format on

size_t AttributeValue::size() const
{
    return std::visit([](const auto& items) { return items.size(); }, m_items->list);
}

Tensor attributeTensor(const AttributeValue& value)
{
    const Shape shape = value.isList() ? Shape{static_cast<int64_t>(value.size())} : Shape();
    switch (value.kind()) {
    case AttributeKind::Int: return Tensor::of(shape, value.toInts());
    case AttributeKind::Float: return Tensor::of(shape, value.toFloats());
    case AttributeKind::String: return Tensor::of(shape, value.toTexts());
    default: return value.toTensor();
    }
}

const AttributeValue* findAttribute(const Attributes& attributes, std::string_view name)
{
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &found->value;
}

void setAttribute(Attributes& attributes, std::string_view name, AttributeValue value)
{
    if (const auto found = std::ranges::find(attributes, name, &Attribute::name); found != attributes.end())
        found->value = std::move(value);
    else
        attributes.push_back({std::string(name), std::move(value)});
}

void removeAttribute(Attributes& attributes, std::string_view name)
{
    std::erase_if(attributes, [&](const Attribute& attribute) { return attribute.name == name; });
}

bool sameAttribute(const AttributeValue& a, const AttributeValue& b)
{
    if (a.size() != b.size() || a.isList() != b.isList() || a.size() == 0 || a.kind() != b.kind())
        return a.size() == 0 && b.size() == 0;
    switch (a.kind()) {
    case AttributeKind::Int: return a.toInts() == b.toInts();
    case AttributeKind::Float:
        return std::ranges::equal(a.toFloats(), b.toFloats(),
                                  [](float x, float y) { return x == y || (std::isnan(x) && std::isnan(y)); });
    case AttributeKind::Tensor:
        return std::ranges::equal(a.toTensors(), b.toTensors(),
                                  [](const Tensor& x, const Tensor& y) { return identical(x, y); });
    case AttributeKind::Graph: return a.toGraphs() == b.toGraphs();
    case AttributeKind::Type: return a.toTypes() == b.toTypes();
    case AttributeKind::Fact: return std::ranges::equal(a.toFacts(), b.toFacts(), sameFact);
    default: return a.toTexts() == b.toTexts();
    }
}

bool hasReferences(const Attributes& attributes)
{
    return std::ranges::any_of(attributes, [](const Attribute& a) { return a.value.kind() == Kind::Reference; });
}

Attributes bindReferences(const Attributes& attributes, const Attributes& caller)
{
    Attributes bound;
    for (const Attribute& attribute : attributes) {
        if (attribute.value.kind() != Kind::Reference)
            bound.push_back(attribute);
        else if (const AttributeValue* given = findAttribute(caller, attribute.value.toText()))
            bound.push_back({attribute.name, *given});
    }
    return bound;
}

std::string kindText(AttributeKind kind, bool isList)
{
    constexpr std::array names = {"int",      "float", "string", "tensor",   "graph",
                                  "function", "type",  "shape",  "reference"};
    return std::string(names.at(static_cast<size_t>(kind))) + (isList ? "s" : "");
}

namespace {

std::string itemText(const AttributeValue& value, size_t index)
{
    constexpr int64_t mostElementsShown = 8;
    switch (value.kind()) {
    case Kind::Int: return std::to_string(value.toInts()[index]);
    case Kind::Float: return numberText(value.toFloats()[index]);
    case Kind::String: return '"' + value.toTexts()[index] + '"';
    case Kind::Function: return value.toTexts()[index];
    case Kind::Reference: return '@' + value.toText();
    case Kind::Type: return toString(value.toTypes()[index]);
    case Kind::Graph: return tr("subgraph");
    case Kind::Tensor: {
        const Tensor& tensor = value.toTensors()[index];
        return toString(tensor) + (tensor.size() <= mostElementsShown ? ' ' + elementsText(tensor, tensor.size()) : "");
    }
    case Kind::Fact: break;
    }
    const Fact& fact = value.toFacts()[index];
    if (fact.dtype != DType::Unknown || fact.item)
        return toString(fact);
    return fact.shape ? toString(*fact.shape) : tr("unknown rank");
}

} // namespace

std::string toString(const AttributeValue& value)
{
    constexpr size_t mostItemsShown = 32;
    std::vector<std::string> parts;
    for (size_t i = 0; i < std::min(value.size(), mostItemsShown); ++i)
        parts.push_back(itemText(value, i));
    if (value.size() > mostItemsShown)
        parts.emplace_back("…");
    return value.isList() ? '[' + join(parts) + ']' : parts.front();
}

} // namespace opscope
