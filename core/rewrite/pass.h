#pragma once

#include "core/infer/inference.h"
#include "core/ops/context.h"

namespace opscope {

class KernelTable;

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

/// An axis of an input whose fixed size gives way to a name, all through the graph.
struct OpenDimension {
    std::string input;
    int64_t axis;
    std::string name;

    bool operator==(const OpenDimension&) const = default;
};

/// What a conversion leads to.
struct Goal {
    /// The domain of the dialect that the model stays in, without being lowered; empty for ONNX.
    std::string dialect{};
    /// 0 leaves the choice to the model and the kernels.
    int opset = 0;
    /// Of a runtime or compiler, with the name or the path that they were opened by; null for ONNX Runtime's.
    std::shared_ptr<const KernelTable> kernels{};
    std::string kernelsName{};
    std::vector<OpenDimension> opened{};

    bool operator==(const Goal&) const = default;
};

inline const Goal usualGoal;

/// What a rule may read. The driver keeps the model and the facts current.
struct PassContext {
    const Model& model;
    const Registry& registry;
    const Facts& facts;
    bool keepAsserts;
    const Goal& goal = usualGoal;
};

/// Looks at one node. Returns nothing if the node is none of its business, and throws an Error to decline with a
/// reason. It is called again for nodes near each edit, so it must not match what it makes.
using Rule = std::function<std::optional<Rewrite>(const Node&)>;

/// When a pass runs. Within a phase, the common passes come first, then each dialect's.
enum class Phase : uint8_t {
    /// Calls and mappings.
    Inline,
    /// A dialect's own control flow and state.
    Prepare,
    /// Asserts go, and loops and lists get simpler forms.
    Untangle,
    /// Into ONNX.
    Lower,
    Upgrade,
    Simplify,
    /// The last of these makes the model fit to be written.
    Finish,
};

struct Pass {
    /// The names of those that are in no list, and run when the user has rules or opens a dimension.
    static constexpr const char* rules = "apply-rules";
    static constexpr const char* opening = "open-dimensions";

    std::string name;
    /// One line for the user.
    std::string summary;
    /// Makes the rule for one run of the pass, which may keep analyses for that long.
    std::function<Rule(const PassContext&)> start;
    /// Called once after the rule, for an edit that is about no single node.
    std::function<std::optional<Rewrite>(const PassContext&)> finish{};
    bool isDefault = true;
    Phase phase = Phase::Lower;
};

/// Every pass, in the order in which they run.
std::vector<Pass> allPasses();

/// For a dialect's list.
std::vector<Pass> inPhases(std::initializer_list<std::pair<Phase, std::vector<Pass>>> phases);

// Those that hold for every dialect; one file each in core/passes.
Pass inlineFunctionsPass();
Pass applyMappingsPass();
/// Its copies remember together what they have made, and so serve one conversion.
Pass applyRulesPass();
Pass stripAssertsPass();
Pass foldConstantsPass();
Pass removeDeadPass();
/// Replaces the ops of a domain by their expansions, and its inputs by those of the graph. `special` is asked first.
Pass loweringPass(std::string name, std::string summary, std::string domain,
                  std::optional<Rewrite> (*special)(const PassContext&, const Node&) = nullptr);

} // namespace opscope
