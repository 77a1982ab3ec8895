#pragma once

#include "app/window/document.h"
#include "views/panel.h"

#include <QMainWindow>

class QStackedWidget;

namespace opscope {

class GraphPage;
class MappingsDialog;
class MessageBar;

/// Puts the graph, the panels and the menus around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makePages();
    void makeDocks();
    void makeMenus();
    /// Returns the action that exports ONNX.
    QAction* makeFileMenu();
    void hideRepeatedTitles();
    void arrangeDocks();
    void showModel();

    void browse();
    void browseFolder();
    void openSample(const QString& file);
    void exportOnnx();
    /// A file beside the model, named after it.
    QString suggestedPath(const QString& ending) const;
    MappingsDialog* editMappings();
    void showAbout();

    Document m_document;
    std::vector<PanelEntry> m_panels;
    QList<QDockWidget*> m_docks;
    QStackedWidget* m_pages = nullptr;
    GraphPage* m_graph = nullptr;
    MessageBar* m_messages = nullptr;
    /// Menus and actions that need a model.
    QList<QAction*> m_modelActions;
};

} // namespace opscope
