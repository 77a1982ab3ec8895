#include "core/compare/bodies.h"

#include "core/analysis/provenance.h"
#include "core/analysis/runs/run_trace.h"
#include "core/compare/ports.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

/// Of the nodes that run inside those of the pair.
RunTrace insideOf(const ComparedSide& side, const PairEnd& end, const Registry& registry)
{
    constexpr size_t budget = size_t{256} << 20U;
    constexpr size_t bytesOfAPlace = 512;
    size_t bytes = 0;
    const auto keeps = [&](const RunPlace& place, const NodeRun& run) {
        const bool isInside = place.callers.empty() ? !place.frameIterations.empty()
                                                    : std::ranges::count(end.nodes, place.callers.front()) > 0;
        if (!isInside || run.isDead || run.inputs.empty() || run.outputs.empty() || !run.outputs[0].isTensor())
            return false;
        return (bytes += run.outputs[0].byteSize() + bytesOfAPlace) <= budget;
    };
    return traceRun(*side.model, registry, side.feeds, {.fetches = {end.value}}, {.keeps = keeps});
}

/// Each node's visits, under the names that another file may have for it.
std::map<std::string, std::vector<const KeptRun*>> visitsOf(const Model& model, const RunTrace& trace)
{
    std::map<std::string, std::vector<const KeptRun*>> visits;
    std::map<std::string, std::set<NodeId>> families;
    for (const auto& [number, kept] : trace.values)
        families[familyOf(kept.node->op)].insert(kept.node->id);
    for (const auto& [number, kept] : trace.values) {
        const std::optional<SourceTensor> source = recordedTensor(*kept.node, 0);
        const std::string family = familyOf(kept.node->op);
        const std::string name = source                                   ? source->name
                                 : kept.node->outputs[0] == ValueId::None ? ""
                                                                          : model.value(kept.node->outputs[0]).name;
        visits[family + ' ' + pairing::shortName(name)].push_back(&kept);
        if (!source && !name.empty())
            visits['=' + name].push_back(&kept);
        // The only one of its kind needs no name.
        if (families[family].size() == 1)
            visits[family].push_back(&kept);
    }
    return visits;
}

} // namespace

std::string differenceInBodies(const Comparison& comparison, const TensorPair& pair, const Registry& registry)
{
    const auto hasBodies = [](const ComparedSide& side, const PairEnd& end) {
        return side.model && std::ranges::any_of(end.nodes, [&](NodeId id) {
                   return hasRole(side.model->node(id), {Role::Loop, Role::Branch, Role::Exit});
               });
    };
    if (!hasBodies(comparison.a, pair.a) || !hasBodies(comparison.b, pair.b))
        return {};
    const RunTrace a = insideOf(comparison.a, pair.a, registry);
    const RunTrace b = insideOf(comparison.b, pair.b, registry);
    const auto ofA = visitsOf(*comparison.a.model, a);
    std::pair<const KeptRun*, const KeptRun*> first{};
    Difference difference;
    for (const auto& [key, visits] : visitsOf(*comparison.b.model, b)) {
        const auto partner = ofA.find(key);
        for (size_t i = 0; partner != ofA.end() && i < std::min(visits.size(), partner->second.size()); ++i) {
            if (first.second && visits[i]->place.number >= first.second->place.number)
                break;
            // Another shape may be another layout.
            const Difference found = differenceOf(partner->second[i]->run.outputs[0], visits[i]->run.outputs[0]);
            if (found.mismatch <= Mismatch::Type && agreementOf(found, {.anyType = true}) == Agreement::Different) {
                first = {partner->second[i], visits[i]};
                difference = found;
            }
        }
    }
    if (!first.first)
        return {};
    return tr("Inside, they first part at %1 against %2: %3.", describePlace(*comparison.a.model, first.first->place),
              describePlace(*comparison.b.model, first.second->place), difference);
}

} // namespace opscope
