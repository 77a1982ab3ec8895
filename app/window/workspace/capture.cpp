#include "app/window/workspace/capture.h"

#include "app/window/document.h"
#include "core/ir/walk.h"
#include "core/rewrite/target_index.h"
#include "views/graph/graph_control.h"
#include "views/graph/graph_page.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QFileInfo>

namespace opscope {
namespace {

void captureInputs(Workspace& workspace, Document& document)
{
    const InputSet& inputs = document.run().state().inputs;
    workspace.seed = inputs.seed();
    for (const auto& [value, setting] : inputs.settings()) {
        InputRequest request = setting.request;
        if (request.shape && !setting.data)
            request.shape = inputs.shapeOf(value);
        if (request.source == InputRequest::Source::File)
            request.text = QFileInfo(QString::fromStdString(request.text)).absoluteFilePath().toStdString();
        workspace.inputs.push_back(
            {document.targets().targetOf(NodeId::None, value).value_or(EditTarget{setting.name}), request});
    }
}

void captureOptions(Workspace& workspace, Document& document)
{
    const ConversionOptions& options = document.conversion().state().options;
    const auto named = [&](const std::vector<NodeId>& origins) {
        std::vector<EditTarget> targets;
        for (const NodeId origin : origins) {
            if (const std::optional<EditTarget> target = document.targets().targetOf(origin, ValueId::None))
                targets.push_back(*target);
        }
        return targets;
    };
    workspace.passes = options.passes;
    workspace.passesOff = options.skip;
    workspace.keepAsserts = options.keepAsserts;
    workspace.edits = options.edits;
    workspace.narrowing = options.narrowing;
    workspace.goal = options.goal;
    for (const RewriteKey& key : options.skippedRewrites)
        workspace.skippedRewrites.push_back({{key.rule, key.node, key.op}, named(key.origins)});
    for (const auto& [pass, nodes] : options.onlyNodes)
        std::ranges::transform(nodes, std::back_inserter(workspace.onlyNodes[pass]), named);
}

void captureView(Workspace& workspace, Document& document, const GraphPage& page)
{
    const SessionState& state = document.state();
    if (const auto& history = document.conversion().state().history; history && state.stage->position > 0) {
        const PassRun& run = history->passOfStep(state.stage->position - 1);
        workspace.run = run.place;
        workspace.isRunOfEdits = run.name == PassRun::edits;
        for (size_t step = run.firstStep; step < state.stage->position; ++step)
            workspace.rewritesIntoRun += history->steps[step].rewriteCount;
    }
    const TargetIndex shown(state.stage->model);
    for (const PathEntry& entry : state.path)
        workspace.view.path.push_back(
            {shown.targetOf(entry.caller, ValueId::None), bodyName(state.stage->model, entry.caller, entry.graph)});
    workspace.view.selection = shown.targetOf(state.selection.node, state.selection.value);
    const Folding& groups = document.graph().groups();
    workspace.view.groups = {groups.begin(), groups.end()};
    workspace.view.isSideways = document.graph().look().isSideways;
    workspace.view.foldsPlumbing = document.graph().look().foldsPlumbing;
    workspace.view.zoom = page.viewpoint().zoom;
    workspace.view.centre = page.viewpoint().centre;
}

} // namespace

std::string bodyName(const Model& model, NodeId caller, GraphId body)
{
    if (caller != NodeId::None) {
        for (const auto& [name, graph] : bodiesOf(model, model.node(caller))) {
            if (graph == body)
                return name;
        }
    }
    return toString(model.graph(body).function);
}

Workspace captureWorkspace(Document& document, const GraphPage* page)
{
    const Model& original = *document.state().original;
    Workspace workspace;
    workspace.model = QString::fromStdString(original.info().path);
    workspace.isSample = !document.stamp();
    workspace.part = document.openOptions();
    workspace.registry = document.conversion().state().registry;
    captureInputs(workspace, document);
    captureOptions(workspace, document);
    if (page)
        captureView(workspace, document, *page);
    return workspace;
}

} // namespace opscope
