#include "views/steps/story.h"

#include "core/base/job.h"
#include "core/base/text.h"
#include "core/layout/naming.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <map>

namespace opscope {
namespace {

/// Each op once, in the order of the nodes, with that of `subject` last. Constants go without saying.
std::string opsText(std::vector<const Node*> nodes, NodeId subject)
{
    constexpr size_t mostNamed = 2;
    if (!std::ranges::all_of(nodes, [](const Node* node) { return hasRole(*node, Role::Constant); }))
        std::erase_if(nodes, [](const Node* node) { return hasRole(*node, Role::Constant); });
    std::ranges::sort(nodes, {}, [&](const Node* node) { return std::pair(node->id == subject, node->id); });
    std::vector<std::string> names;
    for (const Node* node : nodes) {
        if (names.size() <= mostNamed && std::ranges::count(names, shortNameOf(node->op)) == 0)
            names.push_back(names.size() == mostNamed ? "…" : shortNameOf(node->op));
    }
    return join(names, " + ");
}

bool foldsIntoLayer(const Step& step)
{
    return std::ranges::any_of(step.rewrite.patch.nodes, [&](const Change<Node>& change) {
        const ResolvedOp op = change.before && !change.after && change.id() != step.node->id
                                  ? Registry::builtIn(change.before->op)
                                  : ResolvedOp();
        return op && op.definition->category == Category::Layer;
    });
}

/// For each group, the one by which steps in it are listed: its layer, or else the outermost that is a minor part.
std::vector<size_t> blocksOf(const Grouping& grouping)
{
    const std::vector<Grouping::Group>& groups = grouping.groups;
    std::vector<size_t> sizes(groups.size());
    for (const auto& [node, member] : grouping.members) {
        for (size_t group = member.group; group != noIndex; group = groups[group].parent)
            ++sizes[group];
    }
    std::vector<size_t> blocks(groups.size(), noIndex);
    for (size_t group = 0; group < groups.size(); ++group) {
        const size_t parent = groups[group].parent;
        const bool isLayer = parent != noIndex && groups[parent].kind == GroupKind::Repeat;
        if (parent != noIndex && blocks[parent] != noIndex)
            blocks[group] = blocks[parent];
        else if (groups[group].kind != GroupKind::Repeat && (isLayer || sizes[group] * 2 <= grouping.members.size()))
            blocks[group] = group;
    }
    return blocks;
}

size_t groupOf(const Step& step, const Grouping& grouping)
{
    for (const NodeId origin : step.node ? step.node->origins() : std::vector<NodeId>()) {
        if (const auto member = grouping.members.find(origin); member != grouping.members.end())
            return member->second.group;
    }
    return noIndex;
}

/// What all the steps do, or else the op that they are all about.
std::string commonHeadline(const Conversion& conversion, const std::vector<size_t>& steps)
{
    const Step& first = conversion.steps[steps.front()];
    std::string headline = headlineOf(first);
    const bool areAlike = !first.node || std::ranges::all_of(steps, [&](size_t step) {
        return headlineOf(conversion.steps[step]) == headline;
    });
    return areAlike ? headline : tr("%1 rewritten", shortNameOf(first.node->op));
}

template <class Key>
std::vector<Chapter> chaptersOf(std::map<Key, std::vector<size_t>> steps,
                                const std::function<std::string(const std::vector<size_t>&)>& titleOf)
{
    std::vector<Chapter> chapters;
    chapters.reserve(steps.size());
    for (auto& [key, own] : steps)
        chapters.push_back({titleOf(own), std::make_shared<const std::vector<size_t>>(std::move(own))});
    std::ranges::sort(chapters, {}, [](const Chapter& chapter) { return chapter.steps->back(); });
    return chapters;
}

} // namespace

std::string headlineOf(const Step& step)
{
    const Patch& patch = step.rewrite.patch;
    if (step.rewriteCount > 1 || step.edit || patch.nodes.empty())
        return step.rewrite.description;
    std::vector<const Node*> gone;
    std::vector<const Node*> made;
    for (const auto& [before, after] : patch.nodes) {
        // A node that only reads another value now has no part in the story.
        if (before && after && before->outputs == after->outputs && !(step.node && step.node->id == after->id))
            continue;
        if (before)
            gone.push_back(before.get());
        if (after)
            made.push_back(after.get());
    }
    const std::string from = opsText(gone, step.node ? step.node->id : NodeId{});
    const std::string to = opsText(made, NodeId{});
    if (from.empty())
        return to.empty() ? step.rewrite.description : tr("%1 added", to);
    if (!to.empty())
        return from == to                                         ? tr("%1 rewritten", from)
               : made.size() == 1 && from.starts_with(to + " + ") ? tr("%1 folded", from)
                                                                  : from + " → " + to;
    const bool leavesWeight = std::ranges::any_of(
        patch.values, [](const Change<Value>& change) { return change.after && change.after->initializer; });
    return leavesWeight ? tr("%1 folded", from) : tr("%1 removed", from);
}

Story storyOf(const Conversion& conversion, const Grouping& grouping)
{
    const std::vector<size_t> blocks = blocksOf(grouping);
    Story story;
    for (const PassRun& pass : conversion.passes) {
        std::map<std::pair<std::string, std::string>, std::vector<size_t>> ofRules;
        std::map<size_t, std::vector<size_t>> ofBlocks;
        for (size_t index = pass.firstStep; index < pass.endStep; ++index) {
            checkCancelled();
            const Step& step = conversion.steps[index];
            const size_t group = groupOf(step, grouping);
            const size_t block = group == noIndex ? noIndex : blocks[group];
            const GroupWords words = block == noIndex ? GroupWords() : grouping.groups[block].words;
            story.places.push_back(words.byname.empty() || grouping.groups[block].kind != GroupKind::Scope
                                       ? std::string(trimmed(words.name + ' ' + words.byname))
                                       : words.byname);
            // What is folded into a layer is told by that layer; other rewrites of one op differ only in what they
            // prune.
            const bool isAboutOp = step.node && !step.edit && !foldsIntoLayer(step);
            ofRules[{step.rewrite.rule, isAboutOp ? step.node->op.name : headlineOf(step)}].push_back(index);
            ofBlocks[block].push_back(index);
        }
        story.byRule.push_back(
            chaptersOf(std::move(ofRules), [&](const auto& steps) { return commonHeadline(conversion, steps); }));
        story.byBlock.push_back(chaptersOf(std::move(ofBlocks), [&](const auto& steps) {
            const std::string& place = story.places[steps.front()];
            return place.empty() ? tr("Outside the blocks") : place;
        }));
    }
    return story;
}

} // namespace opscope
