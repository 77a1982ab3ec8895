#include "core/compare/diff/model_diff.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/compare/diff/alignment.h"
#include "core/ops/default_attributes.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace opscope {
namespace {

using Kind = ModelChange::Kind;

constexpr size_t mostReordered = 64;

std::string quantizationText(const Value& value)
{
    const auto& stated = value.quantization;
    return stated ? tr("scale %1, zero point %2", AttributeValue(stated->scales), AttributeValue(stated->zeroPoints))
                  : tr("not quantised");
}

bool isQuantizedAlike(const Value& a, const Value& b)
{
    const auto fieldsOf = [](const Value& value) {
        const Quantization stated = value.quantization ? *value.quantization : Quantization();
        return std::tuple(stated.scales, stated.zeroPoints, stated.axis);
    };
    return fieldsOf(a) == fieldsOf(b);
}

class Differ {
public:
    Differ(const Model& a, const Model& b) : m_a(a), m_b(b) { align(m_a, m_b); }

    ModelDiff run()
    {
        // What was removed comes after the last node before it that is still there.
        std::multimap<size_t, size_t> removed;
        for (size_t i = 0, place = 0; i < m_a.items.size(); ++i) {
            place = m_a.items[i].partner == noIndex ? place : m_a.items[i].partner + 1;
            if (m_a.items[i].partner == noIndex)
                removed.emplace(place, i);
        }
        for (size_t i = 0; i <= m_b.items.size(); ++i) {
            checkCancelled();
            for (auto [entry, end] = removed.equal_range(i); entry != end; ++entry)
                noteAlone(m_a.items[entry->second], false);
            if (i < m_b.items.size() && m_b.items[i].partner == noIndex)
                noteAlone(m_b.items[i], true);
            else if (i < m_b.items.size())
                compareItems(m_a.items[m_b.items[i].partner], m_b.items[i]);
        }
        return std::move(m_diff);
    }

private:
    /// An item of the first model, and which of its outputs.
    using Origin = std::pair<size_t, size_t>;

    void note(Kind kind, const Skeleton::Item& a, const Skeleton::Item& b, std::string message,
              ValueId valueA = ValueId::None, ValueId valueB = ValueId::None)
    {
        m_diff.changes.push_back({a.node || b.node ? kind : Kind::Port, a.node ? a.node->id : NodeId::None,
                                  b.node ? b.node->id : NodeId::None, std::move(message),
                                  a.port ? a.port->value : valueA, b.port ? b.port->value : valueB});
    }

    static bool isOfModel(const Skeleton& side, const Port& port)
    {
        return side.model.value(port.value).graph == side.model.mainGraph().id;
    }

    void noteAlone(const Skeleton::Item& item, bool isAdded)
    {
        if (item.node)
            note(isAdded ? Kind::Added : Kind::Removed, isAdded ? Skeleton::Item() : item,
                 isAdded ? item : Skeleton::Item(), toString(item.node->op));
        else if (isAdded && isOfModel(m_b, *item.port))
            note(Kind::Port, {}, item, tr("“%1” is new", item.port->name));
        else if (!isAdded && isOfModel(m_a, *item.port))
            note(Kind::Port, item, {}, tr("“%1” is gone", item.port->name));
    }

    void compareItems(const Skeleton::Item& a, const Skeleton::Item& b)
    {
        if (!a.node) {
            comparePorts(a, b);
            return;
        }
        m_diff.partners[a.node->id] = b.node->id;
        m_diff.partners[b.node->id] = a.node->id;
        if (!a.node->op.hasNameOf(b.node->op))
            return note(Kind::Op, a, b, tr("%1 becomes %2", a.node->op, b.node->op));
        if (Registry::builtIn(a.node->op).definition != Registry::builtIn(b.node->op).definition)
            return note(
                Kind::Op, a, b,
                tr("%1 has another form in opset %2 than in %3", a.node->op, b.node->op.version, a.node->op.version));
        compareAttributes(a, b);
        compareInputs(a, b);
    }

    void comparePorts(const Skeleton::Item& a, const Skeleton::Item& b)
    {
        const Value& before = m_a.model.value(a.port->value);
        const Value& after = m_b.model.value(b.port->value);
        if (isOfModel(m_a, *a.port) && a.port->name != b.port->name)
            note(Kind::Port, a, b, tr("“%1” is renamed “%2”", a.port->name, b.port->name));
        // Not every file states what an output is.
        const bool areStated = before.declared.dtype != DType::Unknown && after.declared.dtype != DType::Unknown;
        if (isOfModel(m_a, *a.port) && areStated && toString(before.declared) != toString(after.declared))
            note(Kind::Port, a, b, tr("“%1”: %2 becomes %3", b.port->name, before.declared, after.declared));
        if (a.sources.empty() && !isQuantizedAlike(before, after))
            note(Kind::Port, a, b,
                 tr("“%1”: %2 becomes %3", b.port->name, quantizationText(before), quantizationText(after)));
        if (!readsTheSame(a, 0, b, 0))
            note(Kind::Port, a, b, tr("“%1” comes from elsewhere", b.port->name));
        else
            compareWeights(a, before.id, b, after.id);
    }

    void compareAttributes(const Skeleton::Item& a, const Skeleton::Item& b)
    {
        const Attributes before = attributesWithDefaults(*a.node);
        const Attributes after = attributesWithDefaults(*b.node);
        std::set<std::string> names;
        for (const Attributes* given : {&a.node->attributes, &b.node->attributes}) {
            for (const auto& [name, value] : *given) {
                // Bodies are compared node by node.
                if (!name.starts_with('_') && value.kind() != AttributeKind::Graph &&
                    value.kind() != AttributeKind::Function)
                    names.insert(name);
            }
        }
        std::vector<std::string> parts;
        for (const std::string& name : names) {
            const AttributeValue* was = findAttribute(before, name);
            const AttributeValue* is = findAttribute(after, name);
            if (!was || !is || !sameAttribute(*was, *is))
                parts.push_back(tr("%1: %2 becomes %3", name, was ? toString(*was) : tr("nothing"),
                                   is ? toString(*is) : tr("nothing")));
        }
        for (size_t i = 0; i < std::min(a.node->outputs.size(), b.node->outputs.size()); ++i) {
            const auto& was = m_a.model.find(a.node->outputs[i]);
            const auto& is = m_b.model.find(b.node->outputs[i]);
            if (was && is && !isQuantizedAlike(*was, *is))
                parts.push_back(tr("“%1”: %2 becomes %3", is->name, quantizationText(*was), quantizationText(*is)));
        }
        if (!parts.empty())
            note(Kind::Attribute, a, b, join(parts, "; "));
    }

    /// The paired items that an input comes from, through those that only one side has.
    static std::set<Origin> originsOf(const Skeleton& side, const Skeleton::Item& item, size_t input, bool isFirst)
    {
        constexpr size_t mostPassed = 200;
        std::vector<Skeleton::Link> links;
        if (input == Skeleton::controlPort) {
            std::ranges::copy_if(item.sources, std::back_inserter(links),
                                 [&](const Skeleton::Link& link) { return link.input == input; });
        } else if (const auto link = std::ranges::lower_bound(item.sources, input, {}, &Skeleton::Link::input);
                   link != item.sources.end() && link->input == input) {
            links.push_back(*link);
        }
        std::set<Origin> origins;
        std::set<size_t> passed;
        for (size_t i = 0; i < links.size(); ++i) {
            const Skeleton::Link link = links[i];
            const Skeleton::Item& source = side.items[link.item];
            if (source.partner != noIndex)
                origins.emplace(isFirst ? link.item : source.partner, link.output);
            else if (input != Skeleton::controlPort && passed.size() < mostPassed && passed.insert(link.item).second)
                links.insert(links.end(), source.sources.begin(), source.sources.end());
        }
        return origins;
    }

    /// A node that is put on an edge, or taken from it, does not rewire it.
    bool readsTheSame(const Skeleton::Item& a, size_t inputA, const Skeleton::Item& b, size_t inputB) const
    {
        const std::set<Origin> before = originsOf(m_a, a, inputA, true);
        const std::set<Origin> after = originsOf(m_b, b, inputB, false);
        return before == after ||
               (inputA != Skeleton::controlPort && std::ranges::find_first_of(before, after) != before.end());
    }

    void compareWeights(const Skeleton::Item& a, ValueId first, const Skeleton::Item& b, ValueId second)
    {
        const Tensor before = fixedTensor(m_a.model, first);
        const Tensor after = fixedTensor(m_b.model, second);
        if (!before || !after)
            return;
        const auto [entry, isNew] = m_weights.try_emplace({first, second});
        auto& [message, worst] = entry->second;
        const Value& was = m_a.model.value(first);
        const Value& is = m_b.model.value(second);
        constexpr int64_t mostSpelt = 8;
        if (isNew && !identical(before, after)) {
            const Difference difference = differenceOf(before, after);
            const Ints strides = stridesOf(after.shape());
            for (size_t axis = 0; difference.index.size() == strides.size() && axis < strides.size(); ++axis)
                worst += difference.index[axis] * strides[axis];
            const bool isShort = std::max(before.size(), after.size()) <= mostSpelt &&
                                 before.dtype() == after.dtype() && before.rank() == after.rank();
            message = isShort ? tr("“%1”: %2 becomes %3", is.name, elementsText(before, mostSpelt),
                                   elementsText(after, mostSpelt))
                              : tr("“%1”: %2", is.name, difference);
        } else if (isNew && !isQuantizedAlike(was, is)) {
            message = tr("“%1”: %2 becomes %3", is.name, quantizationText(was), quantizationText(is));
        }
        if (message.empty())
            return;
        note(Kind::Weight, a, b, message, first, second);
        m_diff.changes.back().worstElement = worst;
    }

    void compareInputs(const Skeleton::Item& a, const Skeleton::Item& b)
    {
        const auto inputOf = [](const Skeleton::Item& item, size_t i) {
            return i < item.node->inputs.size() ? item.node->inputs[i] : ValueId::None;
        };
        const auto isSame = [&](size_t i, size_t j) {
            return (inputOf(a, i) == ValueId::None) == (inputOf(b, j) == ValueId::None) && readsTheSame(a, i, b, j);
        };
        const size_t count = std::max(a.node->inputs.size(), b.node->inputs.size());
        // The operands of a commutative op may have changed places.
        std::vector<size_t> places(count);
        std::iota(places.begin(), places.end(), 0);
        for (size_t i = 0; count <= mostReordered && Registry::builtIn(a.node->op).has(Trait::Commutative) && i < count;
             ++i) {
            for (size_t other = 0; other < count && !isSame(i, places[i]); ++other) {
                if (isSame(i, places[other]) && !isSame(other, places[other]))
                    std::swap(places[i], places[other]);
            }
        }
        const auto nameOf = [](const Skeleton& side, ValueId value) {
            return value == ValueId::None ? tr("nothing") : "“" + side.model.value(value).name + "”";
        };
        std::vector<std::string> parts;
        for (size_t i = 0; i < count; ++i) {
            const size_t j = places[i];
            if (isSame(i, j))
                compareWeights(a, inputOf(a, i), b, inputOf(b, j));
            else
                parts.push_back(
                    tr("input %1 reads %2, not %3", j, nameOf(m_b, inputOf(b, j)), nameOf(m_a, inputOf(a, i))));
        }
        if (!readsTheSame(a, Skeleton::controlPort, b, Skeleton::controlPort))
            parts.push_back(tr("it waits for other nodes"));
        if (!parts.empty())
            note(Kind::Rewired, a, b, join(parts, "; "));
    }

    Skeleton m_a;
    Skeleton m_b;
    ModelDiff m_diff;
    /// How two weights differ, which is empty if they do not, and where most.
    std::map<std::pair<ValueId, ValueId>, std::pair<std::string, int64_t>> m_weights;
};

} // namespace

const char* keyOf(ModelChange::Kind kind)
{
    constexpr std::array keys{"added", "removed", "op", "attribute", "weight", "rewired", "port"};
    return keys.at(static_cast<size_t>(kind));
}

std::string titleOf(ModelChange::Kind kind)
{
    const std::array titles{tr("added"),        tr("removed"), tr("other op"),       tr("other attribute"),
                            tr("other weight"), tr("rewired"), tr("input or output")};
    return titles.at(static_cast<size_t>(kind));
}

ModelDiff diffModels(const Model& a, const Model& b)
{
    return Differ(a, b).run();
}

std::string headlineOf(const ModelDiff& diff)
{
    std::map<Kind, size_t> counts;
    for (const ModelChange& change : diff.changes)
        ++counts[change.kind];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [kind, count] : counts)
        parts.push_back(tr("%1: %2", titleOf(kind), count));
    return parts.empty() ? tr("Nothing has changed: both have the same nodes, wiring and weights.")
                         : tr("Changes: %1 (%2).", diff.changes.size(), join(parts));
}

} // namespace opscope
