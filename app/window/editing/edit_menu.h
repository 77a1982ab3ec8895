#pragma once

#include "app/window/editing/surgery_actions.h"
#include "views/common/job_lane.h"

#include <QMenu>

namespace opscope {

struct UserEdit;

/// The user's own edits of the selection, each of which becomes a step of the conversion; and undo and redo.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    /// Delete and Insert act only while `graph` has the focus.
    EditMenu(Session& session, QWidget* graph, QWidget* window);

private:
    const Model& model() const { return m_session.state().stage->model; }
    ValueId selectedValue() const { return selectedValueOf(m_session); }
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
