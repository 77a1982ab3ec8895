#pragma once

#include "views/panel.h"

class QComboBox;
class QLabel;
class QToolBar;
class QTreeView;

namespace opscope {

class Debugger;
class PlacesModel;

/// Runs the whole model: stepping, breakpoints, the searches for NaNs and infinities, and colours by what a run
/// measures.
class RunPanel : public Panel {
    Q_OBJECT

public:
    explicit RunPanel(Session& session);

private:
    /// An action that brings the panel to the front.
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& run);
    QToolBar* makeStepBar();
    QToolBar* makeSearchBar();
    QWidget* makeColourChoice();
    void applyColouring();
    void refresh();
    QString statusText() const;
    QString searchText() const;
    void askMemoryLimit();

    Debugger& m_debugger;
    PlacesModel* m_places;
    QTreeView* m_list;
    QLabel* m_status;
    QComboBox* m_colours;
    QAction* m_stepBack = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_breakpoint = nullptr;
    QAction* m_clearBreakpoints = nullptr;
    QAction* m_nextOrigin = nullptr;
    /// The origin that was last on show, from which the search goes on.
    size_t m_lastOrigin = 0;
    bool m_isRefreshing = false;
};

} // namespace opscope
