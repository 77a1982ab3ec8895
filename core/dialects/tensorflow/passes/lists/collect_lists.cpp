// A list that gets one item in each iteration of a Loop becomes a scan output.

#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/lists/list_group.h"

#include <algorithm>

namespace opscope {
namespace {

class Collector {
public:
    Collector(const PassContext& context, LoopParts loop, size_t slot)
        : m_context(context), m_model(context.model), m_loop(std::move(loop)), m_slot(slot), m_editor(context)
    {
    }

    std::optional<Rewrite> run()
    {
        // ONNX Runtime corrupts its memory when it stacks strings as a scan output.
        if (!findWriter() || !hasOneShape() || m_context.facts.of(m_writer->inputs.back()).dtype == DType::String)
            return std::nullopt;
        const ValueId parameter = m_loop.parameter(m_slot);
        const ValueId list = m_loop.result(m_slot);
        const ValueId item = shapedItem();
        const ValueId stacked = m_editor.addValue(m_loop.node.graph, m_model.label(*m_writer) + "/items");
        m_loop.erase(m_slot);
        m_loop.node.outputs.push_back(stacked);
        addResult(m_editor, m_loop.body, item);
        m_loop.put(m_editor);
        removeFrom(parameter);
        addList(stacked, list);
        m_editor.remove(parameter);
        return m_editor.finish("collect-list",
                               tr("The list that “%1” fills becomes a scan output", m_model.label(*m_writer)));
    }

private:
    /// The body's only use of the list must be to set the next item, in a list that has none set.
    bool findWriter()
    {
        const std::vector<const Node*> readers = readersOf(m_model, m_loop.parameter(m_slot));
        m_writer = m_model.producer(original(m_model, m_loop.next(m_slot)));
        m_maker = madeBy(m_model, m_loop.initial(m_slot), {"TensorListReserve", "EmptyTensorList"}, 2);
        if (!m_writer || !m_maker || readers != std::vector{m_writer} || m_writer->outputs.size() != 1 ||
            m_context.facts.problems.contains(m_writer->id) || readersOf(m_model, m_writer->outputs[0]).size() != 1 ||
            m_context.facts.of(m_writer->inputs.back()).kind != DataKind::Tensor ||
            m_loop.result(m_slot) == ValueId::None || isOrdered(m_loop.parameter(m_slot)))
            return false;
        m_appends = appendsInLoop(m_context, *m_writer);
        if (m_appends)
            return m_context.facts.of(m_loop.initial(m_slot)).length == 0;
        return m_writer->op.is(tfDomain, "TensorListSetItem") && m_maker->op.is(tfDomain, "TensorListReserve") &&
               !mayGrow(*m_writer) && isIterationNumber(m_model, m_loop, m_writer->inputs[1]) &&
               m_context.facts.of(m_maker->inputs[0]).value;
    }

    std::vector<NodeId> chainFrom(ValueId list) const
    {
        std::vector<NodeId> nodes = m_model.users(list);
        for (size_t i = 0; i < nodes.size(); ++i)
            appendNew(nodes, m_model.users(m_model.node(nodes[i]).outputs.front()));
        return nodes;
    }

    bool isOrdered(ValueId list) const
    {
        return std::ranges::any_of(chainFrom(list),
                                   [&](NodeId id) { return hasControlEdges(m_model, m_model.node(id)); });
    }

    void removeFrom(ValueId list)
    {
        for (const NodeId id : chainFrom(list))
            m_editor.remove(id);
    }

    bool hasOneShape() const
    {
        const std::vector<const Node*> readers = readersOf(m_model, m_loop.node.outputs[m_slot]);
        return hasKnownSizes(m_context.facts.of(m_writer->inputs.back())) ||
               std::ranges::any_of(readers, [](const Node* node) { return node && stacksItems(*node); });
    }

    /// A loop that never runs gives its scan outputs the shapes that are known of the items.
    ValueId shapedItem()
    {
        const ValueId item = m_writer->inputs.back();
        const Fact& known = m_context.facts.of(item);
        Fact stated =
            m_context.facts.of(m_loop.initial(m_slot)).item ? *m_context.facts.of(m_loop.initial(m_slot)).item : Fact();
        for (const Node* reader : readersOf(m_model, m_loop.result(m_slot))) {
            if (reader && stacksItems(*reader))
                stated = refine(stated, tf::rowFact(m_context.facts.of(reader->outputs.front())));
        }
        if (known.hasNumericShape() || !stated.hasNumericShape())
            return item;
        return m_editor.addFormula(*m_writer, m_loop.body.id, {{item, known}},
                                   [&](Expander& e) { return reshape(e.input(0), e.vector(toShape(stated.dims()))); });
    }

    bool fillsTheList()
    {
        const ValueId count = m_loop.tripCount();
        if (count == ValueId::None || m_loop.firstCondition() != ValueId::None)
            return false;
        const Node* widened = madeBy(m_model, count, {"Cast"}, 1);
        const std::optional<int64_t> number = constantInteger(m_context.facts, count);
        return (number && number == constantInteger(m_context.facts, m_maker->inputs[1])) ||
               (widened && surelyEqual(m_context, widened->inputs.front(), m_maker->inputs[1]));
    }

    /// Makes the list that the Loop gave from what it now collects.
    void addList(ValueId stacked, ValueId list)
    {
        const bool isWhole = m_appends || fillsTheList();
        Node rows = nodeFrom(*m_writer, {tfDomain, "TensorListFromTensor"}, m_model.label(*m_writer) + "/list");
        rows.graph = m_loop.node.graph;
        rows.inputs = {stacked, m_maker->inputs[0]};
        rows.outputs = {isWhole ? list : m_editor.addValue(rows.graph, rows.name + ":0")};
        rows.attributes = {{"element_dtype", *findAttribute(m_maker->attributes, "element_dtype")}};
        m_editor.put(rows);
        if (isWhole)
            return;
        Node padded = nodeFrom(rows, {tfDomain, "TensorListResize"}, rows.name + "/padded");
        padded.inputs = {rows.outputs.front(), m_maker->inputs[1]};
        padded.outputs = {list};
        m_editor.put(std::move(padded));
    }

    const PassContext& m_context;
    const Model& m_model;
    LoopParts m_loop;
    const size_t m_slot;
    Rewriter m_editor;
    const Node* m_maker = nullptr;
    const Node* m_writer = nullptr;
    bool m_appends = false;
};

} // namespace

std::optional<Rewrite> collectList(const PassContext& context, const Node& node)
{
    const std::optional<LoopParts> loop = LoopParts::of(context.model, node);
    for (size_t slot = 0; loop && slot < loop->carriedCount(); ++slot) {
        if (context.facts.of(loop->node.inputs[slot + 2]).kind != DataKind::Sequence)
            continue;
        if (std::optional<Rewrite> rewrite = Collector(context, *loop, slot).run())
            return rewrite;
    }
    return std::nullopt;
}

} // namespace opscope
