#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/compare/diff/model_diff.h"

namespace opscope::cli {

Status diffCommand(const Options& options)
{
    const Model a = openNamedModel(options.model, options);
    Options second = options;
    second.weights.clear();
    const Model b = openNamedModel(options.other, second);
    const ModelDiff diff = withContext(options.other, [&] { return diffModels(a, b); });
    if (options.json) {
        printDiffJson(a, b, diff);
    } else {
        const auto labelIn = [](const Model& model, NodeId id) {
            return id == NodeId::None ? "" : model.label(model.node(id));
        };
        std::vector<std::vector<std::string>> rows{{tr("Change"), "A", "B", ""}};
        for (const ModelChange& change : diff.changes)
            rows.push_back({keyOf(change.kind), labelIn(a, change.a), labelIn(b, change.b), change.message});
        if (!diff.changes.empty())
            printTable(rows);
        printLine(headlineOf(diff));
    }
    return diff.changes.empty() ? Status::Done : Status::Found;
}

} // namespace opscope::cli
