#include "core/layout/part.h"

#include "core/ops/dialect.h"

#include <algorithm>

namespace opscope {

Sketch makeSketch(const Model& model, const Facts& facts, GraphId graph, const std::vector<PatternRule>& rules)
{
    Sketch sketch{model, facts, makeDiagram(model, facts, graph), dataFlowOf(model, facts, graph)};
    sketch.blocks = findBlocks(sketch.flow, facts, blocksOfRules(model, facts, sketch.flow, rules, sketch.ruleNames));
    sketch.stepOfBox.assign(sketch.diagram.boxes.size(), noIndex);
    for (const DataFlow::Step& step : sketch.flow.steps) {
        sketch.stepOfBox[sketch.diagram.boxOfNode.at(step.node->id)] = sketch.boxOfStep.size();
        sketch.boxOfStep.push_back(sketch.diagram.boxOfNode.at(step.node->id));
    }
    sketch.blockOfStep.assign(sketch.flow.steps.size(), noIndex);
    for (size_t block = sketch.blocks.size(); block-- > 0;) {
        for (const size_t step : sketch.blocks[block].steps)
            sketch.blockOfStep[step] = block;
    }
    const auto boxes =
        static_cast<size_t>(std::ranges::count(sketch.diagram.boxes, Diagram::BoxKind::Node, &Diagram::Box::kind));
    const auto loose = static_cast<size_t>(std::ranges::count(sketch.blockOfStep, noIndex));
    sketch.isLarge = boxes > mostBoxesInSmallGraph ||
                     (boxes > mostBoxesInSmallGraph * 2 / 5 && sketch.flow.steps.size() > 2 * loose);
    return sketch;
}

bool Sketch::isLayer(size_t step) const
{
    const Block* block = blockOfStep[step] == noIndex ? nullptr : &blocks[blockOfStep[step]];
    return (block && block->recogniser && block->steps.size() == 1 ? block->recogniser->category
                                                                   : flow.steps[step].category) == Category::Layer;
}

std::vector<size_t> Part::boxes() const
{
    std::vector<size_t> all;
    all.reserve(boxCount);
    for (std::vector<const Part*> pending{this}; !pending.empty();) {
        const Part& part = *pending.back();
        pending.pop_back();
        if (!part.isGroup())
            all.push_back(part.box);
        for (auto inner = part.parts.rbegin(); inner != part.parts.rend(); ++inner)
            pending.push_back(&*inner);
    }
    return all;
}

void Part::addUp()
{
    boxCount = stepCount = layerCount = stridedCount = structure = 0;
    for (const Part& part : parts) {
        boxCount += part.boxCount;
        stepCount += part.stepCount;
        layerCount += part.layerCount;
        stridedCount += part.stridedCount;
        structure += part.structure;
    }
}

Part gather(std::span<Part> parts, GroupKind kind)
{
    Part group{.kind = kind, .crossings = parts.back().crossings};
    group.parts.assign(std::move_iterator(parts.begin()), std::move_iterator(parts.end()));
    group.addUp();
    return group;
}

int channelAxisOf(const Node& node)
{
    const AttributeValue* format = findAttribute(node.attributes, "data_format");
    return format && toString(*format).find("NC") != std::string::npos ? 1 : dialectOf(node.op.domain).channelAxis;
}

Ints stridesOf(const DataFlow::Step& step)
{
    const AttributeValue* given = findAttribute(step.node->attributes, "strides");
    const bool hasWindow = step.category == Category::Layer || step.category == Category::Pooling;
    if (!hasWindow || !given || given->kind() != AttributeKind::Int || step.family.ends_with("transpose"))
        return {};
    Ints strides = given->toInts();
    // A dialect that lets channels come last has a stride for them and for the batch.
    if (dialectOf(step.node->op.domain).channelAxis < 0 && strides.size() > 2) {
        strides.erase(channelAxisOf(*step.node) < 0 ? strides.end() - 1 : strides.begin() + 1);
        strides.erase(strides.begin());
    }
    const auto isSound = [](int64_t stride) { return stride >= 1 && stride <= 1 << 12; };
    return std::ranges::all_of(strides, isSound) && std::ranges::count(strides, 1) < std::ssize(strides) ? strides
                                                                                                         : Ints();
}

} // namespace opscope
