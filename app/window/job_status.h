#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace opscope {

class Session;

/// Shows the progress of the first busy lane, with a button that cancels it. Short jobs never show.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(Session& session);

private:
    void showProgress();

    Session& m_session;
    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_clock;
};

} // namespace opscope
