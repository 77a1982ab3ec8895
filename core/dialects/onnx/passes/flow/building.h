#pragma once

// Making nodes and graphs inside a larger edit.

#include "core/analysis/effects.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

namespace opscope {

/// A new value that no node makes yet.
ValueId addValue(Editor& editor, GraphId graph, std::string name, Tensor initializer = {});

/// Adds the nodes of an expansion in the image of `pattern`: in its graph, under its name, reading its inputs, of which
/// `inputs` are the facts, and making its outputs. Returns them.
std::vector<NodeId> addExpansion(const PassContext& context, Editor& editor, const Node& pattern,
                                 const std::vector<Fact>& inputs, const Expansion& expansion);

using Operands = std::vector<std::pair<ValueId, Fact>>;
/// Adds to `graph` what a formula needs to compute one value, which may be an operand or a weight.
ValueId addFormula(const PassContext& context, Editor& editor, const Node& source, GraphId graph,
                   const Operands& operands, const std::function<Term(Expander&)>& formula);

/// Adds an Identity of the model's framework that makes `output` from `input`, beside `source`.
NodeId addCopy(Editor& editor, const Node& source, ValueId input, ValueId output, std::vector<NodeId> after = {});

/// An empty branch or body of `owner`. Declines, by throwing, if ONNX Runtime could not read graphs nested so deep.
Graph newSubgraph(const Editor& editor, const Node& owner, std::string name);
void addResult(const Editor& editor, Graph& graph, ValueId value);

/// Whether something up to this node writes or asserts, so that the node must run although nothing reads its result.
bool mustRun(Effects& effects, NodeId node);
/// Adds to `nodes` the producers in `graph` of those `values` that must run.
void addEffectsOf(const Model& model, Effects& effects, GraphId graph, const std::vector<ValueId>& values,
                  std::vector<NodeId>& nodes);

/// For each node that goes, the nodes that its control edges come from instead.
using Heirs = std::map<NodeId, std::vector<NodeId>>;
/// Removes the nodes. An heir may itself be one of them. Call it when all heirs are in the editor.
void replaceNodes(Editor& editor, const Heirs& heirs);

/// Makes those of the editor's `nodes` that touch state or assert wait for `earlier`.
void orderEffectsAfter(const PassContext& context, Editor& editor, const std::vector<NodeId>& nodes,
                       const std::vector<NodeId>& earlier);

/// Has the driver visit the node whose subgraph this is again; does nothing for another graph.
void revisitOwner(Editor& editor, GraphId graph);
/// The start of a pass whose rule keeps nothing between nodes.
std::function<Rule(const PassContext&)> stateless(std::optional<Rewrite> (*rule)(const PassContext&, const Node&));

/// As Editor::finish(), removing also these values, such as the former inputs of a body.
Patch finishWithout(Editor& editor, const std::vector<ValueId>& values);

} // namespace opscope
