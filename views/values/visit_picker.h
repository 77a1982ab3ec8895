#pragma once

#include "views/run/evaluation.h"

#include <QWidget>

class QSlider;
class QSpinBox;

namespace opscope {

/// Picks one of the times that a node ran. Hidden for a node that ran once.
class VisitPicker : public QWidget {
    Q_OBJECT

public:
    VisitPicker();

    /// May be null.
    void setEvaluation(const Evaluation* evaluation);

signals:
    /// With the number of that place in the recorded run.
    void visitChosen(qint64 number);

private:
    QSpinBox* m_number;
    QSlider* m_slider;
    Ints m_visits;
    bool m_isFollowing = false;
};

} // namespace opscope
