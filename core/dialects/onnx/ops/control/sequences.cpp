// Sequences of tensors.

#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

Fact itemOf(const Fact& sequence)
{
    if (sequence.kind != DataKind::None && sequence.kind != DataKind::Sequence)
        throw Invalid(tr("expected a sequence, but got: %1", sequence.kind));
    return sequence.item ? *sequence.item : Fact::tensorOf(DType::Unknown);
}

void setSequenceOf(ShapeContext& c, const Fact& item)
{
    c.setOutput(0, Fact::container(DataKind::Sequence, item));
}

/// What holds for the items of a sequence that has both.
Fact uniteItems(const Fact& a, const Fact& b)
{
    if (contradicts(Fact::tensorOf(a.dtype), Fact::tensorOf(b.dtype)))
        throw Invalid(tr("a sequence cannot hold both %1 and %2", a.dtype, b.dtype));
    return Fact::tensorOf(a.dtype == DType::Unknown ? b.dtype : a.dtype, unite(a, b).shape);
}

/// The place that an input names among the items of input 0, or the last if it is left out. With `mayAppend`, the
/// place after the last item is one too.
ptrdiff_t placeOf(const KernelContext& c, size_t input, bool mayAppend)
{
    const int64_t length = std::ssize(c.data(0).items());
    const int64_t last = mayAppend ? length : length - 1;
    const int64_t position = c.has(input) ? c.input(input).toInt() : last;
    if (position < -length || position > last)
        throw Invalid(tr("position %1 lies outside a sequence of %2 items", position, length));
    return position < 0 ? position + length : position;
}

void constructRule(ShapeContext& c)
{
    Fact item = c.input(0);
    for (const Fact& other : c.inputs(1))
        item = uniteItems(item, other);
    setSequenceOf(c, item);
}

void insertKernel(KernelContext& c)
{
    std::vector<Data> items = c.data(0).items();
    items.insert(items.begin() + placeOf(c, 2, true), c.data(1));
    c.setOutput(0, Data::sequence(c.data(1).dtype(), std::move(items)));
}

void eraseKernel(KernelContext& c)
{
    std::vector<Data> items = c.data(0).items();
    items.erase(items.begin() + placeOf(c, 1, false));
    c.setOutput(0, Data::sequence(c.data(0).dtype(), std::move(items)));
}

bool dropsSplitAxis(const OpContext& c)
{
    return !c.has(1) && !c.flag("keepdims");
}

void splitRule(ShapeContext& c)
{
    Fact item = c.input(0).withoutContents();
    if (item.shape) {
        const auto axis = item.shape->begin() + normalizeAxis(c.integer("axis"), item.rank());
        *axis = c.has(1) ? Dim() : 1;
        if (dropsSplitAxis(c))
            item.shape->erase(axis);
    }
    setSequenceOf(c, item);
}

Ints partSizes(const KernelContext& c, int64_t total)
{
    const bool isList = c.has(1) && c.input(1).rank() > 0;
    Ints sizes = isList ? c.input(1).toInts() : Ints();
    if (!isList) {
        const int64_t size = c.has(1) ? c.input(1).toInt() : 1;
        if (size < 1)
            throw Invalid(tr("the size of the parts must be positive, but is %1", size));
        for (int64_t left = total; left > 0; left -= size)
            sizes.push_back(std::min(size, left));
    }
    Dim sum = 0;
    for (const int64_t size : sizes)
        sum = size < 0 ? Dim() : sum + size;
    if (sum != total)
        throw Invalid(tr("the sizes %1 do not add up to %2", sizes, total));
    return sizes;
}

void splitKernel(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const int64_t axis = normalizeAxis(c.integer("axis"), x.rank());
    std::vector<Data> parts;
    int64_t begin = 0;
    for (const int64_t size : partSizes(c, x.dim(axis))) {
        parts.emplace_back(dropsSplitAxis(c) ? unstack(x, axis, begin) : sliceTensor(x, axis, begin, size));
        begin += size;
    }
    c.setOutput(0, Data::sequence(x.dtype(), std::move(parts)));
}

void concatRule(ShapeContext& c)
{
    Fact result = itemOf(c.input(0));
    if (c.flag("new_axis"))
        result = stackedFact(result, Dim(), c.integer("axis"));
    else if (result.shape)
        (*result.shape)[normalizeAxis(c.integer("axis"), result.rank())] = Dim();
    c.setOutput(0, std::move(result));
}

void concatKernel(KernelContext& c)
{
    std::vector<Tensor> items;
    for (const Data& item : c.data(0).items())
        items.push_back(item.tensor());
    if (items.empty())
        throw Invalid(tr("there is nothing to join"));
    const int64_t axis = c.integer("axis");
    c.setOutput(0, c.flag("new_axis") ? stack(items, axis)
                                      : concatTensors(items, normalizeAxis(axis, items.front().rank())));
}

void mapRule(ShapeContext& c)
{
    std::vector<Fact> arguments = c.inputs();
    for (Fact& argument : arguments) {
        if (argument.kind == DataKind::Sequence)
            argument = itemOf(argument);
    }
    std::vector<Fact> results = c.infer(c.body("body"), std::move(arguments));
    for (Fact& result : results)
        result = Fact::container(DataKind::Sequence, result);
    c.setOutputs(std::move(results));
}

void mapKernel(KernelContext& c)
{
    const size_t length = c.data(0).items().size();
    for (const Data& input : c.allData()) {
        if (input.kind() == DataKind::Sequence && input.items().size() != length)
            throw Invalid(tr("the sequences must have one length, but have %1 and %2", length, input.items().size()));
    }
    std::vector<std::vector<Data>> outputs(c.outputCount());
    for (size_t i = 0; i < length; ++i) {
        std::vector<Data> arguments;
        for (const Data& input : c.allData())
            arguments.push_back(input.kind() == DataKind::Sequence ? input.items()[i] : input);
        const std::vector<Data> results = c.runtime().call(c.body("body"), std::move(arguments));
        requireResults(results.size(), outputs.size());
        for (size_t k = 0; k < outputs.size(); ++k)
            outputs[k].push_back(results[k]);
    }
    for (size_t k = 0; k < outputs.size(); ++k) {
        const DType dtype = length > 0 ? outputs[k].front().dtype() : itemOf(c.runtime().inferOutputs()[k]).dtype;
        c.setOutput(k, Data::sequence(dtype, std::move(outputs[k])));
    }
}

DType emptyType(const OpContext& c)
{
    return c.hasAttribute("dtype") ? c.attribute("dtype").toType() : DType::Float32;
}

} // namespace

void defineSequences(OpTable& table)
{
    table.category(Category::Data);
    table.op("SequenceEmpty", 11)
        .rule([](ShapeContext& c) { setSequenceOf(c, Fact::tensorOf(emptyType(c))); })
        .kernel([](KernelContext& c) { c.setOutput(0, Data::sequence(emptyType(c), {})); });
    table.op("SequenceConstruct", 11).rule(constructRule).kernel([](KernelContext& c) {
        c.setOutput(0, Data::sequence(c.input(0).dtype(), c.allData()));
    });
    table.op("SequenceInsert", 11)
        .rule([](ShapeContext& c) { setSequenceOf(c, uniteItems(itemOf(c.input(0)), c.input(1))); })
        .kernel(insertKernel);
    table.op("SequenceErase", 11)
        .rule([](ShapeContext& c) { setSequenceOf(c, itemOf(c.input(0))); })
        .kernel(eraseKernel);
    table.op("SequenceAt", 11)
        .rule([](ShapeContext& c) { c.setOutput(0, itemOf(c.input(0))); })
        .kernel([](KernelContext& c) { c.setOutput(0, c.data(0).items()[placeOf(c, 1, false)]); });
    table.op("SequenceLength", 11).rule([](ShapeContext& c) { c.setShape(0, {}); }).kernel([](KernelContext& c) {
        c.setOutput(0, Tensor::scalar<int64_t>(std::ssize(c.data(0).items())));
    });

    table.category(Category::Shape);
    table.op("SplitToSequence", 11).rule(splitRule).kernel(splitKernel);
    table.op("ConcatFromSequence", 11).rule(concatRule).kernel(concatKernel);

    table.category(Category::Control);
    table.op("SequenceMap", 17).roles({Role::Loop}).traits({Trait::Native}).rule(mapRule).kernel(mapKernel);
}

} // namespace opscope
