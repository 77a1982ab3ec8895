#pragma once

#include "core/base/dtype.h"
#include "core/base/shape.h"

#include <functional>
#include <memory>

namespace opscope {

/// A dense row-major array. Copies share their elements, which only the tensor's maker writes, before handing it on.
class Tensor {
public:
    /// No tensor at all.
    Tensor() = default;
    /// Numbers are left unset and strings empty. Throws LimitExceeded past tensorMemoryLimit().
    Tensor(DType dtype, Shape shape);

    static Tensor zeros(DType dtype, Shape shape);
    /// A tensor whose elements `fill` writes when they are first read, on any thread. If it throws, so does the read.
    static Tensor lazy(DType dtype, Shape shape, std::function<void(Tensor& into)> fill);
    /// A tensor over suitably aligned memory that `owner` keeps alive.
    static Tensor borrowed(DType dtype, Shape shape, const void* elements, std::shared_ptr<const void> owner);
    /// Numbers converted to any numeric `dtype`.
    static Tensor fromDoubles(DType dtype, Shape shape, const std::vector<double>& numbers);
    static Tensor fromInts(DType dtype, Shape shape, const Ints& numbers);
    /// An int64 vector.
    static Tensor ints(const Ints& numbers);

    template <class T>
    static Tensor of(Shape shape, const std::vector<T>& elements)
    {
        Tensor tensor(dtypeOf<T>, std::move(shape));
        tensor.requireSize(elements.size());
        std::copy(elements.begin(), elements.end(), tensor.mutableValues<T>().begin());
        return tensor;
    }

    template <class T>
    static Tensor scalar(const T& element)
    {
        return of<T>({}, {element});
    }

    explicit operator bool() const { return m_header != nullptr; }
    DType dtype() const { return m_dtype; }
    const Shape& shape() const { return m_header ? m_header->shape : noShape; }
    int64_t rank() const { return std::ssize(shape()); }
    /// The size of one axis, which may be counted from the back.
    int64_t dim(int64_t axis) const;
    /// The number of elements.
    int64_t size() const { return m_size; }
    size_t byteSize() const;

    const void* data() const;
    void* mutableData();

    /// The elements; T must be the C++ type of storageType(dtype()).
    template <class T>
    std::span<const T> values() const
    {
        requireStorage(dtypeOf<T>);
        return {static_cast<const T*>(data()), static_cast<size_t>(m_size)};
    }

    template <class T>
    std::span<T> mutableValues()
    {
        requireStorage(dtypeOf<T>);
        return {static_cast<T*>(mutableData()), static_cast<size_t>(m_size)};
    }

    /// The same elements under another shape; throws Invalid if their number differs.
    Tensor reshaped(Shape shape) const;
    /// Whether both tensors share their elements. Reads none of them.
    bool sharesElementsWith(const Tensor& other) const { return storage() == other.storage(); }

    // One element at a time, whatever the type: for shapes, attributes and display, not for inner loops.
    double doubleAt(int64_t index) const;
    int64_t intAt(int64_t index) const;
    /// The exact value, as users read it.
    std::string textAt(int64_t index) const;
    std::vector<double> toDoubles() const;
    Ints toInts() const;
    /// The only element; throws Invalid if there is not exactly one.
    double toDouble() const;
    int64_t toInt() const;

private:
    struct Storage;

    /// Shared by copies, which therefore allocate nothing.
    struct Header {
        Shape shape;
        Storage* storage;
        /// Keeps the storage alive, unless the header is part of it.
        std::shared_ptr<const void> keeper{};
    };
    static inline const Shape noShape;

    Tensor(DType dtype, Shape shape, const std::shared_ptr<Storage>& storage);
    Storage* storage() const { return m_header ? m_header->storage : nullptr; }
    void requireStorage(DType dtype) const;
    void requireSize(size_t count) const;

    DType m_dtype = DType::Unknown;
    int64_t m_size = 0;
    std::shared_ptr<const Header> m_header;
};

/// Same type, shape and bits, so that a NaN equals itself.
bool identical(const Tensor& a, const Tensor& b);

/// Type and shape, as in "float32 2×3".
std::string toString(const Tensor& tensor);
/// The first `limit` elements, as in "[1, 2, 3, …]"; a scalar has no brackets.
std::string elementsText(const Tensor& tensor, int64_t limit);

/// The most bytes that one tensor may take. At first, three quarters of the machine's memory.
size_t tensorMemoryLimit();
void setTensorMemoryLimit(size_t bytes);

} // namespace opscope
