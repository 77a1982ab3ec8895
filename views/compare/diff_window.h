#pragma once

#include "core/compare/diff/model_diff.h"
#include "views/common/job_lane.h"
#include "views/session.h"

#include <QMainWindow>

#include <array>

class QLabel;

namespace opscope {

class ComparedGraph;
class SheetView;
class TensorViewer;

/// The session's model, as it was opened, beside another, with what has changed from the one to the other. It must not
/// outlive the session.
class DiffWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `open` runs on a worker.
    DiffWindow(Session& session, const QString& title, const QString& otherTitle, std::function<Model()> open,
               QWidget* parent);

private:
    struct Report {
        ModelDiff diff;
        std::array<std::shared_ptr<const Stage>, 2> stages;
    };

    void showSheet();
    void showChange(size_t index);
    void followSelection(size_t side, const Selection& selection);

    QLabel* m_headline;
    std::array<ComparedGraph*, 2> m_graphs;
    SheetView* m_changes;
    QWidget* m_detail;
    QLabel* m_message;
    TensorViewer* m_weights;
    std::shared_ptr<const Report> m_report;
    JobLane m_lane;
};

} // namespace opscope
