#pragma once

#include "core/compare/comparison.h"
#include "core/compare/counterpart.h"
#include "core/session/model_session.h"
#include "views/compare/rows_model.h"
#include "views/selection.h"
#include "views/stage.h"

#include <array>
#include <set>

namespace opscope {

/// A comparison with all that the window shows of it. Made on a worker; immutable.
struct ComparisonReport {
    struct Side {
        /// Of the side's model, in which the nodes that differ are marked. Null for a recording.
        std::shared_ptr<const Stage> stage{};
        /// The pair that a node or an input makes, or else the first that it has a part in.
        std::unordered_map<NodeId, size_t> pairOfNode{};
        std::unordered_map<ValueId, size_t> pairOfValue{};
        Rows unpaired{};
    };

    Comparison comparison;
    Registry registry;
    std::array<Side, 2> sides{};
    /// A runtime's graph without and with the optimiser at fault; null if there is none such.
    std::array<std::shared_ptr<const Stage>, 2> rewriting{};

    const ComparedSide& compared(size_t side) const { return side == 0 ? comparison.a : comparison.b; }
    const PairEnd& endOf(size_t pair, size_t side) const;
    std::optional<size_t> pairOf(size_t side, const Selection& selection) const;
};

/// `model` is the session's, or a step of its conversion. Overrides are left out. Throws Error if the two cannot be
/// compared.
ComparisonReport makeComparisonReport(ModelSession session, const Model& model, const Counterpart& other,
                                      const CompareOptions& options);

/// The end's node, or its value if it has none.
Selection selectionOf(const PairEnd& end);

} // namespace opscope
