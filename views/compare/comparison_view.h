#pragma once

#include "views/selection.h"

#include <QSplitter>

#include <array>
#include <memory>
#include <optional>

namespace opscope {

class ComparedGraph;
class ChartView;
class PairLists;
class PairPage;
class Session;
struct ComparisonReport;

/// The graphs, the plot, the lists and the page of one comparison, which all follow one current pair.
class ComparisonView : public QSplitter {
    Q_OBJECT

public:
    explicit ComparisonView(Session& session);

    /// Goes to the first difference or, if there is none, to the largest own error. It may be null.
    void setReport(std::shared_ptr<const ComparisonReport> report);
    const std::shared_ptr<const ComparisonReport>& report() const { return m_report; }

    std::optional<size_t> currentPair() const { return m_current; }
    void showPair(size_t pair);
    /// The nearest pair that differs, after the current one or before it.
    std::optional<size_t> nextDifference(bool isForward) const;

signals:
    void currentChanged();

private:
    void setCurrent(std::optional<size_t> pair);
    void showSelection(size_t side, const Selection& selection);
    void showUnpaired(size_t side, size_t index);

    std::shared_ptr<const ComparisonReport> m_report;
    std::optional<size_t> m_current;
    std::array<ComparedGraph*, 2> m_graphs;
    ChartView* m_plot;
    PairLists* m_lists;
    PairPage* m_page;
};

} // namespace opscope
