#include "views/common/job_lane.h"

#include "core/base/error.h"

namespace opscope {

JobLane::JobLane(Policy policy) : m_policy(policy)
{
    m_thread.setMaxThreadCount(1);
}

JobLane::~JobLane()
{
    if (m_policy == Policy::Replace)
        dropJobs();
    m_thread.waitForDone();
}

void JobLane::start(const QString& title, std::function<Completion()> work)
{
    if (m_policy == Policy::Replace)
        dropJobs();
    const auto job = std::make_shared<Job>();
    job->title = title;
    m_jobs.push_back(job);
    m_thread.start([this, job, work = std::move(work)] {
        QMetaObject::invokeMethod(
            this, [this, job, completion = attempt(*job, work)] { finish(job, completion); }, Qt::QueuedConnection);
    });
    emit busyChanged();
}

JobLane::Completion JobLane::attempt(Job& job, const std::function<Completion()>& work)
{
    const JobScope scope(&job.state);
    QString message;
    try {
        checkCancelled();
        return work();
    } catch (const Cancelled&) {
        return [] {};
    } catch (const Error& error) {
        message = QString::fromUtf8(error.what());
    } catch (const std::bad_alloc&) {
        message = tr("%1: %2").arg(job.title, tr("there is not enough memory"));
    } catch (const std::exception& error) {
        message = tr("Internal error: %1").arg(QString::fromUtf8(error.what()));
    }
    return [this, message] {
        emit abandoned();
        emit failed(message);
    };
}

void JobLane::finish(const std::shared_ptr<Job>& job, const Completion& completion)
{
    if (std::erase(m_jobs, job) == 0)
        return;
    completion();
    emit busyChanged();
}

void JobLane::cancel()
{
    if (!isBusy())
        return;
    dropJobs();
    emit abandoned();
    emit busyChanged();
}

void JobLane::dropJobs()
{
    for (const std::shared_ptr<Job>& job : m_jobs)
        job->state.cancelled = true;
    m_jobs.clear();
}

} // namespace opscope
