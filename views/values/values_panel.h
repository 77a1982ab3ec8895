#pragma once

#include "views/panel.h"

class QLabel;
class QToolBar;
class QTreeView;

namespace opscope {

class PinBar;
class PortsModel;
class TensorViewer;
class VisitPicker;
struct Evaluation;
struct PortValue;

/// Evaluates the selection, and shows its inputs and outputs in a tensor viewer.
class ValuesPanel : public Panel {
    Q_OBJECT

public:
    explicit ValuesPanel(Session& session);

private:
    QToolBar* makeBar();
    const Evaluation* evaluation() const;
    const PortValue* currentValue() const;
    /// The value on show or, if there is none, the selection's first output.
    ValueId overriddenValue() const;
    /// The iteration or call on show; empty for a node that runs once.
    QString surroundings() const;
    void askOverride();
    void goToSource();
    void takeEvaluation();
    void showValue();
    void showOverrides();
    QString statusText() const;

    PortsModel* m_ports;
    QLabel* m_overrides;
    QLabel* m_status;
    VisitPicker* m_visits;
    QLabel* m_problem;
    QLabel* m_verdict;
    QTreeView* m_portList;
    TensorViewer* m_viewer;
    PinBar* m_pins;
    /// Whose place in a recorded run is on show.
    NodeId m_shownNode = NodeId::None;
    QAction* m_pin = nullptr;
    QAction* m_override = nullptr;
    QAction* m_goToCulprit = nullptr;
};

} // namespace opscope
