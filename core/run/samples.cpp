#include "core/run/samples.h"

#include "core/kernels/movement/copy.h"
#include "core/ops/registry.h"
#include "core/run/names.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <random>

namespace opscope {
namespace {

constexpr int64_t sequenceLength = 8;
/// Survives the five halvings of the usual image networks.
constexpr int64_t imageSide = 224;
/// Long enough for the first window of a speech model.
constexpr int64_t waveformLength = 512;
/// How many nodes deep the use of an input is followed.
constexpr int longestTrail = 8;

bool mentions(std::string name, std::initializer_list<std::string_view> words)
{
    name = lowered(std::move(name));
    return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

/// The weight or constant behind a value, if it is one. Its elements are not read.
Tensor constantBehind(const Model& model, ValueId value)
{
    for (int step = 0; step < longestTrail && value != ValueId::None; ++step) {
        const Node* node = model.producer(value);
        if (!node || hasRole(*node, Role::Constant))
            return storedTensor(model, value);
        const bool passesOn = hasRole(*node, {Role::Identity, Role::Casts, Role::Dequantizes}) && !node->inputs.empty();
        value = passesOn ? node->inputs.front() : ValueId::None;
    }
    return {};
}

/// The fewest rows among the constant tables that the value picks from; nothing if it picks from none.
std::optional<int64_t> tableSize(const Model& model, ValueId input)
{
    std::optional<int64_t> size;
    std::vector<ValueId> values{input};
    constexpr size_t mostFollowed = 64;
    for (size_t i = 0; i < std::min(values.size(), mostFollowed); ++i) {
        for (const NodeId id : model.users(values[i])) {
            const Node& node = model.node(id);
            if (hasRole(node, Role::Gathers) && node.inputs.size() > 1 && node.inputs[1] == values[i]) {
                // The smallest axis serves whichever axis is meant, unless the node is known to pick rows.
                const Tensor table = constantBehind(model, node.inputs[0]);
                const AttributeValue* axis = findAttribute(node.attributes, "axis");
                const bool picksRows = !axis || (axis->kind() == AttributeKind::Int && axis->toInts() == Ints{0});
                if (table.rank() > 0) {
                    const int64_t rows = picksRows ? table.dim(0) : std::ranges::min(table.shape());
                    size = std::min(size.value_or(rows), rows);
                }
            } else if (hasRole(node, {Role::Identity, Role::Casts, Role::Rearranges, Role::Selects}) &&
                       node.inputs.front() == values[i] && !node.outputs.empty()) {
                values.push_back(node.outputs.front());
            }
        }
    }
    return size;
}

/// The size that a product with a constant matrix needs on the input's last axis.
std::optional<int64_t> featureCount(const Model& model, ValueId input)
{
    for (const NodeId id : model.users(input)) {
        const Node& node = model.node(id);
        if (hasRole(node, Role::MatrixProduct) && node.inputs.size() == 2 && node.inputs[0] == input) {
            if (const Tensor weight = constantBehind(model, node.inputs[1]); weight.rank() == 2)
                return weight.dim(0);
        }
    }
    return std::nullopt;
}

/// Rows of floats that a convolutional model takes are sound, as a rule.
bool isWaveform(const Model& model, const Value& input)
{
    if (!isFloat(input.declared.dtype) || input.declared.rank() != 2 || featureCount(model, input.id))
        return false;
    return std::ranges::any_of(model.nodes(), [&](NodeId id) { return hasRole(model.node(id), Role::Filters); });
}

int64_t openSize(const Model& model, const Value& input, size_t axis)
{
    const Dims& dims = *input.declared.shape;
    const std::string symbol = dims[axis].symbolName();
    // With no past, a decoder's mask and its tokens have one length.
    if (mentions(symbol, {"past"}) && !mentions(symbol, {"+"}))
        return 0;
    if (mentions(symbol, {"batch"}))
        return 1;
    if (mentions(symbol, {"channel"}))
        return 3;
    if (mentions(symbol, {"height", "width"}))
        return imageSide;
    if (axis == 1 && isWaveform(model, input))
        return waveformLength;
    if (mentions(symbol, {"seq", "len", "token", "time"}))
        return sequenceLength;
    if (const auto features = axis + 1 == dims.size() ? featureCount(model, input.id) : std::nullopt)
        return *features;
    if (axis == 0 || mentions(input.name, {"state"}))
        return 1;
    const auto isColour = [](const Dim& dim) { return dim == 1 || dim == 3; };
    return dims.size() == 4 && (isColour(dims[1]) || isColour(dims[3])) ? imageSide : sequenceLength;
}

/// A symbol gets the size that suits its first use.
int64_t sizeOf(const Model& model, const Value& input, size_t axis)
{
    const Dim& dim = (*input.declared.shape)[axis];
    if (dim.isNumber())
        return dim.number();
    for (const Port& port : model.mainGraph().inputs) {
        const Value& other = model.value(port.value);
        const Dims dims = other.declared.shape.value_or(Dims());
        if (const auto same = std::ranges::find(dims, dim); same != dims.end())
            return openSize(model, other, same - dims.begin());
    }
    return openSize(model, input, axis);
}

/// The distributions of <random> differ between libraries; its engines do not.
class Draws {
public:
    Draws(const std::string& name, uint64_t seed)
    {
        std::vector<uint64_t> words{seed, seed >> 32U};
        for (const unsigned char letter : name)
            words.push_back(letter);
        std::seed_seq sequence(words.begin(), words.end());
        m_engine.seed(sequence);
    }

    /// In [0, count).
    double below(int64_t count) { return static_cast<double>(m_engine() % std::max<int64_t>(count, 1)); }
    /// In (0, 1), which a logarithm, a root and a division all take.
    double fraction()
    {
        constexpr int64_t steps = 1 << 23;
        return (below(steps) + 0.5) / steps;
    }

private:
    std::mt19937_64 m_engine;
};

/// What every element should be, going by the input's name.
std::optional<double> fixedValue(const std::string& name, DType dtype, const Shape& shape)
{
    if (mentions(name, {"token_type", "segment_id", "training", "learning_phase", "use_cache"}))
        return 0;
    if (mentions(name, {"mask", "keep_prob"}))
        return 1;
    if (mentions(name, {"dropout"}) && shape.empty())
        return 0;
    if (isInteger(dtype) && (name == "sr" || mentions(name, {"sample_rate", "sampling_rate"})))
        return 16000;
    if (isInteger(dtype) && (shape.empty() || (shape.size() == 1 && mentions(name, {"len"}))))
        return 1;
    return std::nullopt;
}

Shape smallShape(const Fact& fact)
{
    Shape shape;
    for (const Dim& dim : fact.shape.value_or(Dims()))
        shape.push_back(dim.isNumber() ? dim.number() : 1);
    return shape;
}

Data sampleData(const Model& model, ValueId input, const Fact& fact, const Shape& shape, uint64_t seed)
{
    const Fact item = fact.item ? *fact.item : Fact();
    const auto sampleItem = [&](uint64_t index) {
        return sampleData(model, input, item, smallShape(item), seed + index);
    };
    switch (fact.kind) {
    case DataKind::Sequence: return Data::sequence(item.dtype, {sampleItem(0), sampleItem(1)});
    case DataKind::Optional: return Data::optional(sampleItem(0));
    case DataKind::Map:
        return Data::map(sampleTensor(model, input, fact.dtype, {1}, seed),
                         sampleTensor(model, input, item.dtype, {1}, seed));
    default: return sampleTensor(model, input, fact.dtype, shape, seed);
    }
}

} // namespace

Shape sampleShape(const Model& model, ValueId input)
{
    const Value& value = model.value(input);
    Shape shape(value.declared.shape ? value.declared.shape->size() : 0);
    for (size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = sizeOf(model, value, axis);
    return shape;
}

std::string dimensionName(const Model& model, ValueId input, size_t axis)
{
    const Dim& dim = model.value(input).declared.dims()[axis];
    if (!dim.isUnknown())
        return dim.isNumber() ? std::string() : toString(dim);
    return axis == 0 ? "batch" : valueName(model, input) + '[' + std::to_string(axis) + ']';
}

DimensionSizes dimensionSizes(const Model& model, ValueId input, const Shape& shape)
{
    DimensionSizes sizes;
    const std::optional<Dims>& dims = model.value(input).declared.shape;
    for (size_t axis = 0; dims && dims->size() == shape.size() && axis < shape.size(); ++axis)
        sizes[dimensionName(model, input, axis)] = shape[axis];
    sizes.erase("");
    return sizes;
}

Shape resizedShape(const Model& model, ValueId input, Shape shape, const DimensionSizes& sizes)
{
    const std::optional<Dims>& dims = model.value(input).declared.shape;
    for (size_t axis = 0; dims && dims->size() == shape.size() && axis < shape.size(); ++axis) {
        if (const auto size = sizes.find(dimensionName(model, input, axis));
            size != sizes.end() && !size->first.empty())
            shape[axis] = size->second;
    }
    return shape;
}

Shape parseShape(std::string_view text)
{
    Shape shape;
    std::string_view rest = text;
    const auto skip = [&](std::string_view letters) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(letters)));
    };
    for (skip(" (["); !rest.empty() && rest.find_first_not_of(" ,)]") != std::string_view::npos;) {
        if (!shape.empty())
            skip(" ,x×*");
        const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), shape.emplace_back());
        if (error != std::errc() || shape.back() < 0)
            throw Invalid(tr("“%1” is not a shape such as 1x3x224x224", text));
        rest.remove_prefix(stop - rest.data());
    }
    return shape;
}

Tensor filledTensor(const Tensor& element, const Shape& shape)
{
    if (element.size() != 1)
        throw Invalid(tr("a constant is one element, but %1 are given", element.size()));
    Tensor tensor(element.dtype(), shape);
    kernels::copyStrided(tensor.dtype(), {tensor.size()}, element.data(), {{0}}, tensor.mutableData(), {{1}});
    return tensor;
}

Tensor sampleTensor(const Model& model, ValueId value, DType dtype, const Shape& shape, uint64_t seed)
{
    const std::string name = valueName(model, value);
    if (dtype == DType::Unknown || dtype == DType::Resource || dtype == DType::Variant)
        throw Unsupported(tr("no sample can be made for “%1”, whose type is %2", name, dtype));
    Draws draws(name, seed);
    Tensor tensor;
    try {
        tensor = Tensor(dtype, shape);
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(tr("no sample can be made for “%1”: %2", name, error.what()));
    }
    if (dtype == DType::String) {
        for (std::string& text : tensor.mutableValues<std::string>())
            text = numberText(draws.below(100));
        return tensor;
    }

    const std::optional<double> fixed = fixedValue(name, dtype, shape);
    const std::optional<int64_t> rows = tableSize(model, value);
    const bool counts = isInteger(dtype) && !shape.empty() && mentions(name, {"position"});
    // An integer of unknown use may well be an index or a label, for which 0 and 1 are safest.
    const int64_t largest = int64_t{1} << std::min(bitWidth(dtype) - (isSignedInteger(dtype) ? 1 : 0), 16);
    const int64_t limit = std::min(rows.value_or(dtype == DType::UInt8 ? largest : 2), isFloat(dtype) ? 256 : largest);
    std::vector<double> numbers(static_cast<size_t>(tensor.size()));
    for (int64_t i = 0; i < tensor.size(); ++i) {
        if (fixed)
            numbers[i] = *fixed;
        else if (counts)
            numbers[i] = static_cast<double>(i % shape.back());
        else
            numbers[i] = rows || isInteger(dtype) || dtype == DType::Bool ? draws.below(limit) : draws.fraction();
    }
    return Tensor::fromDoubles(dtype, shape, numbers);
}

Data sampleInput(const Model& model, ValueId input, const std::optional<Shape>& shape, uint64_t seed)
{
    return sampleData(model, input, model.value(input).declared, shape ? *shape : sampleShape(model, input), seed);
}

Feeds sampleInputs(const Model& model, uint64_t seed)
{
    Feeds feeds;
    for (const ValueId input : requiredInputs(model)) {
        try {
            feeds.emplace(input, sampleInput(model, input, {}, seed));
        } catch (const Unsupported&) {
            // A run that needs this input says that it is missing.
        }
    }
    return feeds;
}

} // namespace opscope
