#pragma once

#include "core/session/reduction.h"
#include "views/common/job_lane.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace opscope {

class ComparedGraph;
class Session;
struct Stage;

/// Reduces the present step while the user watches, and saves the best so far. It deletes itself when it is closed.
class ReductionDialog : public QDialog {
    Q_OBJECT

public:
    ReductionDialog(Session& session, const ReductionJudge& judge, QWidget* parent);

    void save(const QString& folder);

private:
    void showBest(const Reduction& best, const std::shared_ptr<const Stage>& stage);
    void updateState();

    Session& m_session;
    std::optional<Reduction> m_best;
    QString m_problem;
    QLabel* m_headline;
    QLabel* m_symptom;
    ComparedGraph* m_graph;
    QCheckBox* m_random;
    QPushButton* m_stop;
    QPushButton* m_save;
    JobLane m_lane;
};

} // namespace opscope
