#include "core/rewrite/conversion.h"

#include "core/base/job.h"
#include "core/infer/input_shapes.h"
#include "core/infer/proven_facts.h"
#include "core/ir/editor.h"
#include "core/ops/dialect.h"
#include "core/rewrite/driver.h"

#include <algorithm>

namespace opscope {
namespace {

Patch boundaryPatch(const Model& model, const ConversionOptions& options)
{
    Editor editor(model);
    std::map<ValueId, Dims> shapes;
    for (const Port& port : model.mainGraph().inputs) {
        const Fact& declared = model.value(port.value).declared;
        if (const auto shape = options.shapes.find(port.value); shape != options.shapes.end()) {
            const Fact fixed = Fact::tensorOf(declared.dtype, shapes[port.value] = toDims(shape->second));
            if (contradicts(declared, fixed))
                throw Invalid(tr("the input “%1” is %2, and cannot be %3", port.name, declared, fixed));
        } else if (options.ranks.contains(port.value) && !declared.shape) {
            shapes[port.value] = Dims(options.ranks.at(port.value));
        }
    }
    for (Value& input : reshapedInputs(model, shapes))
        editor.put(std::move(input));
    if (!options.outputs.empty()) {
        Graph graph = model.mainGraph();
        graph.outputs = options.outputs;
        graph.controlOutputs.clear();
        editor.put(std::move(graph));
    }
    return editor.finish();
}

/// Makes the edits that belong at this place, and returns how many there were.
size_t runEdits(const PassPlace& place, const Registry& registry, const ConversionOptions& options,
                Conversion& conversion)
{
    PassRun run{PassRun::edits, tr("Your own changes to the model."), conversion.steps.size(), 0,
                conversion.result.nodeCount()};
    for (size_t i = 0; i < options.edits.size(); ++i) {
        if (options.edits[i].after != place)
            continue;
        Step step{{}, nullptr, i};
        try {
            step.rewrite =
                applyEdit({conversion.result, registry, conversion.facts, options.keepAsserts}, options.edits[i]);
            for (const Change<Node>& change : step.rewrite.patch.nodes) {
                if (change.before && conversion.result.label(*change.before) == options.edits[i].target.name)
                    step.node = change.before;
            }
            const auto infer = [&] { conversion.facts = inferProvenFacts(conversion.result, registry); };
            // Unlike a rule, the user may mean it, and is only told.
            if (const auto changed = applyChecked(conversion.result, conversion.facts, step.rewrite.patch, infer))
                step.rewrite.description = tr("%1, which turns %2 into %3", step.rewrite.description,
                                              changed->first.withoutContents(), changed->second.withoutContents());
        } catch (const Error& error) {
            throw Invalid(tr("the edit of “%1” cannot be made: %2", options.edits[i].target.name, error.what()));
        }
        conversion.steps.push_back(std::move(step));
    }
    run.endStep = conversion.steps.size();
    run.nodesAfter = conversion.result.nodeCount();
    run.place = place;
    if (run.endStep > run.firstStep)
        conversion.passes.push_back(run);
    return run.endStep - run.firstStep;
}

/// What the file states of an output's rank and of the names of its sizes still holds for the value that took its
/// place.
void restateOutputs(const Model& original, Conversion& conversion)
{
    std::unordered_map<std::string_view, ValueId> stated;
    for (const Port& port : original.mainGraph().outputs)
        stated.emplace(port.name, port.value);
    for (const Port& port : conversion.result.mainGraph().outputs) {
        if (const auto found = stated.find(port.name); found != stated.end() && found->second != port.value) {
            const Fact names = original.value(found->second).declared.withSizes([](const Dim& size) {
                return size.isNumber() ? Dim() : size;
            });
            conversion.facts.values[port.value] = refine(conversion.facts.of(port.value), {.shape = names.shape});
        }
    }
}

} // namespace

RewriteKey keyOf(const std::string& rule, const Node* node)
{
    return node ? RewriteKey{rule, node->name, toString(node->op), node->origins()} : RewriteKey{rule};
}

std::vector<ListedPass> listPasses(const ConversionOptions& options)
{
    const std::vector<Pass> all = allPasses();
    const auto named = [&](const std::string& name) -> const Pass& {
        const auto found = std::ranges::find(all, name, &Pass::name);
        if (found != all.end())
            return *found;
        std::vector<std::string> names;
        for (const Pass& pass : all) {
            if (std::ranges::count(names, pass.name) == 0)
                names.push_back(pass.name);
        }
        throw Invalid(tr("there is no pass “%1”; the passes are %2", name, join(names)));
    };
    std::ranges::for_each(options.skip, named);

    std::vector<ListedPass> list;
    std::map<std::string, size_t> occurrences;
    const auto add = [&](const Pass& pass, bool isOn) {
        list.push_back(
            {pass, {pass.name, occurrences[pass.name]++}, isOn && std::ranges::count(options.skip, pass.name) == 0});
    };
    for (const std::string& name : options.passes)
        add(named(name), true);
    for (size_t i = 0; options.passes.empty() && i < all.size(); ++i)
        add(all[i], all[i].isDefault);
    if (list.back().pass.name != all.back().name)
        add(all.back(), true);
    return list;
}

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
    return convert(model, registry, options, listPasses(options));
}

Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options,
                   std::vector<ListedPass> passes)
{
    Conversion conversion{{}, {}, model, {}};
    if (Patch patch = boundaryPatch(model, options); !patch.empty()) {
        const std::string summary = tr("Sets the outputs and input shapes that were asked for.");
        conversion.result.apply(patch);
        conversion.steps.push_back({{PassRun::boundary, summary, std::move(patch)}, nullptr});
        conversion.passes.push_back({PassRun::boundary, summary, 0, 1, model.nodeCount(), model.nodeCount()});
    }

    conversion.facts = inferProvenFacts(conversion.result, registry);
    size_t editsMade = runEdits({}, registry, options, conversion);
    for (size_t i = 0; i < passes.size(); ++i) {
        reportProgress(static_cast<int64_t>(i), std::ssize(passes));
        const ListedPass listed = passes[i];
        if (listed.isOn) {
            runPass(listed.pass, registry, options, conversion);
            conversion.passes.back().place = listed.place;
        }
        const size_t count = runEdits(listed.place, registry, options, conversion);
        editsMade += count;
        // The last pass makes the model fit to be written, and so must have the last word.
        if (count > 0 && i + 1 == passes.size())
            passes.push_back({listed.pass, {listed.place.pass, listed.place.occurrence + 1}, listed.isOn});
    }
    if (options.narrowing) {
        runPass(dialectOf(onnxDomain).narrow(*options.narrowing), registry, options, conversion);
        conversion.passes.back().place = {Narrowing::pass};
        editsMade += runEdits({Narrowing::pass}, registry, options, conversion);
    }
    if (editsMade < options.edits.size())
        throw Invalid(tr("an edit follows a pass that does not run"));
    forgetOwnSymbols(conversion.facts);
    if (options.edits.empty())
        restateOutputs(model, conversion);
    return conversion;
}

UserEdit placeEdit(UserEdit edit, const Conversion& conversion, Model model, size_t position, NodeId node,
                   ValueId value)
{
    // The places around the position, each with the last step of the edits that are made there.
    std::pair<PassPlace, size_t> before{{}, 0};
    std::optional<std::pair<PassPlace, size_t>> after;
    for (const PassRun& run : conversion.passes) {
        if (run.firstStep == run.endStep)
            continue;
        const bool isNoPass = run.name == PassRun::edits || run.name == PassRun::boundary;
        if (!after && (run.endStep <= position || isNoPass))
            before = {run.place, run.endStep};
        else if (after ? isNoPass : run.firstStep < position)
            after = {run.place, run.endStep};
        else
            break;
    }

    // The record must be the one that the user sees, or else the edit would be of something else.
    const auto record = [&] { return std::pair(model.find(node), model.find(value)); };
    const auto seen = record();
    conversion.seek(model, position, before.second);
    if (after && record() != seen) {
        conversion.seek(model, before.second, after->second);
        before = *after;
    }
    if (!model.find(node) && !model.find(value))
        throw Invalid(tr("edits are made between passes, and this exists only in the middle of one"));
    edit.target = targetOf(model, node, value);
    edit.after = before.first;
    return edit;
}

} // namespace opscope
