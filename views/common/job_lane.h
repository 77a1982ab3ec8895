#pragma once

#include "core/base/job.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace opscope {

/// The one way in which the window does background work. A lane runs its jobs one at a time on a thread of its own.
/// Only immutable values cross: a job captures copies, and returns what to do with its result on the GUI thread.
class JobLane : public QObject {
    Q_OBJECT

public:
    using Completion = std::function<void()>;

    /// What a new job does to the earlier ones.
    enum class Policy : uint8_t { Replace, Queue };

    explicit JobLane(Policy policy = Policy::Replace);
    /// Cancels what may be replaced, and waits for the thread.
    ~JobLane() override;

    /// The completion of a job that was cancelled or replaced is never called, even if the job had finished.
    void start(const QString& title, std::function<Completion()> work);
    void cancel();

    bool isBusy() const { return !m_jobs.empty(); }
    /// Of the oldest job; the lane must be busy.
    QString title() const { return m_jobs.front()->title; }
    const JobState& progress() const { return m_jobs.front()->state; }

signals:
    void busyChanged();
    /// A job threw.
    void failed(const QString& message);
    /// A job ended without its completion, because it threw or cancel() was called.
    void abandoned();

private:
    struct Job {
        QString title;
        JobState state;
    };

    Completion attempt(Job& job, const std::function<Completion()>& work);
    void finish(const std::shared_ptr<Job>& job, const Completion& completion);
    void dropJobs();

    Policy m_policy;
    std::vector<std::shared_ptr<Job>> m_jobs;
    QThreadPool m_thread;
};

} // namespace opscope
