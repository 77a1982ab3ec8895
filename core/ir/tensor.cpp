#include "core/ir/tensor.h"

#include "core/base/error.h"
#include "core/ir/dim.h"
#include "core/ir/tensor_memory.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <mutex>

namespace opscope {
namespace {

std::atomic<size_t> memoryLimit = physicalMemory() / 4 * 3;

#ifdef OPSCOPE_ADDRESS_SANITIZER
constexpr bool keepsFewInline = false;
#else
constexpr bool keepsFewInline = true;
#endif

std::shared_ptr<void> allocate(DType dtype, const Shape& shape, int64_t count)
{
    if (elementSize(dtype) == 0)
        refuseType(dtype);
    const auto size = static_cast<size_t>(count);
    if (size > tensorMemoryLimit() / elementSize(dtype)) {
        throw LimitExceeded(tr("a %1 tensor of shape %2 is larger than the memory limit of %3 MiB", dtype, shape,
                               tensorMemoryLimit() >> 20));
    }
    if (holdsStrings(dtype))
        return {new std::string[size], std::default_delete<std::string[]>()};
    std::shared_ptr<void> memory = allocateElements(size * elementSize(dtype));
    if (!memory)
        throw LimitExceeded(tr("there is not enough memory for a %1 tensor of shape %2", dtype, shape));
    return memory;
}

} // namespace

struct Tensor::Storage {
    Header header{{}, this};
    /// Most tensors of a run are shapes and scalars.
    alignas(16) std::array<std::byte, 32> few;
    /// Null until a lazy tensor is read.
    std::atomic<const void*> elements = nullptr;
    std::shared_ptr<const void> owner;
    std::function<Tensor()> load;
    std::mutex mutex;
};

Tensor::Tensor(DType dtype, Shape shape, const std::shared_ptr<Storage>& storage)
    : m_dtype(dtype), m_size(elementCount(shape)), m_header(storage, &storage->header)
{
    storage->header.shape = std::move(shape);
}

Tensor::Tensor(DType dtype, Shape shape) : Tensor(dtype, std::move(shape), std::make_shared_for_overwrite<Storage>())
{
    Storage& own = *storage();
    const size_t each = holdsStrings(dtype) ? 0 : elementSize(dtype);
    if (!keepsFewInline || each == 0 || static_cast<size_t>(m_size) > own.few.size() / each)
        own.owner = allocate(dtype, own.header.shape, m_size);
    own.elements.store(own.owner ? own.owner.get() : own.few.data(), std::memory_order_release);
}

Tensor Tensor::zeros(DType dtype, Shape shape)
{
    Tensor tensor(dtype, std::move(shape));
    if (!holdsStrings(dtype))
        std::memset(tensor.mutableData(), 0, tensor.byteSize());
    return tensor;
}

Tensor Tensor::lazy(DType dtype, Shape shape, std::function<void(Tensor&)> fill)
{
    Tensor tensor(dtype, shape, std::make_shared<Storage>());
    tensor.storage()->load = [dtype, shape = std::move(shape), fill = std::move(fill)] {
        Tensor loaded(dtype, shape);
        fill(loaded);
        return loaded;
    };
    return tensor;
}

Tensor Tensor::borrowed(DType dtype, Shape shape, const void* elements, std::shared_ptr<const void> owner)
{
    Tensor tensor(dtype, std::move(shape), std::make_shared<Storage>());
    tensor.storage()->elements = elements;
    tensor.storage()->owner = std::move(owner);
    return tensor;
}

Tensor Tensor::ints(const Ints& numbers)
{
    return of({std::ssize(numbers)}, numbers);
}

int64_t Tensor::dim(int64_t axis) const
{
    return shape()[normalizeAxis(axis, rank())];
}

size_t Tensor::byteSize() const
{
    return static_cast<size_t>(m_size) * elementSize(m_dtype);
}

const void* Tensor::data() const
{
    if (!storage())
        throw std::logic_error("reading a null tensor");
    if (!storage()->elements) {
        const std::scoped_lock lock(storage()->mutex);
        if (storage()->load) {
            const Tensor loaded = storage()->load();
            storage()->owner = loaded.m_header;
            storage()->elements = loaded.data();
            storage()->load = nullptr;
        }
    }
    return storage()->elements;
}

void* Tensor::mutableData()
{
    return const_cast<void*>(data());
}

Tensor Tensor::reshaped(Shape shape) const
{
    if (!m_header)
        return {};
    if (elementCount(shape) != m_size)
        throw Invalid(tr("the %1 elements of shape %2 do not fit the shape %3", m_size, this->shape(), shape));
    Tensor tensor = *this;
    tensor.m_header =
        std::make_shared<Header>(Header{std::move(shape), storage(), m_header->keeper ? m_header->keeper : m_header});
    return tensor;
}

void Tensor::requireStorage(DType dtype) const
{
    if (storageType(m_dtype) != dtype)
        throw Invalid(tr("expected elements of type %1, but they are %2", dtype, m_dtype));
}

void Tensor::requireSize(size_t count) const
{
    if (static_cast<size_t>(m_size) != count)
        throw Invalid(tr("expected %1 elements, but the shape is %2", count, shape()));
}

bool identical(const Tensor& a, const Tensor& b)
{
    if (a.dtype() != b.dtype() || a.shape() != b.shape())
        return false;
    if (a.sharesElementsWith(b) || a.size() == 0)
        return true;
    if (holdsStrings(a.dtype()))
        return std::ranges::equal(a.values<std::string>(), b.values<std::string>());
    return std::memcmp(a.data(), b.data(), a.byteSize()) == 0;
}

std::string toString(const Tensor& tensor)
{
    return toString(tensor.dtype()) + ' ' + toString(toDims(tensor.shape()));
}

size_t tensorMemoryLimit()
{
    return memoryLimit;
}

void setTensorMemoryLimit(size_t bytes)
{
    memoryLimit = bytes;
}

} // namespace opscope
