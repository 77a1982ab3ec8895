#pragma once

#include "core/ir/tensor.h"

namespace opscope {

enum class DataKind : uint8_t {
    /// As data: nothing, such as an input that is left out. As a fact: not known.
    None,
    Tensor,
    Sequence,
    Optional,
    Map,
    /// What a TensorFlow Switch sends down the branch that is not taken.
    Dead,
    /// A TensorFlow reference variable, which is read when a node consumes it.
    Reference,
};

/// What a TensorFlow list was declared to hold.
struct ListBounds {
    /// Absent if not even the rank is given; -1 for a size that is open.
    std::optional<Shape> itemShape{};
    /// The most items that it may get; -1 for any number.
    int64_t capacity = -1;

    bool operator==(const ListBounds&) const = default;
};

/// What flows along an edge in a run. Immutable and cheap to copy.
class Data {
public:
    Data() = default;
    Data(Tensor tensor);

    /// `dtype` is the type of the elements, which an empty sequence has too; Variant if the items are lists.
    static Data sequence(DType dtype, std::vector<Data> items);
    /// A TensorFlow list: a sequence in which an item that is not set yet is none.
    static Data list(DType dtype, std::vector<Data> items, ListBounds bounds);
    /// Empty if `item` is none.
    static Data optional(Data item);
    /// Two vectors of one length.
    static Data map(Tensor keys, Tensor values);
    static Data dead();
    static Data reference(const std::string& variable);

    explicit operator bool() const { return m_kind != DataKind::None; }
    DataKind kind() const { return m_kind; }
    bool isTensor() const { return m_kind == DataKind::Tensor; }
    bool isDead() const { return m_kind == DataKind::Dead; }
    /// The element type of a tensor or a sequence, or the key type of a map.
    DType dtype() const { return m_dtype; }

    /// Throws Invalid for anything but a tensor.
    const Tensor& tensor() const;
    /// A sequence's items, an optional's zero or one, or a map's keys and values. Throws Invalid for other kinds.
    const std::vector<Data>& items() const;
    const std::string& variableName() const;

    // For loops that change a long sequence item by item, where items() would take time in proportion to its length.
    size_t itemCount() const;
    const Data& item(size_t index) const;
    /// This sequence with one item replaced; it grows if need be.
    Data withItem(size_t index, Data item) const;
    /// This sequence cut short, or lengthened with items that are not set.
    Data withItemCount(size_t count) const;
    const ListBounds& bounds() const;

    /// Memory held, roughly.
    size_t byteSize() const;

private:
    struct Items;

    Data(DataKind kind, DType dtype, std::shared_ptr<const Items> items);
    const Items& container() const;

    DataKind m_kind = DataKind::None;
    DType m_dtype = DType::Unknown;
    Tensor m_tensor;
    std::shared_ptr<const Items> m_items;
};

bool identical(const Data& a, const Data& b);
std::string toString(DataKind kind);

} // namespace opscope
