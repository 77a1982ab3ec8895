#pragma once

#include "core/ir/model.h"
#include "views/values/tensor_viewer.h"

namespace opscope {

/// Holds up to two values, whatever becomes of the selection, the step and the model, and shows their difference.
class PinBar : public QWidget {
    Q_OBJECT

public:
    explicit PinBar(Session& session);

    /// `value` is one of the present step, and `where` names its iteration or call, if any.
    /// The first pin stays; a later one replaces the second.
    void pin(ValueId value, const Data& data, const QString& where);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pin {
        std::shared_ptr<const Value> value;
        TensorViewer::Face face;
    };

    void refresh();
    /// Shortens the titles to the room that there is.
    void showNames();
    void showDifference();

    Session& m_session;
    std::vector<Pin> m_pins;
    QLabel* m_names;
    QAction* m_show;
    JobLane m_lane;
};

} // namespace opscope
