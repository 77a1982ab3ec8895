#include "core/session/language_inputs.h"

#include "core/base/text.h"
#include "core/infer/inference.h"

#include <algorithm>

namespace opscope {
namespace {

using Kind = LanguageInputs::Kind;

/// Without TensorFlow's ":0".
std::string bareName(const Port& port)
{
    return lowered(port.name.substr(0, port.name.rfind(':')));
}

bool isMatrixInput(const Value& value)
{
    return !value.initializer && value.declared.shape && value.declared.rank() == 2;
}

std::optional<Kind> kindOf(std::string_view name)
{
    if (name == "attention_mask" || name == "input_mask")
        return Kind::Mask;
    if (name == "position_ids")
        return Kind::Positions;
    return name == "token_type_ids" || name == "segment_ids" ? std::optional(Kind::TokenTypes) : std::nullopt;
}

/// An axis that the file leaves open has its size in what a reader makes of the cache.
std::optional<int64_t> sizeByReaders(const Model& model, const Facts& facts, ValueId cache, size_t axis)
{
    for (const NodeId reader : model.users(cache)) {
        for (const ValueId output : model.node(reader).outputs) {
            const Dims dims = facts.of(output).shape.value_or(Dims());
            if (dims.size() == model.value(cache).declared.dims().size() && dims[axis].isNumber())
                return dims[axis].number();
        }
    }
    return std::nullopt;
}

std::optional<LanguageInputs::Follower> cacheOf(const Model& model, const Value& input, std::optional<Facts>& facts)
{
    const Dims dims = input.declared.shape.value_or(Dims());
    if (input.initializer || dims.size() < 3)
        return std::nullopt;
    const auto named = std::ranges::find_if(dims, [](const Dim& dim) { return dim.symbolName().starts_with("past"); });
    LanguageInputs::Follower cache{Kind::Cache, Shape(dims.size())};
    cache.pastAxis = named != dims.end() ? named - dims.begin() : dims.size() - 2;
    for (size_t axis = 0; axis < dims.size(); ++axis) {
        if (dims[axis].isNumber()) {
            cache.shape[axis] = dims[axis].number();
        } else if (axis < std::min<size_t>(cache.pastAxis, 2) && !cache.batchAxis) {
            cache.batchAxis = axis;
        } else if (axis != cache.pastAxis) {
            if (!facts)
                facts = inferFacts(model, Registry());
            const std::optional<int64_t> size = sizeByReaders(model, *facts, input.id, axis);
            if (!size)
                return std::nullopt;
            cache.shape[axis] = *size;
        }
    }
    return dims[cache.pastAxis].isNumber() ? std::nullopt : std::optional(cache);
}

} // namespace

LanguageInputs::LanguageInputs(const Model& model)
{
    constexpr std::string_view ending = "input_ids";
    const std::vector<Port>& ports = model.mainGraph().inputs;
    const auto ids = std::ranges::find_if(ports, [&](const Port& port) {
        return bareName(port).ends_with(ending) && isMatrixInput(model.value(port.value));
    });
    if (ids == ports.end())
        return;
    tokens = ids->value;
    const std::string prefix = bareName(*ids).substr(0, bareName(*ids).size() - ending.size());
    std::optional<Facts> facts;
    for (const Port& port : ports) {
        const std::string name = bareName(port);
        const Value& input = model.value(port.value);
        const std::optional<Kind> kind = name.starts_with(prefix) ? kindOf(name.substr(prefix.size())) : std::nullopt;
        if (kind && isMatrixInput(input)) {
            followers[input.id] = {*kind};
        } else if (name.starts_with("past") && name.find("encoder") == std::string::npos &&
                   name.find("cross") == std::string::npos) {
            if (const std::optional<Follower> cache = cacheOf(model, input, facts))
                followers[input.id] = *cache;
        }
    }
    // A cache that is not understood has a length too, which the mask and the positions would have to count.
    const auto isUnknownCache = [&](const Port& port) { return bareName(port).starts_with("past"); };
    if (first(Kind::Cache) == ValueId::None && std::ranges::any_of(ports, isUnknownCache))
        followers.clear();
}

ValueId LanguageInputs::first(Kind kind) const
{
    const auto found = std::ranges::find(followers, kind, [](const auto& entry) { return entry.second.kind; });
    return found == followers.end() ? ValueId::None : found->first;
}

Shape LanguageInputs::shapeOf(ValueId follower, const Lengths& lengths) const
{
    const Follower& found = followers.at(follower);
    if (found.kind != Kind::Cache)
        return {lengths.batch, lengths.tokens + (found.kind == Kind::Mask ? lengths.past : 0)};
    Shape shape = found.shape;
    shape[found.pastAxis] = lengths.past;
    if (found.batchAxis)
        shape[*found.batchAxis] = lengths.batch;
    return shape;
}

Tensor LanguageInputs::dataOf(ValueId follower, DType dtype, const Lengths& lengths, const Tensor& mask) const
{
    const Shape shape = shapeOf(follower, lengths);
    const Kind kind = followers.at(follower).kind;
    if (kind == Kind::Cache || kind == Kind::TokenTypes)
        return Tensor::zeros(dtype, shape);
    std::vector<double> numbers(elementCount(shape), 1);
    const int64_t total = lengths.past + lengths.tokens;
    const bool hasMask = mask && mask.shape() == Shape{lengths.batch, total};
    for (int64_t row = 0; kind == Kind::Positions && row < lengths.batch; ++row) {
        double shown = 0;
        for (int64_t i = 0; i < total; ++i) {
            shown += !hasMask || mask.doubleAt(row * total + i) != 0 ? 1 : 0;
            if (i >= lengths.past)
                numbers[row * lengths.tokens + i - lengths.past] = std::max(shown - 1, 0.0);
        }
    }
    return Tensor::fromDoubles(dtype, shape, numbers);
}

} // namespace opscope
