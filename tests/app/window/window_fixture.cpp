#include "tests/app/window/window_fixture.h"

#include "importers/files.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QSettings>

namespace opscope::test {

void WindowFixture::init()
{
    m_folder = std::make_unique<QTemporaryDir>();
    QCoreApplication::setOrganizationName("opscope-test");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder->path());
    qputenv("XDG_DATA_HOME", m_folder->path().toUtf8());
    m_window = std::make_unique<MainWindow>();
    for (QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>()) {
        if (view->model())
            new QAbstractItemModelTester(view->model(), view);
    }
    m_window->resize(1500, 1100);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowFixture::settle()
{
    // What one job's result sets off may be queued.
    do {
        QCoreApplication::processEvents();
        if (!QTest::qWaitFor([this] { return !document().isBusy(); }, 120'000))
            qFatal("the background work does not end");
        QCoreApplication::processEvents();
    } while (document().isBusy());
}

void WindowFixture::click(QWidget* widget, QPoint point)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    settle();
}

void WindowFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

void WindowFixture::trigger(const QString& action)
{
    QVERIFY2(child<QAction>(action)->isEnabled(), qPrintable(action));
    child<QAction>(action)->trigger();
    settle();
}

void WindowFixture::open(const Model& model)
{
    document().open("model", [model] { return model; });
    settle();
}

void WindowFixture::openText(const std::string& graphDef)
{
    writeFileAtomically(path("model.pbtxt"), graphDef);
    document().openFile(filePath("model.pbtxt"));
    settle();
}

} // namespace opscope::test
