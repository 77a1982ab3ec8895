#include "core/analysis/findings.h"

#include "core/analysis/side_subgraphs.h"
#include "core/base/job.h"
#include "core/base/text.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <array>

namespace opscope {
namespace {

class Analysis {
public:
    Analysis(const Model& model, const Registry& registry, const Facts& facts)
        : m_model(model), m_registry(registry), m_facts(facts), m_effects(model, registry)
    {
    }

    std::vector<Finding> run()
    {
        for (const std::string& fault : m_model.info().faults)
            m_findings.push_back({FindingKind::Invalid, NodeId::None, fault});
        for (const GraphId graph : m_model.graphs()) {
            checkGraph(m_model.graph(graph));
            for (const NodeId id : m_model.nodesOf(graph)) {
                checkCancelled();
                const Node& node = m_model.node(id);
                checkValidity(node);
                checkSupport(node);
                checkStoredShapes(node);
                if (const auto found = m_facts.ambiguities.find(id); found != m_facts.ambiguities.end())
                    add(FindingKind::Ambiguous, id, found->second.message);
                noteControl(node);
            }
        }
        // A guard's NoOp is part of its assert, not a finding of its own.
        for (const NodeId id : m_noOps) {
            if (!m_assertParts.contains(id))
                noteNoOp(m_model.node(id));
        }
        std::ranges::stable_sort(m_findings, {}, &Finding::kind);
        return std::move(m_findings);
    }

private:
    // Each of these walks the whole model, and most models have no finding that needs them.
    const NodeSet& used() { return m_used ? *m_used : m_used.emplace(usedNodes(m_model)); }
    const NodeSet& needed() { return m_needed ? *m_needed : m_needed.emplace(neededNodes(m_model, used(), m_effects)); }
    const SideSubgraphs& sides() { return m_sides ? *m_sides : m_sides.emplace(m_model); }

    Finding& add(FindingKind kind, NodeId node, std::string message)
    {
        m_findings.push_back({kind, node, std::move(message), {node}});
        return m_findings.back();
    }

    void checkGraph(const Graph& graph)
    {
        for (const NodeId id : topologicalOrder(m_model, graph.id).cycles)
            add(FindingKind::Invalid, id, tr("it is part of a cycle: it depends on its own result"));
        for (const Port& port : graph.outputs) {
            if (m_model.isDangling(port.value)) {
                m_findings.push_back({FindingKind::Invalid, graph.owner,
                                      tr("the output “%1” of “%2” is not made by any node", port.name, graph.name)});
            }
        }
    }

    void checkValidity(const Node& node)
    {
        for (const std::string& fault : node.faults)
            add(FindingKind::Invalid, node.id, fault);
        for (const std::string& oddity : node.oddities)
            add(FindingKind::Ambiguous, node.id, oddity);
        const Signature* signature = Registry::builtIn(node.op).signature;
        for (const auto& [name, value] : node.attributes) {
            if (signature && dialectOf(node.op.domain).ignoresUnknownAttributes && !name.starts_with('_') &&
                !signature->attribute(name))
                add(FindingKind::Ambiguous, node.id,
                    tr("the attribute “%1” is ignored, as %2 ignores one that it does not know. It may be from a newer "
                       "version",
                       name, dialectOf(node.op.domain).title));
        }
        if (const auto problem = m_facts.problems.find(node.id);
            problem != m_facts.problems.end() && node.faults.empty())
            add(FindingKind::Invalid, node.id, problem->second);
        for (const ValueId input : node.inputs) {
            if (m_model.isDangling(input))
                add(FindingKind::Invalid, node.id,
                    tr("its input “%1” is not made by any node", m_model.value(input).name));
        }
    }

    /// Looks through the body of a mapping, and the bodies that it uses in turn.
    void checkMapping(const Node& node, const OpDefinition& mapping)
    {
        std::vector<const OpDefinition*> mappings{&mapping};
        for (size_t i = 0; i < mappings.size(); ++i) {
            const Model& body = *mappings[i]->body;
            for (const NodeId id : body.nodes()) {
                const OpDefinition* inner = m_registry.resolve(body.node(id).op).definition;
                if (!inner || inner == &mapping) {
                    add(FindingKind::Invalid, node.id,
                        inner ? tr("its mapping uses the op that it defines")
                              : tr("its mapping uses %1, which is not supported", body.node(id).op));
                    return;
                }
                if (inner->body && std::ranges::count(mappings, inner) == 0)
                    mappings.push_back(inner);
            }
        }
    }

    void checkSupport(const Node& node)
    {
        if (const ResolvedOp op = m_registry.resolve(m_model, node.op)) {
            if (op.definition->body)
                checkMapping(node, *op.definition);
            return;
        }
        const std::string cause = Registry::explainUnsupported(node.op);
        Finding& finding = add(FindingKind::UnsupportedOp, node.id, tr("The outputs need it. %1", cause));
        finding.suggestion = Registry::namesake(node.op);
        if (!used().contains(node.id)) {
            finding.reach = Reach::Unused;
            finding.message = tr("The outputs do not use it. %1", cause);
        } else if (!needed().contains(node.id)) {
            finding.reach = Reach::ControlOnly;
            finding.message = tr("It is only reached through control edges, so conversion drops it. %1", cause);
        }
    }

    void checkStoredShapes(const Node& node)
    {
        for (const ValueId id : node.outputs) {
            if (id == ValueId::None || m_model.value(id).declared.dtype == DType::Variant ||
                (!dialectOf(node.op.domain).typesContainers && m_facts.of(id).kind != DataKind::Tensor))
                continue;
            if (const Value& value = m_model.value(id); contradicts(value.declared, m_facts.of(id))) {
                add(FindingKind::ShapeMismatch, node.id,
                    tr("the file says that “%1” is %2, but it is %3", value.name, value.declared, m_facts.of(id)));
            }
        }
    }

    void noteControl(const Node& node)
    {
        if (hasRole(node, Role::NoOp))
            m_noOps.push_back(node.id);
        if (hasRole(node, Role::Assert)) {
            std::vector<NodeId> nodes = sides().ofAssert(node, m_effects);
            m_assertParts.insert(nodes.begin(), nodes.end());
            const std::string message = tr("checks a condition; nodes in its subgraph: %1", nodes.size());
            add(FindingKind::Assert, node.id, message).nodes = std::move(nodes);
        }
        if (node.controlInputs.empty())
            return;
        constexpr size_t mostNamed = 3;
        std::vector<std::string> names;
        for (size_t i = 0; i < std::min(node.controlInputs.size(), mostNamed); ++i)
            names.push_back(tr("“%1”", m_model.label(m_model.node(node.controlInputs[i]))));
        const size_t more = node.controlInputs.size() - names.size();
        const std::string message =
            more > 0 ? tr("waits for %1 and %2 more", join(names), more) : tr("waits for %1", join(names));
        add(FindingKind::ControlEdge, node.id, message).nodes = node.controlInputs;
    }

    void noteNoOp(const Node& node)
    {
        std::vector<NodeId> nodes = sides().of(node);
        const std::string message = tr("only orders execution; nodes in its subgraph: %1", nodes.size());
        add(FindingKind::NoOp, node.id, message).nodes = std::move(nodes);
    }

    const Model& m_model;
    const Registry& m_registry;
    const Facts& m_facts;
    Effects m_effects;
    std::optional<NodeSet> m_used;
    std::optional<NodeSet> m_needed;
    std::optional<SideSubgraphs> m_sides;
    NodeSet m_assertParts;
    std::vector<NodeId> m_noOps;
    std::vector<Finding> m_findings;
};

} // namespace

std::string toString(FindingKind kind)
{
    constexpr std::array names = {"invalid",   "unsupported-op", "unconverted", "target",      "shape-mismatch",
                                  "ambiguous", "assert",         "no-op",       "control-edge"};
    return names.at(static_cast<size_t>(kind));
}

std::vector<Finding> analyse(const Model& model, const Registry& registry, const Facts& facts)
{
    return Analysis(model, registry, facts).run();
}

} // namespace opscope
