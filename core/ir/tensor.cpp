#include "core/ir/tensor.h"

#include "core/base/error.h"
#include "core/ir/dim.h"
#include "core/ir/tensor_memory.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>

namespace opscope {
namespace {

std::atomic<size_t> memoryLimit = physicalMemory() / 4 * 3;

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
    /// Null until a lazy tensor is read.
    std::atomic<const void*> elements = nullptr;
    std::shared_ptr<const void> owner;
    std::function<Tensor()> load;
    std::mutex mutex;
};

Tensor::Tensor(DType dtype, Shape shape, std::shared_ptr<Storage> storage)
    : m_dtype(dtype), m_shape(std::move(shape)), m_size(elementCount(m_shape)), m_storage(std::move(storage))
{
}

Tensor::Tensor(DType dtype, Shape shape) : Tensor(dtype, std::move(shape), std::make_shared<Storage>())
{
    m_storage->owner = allocate(dtype, m_shape, m_size);
    m_storage->elements = m_storage->owner.get();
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
    tensor.m_storage->load = [dtype, shape = std::move(shape), fill = std::move(fill)] {
        Tensor loaded(dtype, shape);
        fill(loaded);
        return loaded;
    };
    return tensor;
}

Tensor Tensor::borrowed(DType dtype, Shape shape, const void* elements, std::shared_ptr<const void> owner)
{
    Tensor tensor(dtype, std::move(shape), std::make_shared<Storage>());
    tensor.m_storage->elements = elements;
    tensor.m_storage->owner = std::move(owner);
    return tensor;
}

Tensor Tensor::ints(const Ints& numbers)
{
    return of({std::ssize(numbers)}, numbers);
}

int64_t Tensor::dim(int64_t axis) const
{
    return m_shape[normalizeAxis(axis, rank())];
}

size_t Tensor::byteSize() const
{
    return static_cast<size_t>(m_size) * elementSize(m_dtype);
}

const void* Tensor::data() const
{
    if (!m_storage)
        throw std::logic_error("reading a null tensor");
    if (!m_storage->elements) {
        const std::scoped_lock lock(m_storage->mutex);
        if (m_storage->load) {
            const Tensor loaded = m_storage->load();
            m_storage->owner = loaded.m_storage;
            m_storage->elements = loaded.data();
            m_storage->load = nullptr;
        }
    }
    return m_storage->elements;
}

void* Tensor::mutableData()
{
    return const_cast<void*>(data());
}

Tensor Tensor::reshaped(Shape shape) const
{
    Tensor tensor(m_dtype, std::move(shape), m_storage);
    if (tensor.size() != m_size)
        throw Invalid(tr("the %1 elements of shape %2 do not fit the shape %3", m_size, m_shape, tensor.shape()));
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
        throw Invalid(tr("expected %1 elements, but the shape is %2", count, m_shape));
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
