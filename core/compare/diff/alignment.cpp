// Pairs grow from what is surest: the ports, and nodes whose weights or whole ancestry occur once on each side. From
// each pair they spread along the edges, with ever weaker evidence, and across gaps of a few nodes.

#include "core/compare/diff/alignment.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/ops/default_attributes.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <array>
#include <set>

namespace opscope {
namespace {

using Links = std::vector<Skeleton::Link> Skeleton::Item::*;
constexpr std::array<Links, 2> directions{&Skeleton::Item::readers, &Skeleton::Item::sources};

size_t mixed(size_t a, size_t b)
{
    const size_t product = (a ^ (b + (a << 6U))) * 0x9E3779B97F4A7C15U;
    return product ^ (product >> 29U);
}

size_t hashOfText(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

/// Hashes of an item, each of which holds the one before.
struct Prints {
    size_t op = 0;
    /// With attributes, and the shapes of weights.
    size_t form = 0;
    /// With their elements; 0 if it has no weights.
    size_t content = 0;
    /// The forms of the next few items in each direction, and of all.
    std::array<size_t, 2> near{};
    std::array<size_t, 2> far{};
};

class PrintMaker {
public:
    explicit PrintMaker(const Skeleton& side) : m_side(side) {}

    std::vector<Prints> run()
    {
        constexpr int nearness = 4;
        std::vector<Prints> prints;
        for (const Skeleton::Item& item : m_side.items) {
            checkCancelled();
            prints.push_back(item.node ? ofNode(*item.node) : Prints());
        }
        for (size_t direction = 0; direction < directions.size(); ++direction) {
            // A sum, so that the order of readers and of operands plays no part.
            const auto spread = [&](size_t item, const auto& printOf) {
                size_t sum = 0;
                for (const Skeleton::Link& link : m_side.items[item].*directions[direction])
                    sum += mixed(1, printOf(link.item));
                return mixed(prints[item].form, sum);
            };
            std::vector<size_t> near(prints.size());
            for (int round = 0; round < nearness; ++round) {
                const std::vector<size_t> before = near;
                for (size_t i = 0; i < prints.size(); ++i)
                    prints[i].near[direction] = near[i] = spread(i, [&](size_t other) { return before[other]; });
            }
            for (size_t step = 0; step < prints.size(); ++step) {
                const size_t i = direction == 0 ? prints.size() - 1 - step : step;
                prints[i].far[direction] = spread(i, [&](size_t other) { return prints[other].far[direction]; });
            }
        }
        return prints;
    }

private:
    size_t contentOf(ValueId value, const Tensor& tensor)
    {
        const auto [entry, isNew] = m_contents.try_emplace(value);
        if (isNew)
            entry->second = holdsStrings(tensor.dtype())
                                ? hashOfText(elementsText(tensor, tensor.size()))
                                : hashOfText({static_cast<const char*>(tensor.data()), tensor.byteSize()});
        return entry->second;
    }

    Prints ofNode(const Node& node)
    {
        Prints prints{hashOfText(toString(node.op))};
        size_t sum = 0;
        for (const auto& [name, value] : attributesWithDefaults(node)) {
            if (value.kind() != AttributeKind::Graph && value.kind() != AttributeKind::Function &&
                !name.starts_with('_'))
                sum += mixed(hashOfText(name), hashOfText(toString(value)));
        }
        size_t contents = 0;
        for (const ValueId input : node.inputs) {
            const Tensor tensor = fixedTensor(m_side.model, input);
            sum += tensor ? hashOfText(toString(tensor)) : 0;
            // Lists of axes and single numbers recur by chance.
            contents += tensor && tensor.size() > 1 && (isFloat(tensor.dtype()) || tensor.size() > 8)
                            ? contentOf(input, tensor)
                            : 0;
        }
        prints.form = mixed(prints.op, sum);
        prints.content = contents == 0 ? 0 : mixed(prints.op, contents);
        return prints;
    }

    const Skeleton& m_side;
    std::unordered_map<ValueId, size_t> m_contents;
};

class Aligner {
public:
    Aligner(Skeleton& a, Skeleton& b) : m_sides{&a, &b}, m_prints{PrintMaker(a).run(), PrintMaker(b).run()} {}

    void run()
    {
        pairPorts(m_sides[0]->model.mainGraph().id, m_sides[1]->model.mainGraph().id);
        pairUnique([](const Prints& prints) { return prints.content; });
        pairUnique([](const Prints& prints) { return prints.far[1]; });
        pairUnique([](const Prints& prints) { return prints.far[0]; });
        spread();
        pairUnique([](const Prints& prints) { return mixed(prints.near[0], prints.near[1]); });
        spread();
        pairTwins();
        pairUnique([](const Prints& prints) { return prints.form; });
        spread();
        pairByPlace();
    }

private:
    /// Up to AnyPort, it must point to one neighbour on each side. From there on, the first of several is taken.
    enum Evidence : uint8_t {
        Surroundings,
        Beyond,
        Form,
        Op,
        AnyPort,
        LikeBeyond,
        LikeOp,
        BeyondGap,
        FormOverGap,
        EvidenceCount
    };

    using Candidates = std::array<std::vector<Skeleton::Link>, 2>;

    Skeleton::Item& item(size_t side, size_t index) { return m_sides[side]->items[index]; }
    bool isFree(size_t side, size_t index) { return item(side, index).node && item(side, index).partner == noIndex; }

    void pair(size_t a, size_t b)
    {
        item(0, a).partner = b;
        item(1, b).partner = a;
        m_paired.push_back(a);
        if (!item(0, a).node)
            return;
        const auto theirs = bodiesOf(m_sides[1]->model, *item(1, b).node);
        for (const auto& [name, body] : bodiesOf(m_sides[0]->model, *item(0, a).node)) {
            if (const auto other = std::ranges::find(theirs, name, &std::pair<std::string, GraphId>::first);
                other != theirs.end())
                pairPorts(body, other->second);
        }
    }

    /// Those of the model by name, and the rest in order.
    void pairPorts(GraphId a, GraphId b)
    {
        using Ports = std::pair<std::vector<size_t>, std::vector<size_t>>;
        for (const auto list : {&Ports::first, &Ports::second}) {
            Candidates ports;
            for (const size_t side : {0, 1}) {
                for (const size_t index : m_sides[side]->ports[side == 0 ? a : b].*list)
                    ports[side].push_back({index, 0, 0});
            }
            if (a == m_sides[0]->model.mainGraph().id)
                pairEqual(ports, [&](size_t side, const Skeleton::Link& link) {
                    return hashOfText(item(side, link.item).port->name);
                });
            pairEqual(ports, [](size_t, const Skeleton::Link&) { return 1; });
        }
    }

    /// In order, among those with one key.
    template <class Key>
    void pairEqual(const Candidates& candidates, const Key& keyOf)
    {
        std::multimap<size_t, size_t> waiting;
        for (const Skeleton::Link& link : candidates[1])
            waiting.emplace(keyOf(1, link), link.item);
        for (const Skeleton::Link& link : candidates[0]) {
            const size_t key = keyOf(0, link);
            for (auto next = waiting.lower_bound(key);
                 item(0, link.item).partner == noIndex && next != waiting.end() && next->first == key;
                 next = waiting.erase(next)) {
                if (item(1, next->second).partner == noIndex)
                    pair(link.item, next->second);
            }
        }
    }

    void pairUnique(size_t (*keyOf)(const Prints&))
    {
        std::unordered_map<size_t, std::array<std::vector<size_t>, 2>> byKey;
        for (const size_t side : {0, 1}) {
            for (size_t i = 0; i < m_prints[side].size(); ++i) {
                if (isFree(side, i) && keyOf(m_prints[side][i]) != 0)
                    byKey[keyOf(m_prints[side][i])][side].push_back(i);
            }
        }
        for (size_t i = 0; i < m_prints[0].size(); ++i) {
            const auto found = isFree(0, i) ? byKey.find(keyOf(m_prints[0][i])) : byKey.end();
            if (found != byKey.end() && found->second[0].size() == 1 && found->second[1].size() == 1)
                pair(i, found->second[1].front());
        }
    }

    /// The free items next to one or, over a gap, a few steps from it; the nearest first.
    std::vector<Skeleton::Link> freeItemsFrom(size_t side, size_t start, Links links, bool isOverGap)
    {
        constexpr size_t mostOverGap = 24;
        std::vector<Skeleton::Link> found;
        for (size_t next = 0, from = start;; from = found[next++].item) {
            for (const Skeleton::Link& link : item(side, from).*links) {
                if (isFree(side, link.item) &&
                    (from == start || std::ranges::count(found, link.item, &Skeleton::Link::item) == 0))
                    found.push_back(link);
            }
            if (!isOverGap || next == found.size() || found.size() >= mostOverGap)
                return found;
        }
    }

    /// Returns whether it has guessed, and may have more to guess once that is followed up.
    bool spreadFrom(size_t a, Evidence evidence, size_t direction)
    {
        constexpr size_t mostGuessedSingly = 100;
        const bool isOverGap = evidence >= BeyondGap;
        Candidates candidates{freeItemsFrom(0, a, directions[direction], isOverGap),
                              freeItemsFrom(1, item(0, a).partner, directions[direction], isOverGap)};
        const auto keyOf = [&](size_t side, const Skeleton::Link& link) {
            const Prints& prints = m_prints[side][link.item];
            const size_t near = prints.near[direction];
            const std::array<size_t, EvidenceCount> keys{mixed(prints.near[0], prints.near[1]),
                                                         near,
                                                         prints.form,
                                                         prints.op,
                                                         prints.op,
                                                         near,
                                                         prints.op,
                                                         near,
                                                         prints.form};
            return evidence >= AnyPort ? keys[evidence] : mixed(keys[evidence], mixed(link.output, link.input));
        };
        std::unordered_map<size_t, std::array<std::set<size_t>, 2>> byKey;
        for (const size_t side : {0, 1}) {
            for (const Skeleton::Link& link : candidates[side])
                byKey[keyOf(side, link)][side].insert(link.item);
        }
        std::erase_if(candidates[0], [&](const Skeleton::Link& link) {
            const auto& [ours, theirs] = byKey.at(keyOf(0, link));
            return theirs.empty() || (evidence <= AnyPort && (ours.size() > 1 || theirs.size() > 1));
        });
        const bool isSingle = evidence > AnyPort && !candidates[0].empty() && candidates[0].size() <= mostGuessedSingly;
        candidates[0].resize(isSingle ? 1 : candidates[0].size());
        pairEqual(candidates, [&](size_t side, const Skeleton::Link& link) {
            return mixed(keyOf(side, link), hashOfText(item(side, link.item).node->name));
        });
        pairEqual(candidates, keyOf);
        return isSingle;
    }

    /// Weaker evidence counts only when the stronger has nothing left to say.
    void spread()
    {
        for (size_t stage = 0; stage < m_cursors.size();) {
            checkCancelled();
            if (m_cursors[stage] == m_paired.size()) {
                ++stage;
                continue;
            }
            if (!spreadFrom(m_paired[m_cursors[stage]], static_cast<Evidence>(stage / 2), stage % 2))
                ++m_cursors[stage];
            stage = 0;
        }
    }

    /// Parts that no edge leads to may occur several times, and then any of them will do to go on from.
    void pairTwins()
    {
        const auto keyOf = [&](size_t side, size_t i) {
            return mixed(m_prints[side][i].content, mixed(m_prints[side][i].far[0], m_prints[side][i].far[1]));
        };
        std::multimap<size_t, size_t> waiting;
        for (size_t i = 0; i < m_prints[1].size(); ++i)
            waiting.emplace(keyOf(1, i), i);
        for (size_t i = 0; i < m_prints[0].size(); ++i) {
            const size_t key = keyOf(0, i);
            for (auto next = waiting.lower_bound(key); isFree(0, i) && next != waiting.end() && next->first == key;
                 next = waiting.erase(next)) {
                if (isFree(1, next->second))
                    pair(i, next->second);
            }
            spread();
        }
    }

    /// Two ops between the same neighbours.
    void pairByPlace()
    {
        std::array<std::vector<size_t>, 2> places;
        Candidates candidates;
        for (const size_t side : {0, 1}) {
            places[side].resize(m_prints[side].size());
            for (size_t i = 0; i < places[side].size(); ++i) {
                bool isPlaced = isFree(side, i);
                for (size_t direction = 0; isPlaced && direction < directions.size(); ++direction) {
                    for (const Skeleton::Link& link : item(side, i).*directions[direction]) {
                        const size_t partner = item(side, link.item).partner;
                        isPlaced = isPlaced && partner != noIndex;
                        places[side][i] += mixed(direction + 1, side == 0 ? link.item : partner);
                    }
                }
                if (isPlaced && places[side][i] != 0)
                    candidates[side].push_back({i, 0, 0});
            }
        }
        pairEqual(candidates, [&](size_t side, const Skeleton::Link& link) { return places[side][link.item]; });
    }

    std::array<Skeleton*, 2> m_sides;
    std::array<std::vector<Prints>, 2> m_prints;
    /// Items of the first side, in the order in which they were paired.
    std::vector<size_t> m_paired;
    /// For each evidence and direction, how many of those it has spread from.
    std::array<size_t, size_t{2} * EvidenceCount> m_cursors{};
};

} // namespace

Tensor fixedTensor(const Model& model, ValueId value)
{
    if (value == ValueId::None)
        return {};
    const Node* maker = model.producer(value);
    const bool isSpelt = maker && hasRole(*maker, Role::Constant) && isStandard(maker->op) &&
                         maker->attributes.size() == 1 && !hasReferences(maker->attributes);
    return isSpelt ? attributeTensor(maker->attributes.front().value) : storedTensor(model, value);
}

Skeleton::Skeleton(const Model& whole) : model(whole)
{
    std::unordered_map<ValueId, Link> makers;
    std::unordered_map<NodeId, size_t> nodes;
    for (const GraphId id : model.graphs()) {
        for (const Port& port : model.graph(id).inputs) {
            // Old files list their weights among the inputs.
            if (model.value(port.value).initializer)
                continue;
            makers[port.value] = {ports[id].first.emplace_back(items.size()), 0, 0};
            items.push_back({nullptr, &port});
        }
        for (const NodeId member : topologicalOrder(model, id).nodes) {
            const Node& node = model.node(member);
            if (node.outputs.size() == 1 && (model.isInput(node.outputs[0]) || fixedTensor(model, node.outputs[0])))
                continue;
            for (size_t i = 0; i < node.outputs.size(); ++i)
                makers[node.outputs[i]] = {items.size(), i, 0};
            nodes[member] = items.size();
            items.push_back({&node});
        }
        for (const Port& port : model.graph(id).outputs) {
            ports[id].second.push_back(items.size());
            items.push_back({nullptr, &port, {{noIndex, 0, 0}}});
        }
    }
    makers.erase(ValueId::None);
    for (size_t index = 0; index < items.size(); ++index) {
        Item& item = items[index];
        const std::vector<ValueId> read =
            item.node ? item.node->inputs : std::vector(item.sources.size(), item.port->value);
        item.sources.clear();
        for (size_t input = 0; input < read.size(); ++input) {
            if (const auto maker = makers.find(read[input]); maker != makers.end())
                item.sources.push_back({maker->second.item, maker->second.output, input});
        }
        for (const NodeId earlier : item.node ? item.node->controlInputs : std::vector<NodeId>()) {
            if (nodes.contains(earlier))
                item.sources.push_back({nodes.at(earlier), controlPort, controlPort});
        }
        for (const Link& source : item.sources)
            items[source.item].readers.push_back({index, source.output, source.input});
    }
}

void align(Skeleton& a, Skeleton& b)
{
    Aligner(a, b).run();
}

} // namespace opscope
