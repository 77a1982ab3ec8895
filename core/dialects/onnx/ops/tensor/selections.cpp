// The ops whose results are as long as the data decide. Their rules leave that size unknown.

#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/op_table.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace opscope {
namespace {

/// In row-major order. A string counts unless it is empty.
Ints nonZeroPositions(const Tensor& x)
{
    Ints positions;
    const auto collect = [&]<class T>(std::span<const T> elements) {
        for (int64_t i = 0; i < std::ssize(elements); ++i) {
            if (elements[i] != T())
                positions.push_back(i);
        }
    };
    if (x.dtype() == DType::String)
        collect(x.values<std::string>());
    else
        collect(castTensor(x, DType::Bool).values<bool>());
    return positions;
}

/// A scalar counts as a vector of one element, as in ONNX Runtime.
void nonZeroRule(ShapeContext& c)
{
    c.setShape(0, Dims(2));
    c.setShape(0, {std::max<int64_t>(c.input(0).rank(), 1), Dim()});
}

void nonZero(KernelContext& c)
{
    const Shape shape = c.input(0).rank() == 0 ? Shape{1} : c.input(0).shape();
    const Ints strides = stridesOf(shape);
    const Ints positions = nonZeroPositions(c.input(0));
    Tensor coordinates(DType::Int64, {std::ssize(shape), std::ssize(positions)});
    int64_t* next = coordinates.mutableValues<int64_t>().data();
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        for (const int64_t position : positions)
            *next++ = position / strides[axis] % shape[axis];
    }
    c.setOutput(0, coordinates);
}

// Without `axis`, Compress and Unique work on the flattened input.

int64_t axisOf(const OpContext& c)
{
    return c.hasAttribute("axis") ? statedAxis(c) : 0;
}

Tensor candidates(const KernelContext& c)
{
    return c.hasAttribute("axis") ? c.input(0) : c.input(0).reshaped({c.input(0).size()});
}

void setSelectedShape(ShapeContext& c)
{
    Dims shape = c.hasAttribute("axis") ? c.input(0).dims() : Dims(1);
    shape[axisOf(c)] = Dim();
    c.setShape(0, shape);
}

void compressRule(ShapeContext& c)
{
    setSelectedShape(c);
    requireRank(c, 1, 1);
}

void compress(KernelContext& c)
{
    c.setOutput(0, gatherTensor(candidates(c), axisOf(c), nonZeroPositions(c.input(1))));
}

void uniqueRule(ShapeContext& c)
{
    for (size_t i = 1; i < c.outputCount(); ++i)
        c.setShape(i, Dims(1));
    setSelectedShape(c);
    c.setShape(2, {c.hasAttribute("axis") ? c.input(0).dim(axisOf(c)) : product(c.input(0).dims())});
}

/// Orders the slices along the first axis. All NaNs are equal and come last, as in numpy.
std::function<bool(int64_t, int64_t)> sliceOrder(const Tensor& x)
{
    std::function<bool(int64_t, int64_t)> precedes;
    visitIntegerType<float, double, bool, std::string>(x.dtype(), [&]<class T>(const T&) {
        precedes = [elements = x.values<T>().data(), length = AxisSplit(x.shape(), 0).inner](int64_t a, int64_t b) {
            const auto isBelow = [](const T& left, const T& right) {
                if constexpr (std::is_floating_point_v<T>)
                    return left < right || (std::isnan(right) && !std::isnan(left));
                else
                    return left < right;
            };
            return std::lexicographical_compare(elements + a * length, elements + (a + 1) * length,
                                                elements + b * length, elements + (b + 1) * length, isBelow);
        };
    });
    return precedes;
}

void unique(KernelContext& c)
{
    const Tensor slices = widened(moveAxis(candidates(c), axisOf(c), 0));
    // By first occurrence, the later ones too.
    std::map<int64_t, Ints, std::function<bool(int64_t, int64_t)>> occurrences(sliceOrder(slices));
    for (int64_t i = 0; i < slices.dim(0); ++i)
        occurrences[i].push_back(i);
    Ints firsts;
    for (const auto& entry : occurrences)
        firsts.push_back(entry.first);
    if (!c.flag("sorted"))
        std::ranges::sort(firsts);

    Ints inverse(slices.dim(0));
    Ints counts;
    for (const int64_t first : firsts) {
        const Ints& group = occurrences[first];
        for (const int64_t position : group)
            inverse[position] = std::ssize(counts);
        counts.push_back(std::ssize(group));
    }
    c.setOutputs({gatherTensor(candidates(c), axisOf(c), firsts), Tensor::ints(firsts), Tensor::ints(inverse),
                  Tensor::ints(counts)});
}

} // namespace

void defineSelections(OpTable& table)
{
    table.category(Category::Data);
    table.op("NonZero", 9).rule(nonZeroRule).kernel(nonZero);
    table.op("Compress", 9).rule(compressRule).kernel(compress);
    table.op("Unique", 11).cost(cost::unknown).rule(uniqueRule).kernel(unique);
}

} // namespace opscope
