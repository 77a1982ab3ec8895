#include "core/ir/data.h"

#include "core/base/error.h"

#include <algorithm>
#include <mutex>

namespace opscope {

constexpr size_t chunkSize = 64;

/// Items are kept in chunks, all full but the last, which a changed copy shares with its original.
struct Data::Items {
    using Chunk = std::shared_ptr<const std::vector<Data>>;

    std::vector<Chunk> chunks;
    ListBounds bounds;
    mutable std::once_flag joinOnce;
    mutable std::vector<Data> joined;

    Items(std::vector<Data> items, ListBounds declared) : bounds(std::move(declared))
    {
        for (size_t first = 0; first < items.size(); first += chunkSize) {
            const std::span<Data> part = std::span(items).subspan(first, std::min(chunkSize, items.size() - first));
            chunks.push_back(std::make_shared<const std::vector<Data>>(std::make_move_iterator(part.begin()),
                                                                       std::make_move_iterator(part.end())));
        }
    }

    Items(const Items& other, size_t count) : chunks(other.chunks), bounds(other.bounds)
    {
        chunks.resize((count + chunkSize - 1) / chunkSize);
        for (size_t i = std::max<size_t>(std::min(chunks.size(), other.chunks.size()), 1) - 1; i < chunks.size(); ++i) {
            const size_t size = std::min(chunkSize, count - i * chunkSize);
            if (chunks[i] && chunks[i]->size() == size)
                continue;
            std::vector<Data> chunk = chunks[i] ? *chunks[i] : std::vector<Data>();
            chunk.resize(size);
            chunks[i] = std::make_shared<const std::vector<Data>>(std::move(chunk));
        }
    }
};

Data::Data(Tensor tensor)
    : m_kind(tensor ? DataKind::Tensor : DataKind::None), m_dtype(tensor.dtype()), m_tensor(std::move(tensor))
{
}

Data::Data(DataKind kind, DType dtype, std::shared_ptr<const Items> items)
    : m_kind(kind), m_dtype(dtype), m_items(std::move(items))
{
}

Data Data::sequence(DType dtype, std::vector<Data> items)
{
    return list(dtype, std::move(items), {});
}

Data Data::list(DType dtype, std::vector<Data> items, ListBounds bounds)
{
    return {DataKind::Sequence, dtype, std::make_shared<const Items>(std::move(items), std::move(bounds))};
}

Data Data::optional(Data item)
{
    std::vector<Data> items;
    if (item)
        items.push_back(std::move(item));
    return {DataKind::Optional, DType::Unknown, std::make_shared<const Items>(std::move(items), ListBounds())};
}

Data Data::map(Tensor keys, Tensor values)
{
    const DType keyType = keys.dtype();
    std::vector<Data> items{std::move(keys), std::move(values)};
    return {DataKind::Map, keyType, std::make_shared<const Items>(std::move(items), ListBounds())};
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

const Data::Items& Data::container() const
{
    if (!m_items)
        throw Invalid(tr("expected a sequence, an optional or a map, but got: %1", m_kind));
    return *m_items;
}

const std::vector<Data>& Data::items() const
{
    const Items& items = container();
    if (items.chunks.size() == 1)
        return *items.chunks.front();
    std::call_once(items.joinOnce, [&] {
        for (const Items::Chunk& chunk : items.chunks)
            items.joined.insert(items.joined.end(), chunk->begin(), chunk->end());
    });
    return items.joined;
}

size_t Data::itemCount() const
{
    const std::vector<Items::Chunk>& chunks = container().chunks;
    return chunks.empty() ? 0 : (chunks.size() - 1) * chunkSize + chunks.back()->size();
}

const Data& Data::item(size_t index) const
{
    return container().chunks.at(index / chunkSize)->at(index % chunkSize);
}

Data Data::withItem(size_t index, Data item) const
{
    auto items = std::make_shared<Items>(container(), std::max(itemCount(), index + 1));
    std::vector<Data> chunk = *items->chunks[index / chunkSize];
    chunk[index % chunkSize] = std::move(item);
    items->chunks[index / chunkSize] = std::make_shared<const std::vector<Data>>(std::move(chunk));
    return {m_kind, m_dtype, std::move(items)};
}

Data Data::withItemCount(size_t count) const
{
    return {m_kind, m_dtype, std::make_shared<const Items>(container(), count)};
}

const ListBounds& Data::bounds() const
{
    return container().bounds;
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
    for (size_t i = 0; m_items && i < itemCount(); ++i)
        bytes += item(i).byteSize();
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
