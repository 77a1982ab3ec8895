#include "app/window/workspace/replay.h"

#include "app/window/sample_models.h"
#include "app/window/workspace/model_stamp.h"
#include "core/run/overrides.h"
#include "views/inputs/image_input.h"

namespace opscope {

ConversionOptions optionsOf(const Workspace& workspace, const TargetIndex& index, std::vector<std::string>& problems)
{
    const auto found = [&](const std::vector<EditTarget>& targets) {
        std::vector<NodeId> nodes;
        for (const EditTarget& target : targets) {
            nodes.push_back(index.nodeOf(target));
            if (nodes.back() == NodeId::None)
                problems.push_back(tr("the model no longer has the node “%1”", target.name));
        }
        return nodes;
    };
    ConversionOptions options{.passes = workspace.passes,
                              .skip = workspace.passesOff,
                              .keepAsserts = workspace.keepAsserts,
                              .edits = workspace.edits,
                              .narrowing = workspace.narrowing,
                              .goal = workspace.goal};
    for (const Workspace::SkippedRewrite& skipped : workspace.skippedRewrites)
        options.skippedRewrites.push_back({skipped.key.rule, skipped.key.node, skipped.key.op, found(skipped.origins)});
    for (const auto& [pass, nodes] : workspace.onlyNodes)
        std::ranges::transform(nodes, std::back_inserter(options.onlyNodes[pass]), found);
    try {
        aimAt(options.goal, workspace.goal.kernelsName);
    } catch (const Error& error) {
        options.goal.kernelsName.clear();
        problems.emplace_back(error.what());
    }
    return options;
}

ModelSession sessionOf(const Workspace& workspace, bool needsData, std::vector<std::string>& notes)
{
    const std::string path = workspace.model.toStdString();
    ModelSession session{.original = std::make_shared<const Model>(
                             workspace.isSample ? loadSampleModel(workspace.model) : openModel(path, workspace.part)),
                         .registry = workspace.registry,
                         .pictures = qtPictures};
    if (!workspace.isSample && ModelStamp(workspace.model).hash() != workspace.hash) {
        if (workspace.narrowing)
            throw Invalid(tr("its narrowing was measured on another model than %1; narrow that one anew", path));
        notes.push_back(tr("%1 is not the model that the workspace was saved with", path));
    }
    const TargetIndex index(*session.original);
    std::vector<std::string> problems;
    session.options = optionsOf(workspace, index, problems);
    if (!problems.empty())
        throw Invalid(problems.front());

    session.inputs.useSamples(workspace.seed, false);
    const auto give = [&](const Workspace::Input& input, ValueId value) {
        session.inputs.give({{value, fulfil(*session.inputs.model(), value, {}, input.request, qtPictures, notes)}});
    };
    session.inputs.follow(session.withEditedInputs({}));
    for (const Workspace::Input& input : workspace.inputs) {
        try {
            if (const ValueId value = index.valueOf(input.value); isModelInput(*session.original, value))
                give(input, value);
        } catch (const Error& error) {
            if (needsData)
                throw Invalid(tr("“%1” did not get its data: %2", input.value.name, error.what()));
        }
    }
    return session;
}

} // namespace opscope
