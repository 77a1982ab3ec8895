#pragma once

// The two tables of a stage: its nodes and its ops. Made on a worker.

#include "core/analysis/costs/costs.h"
#include "views/stage.h"
#include "views/table/sheet.h"

namespace opscope {

/// A column that both tables have.
struct CostColumn {
    QString key;
    QString title;
    QString explanation;
    Sheet::Format format;
    Amount Cost::*member;
};

std::vector<CostColumn> costColumns();
std::shared_ptr<const Measure> measureOf(const Costs& costs, const CostColumn& column);

/// The nodes of all graphs, in the order of the file.

/// Its items are positions in `nodes`, those that match the Query `filter`. Throws Invalid for a bad one.
Sheet nodeSheet(const std::shared_ptr<const Stage>& stage, const std::shared_ptr<const std::vector<NodeId>>& nodes,
                const std::shared_ptr<const Costs>& costs, const RunMarks& marks, const std::string& filter);
/// Its items are positions in the costs' `ops`.
Sheet opSheet(const std::shared_ptr<const Costs>& costs);

} // namespace opscope
