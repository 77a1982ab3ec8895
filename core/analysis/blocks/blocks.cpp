#include "core/analysis/blocks/blocks.h"

#include "core/analysis/blocks/exact_matcher.h"
#include "core/analysis/blocks/matcher.h"
#include "core/base/job.h"
#include "core/ops/dialect.h"

#include <algorithm>
#include <map>
#include <set>

namespace opscope {
namespace {

struct Parsed {
    Recogniser recogniser;
    std::vector<Pattern> patterns;
};

std::vector<Parsed> parseRecognisers()
{
    std::vector<Parsed> all;
    for (const Dialect& dialect : dialects()) {
        for (const Recogniser& recogniser : dialect.recognisers ? dialect.recognisers() : std::vector<Recogniser>()) {
            Parsed& parsed = all.emplace_back(Parsed{recogniser, {}});
            std::ranges::transform(recogniser.patterns, std::back_inserter(parsed.patterns), parsePattern);
        }
    }
    return all;
}

/// From the end, so that a block takes as much as it can.
void findAll(PatternMatcher& matcher, const Recogniser& recogniser, const Pattern& pattern, size_t count,
             const Facts& facts)
{
    for (size_t last = count; last-- > 0;) {
        const size_t around = matcher.blockOf(last);
        if (around != noIndex &&
            (matcher.blocks()[around].steps.back() != last || matcher.blocks()[around].recogniser == &recogniser))
            continue;
        std::optional<PatternMatcher::Match> match = matcher.match(pattern, last);
        const auto factOf = [&](std::string_view name) -> const Fact& {
            const auto variable = std::ranges::find(pattern.variables, name, &Pattern::Variable::name);
            return facts.of(match->values.at(variable - pattern.variables.begin()).value);
        };
        if (match && (!recogniser.holds || recogniser.holds(factOf))) {
            match->values.resize(pattern.inputCount);
            matcher.add({&recogniser, std::move(match->steps), std::move(match->values)});
        }
    }
}

/// Masks and tables of positions have no fixed form, but are made from an input of their own.
void findPreparations(PatternMatcher& matcher, const DataFlow& flow)
{
    // What only feeds one block will be drawn in it.
    std::vector<size_t> homes(flow.steps.size(), noIndex);
    for (size_t index = flow.steps.size(); index-- > 0;) {
        const std::vector<size_t>& readers = flow.steps[index].readers;
        homes[index] = matcher.blockOf(index);
        if (homes[index] == noIndex && !readers.empty() &&
            std::ranges::all_of(readers, [&](size_t reader) { return homes[reader] == homes[readers.front()]; }))
            homes[index] = homes[readers.front()];
    }
    std::vector<ValueId> origins(flow.steps.size(), ValueId::None);
    std::map<ValueId, std::vector<size_t>> prepared;
    for (size_t index = 0; index < flow.steps.size(); ++index) {
        const DataFlow::Step& step = flow.steps[index];
        std::vector<ValueId> own;
        for (const DataFlow::Source& operand : step.operands) {
            if (!operand.isFixed)
                own.push_back(operand.step == noIndex ? operand.value : origins[operand.step]);
        }
        const bool isWork =
            step.category == Category::Control || step.category == Category::Other ||
            (step.category == Category::Layer && !step.operands.empty() && !step.operands.front().isFixed);
        if (homes[index] == noIndex && !isWork && !own.empty() && own.front() != ValueId::None &&
            std::ranges::count(own, own.front()) == std::ssize(own))
            prepared[origins[index] = own.front()].push_back(index);
    }
    for (auto& [input, steps] : prepared) {
        if (steps.size() > 1 && steps.size() * 4 <= flow.steps.size())
            matcher.add({nullptr, std::move(steps), {{input, noIndex, false}}});
    }
}

} // namespace

std::vector<Block> blocksOfRules(const Model& model, const Facts& facts, const DataFlow& flow,
                                 const std::vector<PatternRule>& rules, std::list<Recogniser>& names)
{
    std::vector<Block> blocks;
    if (rules.empty() || flow.steps.empty())
        return blocks;
    std::unordered_map<NodeId, size_t> freeSteps;
    for (size_t step = 0; step < flow.steps.size(); ++step)
        freeSteps[flow.steps[step].node->id] = step;
    for (const PatternRule& rule : rules) {
        Recogniser& recogniser = names.emplace_back(Recogniser{rule.name, rule.name, Category::Other, {}});
        for (const auto& match : ExactMatcher(rule.find.model).matches(model, facts, flow.steps.front().node->graph)) {
            std::set<size_t> steps;
            for (const NodeId id : match.nodes) {
                if (const auto step = freeSteps.find(id); step != freeSteps.end())
                    steps.insert(step->second);
            }
            const auto isInside = [&](size_t step) { return steps.contains(step); };
            Block block{&recogniser, {steps.begin(), steps.end()}, {}};
            bool isClosed = steps.size() > 1;
            for (const size_t step : steps) {
                isClosed =
                    isClosed && (step == block.steps.back() || std::ranges::all_of(flow.steps[step].readers, isInside));
                std::ranges::copy_if(
                    flow.steps[step].operands, std::back_inserter(block.operands),
                    [&](const DataFlow::Source& operand) { return !operand.isFixed && !isInside(operand.step); });
            }
            if (!isClosed || block.operands.empty())
                continue;
            for (const size_t step : steps) {
                freeSteps.erase(flow.steps[step].node->id);
                if (recogniser.category != Category::Layer)
                    recogniser.category = flow.steps[step].category;
            }
            blocks.push_back(std::move(block));
        }
    }
    return blocks;
}

std::vector<Block> findBlocks(const DataFlow& flow, const Facts& facts, std::vector<Block> given)
{
    static const std::vector<Parsed> all = parseRecognisers();
    PatternMatcher matcher(flow);
    for (Block& block : given)
        matcher.add(std::move(block));
    for (const auto& [recogniser, patterns] : all) {
        checkCancelled();
        for (const Pattern& pattern : patterns)
            findAll(matcher, recogniser, pattern, flow.steps.size(), facts);
    }
    if (!matcher.blocks().empty())
        findPreparations(matcher, flow);
    return matcher.blocks();
}

} // namespace opscope
