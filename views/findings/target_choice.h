#pragma once

#include "core/analysis/findings.h"
#include "views/common/job_lane.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace opscope {

class Session;
struct Stage;

/// Lets the user choose a runtime or a compiler, finds what that would refuse of each stage, and colours those nodes.
class TargetChoice : public QWidget {
    Q_OBJECT

public:
    explicit TargetChoice(Session& session);

    /// A built-in name or a file.
    void choose(const QString& target);
    /// Of the present stage; empty while they are being found.
    std::vector<Finding> findings() const;

signals:
    void changed();

private:
    void check();

    Session& m_session;
    QComboBox* m_targets;
    QLabel* m_note;
    std::weak_ptr<const Stage> m_checked;
    std::vector<Finding> m_findings;
    JobLane m_lane;
};

} // namespace opscope
