// TensorFlow 1's loops, from Enter to Exit, become Loop.

#include "core/dialects/onnx/passes/flow/loop_parts.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/flow/lifting.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/rewrite/transplant.h"

#include <algorithm>

namespace opscope {
namespace {

/// The nodes through which a loop carries one value.
struct Carried {
    const Node* enter;
    const Node* merge;
    const Node* nextIteration;
    std::vector<const Node*> switches{};
    std::vector<const Node*> exits{};
};

class FrameLifter {
public:
    FrameLifter(const PassContext& context, Dataflow& dataflow, const Node& loopCond)
        : m_context(context), m_model(context.model), m_dataflow(dataflow), m_loopCond(loopCond),
          m_frames(m_model, loopCond.graph), m_loop(m_frames.of(loopCond.id)), m_editor(context)
    {
    }

    std::optional<Rewrite> run()
    {
        if (m_loop == LoopFrames::outside)
            throw Invalid(tr("it must be inside a loop, but no Enter leads to it"));
        if (m_frames.parent(m_loop) != LoopFrames::outside)
            return std::nullopt;
        findMembers();
        if (std::ranges::any_of(m_enters,
                                [&](const Node* enter) { return m_dataflow.conditions.of(enter->id).size() > 1; }))
            return std::nullopt;
        findCarried();
        separateTestFromBody();

        m_dataflow.removeUnusedAfter(m_editor, m_members);
        for (const NodeId id : m_members) {
            if (!m_isInBody.contains(id))
                m_editor.remove(id);
        }
        const Node node = nodeFrom(m_loopCond, {onnxDomain, "Loop", expansionOpset}, scopeName(m_model, m_loopCond));
        LoopParts loop = LoopParts::create(m_editor, node);
        fillOutside(loop);
        fillBody(loop);
        loop.put(m_editor);
        connectExits(loop);
        return m_editor.finish("lift-frame",
                               tr("The loop “%1” becomes Loop, with %2 nodes in its body", node.name, m_body.size()));
    }

private:
    [[noreturn]] void refuse(const Node& node) const
    {
        throw Unsupported(tr("“%1” (%2) is not where a while loop has it", m_model.label(node), node.op));
    }

    bool isOwn(const Node& node) const { return m_frames.of(node.id) == m_loop; }

    void findMembers()
    {
        for (const NodeId id : topologicalOrder(m_model, m_loopCond.graph).nodes) {
            if (m_dataflow.isUnused(id) || !m_frames.isWithin(m_frames.of(id), m_loop))
                continue;
            if (const auto fault = m_frames.faults().find(id); fault != m_frames.faults().end())
                throw Invalid(tr("“%1”: %2", m_model.label(m_model.node(id)), fault->second));
            m_members.push_back(id);
            if (const Node& node = m_model.node(id); isEnter(node) && isOwn(node))
                m_enters.push_back(&node);
        }
    }

    std::vector<const Node*> readers(ValueId value) const
    {
        std::vector<const Node*> nodes;
        for (const NodeId id : m_model.users(value)) {
            if (!m_dataflow.isUnused(id))
                nodes.push_back(&m_model.node(id));
        }
        return nodes;
    }

    /// Marks a node as part of the loop's skeleton.
    const Node* take(const Node* node, size_t inputs, size_t outputs)
    {
        if (node->inputs.size() != inputs || node->outputs.size() != outputs || !isOwn(*node))
            refuse(*node);
        m_skeleton.insert(node->id);
        return node;
    }

    void findCarried()
    {
        take(&m_loopCond, 1, 1);
        for (const Node* enter : m_enters) {
            take(enter, 1, 1);
            for (const Node* reader : readers(enter->outputs.front())) {
                const auto back =
                    std::ranges::find_if(reader->inputs, [&](ValueId id) { return isBackEdge(m_model, id); });
                if (isMerge(*reader) && back != reader->inputs.end())
                    addCarried({enter, take(reader, 2, 2), take(m_model.producer(*back), 1, 1)});
                else if (!entersConstant(*enter))
                    refuse(*reader);
            }
        }
        for (const NodeId id : m_members) {
            const Node& node = m_model.node(id);
            const bool readsLoopCond = std::ranges::count(node.inputs, m_loopCond.outputs.front()) > 0;
            if (!m_skeleton.contains(id) && isOwn(node) &&
                (isExit(node) || isNextIteration(node) || node.op.is(tfDomain, "LoopCond") || readsLoopCond))
                refuse(node);
        }
        for (const NodeId id : resultNodes(m_model, m_model.graph(m_loopCond.graph))) {
            if (m_frames.isWithin(m_frames.ofOutputs(m_model.node(id)), m_loop))
                throw Unsupported(tr("“%1” is inside the loop, and an output too", m_model.label(m_model.node(id))));
        }
    }

    void addCarried(Carried carried)
    {
        if (carried.merge->op.name == "RefMerge" || m_model.isUsed(carried.merge->outputs[1]))
            refuse(*carried.merge);
        for (const Node* reader : readers(carried.merge->outputs.front())) {
            if (!isSwitch(*reader) || reader->inputs.back() != m_loopCond.outputs.front())
                continue;
            carried.switches.push_back(take(reader, 2, 2));
            for (const Node* exit : readers(reader->outputs.front())) {
                if (!isExit(*exit))
                    refuse(*exit);
                carried.exits.push_back(take(exit, 1, 1));
            }
        }
        m_carried.push_back(std::move(carried));
    }

    /// The ancestors of these members, as far back as the skeleton.
    std::vector<NodeId> ancestorsInside(const std::vector<NodeId>& nodes) const
    {
        const auto isInside = [&](NodeId id) {
            return !m_skeleton.contains(id) && m_frames.isWithin(m_frames.of(id), m_loop);
        };
        std::vector<NodeId> found = orderFrom(m_model, nodes, [&](const Node& node) {
                                        return isInside(node.id) ? predecessors(m_model, node) : std::vector<NodeId>();
                                    }).nodes;
        std::erase_if(found, std::not_fn(isInside));
        return found;
    }

    /// The test is what computes the condition. Its nodes are in the body too if that reads their values.
    void separateTestFromBody()
    {
        m_test = ancestorsInside(predecessors(m_model, m_loopCond));
        m_isInTest.insert(m_test.begin(), m_test.end());
        std::vector<NodeId> shared;
        for (const NodeId id : m_members) {
            const Node& node = m_model.node(id);
            if (m_isInTest.contains(id) || (m_skeleton.contains(id) && !isNextIteration(node)))
                continue;
            std::ranges::copy_if(predecessors(m_model, node, Edges::Data), std::back_inserter(shared),
                                 [&](NodeId before) { return m_isInTest.contains(before); });
            if (m_skeleton.contains(id))
                continue;
            m_isInBody.insert(id);
            // What follows no Switch would run once more than the body.
            const Effect effect = m_dataflow.effects.of(node);
            if ((effect.writes || effect.asserts) &&
                !m_dataflow.conditions.of(id).contains({m_loopCond.outputs.front(), true}))
                refuse(node);
        }
        for (const NodeId id : ancestorsInside(shared)) {
            const Node& node = m_model.node(id);
            if (m_dataflow.effects.of(node).touchesState || Registry::builtIn(node.op).has(Trait::Random))
                throw Unsupported(
                    tr("“%1” has an effect, and both the condition and the body read it", m_model.label(node)));
            m_isInBody.insert(id);
        }
        std::ranges::copy_if(m_members, std::back_inserter(m_body), [&](NodeId id) { return m_isInBody.contains(id); });
    }

    Transplant transplantTo(GraphId graph, const char* suffix)
    {
        Transplant transplant(m_editor, graph, suffix);
        for (const Node* enter : m_enters)
            transplant.substitute(enter->outputs.front(), enter->inputs.front());
        return transplant;
    }

    /// Copies the test to a graph, on these values of what the loop carries, and returns the condition.
    ValueId addTest(GraphId graph, const char* suffix, const std::vector<ValueId>& values,
                    const std::vector<NodeId>& earlier, std::vector<NodeId>& waiting)
    {
        Transplant transplant = transplantTo(graph, suffix);
        for (size_t i = 0; i < m_carried.size(); ++i)
            transplant.substitute(m_carried[i].merge->outputs.front(), values[i]);
        transplant.place(m_test, m_isInTest);
        orderEffectsAfter(m_context, m_editor, transplant.nodesFor(m_test), earlier);
        std::vector<NodeId> last = m_loopCond.controlInputs;
        addEffectsOf(m_model, m_dataflow.effects, m_loopCond.graph, m_loopCond.inputs, last);
        appendNew(waiting, transplant.nodesFor(last));
        return transplant.valueFor(m_loopCond.inputs.front());
    }

    void fillOutside(LoopParts& loop)
    {
        std::vector<NodeId> earlier;
        for (const NodeId id : m_members) {
            for (const NodeId before : m_model.node(id).controlInputs) {
                if (m_frames.ofOutputs(m_model.node(before)) == LoopFrames::outside)
                    appendNew(loop.node.controlInputs, {before});
            }
        }
        for (const Node* enter : m_enters) {
            appendNew(earlier, predecessors(m_model, *enter));
            addEffectsOf(m_model, m_dataflow.effects, m_loopCond.graph, enter->inputs, loop.node.controlInputs);
        }
        std::vector<ValueId> initial;
        for (const Carried& carried : m_carried) {
            initial.push_back(carried.enter->inputs.front());
            loop.node.outputs.push_back(carried.exits.empty()
                                            ? m_editor.addValue(m_loopCond.graph, carried.merge->name + "/last")
                                            : carried.exits.front()->outputs.front());
        }
        loop.firstCondition() = addTest(m_loopCond.graph, "/first", initial, earlier, loop.node.controlInputs);
        loop.node.inputs.insert(loop.node.inputs.end(), initial.begin(), initial.end());
    }

    void fillBody(LoopParts& loop)
    {
        Transplant transplant = transplantTo(loop.body.id, "");
        for (const Carried& carried : m_carried) {
            const ValueId parameter = carried.merge->outputs.front();
            m_editor.put(Value{parameter, loop.body.id, m_model.value(parameter).name});
            loop.body.inputs.push_back({carried.merge->name, parameter});
            for (const Node* router : carried.switches)
                transplant.substitute(router->outputs[1], parameter);
        }
        transplant.place(m_body, {});

        std::vector<ValueId> next;
        std::vector<NodeId> last;
        for (const Carried& carried : m_carried) {
            next.push_back(transplant.valueFor(carried.nextIteration->inputs.front()));
            addResult(m_editor, loop.body, next.back());
            appendNew(last, transplant.nodesFor(predecessors(m_model, *carried.nextIteration)));
            appendNew(loop.body.controlOutputs, transplant.nodesFor(carried.nextIteration->controlInputs));
        }
        const ValueId goesOn = addTest(loop.body.id, "/next", next, last, loop.body.controlOutputs);
        loop.nextCondition() = goesOn;
    }

    void connectExits(const LoopParts& loop)
    {
        for (size_t i = 0; i < m_carried.size(); ++i) {
            for (const Node* exit : m_carried[i].exits) {
                m_editor.replaceControl(exit->id, {loop.node.id});
                if (exit->outputs.front() != loop.node.outputs[i])
                    m_editor.addCopy(*exit, loop.node.outputs[i], exit->outputs.front());
            }
        }
    }

    const PassContext& m_context;
    const Model& m_model;
    Dataflow& m_dataflow;
    const Node& m_loopCond;
    const LoopFrames m_frames;
    const size_t m_loop;
    Rewriter m_editor;
    /// The nodes of the loop that are used, those of inner loops included.
    std::vector<NodeId> m_members;
    std::vector<const Node*> m_enters;
    std::vector<Carried> m_carried;
    /// The nodes that the Loop itself replaces.
    NodeSet m_skeleton;
    std::vector<NodeId> m_test;
    NodeSet m_isInTest;
    std::vector<NodeId> m_body;
    NodeSet m_isInBody;
};

} // namespace

std::optional<Rewrite> liftFrame(const PassContext& context, Dataflow& dataflow, const Node& loopCond)
{
    return FrameLifter(context, dataflow, loopCond).run();
}

} // namespace opscope
