#include "core/passes/conversion.h"

#include "core/base/job.h"
#include "core/ir/editor.h"
#include "core/passes/driver.h"

#include <algorithm>

namespace opscope {
namespace {

std::vector<Pass> choosePasses(const ConversionOptions& options)
{
    const std::vector<Pass> all = allPasses();
    const auto named = [&](const std::string& name) {
        const auto found = std::ranges::find(all, name, &Pass::name);
        if (found != all.end())
            return *found;
        std::vector<std::string> names;
        std::ranges::transform(all, std::back_inserter(names), &Pass::name);
        throw Invalid(tr("there is no pass “%1”; the passes are %2", name, join(names)));
    };

    std::vector<Pass> chosen;
    std::ranges::transform(options.passes, std::back_inserter(chosen), named);
    if (chosen.empty())
        std::ranges::copy_if(all, std::back_inserter(chosen), &Pass::isDefault);
    if (chosen.back().name != all.back().name)
        chosen.push_back(all.back());
    for (const std::string& name : options.skip) {
        const Pass skipped = named(name);
        std::erase_if(chosen, [&](const Pass& pass) { return pass.name == skipped.name; });
    }
    return chosen;
}

Patch boundaryPatch(const Model& model, const ConversionOptions& options)
{
    Editor editor(model);
    for (const Port& port : model.mainGraph().inputs) {
        Value value = model.value(port.value);
        if (const auto shape = options.shapes.find(value.id); shape != options.shapes.end()) {
            const Fact fixed = Fact::tensorOf(value.declared.dtype, toDims(shape->second));
            if (contradicts(value.declared, fixed))
                throw Invalid(tr("the input “%1” is %2, and cannot be %3", port.name, value.declared, fixed));
            value.declared = fixed;
        } else if (const auto rank = options.ranks.find(value.id);
                   rank != options.ranks.end() && !value.declared.shape) {
            value.declared.shape = Dims(rank->second);
        } else {
            continue;
        }
        editor.put(std::move(value));
    }
    if (!options.outputs.empty()) {
        Graph graph = model.mainGraph();
        graph.outputs = options.outputs;
        graph.controlOutputs.clear();
        editor.put(std::move(graph));
    }
    return editor.finish();
}

} // namespace

void Conversion::seek(Model& model, size_t from, size_t to) const
{
    for (; from < to; ++from) {
        checkCancelled();
        model.apply(steps.at(from).rewrite.patch);
    }
    for (; from > to; --from) {
        checkCancelled();
        model.revert(steps.at(from - 1).rewrite.patch);
    }
}

const PassRun& Conversion::passOfStep(size_t step) const
{
    return passes.at(std::ranges::upper_bound(passes, step, {}, &PassRun::endStep) - passes.begin());
}

Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options)
{
    const std::vector<Pass> passes = choosePasses(options);
    Conversion conversion{{}, {}, model, {}};
    if (Patch patch = boundaryPatch(model, options); !patch.empty()) {
        const std::string summary = tr("Sets the outputs and input shapes that were asked for.");
        conversion.result.apply(patch);
        conversion.steps.push_back({{"set-boundary", summary, std::move(patch)}, nullptr});
        conversion.passes.push_back({"set-boundary", summary, 0, 1, model.nodeCount(), model.nodeCount()});
    }

    conversion.facts = inferFacts(conversion.result, registry);
    for (size_t i = 0; i < passes.size(); ++i) {
        reportProgress(static_cast<int64_t>(i), std::ssize(passes));
        runPass(passes[i], registry, options.keepAsserts, conversion);
    }
    return conversion;
}

} // namespace opscope
