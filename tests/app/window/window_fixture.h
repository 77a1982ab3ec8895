#pragma once

#include "app/window/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace opscope::test {

/// The base of tests that drive the real window. Each test function gets a new window, settings and folder.
class WindowFixture : public QObject {
    Q_OBJECT

protected:
    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->document(); }
    const SessionState& state() { return document().state(); }
    /// In the test's folder.
    QString filePath(const QString& name) const { return m_folder->filePath(name); }
    std::string path(const QString& name) const { return filePath(name).toStdString(); }

    template <class T>
    T* child(const QString& name)
    {
        T* found = m_window->findChild<T*>(name);
        if (!found)
            qFatal("the window has no %s", qPrintable(name));
        return found;
    }

    /// Waits for all background work, as each of the functions below does after acting.
    void settle();
    void click(QWidget* widget, QPoint point = {});
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Triggers the action of this object name, which must be enabled.
    void trigger(const QString& action);
    void open(const Model& model);
    void openText(const std::string& graphDef);

protected slots:
    void init();
    void cleanup() { m_window.reset(); }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace opscope::test
