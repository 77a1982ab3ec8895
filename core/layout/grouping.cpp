#include "core/layout/grouping.h"

#include "core/base/job.h"
#include "core/base/text.h"
#include "core/ir/walk.h"
#include "core/layout/naming.h"
#include "core/layout/outline.h"
#include "core/layout/scopes.h"
#include "core/layout/shape_clusters.h"

#include <algorithm>
#include <map>
#include <set>

namespace opscope {
namespace {

constexpr size_t deepestScope = 24;
/// A frame round fewer boxes would be more to read than they are.
constexpr size_t leastBoxesInGroup = 3;

/// The name scopes of one graph. The first is the graph itself.
class ScopeTree {
public:
    struct Scope {
        std::string name;
        std::string fullName;
        GroupKind kind;
        /// From below the first scope down to this one.
        std::vector<size_t> path;
    };

    const Scope& operator[](size_t scope) const { return m_scopes[scope]; }

    size_t add(size_t parent, std::string name, std::string fullName, GroupKind kind)
    {
        m_scopes.push_back({std::move(name), std::move(fullName), kind, m_scopes[parent].path});
        m_scopes.back().path.push_back(m_scopes.size() - 1);
        return m_scopes.size() - 1;
    }

    size_t find(const std::string& fullName) const
    {
        const auto found = m_byName.find(fullName);
        return found == m_byName.end() ? noIndex : found->second;
    }

    size_t named(const std::string& fullName)
    {
        if (const size_t known = find(fullName); known != noIndex)
            return known;
        size_t scope = 0;
        for (size_t begin = 0; begin < fullName.size() && m_scopes[scope].path.size() < deepestScope;) {
            const size_t end = std::min(fullName.find('/', begin), fullName.size());
            if (end > begin) {
                const auto [entry, isNew] = m_byName.try_emplace(fullName.substr(0, end));
                if (isNew)
                    entry->second = add(scope, fullName.substr(begin, end - begin), entry->first, GroupKind::Scope);
                scope = entry->second;
            }
            begin = end + 1;
        }
        return scope;
    }

    /// The innermost scope that holds both. Either may be noIndex.
    size_t common(size_t a, size_t b) const
    {
        if (a == noIndex || b == noIndex)
            return std::min(a, b);
        const auto parting = std::ranges::mismatch(m_scopes[a].path, m_scopes[b].path).in1;
        return parting == m_scopes[a].path.begin() ? 0 : *(parting - 1);
    }

private:
    std::vector<Scope> m_scopes{Scope{{}, {}, GroupKind::Scope, {}}};
    std::unordered_map<std::string, size_t> m_byName;
};

/// Hands out keys, numbering those that would be the same.
class KeyMaker {
public:
    GroupKey make(const Graph& graph, const std::string& path)
    {
        const GroupKey wanted = graph.kind == GraphKind::Main ? path : graph.name + ':' + path;
        size_t& count = m_counts[wanted];
        GroupKey key = wanted;
        for (bool isFree = ++count == 1; !isFree;) {
            key = wanted + '#' + std::to_string(count);
            isFree = m_counts.try_emplace(key, 1).second;
            count += isFree ? 0 : 1;
        }
        return key;
    }

private:
    std::unordered_map<GroupKey, size_t> m_counts;
};

class Grouper {
public:
    Grouper(const Model& model, const Facts& facts, GraphId graph, const std::vector<PatternRule>& rules,
            Grouping& grouping, KeyMaker& keys)
        : m_model(model), m_graph(graph), m_sketch(makeSketch(model, facts, graph, rules)), m_diagram(m_sketch.diagram),
          m_grouping(grouping), m_keys(keys), m_scopeOf(m_diagram.boxes.size(), noIndex),
          m_bucketOf(m_diagram.boxes.size(), noIndex), m_phases(m_diagram.boxes.size())
    {
        for (size_t box = 0; box < m_diagram.boxes.size(); ++box) {
            if (m_diagram.boxes[box].kind == Diagram::BoxKind::Node)
                m_boxes.push_back(box);
        }
    }

    void run(const std::vector<const Finding*>& asserts)
    {
        readScopes();
        for (const Finding* finding : asserts)
            foldAssert(*finding);
        if (m_boxes.size() > mostBoxesInSmallGraph)
            foldShapeArithmetic();
        Part graph{.parts = divide(m_boxes, 0)};
        outline(m_sketch, graph);
        record(graph, noIndex, "", "");
        if (m_sketch.isLarge)
            m_grouping.large.insert(m_graph);
        if (m_model.graph(m_graph).kind != GraphKind::Main && graph.layerCount > 0)
            m_grouping.bodies[m_graph] = mainWorkOf(m_sketch, graph);
    }

private:
    /// The boxes that would make one part.
    struct Bucket {
        size_t scope;
        std::vector<size_t> boxes{};
        /// Counts the pieces of a scope that had to be split.
        size_t piece = 0;
    };

    const Node& nodeOf(size_t box) const { return m_model.node(m_diagram.boxes[box].node); }

    template <class Visit>
    void forSourcesOf(size_t box, const Visit& visit) const
    {
        for (size_t link = m_diagram.boxes[box].firstLink; link < m_diagram.boxes[box].endLink; ++link) {
            if (!m_diagram.links[link].isBackward())
                visit(m_diagram.links[link].from);
        }
    }

    void readScopes()
    {
        for (const size_t box : m_boxes) {
            if (const std::optional<std::string> scope = scopeOf(nodeOf(box)))
                m_scopeOf[box] = m_scopes.named(*scope);
        }
        // A node that names no scope goes with its consumers, and "a/b" goes with "a/b/c".
        std::vector<size_t> ofConsumers(m_diagram.boxes.size(), noIndex);
        for (auto box = m_boxes.rbegin(); box != m_boxes.rend(); ++box) {
            size_t& scope = m_scopeOf[*box];
            if (scope == noIndex)
                scope = ofConsumers[*box] == noIndex ? 0 : ofConsumers[*box];
            else if (const size_t own = m_scopes.find(nodeOf(*box).name); own != noIndex)
                scope = own;
            forSourcesOf(*box, [&](size_t from) { ofConsumers[from] = m_scopes.common(ofConsumers[from], scope); });
        }
    }

    void foldAssert(const Finding& finding)
    {
        std::vector<size_t> boxes;
        size_t around = noIndex;
        for (const NodeId id : finding.nodes) {
            const auto found = m_diagram.boxOfNode.find(id);
            if (found == m_diagram.boxOfNode.end() || m_diagram.boxes[found->second].node != id)
                continue;
            if (const size_t scope = m_scopeOf[found->second];
                scope != noIndex && m_scopes[scope].kind == GroupKind::Scope) {
                boxes.push_back(found->second);
                around = m_scopes.common(around, scope);
            }
        }
        if (boxes.size() < 2)
            return;
        // It is named after the outermost scope that is its own.
        const ScopeTree::Scope last = m_scopes[m_scopeOf[std::ranges::max(boxes)]];
        const size_t depth = m_scopes[around].path.size();
        const std::string name = depth < last.path.size() ? m_scopes[last.path[depth]].name : m_scopes[around].name;
        const size_t fold = m_scopes.add(around, name, m_scopes[around].fullName, GroupKind::Assert);
        for (const size_t box : boxes)
            m_scopeOf[box] = fold;
    }

    /// Left among the other nodes, it would push the paths of the data far apart.
    void foldShapeArithmetic()
    {
        for (const std::vector<size_t>& cluster : shapeClusters(m_diagram, m_scopeOf)) {
            const size_t around = m_scopeOf[cluster.front()];
            if (m_scopes[around].kind != GroupKind::Scope)
                continue;
            const size_t fold = m_scopes.add(around, tr("Shapes"), m_scopes[around].fullName, GroupKind::Section);
            for (const size_t box : cluster)
                m_scopeOf[box] = fold;
        }
    }

    /// Leaves each box's bucket in m_bucketOf.
    Sources sourcesOf(const std::vector<Bucket>& buckets)
    {
        for (size_t i = 0; i < buckets.size(); ++i) {
            for (const size_t box : buckets[i].boxes)
                m_bucketOf[box] = i;
        }
        Sources sources(buckets.size());
        for (size_t i = 0; i < buckets.size(); ++i) {
            for (const size_t box : buckets[i].boxes) {
                forSourcesOf(box, [&](size_t from) {
                    if (m_bucketOf[from] != noIndex && m_bucketOf[from] != i)
                        sources[i].push_back(m_bucketOf[from]);
                });
            }
        }
        return sources;
    }

    /// A module that is called twice, with something else in between, would look like a loop. The buckets on such a
    /// cycle are lined up, a link that runs against the line starts a new phase, and each phase is a piece of its own.
    void findPhases(const std::vector<size_t>& boxes, const std::vector<Bucket>& buckets)
    {
        const std::vector<size_t> cycles = strongComponents(sourcesOf(buckets));
        const auto forLinksOnCycle = [&](size_t box, const auto& visit) {
            const auto placeOf = [&](size_t of) {
                const std::vector<size_t>& members = buckets[m_bucketOf[of]].boxes;
                return members[members.size() / 2];
            };
            forSourcesOf(box, [&](size_t from) {
                if (m_bucketOf[from] != noIndex && cycles[m_bucketOf[from]] == cycles[m_bucketOf[box]])
                    visit(from, placeOf(from) > placeOf(box) ? 1 : 0);
            });
        };
        std::vector<size_t> latest(buckets.size());
        for (const size_t box : boxes) {
            size_t& phase = m_phases[box] = 0;
            forLinksOnCycle(box, [&](size_t from, size_t step) { phase = std::max(phase, m_phases[from] + step); });
            latest[m_bucketOf[box]] = std::max(latest[m_bucketOf[box]], phase);
        }
        // Each box then joins the last piece that it can, which keeps whole whatever need not be split.
        for (const size_t box : boxes)
            m_phases[box] = latest[m_bucketOf[box]];
        for (auto box = boxes.rbegin(); box != boxes.rend(); ++box) {
            forLinksOnCycle(*box, [&](size_t from, size_t step) {
                m_phases[from] = std::min(m_phases[from], m_phases[*box] - step);
            });
        }
    }

    /// One bucket for each phase of each scope at this depth, unless it is too small, and one for each other box.
    std::vector<Bucket> sortIntoBuckets(const std::vector<size_t>& boxes, size_t depth) const
    {
        std::map<std::pair<size_t, size_t>, std::vector<size_t>> pieces;
        std::vector<Bucket> buckets;
        for (const size_t box : boxes) {
            if (const std::vector<size_t>& path = m_scopes[m_scopeOf[box]].path; depth < path.size())
                pieces[{path[depth], m_phases[box]}].push_back(box);
            else
                buckets.push_back({0, {box}});
        }
        std::map<size_t, size_t> counts;
        for (auto& [key, members] : pieces) {
            if (members.size() >= (m_scopes[key.first].kind == GroupKind::Assert ? 2 : leastBoxesInGroup)) {
                buckets.push_back({key.first, std::move(members), counts[key.first]++});
                continue;
            }
            for (const size_t box : members)
                buckets.push_back({key.first, {box}});
        }
        std::ranges::sort(buckets, {}, [](const Bucket& bucket) { return bucket.boxes.front(); });
        return buckets;
    }

    std::vector<Part> divide(const std::vector<size_t>& boxes, size_t depth)
    {
        checkCancelled();
        for (const size_t box : boxes)
            m_phases[box] = 0;
        std::vector<Bucket> buckets = sortIntoBuckets(boxes, depth);
        if (buckets.size() < boxes.size()) {
            findPhases(boxes, buckets);
            buckets = sortIntoBuckets(boxes, depth);
        }
        for (const size_t box : boxes)
            m_bucketOf[box] = noIndex;
        std::vector<Part> parts;
        parts.reserve(buckets.size());
        for (const Bucket& bucket : buckets)
            parts.push_back(partOf(bucket, depth));
        return parts;
    }

    Part partOf(const Bucket& bucket, size_t depth)
    {
        const ScopeTree::Scope& scope = m_scopes[bucket.scope];
        if (bucket.boxes.size() == 1)
            return {.box = bucket.boxes.front(), .name = scope.name};
        Part part{noIndex, scope.kind, scope.name, scope.fullName, divide(bucket.boxes, depth + 1)};
        // A scope that holds only one other is one group with it.
        if (part.parts.size() == 1) {
            Part inner = std::move(part.parts.front());
            inner.name = inner.kind == GroupKind::Scope ? part.name + '/' + inner.name : part.name;
            // A scope that is all shape arithmetic stays a scope.
            inner.kind = inner.kind == GroupKind::Section ? part.kind : inner.kind;
            part = std::move(inner);
        }
        if (bucket.piece > 0)
            part.name += " (" + std::to_string(bucket.piece + 1) + ')';
        return part;
    }

    /// A scope's key is its name, whatever is made round it. The other groups are numbered within their scope.
    void record(const Part& group, size_t index, const std::string& scope, const std::string& numbering)
    {
        int count = 0;
        for (const Part& part : group.parts) {
            if (!part.isGroup()) {
                m_grouping.members[m_diagram.boxes[part.box].node] = {index, m_graph, part.box};
                continue;
            }
            const bool isNumbered = part.kind != GroupKind::Scope && part.kind != GroupKind::Assert;
            const std::string number = isNumbered ? numbering + std::to_string(++count) : "";
            const std::string& inner = isNumbered ? scope : part.scope;
            std::string path = inner;
            if (isNumbered)
                path += "#part " + number;
            else if (part.kind == GroupKind::Assert)
                path += "#assert " + part.name;
            GroupWords words = wordsFor(m_sketch, part);
            if (group.kind == GroupKind::Repeat && part.kind == GroupKind::Block)
                words.byname = tr("%1 of %2", &part - group.parts.data() + 1, group.parts.size());
            m_grouping.groups.push_back(
                {index, m_keys.make(m_model.graph(m_graph), path), part.kind, std::move(words), inner});
            record(part, m_grouping.groups.size() - 1, inner, isNumbered ? number + '.' : "");
        }
    }

    const Model& m_model;
    const GraphId m_graph;
    const Sketch m_sketch;
    const Diagram& m_diagram;
    Grouping& m_grouping;
    KeyMaker& m_keys;
    /// Those of nodes; inputs and outputs stay outside every group.
    std::vector<size_t> m_boxes;
    ScopeTree m_scopes;
    std::vector<size_t> m_scopeOf;
    // These two are scratch space of divide().
    std::vector<size_t> m_bucketOf;
    std::vector<size_t> m_phases;
};

void noteCalls(const Model& model, Grouping& grouping, KeyMaker& keys)
{
    std::map<GraphId, std::set<NodeId>> callers;
    for (const auto& [id, member] : grouping.members) {
        for (const auto& [attribute, body] : bodiesOf(model, model.node(id)))
            callers[body].insert(id);
    }
    for (const auto& [body, nodes] : callers) {
        for (const NodeId id : nodes) {
            Grouping::Call& call = grouping.calls[id];
            call.name = model.label(model.node(id));
            if (call.key.empty())
                call.key = keys.make(model.graph(model.node(id).graph), call.name + "#call");
            call.isShared |= nodes.size() > 1;
        }
    }
}

} // namespace

Grouping makeGrouping(const Model& model, const Facts& facts, const std::vector<Finding>& findings,
                      const std::vector<PatternRule>& rules)
{
    std::unordered_map<GraphId, std::vector<const Finding*>> asserts;
    for (const Finding& finding : findings) {
        if (finding.kind != FindingKind::Assert)
            continue;
        for (const NodeId id : finding.nodes) {
            std::vector<const Finding*>& here = asserts[model.node(id).graph];
            if (here.empty() || here.back() != &finding)
                here.push_back(&finding);
        }
    }
    KeyMaker keys;
    Grouping grouping;
    grouping.members.reserve(model.nodeCount());
    const std::vector<GraphId> graphs = model.graphs();
    for (const GraphId graph : graphs)
        Grouper(model, facts, graph, rules, grouping, keys).run(asserts[graph]);
    if (graphs.size() > 1)
        noteCalls(model, grouping, keys);
    return grouping;
}

} // namespace opscope
