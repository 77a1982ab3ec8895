#pragma once

#include "app/window/document.h"
#include "views/panel.h"

#include <QMainWindow>

class QStackedWidget;

namespace opscope {

class FileMenu;
class GraphPage;
class MappingsDialog;
class MessageBar;
class WorkspaceKeeper;

/// Puts the graph, the panels and the menus around one document. The Shell shows it as a tab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `freeTab` gives the window in which to open something. Without it, that is this one.
    explicit MainWindow(std::function<MainWindow&()> freeTab = {});
    ~MainWindow() override;

    Document& document() { return m_document; }
    WorkspaceKeeper& keeper() { return *m_keeper; }
    FileMenu& fileMenu() { return *m_fileMenu; }

    /// The model's; empty while there is none.
    QString title() const;
    /// Whether it has no model, and none is on its way.
    bool isFree() const { return !m_document.state().original && !m_document.isBusy(); }

    /// A model or a workspace.
    void open(const QString& path, const OpenOptions& options = {});
    void openSample(const QString& file);
    void reload();
    /// Has later tabs begin with the present arrangement of panels.
    void saveLayout() const;

signals:
    void newTabWanted();
    void closeWanted();
    void quitWanted();
    void otherTabWanted(int offset);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    MainWindow& freeTab() { return m_freeTab ? m_freeTab() : *this; }
    void makePages();
    void makeDocks();
    void makeMenus();
    void makeWindowMenu();
    void makeHelpMenu();
    void hideRepeatedTitles();
    void parkEmptyTabBars();
    void arrangeDocks();
    void showModel();
    MappingsDialog* editMappings();

    std::function<MainWindow&()> m_freeTab;
    Document m_document;
    std::vector<PanelEntry> m_panels;
    GraphPage* m_graph;
    std::unique_ptr<WorkspaceKeeper> m_keeper;
    FileMenu* m_fileMenu;
    QList<QDockWidget*> m_docks;
    /// Floating panels, while another tab is in front.
    QList<QDockWidget*> m_putAway;
    QStackedWidget* m_pages = nullptr;
    MessageBar* m_messages = nullptr;
    /// Menus and actions that need a model.
    QList<QAction*> m_modelActions;
};

} // namespace opscope
