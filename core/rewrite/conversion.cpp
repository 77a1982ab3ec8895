#include "core/rewrite/conversion.h"

#include "core/base/job.h"
#include "core/infer/input_shapes.h"
#include "core/infer/proven_facts.h"
#include "core/ir/editor.h"
#include "core/ir/walk.h"
#include "core/ops/dialect.h"
#include "core/ops/signature_check.h"
#include "core/rewrite/driver.h"
#include "core/rewrite/opening.h"
#include "core/rewrite/target_index.h"
#include "core/run/overrides.h"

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
    const std::vector<OpenedAxis> axes = resolveAxes(model, options.goal.opened);
    for (Value& value : withOpenedAxes(model, axes)) {
        if (!isModelInput(model, value.id))
            editor.put(std::move(value));
    }
    for (const OpenedAxis& opened : axes)
        editor.change(opened.input).declared.shape.value()[opened.axis] = Dim::symbol(opened.name);
    if (!options.outputs.empty()) {
        Graph graph = model.mainGraph();
        graph.outputs = options.outputs;
        graph.controlOutputs.clear();
        editor.put(std::move(graph));
    }
    return editor.finish();
}

/// Those that inference found, and the types that it does not check on nodes which a rewrite has made.
std::unordered_map<NodeId, std::string> problemsOf(const Model& model, const Facts& facts)
{
    std::unordered_map<NodeId, std::string> problems = facts.problems;
    for (const NodeId id : model.nodes()) {
        const Node& node = model.node(id);
        try {
            if (const ResolvedOp op = Registry::builtIn(node.op); op && !node.sources.empty())
                checkInputTypes(*op.signature, node, facts.ofInputs(node));
        } catch (const Invalid& error) {
            problems.emplace(id, error.what());
        }
    }
    return problems;
}

/// Throws Invalid if it cannot be made.
Step makeEdit(const UserEdit& edit, const PassContext& context, Model& model, Facts& facts)
{
    Step step{applyEdit(context, edit), nullptr};
    for (const Change<Node>& change : step.rewrite.patch.nodes) {
        if (change.before && model.label(*change.before) == edit.target.name)
            step.node = change.before;
    }
    const auto cyclesOf = [&] {
        std::vector<NodeId> nodes;
        for (const GraphId graph : edit.isChecked() ? model.graphs() : std::vector<GraphId>())
            appendNew(nodes, topologicalOrder(model, graph).cycles);
        return nodes;
    };
    const size_t cycles = cyclesOf().size();
    const std::unordered_map<NodeId, std::string> before = problemsOf(model, facts);
    const auto infer = [&] {
        if (const std::vector<NodeId> now = cyclesOf(); now.size() > cycles)
            throw NodeError(model, {}, model.node(now.back()), tr("it would depend on its own result"));
        facts = inferProvenFacts(model, context.registry);
    };
    // Unlike a rule, the user may mean it, and is only told.
    if (const auto changed = applyChecked(model, facts, step.rewrite.patch, infer))
        step.rewrite.description = tr("%1, which turns %2 into %3", step.rewrite.description,
                                      changed->first.withoutContents(), changed->second.withoutContents());
    // A model that was broken may show its next fault only once the first is mended.
    const std::unordered_map<NodeId, std::string> after = problemsOf(model, facts);
    const bool mends = std::ranges::any_of(
        before, [&](const auto& old) { return model.find(old.first) && !after.contains(old.first); });
    for (const GraphId graph : edit.isChecked() && !mends ? model.graphs() : std::vector<GraphId>()) {
        for (const NodeId id : topologicalOrder(model, graph).nodes) {
            if (after.contains(id) && !before.contains(id))
                throw NodeError(model, {}, model.node(id), after.at(id));
        }
    }
    return step;
}

/// Makes the edits that belong at this place, and returns how many there were.
size_t runEdits(const PassPlace& place, const Registry& registry, const ConversionOptions& options,
                Conversion& conversion)
{
    PassRun run{PassRun::edits, tr("Your own changes to the model."), conversion.steps.size(), 0,
                conversion.result.nodeCount()};
    const PassContext context{conversion.result, registry, conversion.facts, options.keepAsserts};
    for (size_t i = 0; i < options.edits.size(); ++i) {
        if (options.edits[i].after != place)
            continue;
        try {
            conversion.steps.push_back(makeEdit(options.edits[i], context, conversion.result, conversion.facts));
            conversion.steps.back().edit = i;
        } catch (const Error& error) {
            throw Invalid(tr("the edit of “%1” cannot be made: %2", options.edits[i].target.name, error.what()));
        }
    }
    run.endStep = conversion.steps.size();
    run.nodesAfter = conversion.result.nodeCount();
    run.place = place;
    if (run.endStep > run.firstStep)
        conversion.passes.push_back(run);
    return run.endStep - run.firstStep;
}

/// Switches off what would leave the goal's dialect, and adds the passes that are in no list. Those are there even
/// when they have nothing to do, since edits may follow them.
void fitToGoal(std::vector<ListedPass>& passes, const Model& model, const Registry& registry, const Goal& goal)
{
    const bool stays = !goal.dialect.empty();
    if (stays && model.info().dialect != goal.dialect)
        throw Invalid(tr("only a model of %1 can be written as one", dialectOf(goal.dialect).title));
    if (stays && (goal.opset != 0 || goal.kernels || !goal.opened.empty()))
        throw Invalid(tr("an opset, a target and opened dimensions are for ONNX only"));
    for (ListedPass& listed : passes)
        listed.isOn =
            listed.isOn && (!stays || std::ranges::count(dialectOf(goal.dialect).ownPasses, listed.pass.name) > 0);

    const auto addAfter = [&](Phase phase, const Pass& pass, size_t occurrence, bool isOn) {
        const auto later =
            std::ranges::find_if(passes, [&](const ListedPass& listed) { return listed.pass.phase > phase; });
        passes.insert(later, {pass, {pass.name, occurrence}, isOn})->pass.phase = phase;
    };
    const bool replaces =
        std::ranges::any_of(registry.rules(), [](const PatternRule& rule) { return rule.replace.model != nullptr; });
    const Pass rules = applyRulesPass();
    addAfter(Phase::Inline, rules, 0, replaces);
    addAfter(Phase::Upgrade, rules, 1, replaces && !stays);
    addAfter(Phase::Upgrade, dialectOf(onnxDomain).followDimensions(frozenSizes(resolveAxes(model, goal.opened))), 0,
             !goal.opened.empty());
    addAfter(Phase::Simplify, rules, 2, replaces);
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

std::unordered_map<NodeId, std::string> Conversion::firstDeclines() const
{
    std::unordered_map<NodeId, std::string> reasons;
    for (const PassRun& pass : passes) {
        for (const Decline& decline : pass.declines)
            reasons.emplace(decline.node ? decline.node->id : NodeId::None, decline.reason);
    }
    return reasons;
}

Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options)
{
    return convert(model, registry, options, listPasses(options));
}

Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options,
                   std::vector<ListedPass> passes)
{
    fitToGoal(passes, model, registry, options.goal);
    Conversion conversion{{}, {}, model, {}, options.goal};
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
    if (options.edits.empty() && options.goal.opened.empty())
        restateOutputs(model, conversion);
    return conversion;
}

UserEdit placeEdit(UserEdit edit, const Conversion& conversion, const Registry& registry, Model model, size_t position,
                   const EditSubject& subject)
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

    const NodeId node = subject.node;
    const ValueId value = subject.value;
    // The record must be the one that the user sees, or else the edit would be of something else.
    const auto record = [&] { return std::pair(model.find(node), model.find(value)); };
    const auto seen = record();
    conversion.seek(model, position, before.second);
    if (after && record() != seen) {
        conversion.seek(model, before.second, after->second);
        before = *after;
    }
    const TargetIndex index(model);
    const auto named = [&](NodeId someNode, ValueId someValue) {
        const std::optional<EditTarget> target = index.targetOf(someNode, someValue);
        if (!target)
            throw Invalid(tr("edits are made between passes, and this exists only in the middle of one"));
        return *target;
    };
    edit.target = named(node, value);
    for (const NodeId id : subject.nodes)
        edit.nodes.push_back(named(id, ValueId::None));
    for (const ValueId id : subject.operands)
        edit.operands.push_back(named(NodeId::None, id));
    for (const ValueId id : subject.results)
        edit.results.push_back(named(NodeId::None, id));
    edit.after = before.first;
    Facts facts = inferProvenFacts(model, registry);
    makeEdit(edit, {model, registry, facts, false}, model, facts);
    return edit;
}

} // namespace opscope
