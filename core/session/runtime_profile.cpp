#include "core/session/runtime_profile.h"

#include "core/compare/schedule.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace opscope {
namespace {

/// Each entry gets the nodes that make its results, and their ancestors up to those of other entries.
void traceSources(std::vector<RuntimeProfile::Entry>& entries, const LiveModel& live, const Registry& registry)
{
    const Model& model = live.model;
    std::unordered_map<std::string, NodeId> byTensor;
    std::unordered_map<std::string, NodeId> byName;
    for (const NodeId id : model.nodes()) {
        byName.emplace(model.node(id).name, id);
        for (const ValueId value : model.node(id).outputs)
            byTensor.emplace(value == ValueId::None ? "" : model.value(value).name, id);
    }
    std::unordered_set<NodeId> claimed;
    for (auto& [node, sources] : entries) {
        for (const std::string& end : node.ends) {
            if (!end.empty() && byTensor.contains(end) && claimed.insert(byTensor[end]).second)
                sources.push_back(byTensor[end]);
        }
    }
    for (auto& [node, sources] : entries) {
        // A node that is made anew gets a number after its old name.
        const std::string name =
            node.name.substr(0, byName.contains(node.name) ? std::string::npos : node.name.find("_token_"));
        if (!name.empty() && byName.contains(name) && claimed.insert(byName[name]).second)
            sources.push_back(byName[name]);
    }
    const pairing::Schedule schedule(model, registry, live.feeds);
    for (auto& entry : entries) {
        std::vector<NodeId>& sources = entry.sources;
        for (size_t i = 0; i < sources.size(); ++i) {
            for (const ValueId value : valuesRead(model, model.node(sources[i]))) {
                if (const Node* before = model.producer(value);
                    before && schedule.varies(value) && claimed.insert(before->id).second)
                    sources.push_back(before->id);
            }
        }
        std::stable_partition(sources.begin(), sources.end(), [&](NodeId id) {
            const ResolvedOp op = Registry::builtIn(model.node(id).op);
            return op && op.definition->category == Category::Layer;
        });
    }
}

} // namespace

RuntimeProfile profileLive(const ModelSession& session, const Model& step, const RuntimeChoice& choice, int repeats)
{
    const UserRuntime runtime(choice);
    const LiveModel live(session, step, runtime);
    RuntimeJob job = live.job;
    job.repeats = repeats;
    const RuntimeResult result = runtime.run(job);
    if (result.end != RuntimeResult::End::Ran)
        throw Error(tr("%1 does not run the model: %2", runtime.title(), result.message));
    if (result.timings.empty())
        throw Unsupported(tr("%1 does not tell the time of its nodes", runtime.title()));

    RuntimeProfile profile{runtime.title()};
    for (const RuntimeNode& node : result.timings)
        profile.entries.push_back({node});
    traceSources(profile.entries, live, session.registry);
    for (RuntimeProfile::Entry& entry : profile.entries) {
        std::vector<NodeId> own;
        for (const NodeId id : entry.sources) {
            for (const NodeId origin : step.find(id) ? std::vector{id} : live.model.node(id).origins()) {
                if (step.find(origin) && std::ranges::count(own, origin) == 0)
                    own.push_back(origin);
            }
        }
        entry.sources = std::move(own);
    }
    std::ranges::stable_sort(profile.entries, std::greater(), [](const auto& entry) { return entry.node.seconds; });
    return profile;
}

} // namespace opscope
