#include "core/dialects/onnx/ops/ml/lists.h"

#include "core/ops/tensors/movement.h"

#include <bit>
#include <cmath>
#include <unordered_map>

namespace opscope::ml {
namespace {

Tensor asVector(const AttributeValue& value)
{
    const Tensor tensor = attributeTensor(value);
    return tensor.reshaped({tensor.size()});
}

void requireLength(const std::string& name, size_t given, size_t length)
{
    if (given != length)
        throw Invalid(tr("the attribute “%1” must have %2 entries", name, length));
}

/// Integers that are equal where the numbers are.
Ints numberKeys(const Tensor& x)
{
    if (!isFloat(x.dtype()))
        return x.toInts();
    Ints keys;
    for (const double number : x.toDoubles())
        keys.push_back(std::isnan(number) ? -1 : std::bit_cast<int64_t>(number == 0 ? 0.0 : number));
    return keys;
}

template <class Key>
Ints search(std::span<const Key> keys, std::span<const Key> wanted)
{
    std::unordered_map<Key, int64_t> index;
    for (int64_t i = 0; i < std::ssize(keys); ++i)
        index[keys[i]] = i;
    Ints positions;
    positions.reserve(wanted.size());
    for (const Key& key : wanted) {
        const auto found = index.find(key);
        positions.push_back(found == index.end() ? std::ssize(keys) : found->second);
    }
    return positions;
}

} // namespace

Tensor findList(const OpContext& c, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        if (const AttributeValue* value = c.findAttribute(name); value && value->size() > 0)
            return asVector(*value);
    }
    return {};
}

Tensor requiredList(const OpContext& c, std::initializer_list<std::string_view> names)
{
    Tensor list = findList(c, names);
    if (!list)
        throw Invalid(tr("one of these attributes is required: %1", join({names.begin(), names.end()})));
    return list;
}

std::vector<double> numberList(const OpContext& c, const std::string& name)
{
    const Tensor list = findList(c, {name, name + "_as_tensor"});
    return list ? list.toDoubles() : std::vector<double>();
}

std::vector<double> numberList(const OpContext& c, const std::string& name, size_t length)
{
    std::vector<double> numbers = numberList(c, name);
    requireLength(name, numbers.size(), length);
    return numbers;
}

Ints integerList(const OpContext& c, const std::string& name, size_t length)
{
    const Tensor list = findList(c, {name});
    Ints numbers = list ? list.toInts() : Ints();
    requireLength(name, numbers.size(), length);
    return numbers;
}

Ints positionsIn(const Tensor& keys, const Tensor& x)
{
    if (holdsStrings(keys.dtype()) != holdsStrings(x.dtype()) || isFloat(keys.dtype()) != isFloat(x.dtype()))
        throw Invalid(tr("%1 cannot be looked up among keys of %2", x.dtype(), keys.dtype()));
    if (holdsStrings(keys.dtype()))
        return search(keys.values<std::string>(), x.values<std::string>());
    return search<int64_t>(numberKeys(keys), numberKeys(x));
}

Tensor pick(const Tensor& values, const Ints& positions, const Shape& shape, const Tensor& fallback)
{
    if (fallback && fallback.dtype() != values.dtype())
        throw Invalid(tr("the default is %1, but the values are %2", fallback.dtype(), values.dtype()));
    const Tensor table = fallback ? concatTensors({values, fallback.reshaped({1})}, 0) : values;
    return gatherBlocks(table, positions, shape);
}

} // namespace opscope::ml
