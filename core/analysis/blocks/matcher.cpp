// A search with backtracking, from a pattern's output towards its inputs. It recurses only as deep as its bound on
// work.

#include "core/analysis/blocks/matcher.h"

#include "core/ops/op_table.h"

#include <algorithm>
#include <set>
#include <utility>

namespace opscope {
namespace {

constexpr int mostWork = 1500;
constexpr size_t mostValuesUpstream = 40;
constexpr size_t mostStepsInBlock = 400;

bool names(const Pattern::Term& call, std::string_view family, Category category)
{
    const std::string_view group = category == Category::Layer           ? "@layer"
                                   : category == Category::Activation    ? "@activation"
                                   : category == Category::Normalization ? "@normalization"
                                                                         : "";
    return std::ranges::any_of(call.words, [&](const std::string& word) { return word == family || word == group; });
}

} // namespace

std::optional<PatternMatcher::Match> PatternMatcher::match(const Pattern& pattern, size_t last)
{
    const std::vector<ValueId>& outputs = m_flow.steps[last].node->outputs;
    if (outputs.empty())
        return std::nullopt;
    m_pattern = &pattern;
    m_match.steps.clear();
    m_match.values.assign(pattern.variables.size(), {});
    m_work = 0;
    const Term output{Term::Kind::Variable, pattern.inputCount};
    const Goal goal{output, {outputs.front(), last, false}, nullptr};
    return solve(&goal) ? std::optional(m_match) : std::nullopt;
}

void PatternMatcher::add(Block block)
{
    for (const size_t step : block.steps) {
        if (const size_t inner = std::exchange(m_blockOf[step], m_blocks.size()); inner != noIndex)
            m_blocks[inner].parent = m_blocks.size();
    }
    m_names.push_back(block.recogniser ? familyOfName(block.recogniser->name) : "");
    m_blocks.push_back(std::move(block));
}

bool PatternMatcher::solve(const Goal* goal)
{
    if (!goal)
        return complete();
    if (++m_work > mostWork)
        return false;
    switch (goal->term.kind) {
    case Term::Kind::Anything: return solve(goal->next);
    case Term::Kind::Fixed: return goal->source.isFixed && solve(goal->next);
    case Term::Kind::Variable: return solveVariable(*goal);
    case Term::Kind::Near:
    case Term::Kind::Far: return solveUpstream(*goal);
    case Term::Kind::Call: return solveCall(*goal);
    case Term::Kind::Perhaps:
    case Term::Kind::Repeated: break;
    }
    const Goal without{goal->term.operands.front(), goal->source, goal->next};
    return solveCall(*goal) || solve(&without);
}

bool PatternMatcher::solveVariable(const Goal& goal)
{
    Source& bound = m_match.values[goal.term.variable];
    if (goal.source.isFixed || !bound.isFixed)
        return !goal.source.isFixed && bound.value == goal.source.value && solve(goal.next);
    bound = goal.source;
    const Goal definition{m_pattern->variables[goal.term.variable].definition, goal.source, goal.next};
    if (solve(&definition))
        return true;
    bound = {};
    return false;
}

/// Null unless the call names the step, or the block that ends in it.
const std::vector<DataFlow::Source>* PatternMatcher::operandsAs(const Term& call, size_t step) const
{
    if (step == noIndex)
        return nullptr;
    if (const size_t index = m_blockOf[step]; index != noIndex) {
        const Block& block = m_blocks[index];
        if (block.steps.back() == step && block.recogniser && names(call, m_names[index], block.recogniser->category))
            return &block.operands;
        return nullptr;
    }
    const DataFlow::Step& own = m_flow.steps[step];
    return names(call, own.family, own.category) ? &own.operands : nullptr;
}

bool PatternMatcher::solveCall(const Goal& goal)
{
    const Term& call = goal.term;
    const std::vector<Source>* operands = operandsAs(call, goal.source.step);
    if (!operands || operands->size() < call.operands.size())
        return false;
    m_match.steps.push_back(goal.source.step);
    bool isSolved = false;
    if (call.kind == Term::Kind::Call) {
        const bool commutes = m_blockOf[goal.source.step] == noIndex && m_flow.steps[goal.source.step].commutes;
        isSolved = solveOperands(call, *operands, 0, false, goal.next) ||
                   ((commutes || call.takesAnyOrder) && operands->size() > 1 &&
                    solveOperands(call, *operands, 0, true, goal.next));
    } else if (std::ranges::count(*operands, false, &Source::isFixed) == 1) {
        const Goal before{call.kind == Term::Kind::Repeated ? call : call.operands.front(),
                          *std::ranges::find(*operands, false, &Source::isFixed), goal.next};
        isSolved = solve(&before);
    }
    if (!isSolved)
        m_match.steps.pop_back();
    return isSolved;
}

/// Lists the goals from the last operand to the first, so that the first is tried first.
bool PatternMatcher::solveOperands(const Term& call, std::span<const Source> operands, size_t first, bool isSwapped,
                                   const Goal* next)
{
    if (first == call.operands.size())
        return solve(next);
    const size_t place = call.operands.size() - 1 - first;
    const Goal goal{call.operands[place], operands[isSwapped && place < 2 ? 1 - place : place], next};
    return solveOperands(call, operands, first + 1, isSwapped, &goal);
}

/// Tries the nearest values first.
bool PatternMatcher::solveUpstream(const Goal& goal)
{
    std::vector<Source> found{goal.source};
    for (size_t i = 0; i < std::min(found.size(), mostValuesUpstream); ++i) {
        const Goal here{goal.term.operands.front(), found[i], goal.next};
        if (solve(&here))
            return true;
        if (here.source.step == noIndex)
            continue;
        const DataFlow::Step& step = m_flow.steps[here.source.step];
        const Block* block = m_blockOf[here.source.step] == noIndex ? nullptr : &m_blocks[m_blockOf[here.source.step]];
        const Category category = block && block->recogniser ? block->recogniser->category : step.category;
        if (category == Category::Layer && goal.term.kind == Term::Kind::Near)
            continue;
        for (const Source& operand : block ? block->operands : step.operands) {
            if (!operand.isFixed && std::ranges::count(found, operand.value, &Source::value) == 0)
                found.push_back(operand);
        }
    }
    return false;
}

/// Fills in the steps between those that were named, and checks that nothing else is read outside.
bool PatternMatcher::complete()
{
    const Source& input = m_match.values.front();
    const size_t last = m_match.values[m_pattern->inputCount].step;
    std::set<size_t> members;
    const auto join = [&](size_t step) {
        if (members.insert(step).second && m_blockOf[step] != noIndex)
            members.insert(m_blocks[m_blockOf[step]].steps.begin(), m_blocks[m_blockOf[step]].steps.end());
    };
    std::ranges::for_each(m_match.steps, join);
    if (members.empty())
        return false;
    const size_t first = std::min(*members.begin(), input.isFixed           ? noIndex
                                                    : input.step == noIndex ? 0
                                                                            : input.step + 1);
    std::set<size_t> before{last};
    for (auto step = before.rbegin(); step != before.rend() && before.size() <= mostStepsInBlock; ++step) {
        for (const Source& operand : m_flow.steps[*step].operands) {
            if (operand.step != noIndex && operand.step >= first)
                before.insert(operand.step);
        }
    }
    m_work += static_cast<int>(before.size());
    for (const size_t step : before) {
        if (std::ranges::any_of(m_flow.steps[step].operands, [&](const Source& operand) {
                return members.contains(operand.step) || (!input.isFixed && operand.value == input.value);
            }))
            join(step);
    }
    const auto outputs = std::span(m_match.values).subspan(m_pattern->inputCount, m_pattern->outputCount);
    const auto isKept = [&](size_t step) {
        return std::ranges::count(outputs, step, &Source::step) > 0 ||
               std::ranges::all_of(m_flow.steps[step].readers, [&](size_t reader) { return members.contains(reader); });
    };
    if (before.size() > mostStepsInBlock || *members.rbegin() != last || !std::ranges::all_of(members, isKept))
        return false;
    m_match.steps.assign(members.begin(), members.end());
    return true;
}

} // namespace opscope
