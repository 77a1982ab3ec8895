#pragma once

#include "views/panel.h"

class QLabel;
class QTableView;
class QTreeView;

namespace opscope {

class PortsModel;
class TensorModel;

/// Evaluates the selection, and shows its inputs and outputs with their statistics and elements.
class ValuesPanel : public Panel {
    Q_OBJECT

public:
    explicit ValuesPanel(Session& session);

private:
    void takeEvaluation();
    void showValue(const QModelIndex& index);
    QString statusText() const;
    void copyCells();
    void save();

    PortsModel* m_ports;
    TensorModel* m_tensor;
    QLabel* m_status;
    QLabel* m_problem;
    QTreeView* m_portList;
    QLabel* m_statistics;
    QTableView* m_table;
    QAction* m_follow;
    QAction* m_save;
    QAction* m_goToCulprit;
};

} // namespace opscope
