#pragma once

#include "views/session.h"

#include <QSplitter>

class QLabel;

namespace opscope {

class ChartView;
class SheetView;
struct Study;

/// A study's ranking beside its evidence. It follows the session's selection, and leads it.
class StudyView : public QSplitter {
    Q_OBJECT

public:
    explicit StudyView(Session& session);

    /// It may be null.
    void setStudy(std::shared_ptr<const Study> study, double maxError);
    /// The costs, for the nodes of the present stage. There must be a study.
    std::shared_ptr<const Measure> costs() const;

private:
    /// That which a node of any stage is, or else the costliest that has an origin in common with it.
    std::optional<size_t> layerOf(const Node& node) const;
    void fillSheets();
    void showLayer(std::optional<size_t> layer);
    void choose(size_t layer);

    Session& m_session;
    std::shared_ptr<const Study> m_study;
    std::optional<size_t> m_shown;
    std::unordered_multimap<NodeId, size_t> m_byOrigin;
    SheetView* m_layers;
    SheetView* m_outputs;
    QLabel* m_why;
    ChartView* m_histogram;
    ChartView* m_channels;
    ChartView* m_costs;
    ChartView* m_ratios;
    ChartView* m_curve;
};

} // namespace opscope
