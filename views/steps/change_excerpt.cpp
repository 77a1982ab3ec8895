#include "views/steps/change_excerpt.h"

#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "views/graph/scene/scene.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

constexpr size_t mostNodesOfAStep = 2000;
constexpr size_t mostNodesOfAPass = 120;
/// Of one node, on one side.
constexpr size_t mostNeighbours = 4;

using NodeIds = std::set<NodeId>;

/// The nodes that a patch adds, removes or alters; or failing those, the ones beside the values and outputs that it
/// does.
void addTouched(const Patch& patch, const Model& model, NodeIds& nodes)
{
    for (const Change<Node>& change : patch.nodes)
        nodes.insert(change.id());
    if (!patch.nodes.empty())
        return;
    const auto addAround = [&](ValueId value) {
        if (const Node* producer = model.producer(value))
            nodes.insert(producer->id);
        else
            nodes.insert(model.users(value).begin(), model.users(value).end());
    };
    for (const Change<Value>& change : patch.values)
        addAround(change.id());
    for (const auto& [before, after] : patch.graphs) {
        for (const Port& port : after ? after->outputs : std::vector<Port>())
            addAround(port.value);
    }
}

/// A node that only reads another value than before is itself the context.
bool isRewired(const Model& before, const Model& after, NodeId id)
{
    return before.find(id) && after.find(id) && before.node(id).inputs != after.node(id).inputs;
}

void addNeighbours(const Model& model, const Node& node, NodeIds& nodes)
{
    for (std::vector<NodeId> side : {predecessors(model, node), successors(model, node)}) {
        // Constants are drawn inside their readers, and are no reason to leave out others.
        std::erase_if(side, [&](NodeId id) { return hasRole(model.node(id), Role::Constant); });
        side.resize(std::min(side.size(), mostNeighbours));
        nodes.insert(side.begin(), side.end());
    }
}

std::shared_ptr<const Scene> sceneOf(const Stage& stage, const NodeIds& nodes, GraphId graph)
{
    std::vector<NodeId> present;
    std::ranges::copy_if(nodes, std::back_inserter(present),
                         [&](NodeId id) { return stage.model.find(id) && stage.model.node(id).graph == graph; });
    return present.empty() ? nullptr : std::make_shared<const Scene>(makeScene(stage, present));
}

} // namespace

ChangeExcerpt makeChangeExcerpt(const Stage& stage, const Conversion& conversion)
{
    if (const auto& steps = stage.marked.only) {
        ChangeExcerpt first =
            makeChangeExcerpt(makeStage(stage, conversion, {steps->front(), steps->front() + 1}), conversion);
        first.firstOf = steps->size();
        return first;
    }
    NodeIds touched;
    for (size_t step = stage.marked.from; step < stage.position; ++step)
        addTouched(conversion.steps[step].rewrite.patch, stage.model, touched);
    Stage earlier = makeStage(stage, conversion, {stage.marked.from, stage.marked.from});
    for (auto& [id, marks] : earlier.marks)
        marks.next = false;

    ChangeExcerpt excerpt;
    const auto& subject = conversion.steps.at(stage.marked.from).node;
    GraphId graph = subject ? subject->graph : GraphId::None;
    NodeIds shown = touched;
    for (const NodeId id : touched) {
        const auto& before = earlier.model.find(id);
        const auto& after = stage.model.find(id);
        if (!before && !after)
            continue;
        ++(!after ? excerpt.removed : !before ? excerpt.added : excerpt.altered);
        earlier.marks[id].next = !after;
        graph = graph == GraphId::None ? (before ? before : after)->graph : graph;
        if (!isRewired(earlier.model, stage.model, id))
            addNeighbours(before ? earlier.model : stage.model, before ? *before : *after, shown);
    }
    excerpt.isTooLarge =
        touched.size() > (stage.position - stage.marked.from == 1 ? mostNodesOfAStep : mostNodesOfAPass);
    if (!excerpt.isTooLarge) {
        excerpt.before = sceneOf(earlier, shown, graph);
        excerpt.after = sceneOf(stage, shown, graph);
    }
    return excerpt;
}

} // namespace opscope
