#pragma once

#include "views/session.h"

#include <QWidget>

namespace opscope {

/// A dockable part of the window. It follows the session, and meets other panels only there.
/// Its actions() go into the window's menus, so that their shortcuts work everywhere.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Session& session) : m_session(session) {}

    /// For the window to call. Unlike isVisible(), it is false behind another tab.
    void setOnShow(bool isOnShow);

signals:
    /// It can now be seen, and should catch up on the work that it left undone.
    void cameIntoView();
    /// The panel has something new to show, and should come to the front.
    void attentionWanted();

protected:
    Session& session() const { return m_session; }
    const SessionState& state() const { return m_session.state(); }
    bool isOnShow() const { return m_isOnShow; }

private:
    Session& m_session;
    bool m_isOnShow = false;
};

/// A panel, and its place in the first layout. Panels with one place share it as tabs.
struct PanelEntry {
    /// Those at the Bottom, under all others, are closed at first.
    enum class Place : uint8_t { UpperLeft, LowerLeft, UpperRight, LowerRight, Bottom };
    /// The menu that lists its actions.
    enum class Menu : uint8_t { View, Convert, Run };

    QString name;
    QString title;
    Place place;
    Menu menu;
    Panel* panel;
};

/// Makes every panel. The caller owns them.
std::vector<PanelEntry> makePanels(Session& session);

} // namespace opscope
