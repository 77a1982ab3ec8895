#pragma once

#include "core/infer/inference.h"
#include "core/ops/context.h"

namespace opscope {

/// What a rule proposes.
struct Rewrite {
    /// The rule's name, such as "strip-assert".
    std::string rule;
    /// One line for the user.
    std::string description;
    Patch patch;
    /// It puts in an op's place the very definition by which the op is evaluated, so that comparing proves nothing.
    bool isByDefinition = false;
};

/// What a rule may read. The driver keeps the model and the facts current.
struct PassContext {
    const Model& model;
    const Registry& registry;
    const Facts& facts;
    bool keepAsserts;
};

/// Looks at one node. Returns nothing if the node is none of its business, and throws an Error to decline with a
/// reason. It is called again for nodes near each edit, so it must not match what it makes.
using Rule = std::function<std::optional<Rewrite>(const Node&)>;

struct Pass {
    std::string name;
    /// One line for the user.
    std::string summary;
    /// Makes the rule for one run of the pass, which may keep analyses for that long.
    std::function<Rule(const PassContext&)> start;
    /// Called once after the rule, for an edit that is about no single node.
    std::function<std::optional<Rewrite>(const PassContext&)> finish{};
    bool isDefault = true;
};

/// Every pass, in the order in which they run.
std::vector<Pass> allPasses();

// One file each.
Pass inlineFunctionsPass();
Pass applyMappingsPass();
Pass freezeVariablesPass();
Pass stripAssertsPass();
Pass removeIdentitiesPass();
Pass foldBranchesPass();
Pass liftControlFlowPass();
Pass arraysToListsPass();
Pass simplifyControlFlowPass();
Pass lowerListsPass();
Pass lowerTensorFlowPass();
Pass upgradeOpsetPass();
Pass decomposePass();
Pass foldConstantsPass();
Pass removeDeadPass();
Pass lowerAssertsPass();
Pass legalizePass();

// In simplify/.
Pass foldDilationsPass();
Pass foldShapesPass();
Pass removeNoOpsPass();
Pass mergeDuplicatesPass();
Pass cancelTransposesPass();
Pass foldPadsPass();
Pass foldScalesPass();
Pass mergeChainsPass();

} // namespace opscope
