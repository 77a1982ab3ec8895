// Ops between maps and tensors.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/lists.h"
#include "core/dialects/onnx/ops/ml/scoring.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>

namespace opscope::ml {
namespace {

const std::vector<Data>& keysAndValues(const KernelContext& c)
{
    if (c.data(0).kind() != DataKind::Map)
        throw Invalid(tr("expected a map, but got: %1", c.data(0).kind()));
    return c.data(0).items();
}

/// One row with the value under each of `keys`, and `absent` where the map has none.
Tensor rowOf(const KernelContext& c, const Tensor& values, const Tensor& keys, const Tensor& absent)
{
    return pick(values, positionsIn(keysAndValues(c)[0].tensor(), keys), {1, keys.size()}, absent);
}

Tensor vocabularyOf(const OpContext& c)
{
    return requiredList(c, {"string_vocabulary", "int64_vocabulary"});
}

void vectorizeRule(ShapeContext& c)
{
    c.setOutput(
        0, Fact::tensorOf(c.input(0).item ? c.input(0).item->dtype : DType::Unknown, Dims{1, vocabularyOf(c).size()}));
}

void vectorizeKernel(KernelContext& c)
{
    const Tensor& values = keysAndValues(c)[1].tensor();
    c.setOutput(0, rowOf(c, values, vocabularyOf(c), Tensor::zeros(values.dtype(), {})));
}

bool isSparse(const OpContext& c)
{
    return c.choice("map_form", {"DENSE", "SPARSE"}) == 1;
}

void castRule(ShapeContext& c)
{
    constexpr std::array types{DType::Float32, DType::String, DType::Int64};
    c.setType(0, types[c.choice("cast_to", {"TO_FLOAT", "TO_STRING", "TO_INT64"})]);
    c.setShape(0, {1, isSparse(c) ? c.integer("max_map") : Dim()});
}

void castKernel(KernelContext& c)
{
    const DType dtype = c.outputFact(0).dtype;
    const Tensor values = castTensor(keysAndValues(c)[1].tensor(), dtype);
    Ints keys = isSparse(c) ? countUp(0, c.output(0).size()) : keysAndValues(c)[0].tensor().toInts();
    std::ranges::sort(keys);
    c.setOutput(0, rowOf(c, values, Tensor::ints(keys), Tensor::zeros(dtype, {})));
}

void zipRule(ShapeContext& c)
{
    const Tensor labels = labelsOf(c);
    Fact map = Fact::container(DataKind::Map, Fact::tensorOf(DType::Float32));
    map.dtype = labels.dtype();
    c.setOutput(0, Fact::container(DataKind::Sequence, map));
    rowCount(c.input(0));
    if (c.input(0).dim(-1).differsFrom(labels.size()))
        throw Invalid(tr("there are %1 keys, but %2 values", labels.size(), c.input(0).dim(-1)));
}

void zipKernel(KernelContext& c)
{
    const Tensor labels = labelsOf(c);
    const std::span<const float> scores = c.input(0).values<float>();
    std::vector<Data> maps;
    for (auto row = scores.begin(); row != scores.end(); row += labels.size())
        maps.push_back(Data::map(labels, Tensor::of<float>(labels.shape(), {row, row + labels.size()})));
    c.setOutput(0, Data::sequence(DType::Unknown, std::move(maps)));
}

} // namespace

void defineMaps(OpTable& table)
{
    table.category(Category::Data);
    table.add(domain, "DictVectorizer").cost(cost::unknown).rule(vectorizeRule).kernel(vectorizeKernel);
    table.add(domain, "CastMap").rule(castRule).kernel(castKernel);
    table.add(domain, "ZipMap").rule(zipRule).kernel(zipKernel);
}

} // namespace opscope::ml
