#include "core/analysis/blocks/blocks.h"

#include "core/analysis/blocks/matcher.h"
#include "core/base/job.h"
#include "core/ops/dialect.h"

#include <algorithm>
#include <map>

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

std::vector<Block> findBlocks(const DataFlow& flow, const Facts& facts)
{
    static const std::vector<Parsed> all = parseRecognisers();
    PatternMatcher matcher(flow);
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
