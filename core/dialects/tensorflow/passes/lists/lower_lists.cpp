// Replaces each TensorFlow list, with all its ops. One whose items have one shape becomes a tensor; any other becomes
// an ONNX sequence.
// Leaves, with the reason, lists of lists, lists whose items have an unknown rank, and lists that reach another op.

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/lists/list_forms.h"
#include "core/dialects/tensorflow/passes/lists/list_group.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

std::optional<std::vector<ValueId>> listsOf(const Node& node)
{
    const ResolvedOp op = Registry::builtIn(node.op);
    if (node.op.domain != tfDomain || node.op.name.find("TensorList") == std::string::npos || !op)
        return std::nullopt;
    std::vector<ValueId> lists;
    const auto add = [&](const std::vector<PortSpec>& ports, const std::vector<ValueId>& values) {
        for (size_t i = 0; i < std::min(ports.size(), values.size()); ++i) {
            if (ports[i].type == toString(DType::Variant))
                lists.push_back(values[i]);
        }
    };
    add(op.signature->inputs, node.inputs);
    add(op.signature->outputs, node.outputs);
    return lists;
}

class ListLowering {
public:
    ListLowering(const PassContext& context, ValueId seed)
        : m_context(context), m_model(context.model), m_group(m_model, seed, listsOf), m_editor(context)
    {
    }

    Rewrite run()
    {
        const std::vector<const Node*> ops = m_group.ops();
        for (const Node* node : ops)
            requireValid(m_context, *node);
        findItem();
        const auto has = [&](std::string_view name) {
            return std::ranges::any_of(ops, [&](const Node* node) { return node->op.name == name; });
        };
        const bool isStacked = std::ranges::any_of(ops, [](const Node* node) { return stacksItems(*node); });
        // The rows that fill a blank list have one shape.
        const bool isRefilled = std::ranges::any_of(ops, [&](const Node* node) {
            return node->op.name == "TensorListScatterIntoExistingList" && !m_context.facts.of(node->inputs[0]).isBlank;
        });
        const bool isChanged =
            isRefilled || has("TensorListSetItem") || has("TensorListPushBack") || has("TensorListConcatLists");
        m_isTensor = !has("TensorListSplit") && (hasKnownSizes(m_item) || isStacked || !isChanged);

        m_group.renew(m_editor);
        Heirs heirs;
        for (const Node* node : ops) {
            try {
                heirs[node->id] = expand(*node);
            } catch (const Error& error) {
                throw Unsupported(tr("at “%1”, %2", m_model.label(*node), error.what()));
            }
        }
        return {m_isTensor ? "list-to-tensor" : "list-to-sequence",
                m_isTensor ? tr("The list becomes one tensor, in %1 ops", ops.size())
                           : tr("The list becomes a sequence, in %1 ops", ops.size()),
                m_group.finish(m_editor, std::move(heirs))};
    }

private:
    /// What holds for all items that are ever set or, if none is, what they were declared to be.
    void findItem()
    {
        Fact all;
        bool isFirst = true;
        for (const ValueId value : m_group.values()) {
            // The values on a branch that is never taken have no facts.
            if (const Fact& list = m_context.facts.of(value); list.kind == DataKind::Sequence)
                all = std::exchange(isFirst, false) ? list : unite(all, list);
        }
        if (!all.item || all.item->kind != DataKind::Tensor || all.item->dtype == DType::Unknown)
            throw Unsupported(tr("its items are not known to be tensors of one type"));
        m_item = *all.item;
    }

    /// The fact of a list in its new form.
    Fact formOf(const Fact& list) const
    {
        if (!m_isTensor)
            return Fact::container(DataKind::Sequence, Fact::tensorOf(m_item.dtype));
        if (!m_item.shape)
            return Fact::tensorOf(m_item.dtype);
        Dims dims{list.length};
        dims.insert(dims.end(), m_item.shape->begin(), m_item.shape->end());
        std::ranges::replace_if(dims, std::not_fn(&Dim::isNumber), Dim());
        return Fact::tensorOf(m_item.dtype, std::move(dims));
    }

    std::vector<NodeId> expand(const Node& node)
    {
        std::vector<Fact> inputs = m_context.facts.ofInputs(node);
        const Dim length = inputs.front().length;
        for (size_t i = 0; i < inputs.size(); ++i) {
            if (m_group.values().contains(node.inputs[i]))
                inputs[i] = formOf(inputs[i]);
        }
        Node pattern = m_group.renewed(node);
        if (pattern.outputs.size() > 1 && !m_model.isUsed(node.outputs[1]))
            pattern.outputs[1] = ValueId::None;
        const auto lowered = [&](Expander& e) {
            m_isTensor ? expandOnTensor(e, m_item, length)
                       : expandOnSequence(e, m_item, length, appendsInLoop(m_context, node));
        };
        return m_editor.place(pattern, m_editor.record(pattern, inputs, lowered));
    }

    const PassContext& m_context;
    const Model& m_model;
    ListGroup m_group;
    Rewriter m_editor;
    Fact m_item;
    bool m_isTensor = false;
};

std::optional<Rewrite> lowerList(const PassContext& context, const Node& node)
{
    // A list is taken up where it is made.
    const std::optional<std::vector<ValueId>> lists = listsOf(node);
    if (!lists || node.outputs.empty() || *lists != std::vector{node.outputs.front()})
        return std::nullopt;
    return ListLowering(context, node.outputs.front()).run();
}

} // namespace

Pass lowerListsPass()
{
    return {"lower-lists", tr("Replaces TensorFlow's lists by tensors or sequences, which runtimes have."),
            stateless(lowerList)};
}

} // namespace opscope
