#pragma once

#include "views/common/job_lane.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace opscope {

class RowsModel;
class Session;
class TensorViewer;
struct ComparisonReport;
struct PairEnd;

/// What there is to know of one pair: its errors, the attributes and weights behind it, and both tensors.
class PairPage : public QWidget {
    Q_OBJECT

public:
    explicit PairPage(Session& session);

    void showPair(const std::shared_ptr<const ComparisonReport>& report, size_t pair);
    /// A tensor of one side that has no partner.
    void showUnpaired(const std::shared_ptr<const ComparisonReport>& report, size_t side, const PairEnd& end);
    /// Drops all that it shows.
    void showText(const QString& title, const QString& text);

private:
    /// A failure is told in the page.
    void load(const std::function<JobLane::Completion()>& work);
    void fitDetails();

    QLabel* m_title;
    QLabel* m_text;
    RowsModel* m_details;
    QTreeView* m_detailsView;
    TensorViewer* m_tensors;
    JobLane m_lane;
};

} // namespace opscope
