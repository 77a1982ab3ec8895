#pragma once

#include "views/session.h"

class QMenu;

namespace opscope {

class EditDialog;
struct EditSubject;

/// The part of the Edit menu that changes how the graph is wired, and what an edge does when it is dragged to a node.
class SurgeryActions : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to both menus.
    SurgeryActions(Session& session, QMenu* menu, QMenu* context);

private:
    const Stage& stage() const { return *m_session.state().stage; }
    const Model& model() const { return stage().model; }
    void updateActions();

    void wire(const Selection& dragged, const Selection& target, QPoint onScreen);
    void insert();
    void remove();
    void replace();
    void markInput();
    void changeType();
    void changeLayout();
    void changeControl(bool adds);

    Session& m_session;
    QWidget* m_window;
    /// Each with what it needs.
    std::vector<std::pair<QAction*, std::function<bool()>>> m_actions;
};

/// The selected value, or the selected node's first result.
ValueId selectedValueOf(const Session& session);

/// Opens a dialog for an edit of the selection, which closes if that changes. `subjectOf` is asked when the edit is
/// made.
EditDialog* openEditDialog(Session& session, QWidget* window, const QString& title, const QString& label,
                           std::function<EditSubject()> subjectOf = {});

} // namespace opscope
