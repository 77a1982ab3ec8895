#include "core/ops/signature.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace opscope {
namespace {

constexpr std::array<std::pair<std::string_view, DataKind>, 3> containerNames = {
    {{"seq", DataKind::Sequence}, {"optional", DataKind::Optional}, {"map", DataKind::Map}}};

template <class Enum>
uint64_t bit(Enum value)
{
    return uint64_t{1} << static_cast<unsigned>(value);
}

} // namespace

void TypeSet::add(std::string_view name)
{
    takesAnything = false;
    if (const auto dtype = dtypeNamed(name))
        tensors |= bit(*dtype);
    for (const auto& [containerName, kind] : containerNames) {
        if (name == containerName)
            containers |= bit(kind);
    }
}

bool TypeSet::allows(DType dtype) const
{
    return takesAnything || (tensors & bit(dtype)) != 0;
}

bool TypeSet::allows(const Fact& fact) const
{
    if (takesAnything || fact.kind == DataKind::None || fact.kind == DataKind::Reference || fact.kind == DataKind::Dead)
        return true;
    if (fact.kind == DataKind::Tensor)
        return fact.dtype == DType::Unknown ? tensors != 0 : allows(fact.dtype);
    // TensorFlow's lists are sequences here, and variants to TensorFlow.
    return (containers & bit(fact.kind)) != 0 || allows(DType::Variant);
}

DType TypeSet::onlyType() const
{
    return containers == 0 && std::has_single_bit(tensors) ? static_cast<DType>(std::countr_zero(tensors))
                                                           : DType::Unknown;
}

std::string toString(const TypeSet& types)
{
    if (types.takesAnything)
        return tr("any type");
    std::vector<std::string> names;
    for (uint64_t rest = types.tensors; rest != 0; rest &= rest - 1)
        names.push_back(toString(static_cast<DType>(std::countr_zero(rest))));
    std::ranges::sort(names);
    for (const auto& [name, kind] : containerNames) {
        if ((types.containers & bit(kind)) != 0)
            names.push_back(toString(kind));
    }
    return join(names);
}

const AttributeSpec* Signature::attribute(std::string_view name) const
{
    const auto found = std::ranges::find(attributes, name, &AttributeSpec::name);
    return found == attributes.end() ? nullptr : &*found;
}

const TypeSet& Signature::typesOf(const PortSpec& port) const
{
    static const TypeSet anything;
    for (const auto& [name, set] : types) {
        if (name == port.type)
            return set;
    }
    return anything;
}

std::optional<size_t> countOf(const PortSpec& port, const Attributes& attributes)
{
    const AttributeValue* count = findAttribute(attributes, port.countAttribute);
    if (count && count->isList())
        return count->size();
    if (count && count->kind() == AttributeKind::Int && count->toInt() >= 0)
        return static_cast<size_t>(count->toInt());
    return std::nullopt;
}

std::vector<PortSlot> assignPorts(const std::vector<PortSpec>& ports, const Attributes& attributes, size_t count)
{
    std::vector<PortSlot> assigned;
    assigned.reserve(count);
    for (size_t i = 0; i < ports.size(); ++i) {
        const PortSpec& port = ports[i];
        const size_t left = count - assigned.size();
        size_t taken = 1;
        if (port.arity != Arity::One && port.arity != Arity::Optional)
            taken = countOf(port, attributes).value_or(left - std::min(left, ports.size() - i - 1));
        for (size_t index = 0; index < std::min(taken, left); ++index)
            assigned.push_back({&port, index});
    }
    assigned.resize(count);
    return assigned;
}

} // namespace opscope
