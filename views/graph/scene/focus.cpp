#include "views/graph/scene/focus.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "views/navigation.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {

std::vector<NodeId> rootsOf(const Focus& focus, const Model& model, GraphId graph)
{
    // Looking for what became of a node can take a pass over the model.
    constexpr size_t mostFollowed = 16;
    std::vector<NodeId> roots;
    for (const std::shared_ptr<const Node>& root : focus.roots) {
        const NodeId id = focus.roots.size() <= mostFollowed ? counterpartOf(model, *root).node : root->id;
        if (const auto& node = model.find(id); node && node->graph == graph)
            roots.push_back(id);
    }
    return roots;
}

std::shared_ptr<const Excerpt> excerptOf(const Focus& focus, const Model& model, GraphId graph)
{
    std::vector<NodeId> nodes = rootsOf(focus, model, graph);
    if (nodes.empty())
        return nullptr;
    std::unordered_set<NodeId> seen(nodes.begin(), nodes.end());
    const auto add = [&](const std::vector<NodeId>& more) {
        std::ranges::copy_if(more, std::back_inserter(nodes), [&](NodeId id) { return seen.insert(id).second; });
    };
    const size_t rootCount = nodes.size();
    for (size_t i = 0; i < (focus.kind == Focus::Kind::Neighbours ? rootCount : nodes.size()); ++i) {
        checkCancelled();
        const Node& node = model.node(nodes[i]);
        if (focus.kind != Focus::Kind::Descendants)
            add(predecessors(model, node));
        if (focus.kind != Focus::Kind::Ancestors)
            add(successors(model, node));
    }
    std::ranges::sort(nodes);
    return std::make_shared<const Excerpt>(Excerpt{std::move(nodes), false});
}

} // namespace opscope
