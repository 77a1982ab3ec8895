#pragma once

#include "core/ops/registry.h"

#include <QTabWidget>

namespace opscope {

class MainWindow;

/// The application's window: a MainWindow for each model, in tabs that show once there are two.
class Shell : public QTabWidget {
    Q_OBJECT

public:
    /// Every tab begins with the mappings of `registry`.
    explicit Shell(Registry registry = {});
    ~Shell() override;

    MainWindow& tab(int index) const;
    MainWindow& current() const { return tab(currentIndex()); }
    /// The current tab if it has no model, or else a new one.
    MainWindow& freeTab();

    /// Asks what to do with work that a crash left behind, if there is any.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    MainWindow& newTab();
    void closeTab(MainWindow& window);
    void dropTab(MainWindow& window);
    void showTitles();

    Registry m_registry;
    /// Tabs whose unsaved work the user has let go while quitting.
    QList<MainWindow*> m_released;
};

} // namespace opscope
