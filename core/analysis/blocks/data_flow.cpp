#include "core/analysis/blocks/data_flow.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>

namespace opscope {

DataFlow dataFlowOf(const Model& model, const Facts& facts, GraphId graph)
{
    using Source = DataFlow::Source;
    DataFlow flow;
    std::unordered_map<ValueId, Source> sources;
    const auto sourceOf = [&](ValueId id) -> Source {
        if (const auto found = sources.find(id); found != sources.end())
            return found->second;
        return {id, noIndex, id == ValueId::None || storedTensor(model, id) || facts.of(id).dtype == DType::Resource};
    };
    for (const NodeId id : topologicalOrder(model, graph).nodes) {
        checkCancelled();
        const Node& node = model.node(id);
        const OpDefinition* op = Registry::builtIn(node.op).definition;
        const auto has = [&](std::initializer_list<Role> roles) {
            return op && std::ranges::any_of(roles, [&](Role role) { return op->has(role); });
        };
        std::vector<Source> operands;
        for (const ValueId input : has({Role::Branch, Role::Loop}) ? valuesRead(model, node) : node.inputs)
            operands.push_back(sourceOf(input));
        const bool isInput = has({Role::Input, Role::DefaultInput});
        const bool isFixed =
            has({Role::ReadsShape}) || (op && !has({Role::Call}) && std::ranges::all_of(operands, &Source::isFixed));
        const bool isClear = has({Role::Casts, Role::PassThrough, Role::Quantizes, Role::Dequantizes});
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            const ValueId output = node.outputs[i];
            if (output == ValueId::None)
                continue;
            if (isInput)
                sources[output] = {output, noIndex, false};
            else if (isFixed || (isClear && i > 0))
                sources[output] = {output};
            else
                sources[output] = isClear ? operands.front() : Source{output, flow.steps.size(), false};
        }
        if (isInput || isFixed || isClear)
            continue;
        for (const Source& operand : operands) {
            if (operand.step != noIndex)
                flow.steps[operand.step].readers.push_back(flow.steps.size());
        }
        flow.steps.push_back({&node, op ? op->family : node.op.name, op ? op->category : Category::Other,
                              op && op->has(Trait::Commutative), std::move(operands)});
    }
    return flow;
}

} // namespace opscope
