#pragma once

#include "views/common/job_lane.h"
#include "views/panel.h"

class QLabel;
class QMenu;

namespace opscope {

class QueryBox;
class SheetView;
struct Costs;

/// The model's totals and their shares by op, beside a table of its nodes. It also colours the graph by a column.
/// It computes nothing while it is hidden and the graph is not coloured by a cost.
class TablePanel : public Panel {
    Q_OBJECT

public:
    explicit TablePanel(Session& session);

    QSize sizeHint() const override { return {900, fontMetrics().height() * 21}; }

private:
    struct Request;
    struct Result;

    void layOut();
    void invalidate();
    void refresh();
    static Result compute(const Request& request);
    void showResult(const Result& result);
    void followSelection();
    /// What the user has given the inputs.
    std::map<ValueId, Shape> inputShapes() const;

    void fillColourMenu();
    /// The key of a cost or of a run's measure; empty for op families.
    void colourBy(const QString& key);

    SheetView* m_ops;
    SheetView* m_nodes;
    QueryBox* m_filter;
    QLabel* m_totals;
    QLabel* m_notes;
    QLabel* m_nothing;
    QMenu* m_colours;
    JobLane m_lane;
    bool m_isStale = true;

    /// What the tables show, and the stage and shapes that the costs are of.
    std::shared_ptr<const std::vector<NodeId>> m_nodeIds;
    std::shared_ptr<const Costs> m_costs;
    std::weak_ptr<const Stage> m_costedStage;
    std::map<ValueId, Shape> m_costedShapes;
    /// The cost by which the graph is, or is about to be, coloured.
    QString m_colourKey;
};

} // namespace opscope
