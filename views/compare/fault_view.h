#pragma once

#include <QWidget>

#include <array>

class QLabel;

namespace opscope {

class ComparedGraph;
class Session;
struct ComparisonReport;

/// What a runtime said when it failed, its graph without and with the guilty optimiser, and the line that cures it.
class FaultView : public QWidget {
    Q_OBJECT

public:
    explicit FaultView(Session& session);

    /// Returns whether there is anything to show. It may be null.
    bool setReport(const ComparisonReport* report);

private:
    QLabel* m_failure;
    QWidget* m_remedyRow;
    QLabel* m_remedy;
    std::array<ComparedGraph*, 2> m_graphs;
};

} // namespace opscope
