#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace opscope {

class JobLane;

/// Shows the progress of the first busy lane, with a button that cancels it. Short jobs never show.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(std::vector<JobLane*> lanes);

private:
    JobLane* busyLane() const;
    void showProgress();

    std::vector<JobLane*> m_lanes;
    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_clock;
};

} // namespace opscope
