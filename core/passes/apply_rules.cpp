// Puts the replacement of each of the user's rules in the place of its matches. No match ends in what its rule has
// made, in this run or a later one, so that a replacement may hold its own pattern.

#include "core/analysis/blocks/exact_matcher.h"
#include "core/rewrite/replacing.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

Rewrite applyRule(const PassContext& context, const PatternRule& rule, const Node& last,
                  const ExactMatcher::Match& match)
{
    Editor editor(context.model);
    const std::vector<Fact> results = withContext(tr("the rule “%1”", rule.name), [&] {
        return replaceWithGraph(context, editor, {last, match.nodes, match.inputs, match.outputs}, *rule.replace.model,
                                match.captured);
    });
    for (size_t i = 0; i < results.size(); ++i) {
        if (const Fact& was = context.facts.of(match.outputs[i]); contradicts(was.withoutContents(), results[i]))
            throw Invalid(tr("the rule %1 would turn %2 into %3", rule.name, was.withoutContents(),
                             results[i].withoutContents()));
    }
    return {rule.name, tr("A match of your rule “%1” is replaced", rule.name), editor.finish()};
}

} // namespace

Pass applyRulesPass()
{
    // For each rule, the values that its replacements make. Lowering keeps their ids.
    const auto made = std::make_shared<std::map<std::string, std::unordered_set<ValueId>>>();
    const auto start = [made](const PassContext& context) -> Rule {
        std::vector<std::pair<const PatternRule*, ExactMatcher>> matchers;
        for (const PatternRule& rule : context.registry.rules()) {
            if (rule.replace.model)
                matchers.emplace_back(&rule, rule.find.model);
        }
        // Rules that feed each other would go on for ever.
        const NodeId firstNew = newNodeId();
        return [&context, made, matchers, firstNew](const Node& node) -> std::optional<Rewrite> {
            for (const auto& [rule, matcher] : matchers) {
                const std::optional<ExactMatcher::Match> match =
                    node.id < firstNew ? matcher.match(context.model, context.facts, node) : std::nullopt;
                std::unordered_set<ValueId>& own = (*made)[rule->name];
                if (!match || std::ranges::any_of(match->outputs, [&](ValueId output) { return own.contains(output); }))
                    continue;
                Rewrite rewrite = applyRule(context, *rule, node, *match);
                for (const Change<Node>& change : rewrite.patch.nodes) {
                    if (!change.before)
                        own.insert(change.after->outputs.begin(), change.after->outputs.end());
                }
                return rewrite;
            }
            return std::nullopt;
        };
    };
    return {Pass::rules, tr("Replaces the matches of your rules."), start};
}

} // namespace opscope
