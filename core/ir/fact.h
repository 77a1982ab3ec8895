#pragma once

#include "core/ir/data.h"
#include "core/ir/dim.h"

namespace opscope {

/// What is known of a value: anything from nothing at all to its data. Shape rules work on facts alone.
struct Fact {
    /// Integer tensors up to this size carry `elements`.
    static constexpr int64_t mostElements = 64;

    DataKind kind = DataKind::None;
    /// Of a tensor; for a map, the type of its keys.
    DType dtype = DType::Unknown;
    /// Absent if not even the rank is known.
    std::optional<Dims> shape{};
    /// The data itself, for a constant and in a run.
    Data value{};
    /// The contents, in row-major order, of a small integer or bool tensor that is no constant, such as a shape.
    std::optional<Dims> elements{};
    /// What holds for every item of a sequence or optional, or every value of a map. Null if nothing is known.
    /// TensorFlow's stand-ins use it too: a handle for its variable, a TensorArray's flow for the array's items.
    std::shared_ptr<const Fact> item{};
    /// The number of items of a sequence.
    Dim length{};
    /// No item of this sequence is set yet, so that `item` is only what it was declared to hold.
    bool isBlank = false;

    static Fact tensorOf(DType dtype, std::optional<Dims> shape = std::nullopt);
    /// A tensor with these contents; a constant if all of them are numbers.
    static Fact withElements(DType dtype, const Shape& shape, Dims elements);
    static Fact container(DataKind kind, const Fact& item);
    static Fact of(Data data);

    bool hasNumericShape() const { return shape && allNumbers(*shape); }
    bool hasElements() const;

    // These throw NotKnown for what is not known, so that a rule can simply ask.
    DType type() const;
    const Dims& dims() const;
    int64_t rank() const { return std::ssize(dims()); }
    /// `axis` may count from the back.
    const Dim& dim(int64_t axis) const;
    const Tensor& tensor() const;
    /// The contents of an integer tensor of known size, each as far as it is known.
    Dims contents() const;

    /// The same type and shape, without value or elements.
    Fact withoutContents() const;
    /// With each size changed, in the shape, the elements and the items.
    Fact withSizes(const std::function<Dim(const Dim&)>& change) const;
};

/// Whether no value can satisfy both facts.
bool contradicts(const Fact& a, const Fact& b);
/// What is known when both hold. Where they contradict each other, `a` wins.
Fact refine(const Fact& a, const Fact& b);
/// What is known when either may hold, as after a branch.
Fact unite(const Fact& a, const Fact& b);
/// Whether both say the same.
bool sameFact(const Fact& a, const Fact& b);

/// The type alone, as in "float32" or "seq(int64)".
std::string typeText(const Fact& fact);
/// Type and shape, as in "float32 batch×3".
std::string toString(const Fact& fact);

} // namespace opscope
