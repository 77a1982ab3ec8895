#include "views/stage.h"

#include "core/rewrite/seek_facts.h"

#include <numeric>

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

void markSteps(Stage& stage, const Conversion& conversion, const StepRange& marked)
{
    const size_t position = marked.to;
    stage.position = position;
    stage.marked = marked;
    for (const size_t step : marked.steps())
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
    stage.aliases = SymbolAliases(stage.model, stage.facts);
    markFindings(stage);
    return stage;
}

} // namespace

std::vector<size_t> StepRange::steps() const
{
    std::vector<size_t> all(only ? 0 : to - from);
    std::iota(all.begin(), all.end(), from);
    return only ? *only : all;
}

Marks Stage::marksOf(NodeId node) const
{
    const auto found = marks.find(node);
    return found == marks.end() ? Marks() : found->second;
}

Facts factsWithShapes(const Stage& stage, const std::map<ValueId, Shape>& shapes)
{
    Model model = stage.model;
    for (const auto& [id, shape] : shapes) {
        if (model.find(id) && model.isInput(id)) {
            Value value = model.value(id);
            value.declared.shape = toDims(shape);
            model.put(std::move(value));
        }
    }
    return inferFacts(model, stage.registry);
}

Stage makeStage(Model model, Registry registry)
{
    Facts facts = inferFacts(model, registry);
    return analysedStage(std::move(model), std::move(registry), std::move(facts));
}

Stage makeStage(const Stage& from, const Conversion& conversion, const StepRange& marked)
{
    const size_t position = marked.to;
    Model model = from.model;
    conversion.seek(model, from.position, position);
    Facts facts = factsAfterSeek(conversion, model, from.registry, from.facts, from.position, position);
    Stage stage = analysedStage(std::move(model), from.registry, std::move(facts));
    markSteps(stage, conversion, marked);
    return stage;
}

Stage makeStage(Model original, const Registry& registry, const Conversion& conversion, const StepRange& marked)
{
    const size_t position = marked.to;
    conversion.seek(original, 0, position);
    Stage stage = makeStage(std::move(original), registry);
    markSteps(stage, conversion, marked);
    return stage;
}

} // namespace opscope
