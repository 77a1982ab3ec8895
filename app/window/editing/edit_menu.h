#pragma once

#include "views/common/job_lane.h"
#include "views/session.h"

#include <QMenu>

namespace opscope {

class EditDialog;
struct UserEdit;

/// The user's own edits of the selection, each of which becomes a step of the conversion; and undo and redo.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Session& session, QWidget* window);

private:
    const Model& model() const { return m_session.state().stage->model; }
    /// The selected value, or the selected node's first result.
    ValueId selectedValue() const;
    /// The selected node's attributes that can be typed, those that it leaves to their defaults included.
    std::vector<AttributeSpec> attributes() const;
    void updateActions();

    EditDialog* makeDialog(const QString& title, const QString& label);
    void submit(const QString& title, const UserEdit& edit);
    void editAttribute(const QString& first);
    void editConstant();
    void editShape();
    void rename();

    Session& m_session;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_attribute;
    QAction* m_constant;
    QAction* m_shape;
    QAction* m_rename;
    QAction* m_bypass;
    QAction* m_output;
    JobLane m_reading{JobLane::Policy::Queue};
};

} // namespace opscope
