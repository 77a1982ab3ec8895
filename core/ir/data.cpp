#include "core/ir/data.h"

#include "core/base/error.h"

#include <algorithm>

namespace opscope {

Data::Data(Tensor tensor)
    : m_kind(tensor ? DataKind::Tensor : DataKind::None), m_dtype(tensor.dtype()), m_tensor(std::move(tensor))
{
}

Data::Data(DataKind kind, DType dtype, std::vector<Data> items)
    : m_kind(kind), m_dtype(dtype), m_items(std::make_shared<const std::vector<Data>>(std::move(items)))
{
}

Data Data::sequence(DType dtype, std::vector<Data> items)
{
    return {DataKind::Sequence, dtype, std::move(items)};
}

Data Data::optional(Data item)
{
    std::vector<Data> items;
    if (item)
        items.push_back(std::move(item));
    return {DataKind::Optional, DType::Unknown, std::move(items)};
}

Data Data::map(Tensor keys, Tensor values)
{
    const DType keyType = keys.dtype();
    return {DataKind::Map, keyType, {std::move(keys), std::move(values)}};
}

Data Data::dead()
{
    Data data;
    data.m_kind = DataKind::Dead;
    return data;
}

Data Data::reference(const std::string& variable)
{
    Data data;
    data.m_kind = DataKind::Reference;
    data.m_tensor = Tensor::scalar(variable);
    return data;
}

const Tensor& Data::tensor() const
{
    if (!isTensor())
        throw Invalid(tr("expected a tensor, but got: %1", m_kind));
    return m_tensor;
}

const std::vector<Data>& Data::items() const
{
    if (!m_items)
        throw Invalid(tr("expected a sequence, an optional or a map, but got: %1", m_kind));
    return *m_items;
}

const std::string& Data::variableName() const
{
    if (m_kind != DataKind::Reference && !(isTensor() && m_dtype == DType::Resource && m_tensor.size() == 1))
        throw Invalid(tr("expected a variable, but got: %1", m_kind));
    return m_tensor.values<std::string>().front();
}

size_t Data::byteSize() const
{
    size_t bytes = m_tensor.byteSize();
    if (m_items) {
        for (const Data& item : *m_items)
            bytes += item.byteSize();
    }
    return bytes;
}

bool identical(const Data& a, const Data& b)
{
    if (a.kind() != b.kind())
        return false;
    switch (a.kind()) {
    case DataKind::None:
    case DataKind::Dead: return true;
    case DataKind::Tensor: return identical(a.tensor(), b.tensor());
    case DataKind::Reference: return a.variableName() == b.variableName();
    default: return std::ranges::equal(a.items(), b.items(), [](auto& x, auto& y) { return identical(x, y); });
    }
}

std::string toString(DataKind kind)
{
    switch (kind) {
    case DataKind::Tensor: return tr("tensor");
    case DataKind::Sequence: return tr("sequence");
    case DataKind::Optional: return tr("optional");
    case DataKind::Map: return tr("map");
    case DataKind::Dead: return tr("dead value");
    case DataKind::Reference: return tr("variable");
    case DataKind::None: break;
    }
    return tr("nothing");
}

} // namespace opscope
