#pragma once

#include "views/common/job_lane.h"
#include "views/runtimes/node_numbers.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace opscope {

class Session;
class SheetView;

/// Lists numbers for the nodes of the present step, and colours the graph by them. It deletes itself when it is closed,
/// as it is when the step changes.
class NumbersDialog : public QDialog {
    Q_OBJECT

public:
    /// `make` runs on a worker.
    NumbersDialog(Session& session, const QString& title, std::function<NodeNumbers(const Model&)> make,
                  QWidget* parent);

private:
    void showNumbers(NodeNumbers numbers);

    Session& m_session;
    NodeNumbers m_numbers;
    QLabel* m_summary;
    QComboBox* m_colours;
    SheetView* m_table;
    JobLane m_lane;
};

} // namespace opscope
