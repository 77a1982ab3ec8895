#include "views/stage.h"

#include "core/rewrite/seek_facts.h"

namespace opscope {
namespace {

void markFindings(Stage& stage)
{
    for (const Finding& finding : stage.findings) {
        if (finding.kind == FindingKind::UnsupportedOp)
            stage.marks[finding.node].unsupported = true;
        if (finding.kind == FindingKind::Invalid && finding.node != NodeId::None)
            stage.marks[finding.node].invalid = true;
        if (finding.kind == FindingKind::Assert || finding.kind == FindingKind::NoOp) {
            for (const NodeId id : finding.nodes)
                stage.marks[id].side = true;
        }
    }
}

void markPatch(Stage& stage, const Patch& patch)
{
    bool isVisible = false;
    for (const auto& [before, after] : patch.nodes) {
        if (after && stage.model.find(after->id)) {
            (before ? stage.marks[after->id].changed : stage.marks[after->id].added) = true;
            isVisible = true;
        }
    }
    for (const auto& [before, after] : patch.values) {
        if (before && after && after->initializer && !before->initializer) {
            stage.newWeights.insert(after->id);
            for (const NodeId user : stage.model.users(after->id))
                stage.marks[user].changed = isVisible = true;
        }
    }
    if (isVisible)
        return;
    // A step that only removes shows on the nodes that it leaves behind.
    for (const auto& [before, after] : patch.nodes) {
        for (const ValueId input : before ? before->inputs : std::vector<ValueId>()) {
            if (const Node* producer = stage.model.producer(input))
                stage.marks[producer->id].changed = true;
        }
    }
}

void markSteps(Stage& stage, const Conversion& conversion, size_t position, size_t markedFrom)
{
    stage.position = position;
    stage.markedFrom = markedFrom;
    for (size_t step = markedFrom; step < position; ++step)
        markPatch(stage, conversion.steps[step].rewrite.patch);
    if (position > 0 && position < conversion.steps.size()) {
        for (const auto& [before, after] : conversion.steps[position].rewrite.patch.nodes) {
            if (!after)
                stage.marks[before->id].next = true;
        }
    }
}

Stage analysedStage(Model model, Registry registry, Facts facts)
{
    Stage stage{std::move(model), std::move(registry), std::move(facts), {}};
    stage.findings = analyse(stage.model, stage.registry, stage.facts);
    markFindings(stage);
    return stage;
}

} // namespace

Marks Stage::marksOf(NodeId node) const
{
    const auto found = marks.find(node);
    return found == marks.end() ? Marks() : found->second;
}

Stage makeStage(Model model, Registry registry)
{
    Facts facts = inferFacts(model, registry);
    return analysedStage(std::move(model), std::move(registry), std::move(facts));
}

Stage makeStage(const Stage& from, const Conversion& conversion, size_t position, size_t markedFrom)
{
    Model model = from.model;
    conversion.seek(model, from.position, position);
    Facts facts = factsAfterSeek(conversion, model, from.registry, from.facts, from.position, position);
    Stage stage = analysedStage(std::move(model), from.registry, std::move(facts));
    markSteps(stage, conversion, position, markedFrom);
    return stage;
}

Stage makeStage(Model original, const Registry& registry, const Conversion& conversion, size_t position,
                size_t markedFrom)
{
    conversion.seek(original, 0, position);
    Stage stage = makeStage(std::move(original), registry);
    markSteps(stage, conversion, position, markedFrom);
    return stage;
}

} // namespace opscope
