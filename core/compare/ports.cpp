#include "core/compare/ports.h"

#include "core/analysis/tensors/difference.h"
#include "core/compare/reordering.h"
#include "core/ops/tensors/casting.h"
#include "core/run/names.h"
#include "core/run/samples.h"

#include <algorithm>

namespace opscope::pairing {
namespace {

/// An input, an output or a recorded tensor.
struct Named {
    std::vector<std::string> names;
    size_t key;
};

/// Pairs the items of two lists by one rule after another, each for those that are left.
class Matchmaker {
public:
    Matchmaker(std::vector<Named> a, std::vector<Named> b) : m_a(std::move(a)), m_b(std::move(b)) {}

    void pairBy(const std::function<bool(const Named& a, const Named& b)>& fits)
    {
        std::erase_if(m_b, [&](const Named& b) {
            const auto a = std::ranges::find_if(m_a, [&](const Named& other) { return fits(other, b); });
            if (a == m_a.end())
                return false;
            m_pairs.emplace(b.key, a->key);
            m_a.erase(a);
            return true;
        });
    }

    void pairByName()
    {
        using Spelling = std::function<std::string(const std::string&)>;
        for (const Spelling& spelt : {Spelling(plainName), Spelling(shortName)}) {
            pairBy([&](const Named& a, const Named& b) {
                return std::ranges::find_first_of(a.names, b.names, {}, spelt, spelt) != a.names.end();
            });
        }
    }

    bool areAsManyLeft() const { return m_a.size() == m_b.size(); }
    const std::map<size_t, size_t>& pairs() const { return m_pairs; }

private:
    std::vector<Named> m_a;
    std::vector<Named> m_b;
    std::map<size_t, size_t> m_pairs;
};

std::vector<Named> namedInputs(const Model& model, const std::vector<ValueId>& inputs)
{
    std::vector<Named> named;
    named.reserve(inputs.size());
    for (const ValueId input : inputs)
        named.push_back({{valueName(model, input), model.value(input).name}, named.size()});
    return named;
}

std::vector<Named> namedOutputs(const Trace& trace)
{
    std::vector<Named> named;
    if (const Schedule* schedule = trace.schedule()) {
        for (const Port& port : schedule->model().mainGraph().outputs)
            named.push_back({{port.name, schedule->model().value(port.value).name}, *schedule->indexOf(port.value)});
    } else {
        for (size_t index = 0; index < trace.size(); ++index)
            named.push_back({{trace[index].name}, index});
    }
    return named;
}

bool isConvertible(DType from, DType to)
{
    const auto isWhole = [](DType dtype) { return isInteger(dtype) || dtype == DType::Bool; };
    return from == to || to == DType::Unknown || (isFloat(from) && isFloat(to)) || (isWhole(from) && isWhole(to));
}

/// The reordering that gives `shape` the stated dimensions: none, channels moved, or axes of size 1 put in or left out.
std::optional<Reordering> reorderingFor(const Shape& shape, const std::optional<Dims>& dims)
{
    const auto fits = [&](const Shape& sizes) {
        return !contradicts(Fact::tensorOf(DType::Unknown, dims), Fact::tensorOf(DType::Unknown, toDims(sizes)));
    };
    if (fits(shape))
        return Reordering();
    for (const Ints& permutation : channelMoves(std::ssize(shape))) {
        if (fits(transposedShape(shape, permutation)))
            return Reordering{permutation};
    }
    Shape sizes = shape;
    std::erase(sizes, 1);
    for (size_t axis = 0; axis < dims->size() && sizes.size() < dims->size(); ++axis) {
        if (axis == sizes.size() || (*dims)[axis] == 1 || (axis == 0 && !dims->front().isNumber()))
            sizes.insert(sizes.begin() + static_cast<int64_t>(axis), 1);
    }
    return fits(sizes) ? std::optional(Reordering{.shape = sizes}) : std::nullopt;
}

/// `origin` says where the data comes from.
Data fitted(const Data& data, const std::string& origin, const Model& model, ValueId input,
            std::vector<std::string>& notes)
{
    const Fact& declared = model.value(input).declared;
    if (!contradicts(declared, Fact::of(data)))
        return data;
    const std::string name = valueName(model, input);
    const auto reordering = data.isTensor() ? reorderingFor(data.tensor().shape(), declared.shape) : std::nullopt;
    if (declared.kind > DataKind::Tensor || !reordering || holdsStrings(data.dtype()) != holdsStrings(declared.dtype))
        throw Invalid(tr("the input “%1” must be %2, but %3 is %4", name, declared, origin, Fact::of(data)));
    if (const std::string how = toString(*reordering); !how.empty())
        notes.push_back(tr("For the input “%1”, %2 was %3.", name, origin, how));
    Tensor tensor = reordered(data, *reordering).tensor();
    if (declared.dtype == DType::Unknown || declared.dtype == tensor.dtype())
        return tensor;
    Tensor converted = castTensor(tensor, declared.dtype);
    if (!isFloat(declared.dtype) && differenceOf(tensor, converted).unequal > 0)
        throw Invalid(tr("the input “%1” is %2, which cannot hold the numbers of %3", name, declared.dtype, origin));
    notes.push_back(tr("For the input “%1”, %2 was converted to %3.", name, origin, declared.dtype));
    return converted;
}

std::optional<ValueId> namesakeIn(const Model& model, const std::string& name)
{
    for (const ValueId value : model.valuesOf(model.mainGraph().id)) {
        if (plainName(model.value(value).name) == plainName(name))
            return value;
    }
    return std::nullopt;
}

} // namespace

std::string plainName(std::string name)
{
    if (name.ends_with(":0"))
        name.resize(name.size() - 2);
    return name;
}

std::string shortName(const std::string& name)
{
    std::string_view rest = name;
    static const std::vector<const OpDefinition*> calls = [] {
        std::vector<const OpDefinition*> ops = Registry::builtIns();
        std::erase_if(ops, [](const OpDefinition* op) { return !op->has(Role::Call); });
        return ops;
    }();
    while (std::ranges::any_of(calls, [&](const OpDefinition* call) { return rest.starts_with(call->name); }) &&
           rest.find('/') != std::string_view::npos)
        rest.remove_prefix(rest.find('/') + 1);
    if (constexpr std::string_view key = "serving_default_"; rest.starts_with(key))
        rest.remove_prefix(key.size());
    return plainName(std::string(rest));
}

std::map<ValueId, ValueId> pairInputs(const Model& a, const Model& b)
{
    const std::vector<ValueId> ofA = requiredInputs(a);
    const std::vector<ValueId> ofB = requiredInputs(b);
    Matchmaker matchmaker(namedInputs(a, ofA), namedInputs(b, ofB));
    matchmaker.pairByName();
    const auto types = [&](const Named& x, const Named& y) {
        return std::pair(a.value(ofA[x.key]).declared, b.value(ofB[y.key]).declared);
    };
    matchmaker.pairBy(
        [&](const Named& x, const Named& y) { return std::apply(std::not_fn(contradicts), types(x, y)); });
    matchmaker.pairBy([&](const Named& x, const Named& y) {
        const auto [from, to] = types(x, y);
        return isConvertible(from.dtype, to.dtype);
    });
    if (matchmaker.areAsManyLeft())
        matchmaker.pairBy([](const Named&, const Named&) { return true; });

    std::map<ValueId, ValueId> pairs;
    for (const auto& [inB, inA] : matchmaker.pairs())
        pairs[ofB[inB]] = ofA[inA];
    return pairs;
}

Feeds sampleInputsForBoth(const Model& a, const Model& b)
{
    Feeds feeds = sampleInputs(a);
    for (const auto& [inB, inA] : pairInputs(a, b)) {
        const Fact& declared = a.value(inA).declared;
        const std::optional<Dims>& other = b.value(inB).declared.shape;
        if (!feeds.contains(inA) || !feeds.at(inA).isTensor() || !other ||
            (declared.shape && reorderingFor(feeds.at(inA).tensor().shape(), other)))
            continue;
        const Shape shape = sampleShape(b, inB);
        if (const auto reordering = reorderingFor(shape, declared.shape))
            feeds[inA] =
                sampleInput(a, inA, reordering->shape.value_or(transposedShape(shape, reordering->permutation)));
    }
    return feeds;
}

Feeds fitFeeds(const Model& a, const Feeds& feeds, const Model& b, std::vector<std::string>& notes)
{
    Feeds result;
    Feeds rest = feeds;
    for (const auto& [inB, inA] : pairInputs(a, b)) {
        if (rest.erase(inA) == 0)
            continue;
        const std::string name = valueName(a, inA);
        if (shortName(name) != shortName(valueName(b, inB)) && feeds.size() > 1)
            notes.push_back(tr("The input “%1” is taken to be “%2”, by type and order.", valueName(b, inB), name));
        result[inB] = fitted(feeds.at(inA), tr("the data of “%1”", name), b, inB, notes);
    }
    for (const auto& [value, data] : rest) {
        const std::string name = valueName(a, value);
        if (const auto namesake = namesakeIn(b, name); namesake && !result.contains(*namesake))
            result[*namesake] = fitted(data, tr("the data of “%1”", name), b, *namesake, notes);
        else
            notes.push_back(tr("The second model has no tensor to take what is given for “%1”.", name));
    }
    // A model whose inputs were all bound still has the outputs of the other.
    const auto isShared = [&](const Port& port) {
        return std::ranges::count(a.mainGraph().outputs, port.name, &Port::name) > 0;
    };
    if (result.empty() &&
        (!requiredInputs(b).empty() || (!feeds.empty() && std::ranges::none_of(b.mainGraph().outputs, isShared))))
        throw Invalid(
            tr("the models cannot be compared: no input of one is an input of the other, by name or by type"));
    for (const auto& [input, sample] : sampleInputs(b)) {
        if (result.emplace(input, sample).second)
            notes.push_back(
                tr("The input “%1” of the second model has no partner, and got a sample.", valueName(b, input)));
    }
    return result;
}

Feeds recordedFeeds(const Model& model, const Recording& recording, const Feeds& others,
                    std::vector<std::string>& notes)
{
    std::vector<Named> recorded;
    recorded.reserve(recording.names.size());
    for (const std::string& name : recording.names)
        recorded.push_back({{name}, recorded.size()});
    std::vector<ValueId> inputs;
    std::ranges::transform(model.mainGraph().inputs, std::back_inserter(inputs), &Port::value);
    Matchmaker matchmaker(std::move(recorded), namedInputs(model, inputs));
    matchmaker.pairByName();

    Feeds feeds;
    for (const auto& [input, entry] : matchmaker.pairs()) {
        const std::string origin = tr("the recorded “%1”", recording.names[entry]);
        feeds[inputs[input]] = fitted(recording.read(entry), origin, model, inputs[input], notes);
    }
    for (const auto& [value, data] : others) {
        if (feeds.emplace(value, data).second)
            notes.push_back(
                tr("The recording lacks “%1”, so it must have been made with the same data as is given here.",
                   valueName(model, value)));
    }
    for (const ValueId input : requiredInputs(model)) {
        if (!feeds.contains(input) && model.isUsed(input))
            throw Invalid(tr("the recording lacks the input “%1”, and none is given", valueName(model, input)));
    }
    return feeds;
}

std::map<size_t, size_t> pairOutputs(const Trace& reference, const Trace& subject)
{
    Matchmaker matchmaker(namedOutputs(reference), namedOutputs(subject));
    matchmaker.pairByName();
    if (!reference.schedule())
        return matchmaker.pairs();
    for (const double relative : {1e-4, 0.1}) {
        matchmaker.pairBy([&](const Named& a, const Named& b) {
            return reference[a.key].sketch.resembles(subject[b.key].sketch, relative);
        });
    }
    if (matchmaker.areAsManyLeft()) {
        matchmaker.pairBy([&](const Named& a, const Named& b) {
            return reference[a.key].sketch.count == subject[b.key].sketch.count;
        });
        matchmaker.pairBy([](const Named&, const Named&) { return true; });
    }
    return matchmaker.pairs();
}

} // namespace opscope::pairing
