#pragma once

#include "core/ir/model.h"
#include "views/session.h"

#include <QWidget>

class QGridLayout;
class QSpinBox;

namespace opscope {

/// A size for each open dimension of the model's inputs, which every sample and constant that has it follows.
class DimensionsForm : public QWidget {
    Q_OBJECT

public:
    explicit DimensionsForm(Session& session);

private:
    void refresh();
    QSpinBox* addDimension(const std::string& name);

    Session& m_session;
    /// Whose dimensions have the boxes.
    std::weak_ptr<const Model> m_model;
    QGridLayout* m_grid;
    std::map<std::string, QSpinBox*> m_boxes;
};

} // namespace opscope
