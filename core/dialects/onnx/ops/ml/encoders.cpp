// Ops that look categories up.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/lists.h"
#include "core/ops/tensors/casting.h"

namespace opscope::ml {
namespace {

struct Dictionary {
    Tensor keys;
    Tensor values;
};

/// Between the strings of one list and the integers of another, in the direction that the input's type says.
Dictionary eitherWay(const OpContext& c, const Tensor& strings, const Tensor& integers)
{
    return c.fact(0).type() == DType::String ? Dictionary{strings, integers} : Dictionary{integers, strings};
}

Dictionary categoryDictionary(const OpContext& c)
{
    return eitherWay(c, requiredList(c, {"cats_strings"}), requiredList(c, {"cats_int64s"}));
}

Dictionary classDictionary(const OpContext& c)
{
    const Tensor classes = requiredList(c, {"classes_strings"});
    return eitherWay(c, classes, Tensor::ints(countUp(0, classes.size())));
}

Dictionary labelDictionary(const OpContext& c)
{
    return {requiredList(c, {"keys_strings", "keys_int64s", "keys_floats", "keys_tensor"}),
            requiredList(c, {"values_strings", "values_int64s", "values_floats", "values_tensor"})};
}

Tensor defaultOf(const OpContext& c, DType dtype)
{
    if (c.hasAttribute("default_tensor"))
        return c.attribute("default_tensor").toTensor();
    if (dtype == DType::String)
        return Tensor::scalar(c.text("default_string"));
    if (isFloat(dtype))
        return Tensor::fromDoubles(dtype, {}, {c.real("default_float")});
    return Tensor::fromInts(dtype, {}, {c.integer("default_int64")});
}

void defineTranslation(OpTable::Entry entry, Dictionary (*dictionaryOf)(const OpContext&))
{
    entry.rule([dictionaryOf](ShapeContext& c) {
        const auto [keys, values] = dictionaryOf(c);
        if (keys.size() != values.size())
            throw Invalid(tr("there are %1 keys, but %2 values", keys.size(), values.size()));
        c.setType(0, values.dtype());
        sameShape(c);
    });
    entry.kernel([dictionaryOf](KernelContext& c) {
        const auto [keys, values] = dictionaryOf(c);
        c.setOutput(0, pick(values, positionsIn(keys, c.input(0)), c.input(0).shape(), defaultOf(c, values.dtype())));
    });
}

Tensor categoriesOf(const OpContext& c)
{
    return requiredList(c, {"cats_strings", "cats_int64s"});
}

void oneHotRule(ShapeContext& c)
{
    Dims dims = c.input(0).dims();
    dims.emplace_back(categoriesOf(c).size());
    c.setShape(0, std::move(dims));
}

void oneHotKernel(KernelContext& c)
{
    const Tensor categories = categoriesOf(c);
    const Tensor x = isFloat(c.input(0).dtype()) ? castTensor(c.input(0), DType::Int64) : c.input(0);
    const Ints positions = positionsIn(categories, x);
    Tensor result = Tensor::zeros(DType::Float32, c.outputShape(0));
    for (int64_t i = 0; i < x.size(); ++i) {
        if (positions[i] < categories.size())
            result.mutableValues<float>()[i * categories.size() + positions[i]] = 1;
        else if (!c.flag("zeros"))
            throw Invalid(tr("%1 is none of the categories", c.input(0).textAt(i)));
    }
    c.setOutput(0, result);
}

} // namespace

void defineEncoders(OpTable& table)
{
    table.category(Category::Data);
    defineTranslation(table.add(domain, "CategoryMapper"), categoryDictionary);
    defineTranslation(table.add(domain, "LabelEncoder", 1, 1), classDictionary);
    defineTranslation(table.add(domain, "LabelEncoder", 2), labelDictionary);
    table.add(domain, "OneHotEncoder").rule(oneHotRule).kernel(oneHotKernel);
}

} // namespace opscope::ml
