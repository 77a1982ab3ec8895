#pragma once

#include "core/base/digraph.h"
#include "core/infer/inference.h"
#include "core/ops/definition.h"

namespace opscope {

/// One graph without its plumbing. It leaves out what follows from weights and shapes alone, and sees through casts,
/// copies and quantising.
struct DataFlow {
    struct Source {
        /// None for an operand that is left out.
        ValueId value = ValueId::None;
        /// noIndex if it comes from outside, or round a loop, or is fixed.
        size_t step = noIndex;
        bool isFixed = true;
    };

    struct Step {
        const Node* node;
        std::string_view family;
        Category category;
        bool commutes;
        std::vector<Source> operands;
        std::vector<size_t> readers{};
    };

    /// Each after those that it reads.
    std::vector<Step> steps;
};

/// The result points into the model.
DataFlow dataFlowOf(const Model& model, const Facts& facts, GraphId graph);

} // namespace opscope
