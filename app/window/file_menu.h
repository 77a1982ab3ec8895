#pragma once

#include <QMenu>

#include <functional>

namespace opscope {

class GraphPage;
class MainWindow;

/// Opening, saving and exporting, with the dialogs that ask for the files.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(MainWindow& window, GraphPage& graph);

    QAction* exportAction() const { return m_export; }
    void browse();
    /// Asks whether to save the unsaved work. Calls `then` once it is saved, or if the user lets it go.
    void askAboutWork(const std::function<void()>& then);

private:
    void addOpening();
    void browseFolder();
    void save(bool asksForName, const std::function<void()>& then = {});
    QString modelPath() const;
    void enableActions();

    MainWindow& m_window;
    QAction* m_reload = nullptr;
    QAction* m_export = nullptr;
    QList<QAction*> m_modelActions;
};

} // namespace opscope
