#include "app/window/job_status.h"

#include "views/common/job_lane.h"
#include "views/session.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace opscope {

JobStatus::JobStatus(Session& session) : m_session(session), m_title(new QLabel), m_bar(new QProgressBar)
{
    m_title->setTextFormat(Qt::PlainText);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 10);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (JobLane* lane = m_session.busyLane())
            lane->cancel();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    m_clock.setInterval(150);
    connect(&m_clock, &QTimer::timeout, this, &JobStatus::showProgress);
    connect(&session, &Session::busyChanged, this, [this] {
        if (!m_session.busyLane())
            showProgress();
        else if (!m_clock.isActive())
            m_clock.start();
    });
}

void JobStatus::showProgress()
{
    const JobLane* lane = m_session.busyLane();
    setVisible(lane != nullptr);
    if (!lane) {
        m_clock.stop();
        return;
    }
    constexpr int64_t steps = 1000;
    const int64_t total = lane->progress().total;
    m_title->setText(tr("%1…").arg(fontMetrics().elidedText(lane->title(), Qt::ElideMiddle, 360)));
    m_bar->setRange(0, total > 0 ? steps : 0);
    m_bar->setValue(total > 0 ? static_cast<int>(std::min(lane->progress().done * steps / total, steps)) : 0);
}

} // namespace opscope
