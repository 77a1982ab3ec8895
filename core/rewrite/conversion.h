#pragma once

#include "core/rewrite/narrowing.h"

namespace opscope {

/// A rewrite, by what stays the same from one conversion of a model to the next.
struct RewriteKey {
    std::string rule;
    /// The node's name, op and origins; empty for an edit of no single node.
    std::string node{};
    std::string op{};
    std::vector<NodeId> origins{};

    bool operator==(const RewriteKey&) const = default;
};

/// `node` may be null.
RewriteKey keyOf(const std::string& rule, const Node* node);

struct ConversionOptions {
    /// The passes to run, in this order; empty for the default ones. `legalize` is added at the end if it is missing.
    std::vector<std::string> passes{};
    std::vector<std::string> skip{};
    bool keepAsserts = false;

    /// The outputs to keep; empty for the model's own.
    std::vector<Port> outputs{};
    /// Sizes that fix the open dimensions of inputs.
    std::map<ValueId, Shape> shapes{};
    /// Ranks for those inputs whose rank the file does not state.
    std::map<ValueId, size_t> ranks{};

    std::vector<UserEdit> edits{};
    /// Rewrites that no pass may make.
    std::vector<RewriteKey> skippedRewrites{};
    /// Passes that visit only some nodes and what they come from or become, each node given by its origins.
    std::map<std::string, std::vector<std::vector<NodeId>>> onlyNodes{};
    /// Applied after all passes; null for none.
    std::shared_ptr<const Narrowing> narrowing{};
    Goal goal{};
};

struct ListedPass {
    Pass pass;
    PassPlace place;
    bool isOn;
};

/// The passes in the order of the options, those that are off included. Throws Invalid for a misspelt one.
std::vector<ListedPass> listPasses(const ConversionOptions& options);

/// One committed rewrite.
struct Step {
    Rewrite rewrite;
    /// The node that the rule was applied to, as it was before; null for an edit of no single node.
    std::shared_ptr<const Node> node;
    /// For an edit of the user's, its position among those of the options.
    std::optional<size_t> edit{};
    /// Constants that become weights one after another are one step, with no node.
    size_t rewriteCount = 1;
};

/// A node that a rule would have rewritten, and why it did not.
struct Decline {
    /// Null for a skipped edit of no single node.
    std::shared_ptr<const Node> node;
    std::string reason;
    /// Set if the reason is that the user skips the rewrite.
    std::optional<RewriteKey> skipped{};
};

struct PassRun {
    /// The names of the runs that belong to no pass.
    static constexpr const char* boundary = "set-boundary";
    static constexpr const char* edits = "your-edits";

    std::string name;
    std::string summary;
    /// Its steps are [firstStep, endStep).
    size_t firstStep = 0;
    size_t endStep = 0;
    size_t nodesBefore = 0;
    size_t nodesAfter = 0;
    std::vector<Decline> declines{};
    /// Its own place or, for edits, the one that they follow.
    PassPlace place{};
};

/// A conversion as a recorded history. Position n is the model after n steps; 0 is the model that was converted.
struct Conversion {
    std::vector<Step> steps;
    /// If the options change inputs or outputs, that is a first run of its own. So are the edits made at one place.
    std::vector<PassRun> passes;
    /// The model after the last step, and what is known of it.
    Model result;
    Facts facts;
    Goal goal{};

    /// Takes a model that is at position `from` to position `to`, forwards or back.
    void seek(Model& model, size_t from, size_t to) const;
    const PassRun& passOfStep(size_t step) const;
    /// The first reason that a pass gave for leaving each node: it is closer to the cause than what follows from it.
    std::unordered_map<NodeId, std::string> firstDeclines() const;
};

/// Runs the passes on a copy of the model. What cannot be converted stays as it is; see exportOpset().
/// Throws Invalid for a misspelt pass, a shape that an input cannot have, or an edit that cannot be made.
Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options = {});
/// The same with a list of the caller's own in place of the options' passes.
Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options,
                   std::vector<ListedPass> passes);

/// What an edit is about, by id; see UserEdit.
struct EditSubject {
    NodeId node = NodeId::None;
    ValueId value = ValueId::None;
    std::vector<NodeId> nodes{};
    std::vector<ValueId> operands{};
    std::vector<ValueId> results{};
};

/// Completes an edit that is meant for `model`, which is at `position`, with its targets and place. Edits are made
/// between passes. Throws an Error if a target exists only in the middle of one, or if the edit does not fit.
UserEdit placeEdit(UserEdit edit, const Conversion& conversion, const Registry& registry, Model model, size_t position,
                   const EditSubject& subject);

} // namespace opscope
