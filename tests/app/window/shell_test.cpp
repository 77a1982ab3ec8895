// The habits of a desktop program: tabs, closing, the command palette, names for screen readers, languages.

#include "app/window/main_window.h"
#include "app/window/shell/shell.h"
#include "app/window/workspace/workspace_keeper.h"
#include "importers/files.h"
#include "tests/support/paths.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

using namespace opscope;

class ShellTest : public QObject {
    Q_OBJECT

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Shell> m_shell;

    void settle()
    {
        const auto isIdle = [this] {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return std::ranges::none_of(m_shell->findChildren<MainWindow*>(),
                                        [](MainWindow* tab) { return tab->document().isBusy(); });
        };
        QVERIFY(QTest::qWaitFor([&] { return isIdle() && isIdle(); }, 120'000));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        m_shell->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_shell.get()));
        QTest::keyClick(m_shell.get(), key, modifiers);
        settle();
    }

    void openSample(const QString& file)
    {
        m_shell->current().openSample(file);
        settle();
    }

    void makeWork()
    {
        m_shell->current().document().run().useSamples(5, false);
        settle();
    }

    void answer(QMessageBox::StandardButton button)
    {
        auto* box = m_shell->findChild<QMessageBox*>();
        QVERIFY(box);
        box->button(button)->click();
        settle();
    }

    size_t position(int tab) { return m_shell->tab(tab).document().state().stage->position; }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QCoreApplication::setOrganizationName("opscope-test");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder->path());
        qputenv("XDG_DATA_HOME", m_folder->path().toUtf8());
        m_shell = std::make_unique<Shell>();
        m_shell->resize(1500, 1000);
        m_shell->show();
    }

    void cleanup() { m_shell.reset(); }

    void noEmptyTabBarLiesOverThePanels()
    {
        openSample("guarded_classifier.pbtxt");
        const MainWindow& tab = m_shell->current();
        const auto bars = tab.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
        QVERIFY(std::ranges::count(bars, 0, &QTabBar::count) > 0);
        // Whether Qt leaves a spare bar inside the window varies from run to run.
        for (QTabBar* bar : bars) {
            if (bar->count() == 0)
                bar->move(tab.rect().center());
        }
        // The first opens a dock, and the second gives it a neighbour, for which a bar must come back.
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_F8), Qt::CTRL | Qt::Key_T}) {
            press(keys.key(), keys.keyboardModifiers());
            for (const QTabBar* bar : bars)
                QTRY_COMPARE(bar->geometry().intersects(tab.rect()), bar->count() > 1);
        }
    }

    void aPanelOpensInFrontOfItsNeighbours()
    {
        openSample("guarded_classifier.pbtxt");
        press(Qt::Key_F8);
        press(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY(!m_shell->findChild<QDockWidget*>("table")->visibleRegion().isEmpty());
    }

    void eachModelGetsATabAndTheKeysGoToTheFrontOne()
    {
        openSample("guarded_classifier.pbtxt");
        QVERIFY(!m_shell->tabBar()->isVisible());
        openSample("old_convolution.onnxtxt");
        QCOMPARE(m_shell->count(), 2);
        QCOMPARE(m_shell->windowTitle(), "old_convolution.onnxtxt – opscope");
        press(Qt::Key_F8);
        QVERIFY(position(0) == 0 && position(1) == 1);
        press(Qt::Key_PageDown, Qt::ControlModifier);
        press(Qt::Key_F8);
        press(Qt::Key_F8);
        QVERIFY(position(0) == 2 && position(1) == 1);

        press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(m_shell->current().title(), "old_convolution.onnxtxt");
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(m_shell->count() == 1 && m_shell->current().isFree());
    }

    void droppedModelsOpenSideBySide()
    {
        QMimeData data;
        QList<QUrl> urls;
        for (const char* name : {"R&D ü.pbtxt", "b.pbtxt"}) {
            QVERIFY(QFile::copy(QString::fromStdString(test::sourcePath("tests/data/version_1/model.pbtxt")),
                                m_folder->filePath(name)));
            urls << QUrl::fromLocalFile(m_folder->filePath(name));
        }
        data.setUrls(urls);
        QDragEnterEvent enter(QPoint{200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        MainWindow* first = &m_shell->current();
        QCoreApplication::sendEvent(first, &enter);
        QCoreApplication::sendEvent(first, &drop);
        settle();
        QCOMPARE(m_shell->tabText(0) + m_shell->tabText(1), "R&&D ü.pbtxtb.pbtxt");
    }

    void aTabClosesInTheMiddleOfItsWork()
    {
        for (int events = 0; events < 12; ++events) {
            m_shell->current().openSample("branches_and_calls.pbtxt");
            Document& document = m_shell->current().document();
            for (int i = 0; i < events && document.isBusy(); ++i)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            if (document.state().stage)
                document.run().evaluate();
            emit m_shell->current().closeWanted();
            settle();
            QVERIFY(m_shell->count() == 1 && m_shell->current().isFree());
        }
    }

    void closingAsksAboutUnsavedWork()
    {
        openSample("foreign_op.onnxtxt");
        makeWork();
        openSample("old_convolution.onnxtxt");
        makeWork();
        QVERIFY(m_shell->tabText(0).endsWith("•"));

        QVERIFY(!m_shell->close());
        answer(QMessageBox::Discard);
        answer(QMessageBox::Cancel);
        QVERIFY(m_shell->isVisible() && m_shell->count() == 2);

        // Having let one tab go and then cancelled does not count next time.
        QVERIFY(!m_shell->close());
        QCOMPARE(m_shell->currentIndex(), 0);
        answer(QMessageBox::Save);
        auto* dialog = m_shell->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>()->setText(m_folder->filePath("first"));
        static_cast<QDialog*>(dialog)->accept();
        settle();
        QVERIFY(QFile::exists(m_folder->filePath("first.opscope")));
        answer(QMessageBox::Discard);
        QVERIFY(!m_shell->isVisible());
    }

    void workLeftByACrashIsOffered()
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        folder.mkpath(".");
        writeFileAtomically(
            folder.filePath("a.opscope").toStdString(),
            R"({"format": "opscope-workspace", "version": 1, "model": {"sample": "foreign_op.onnxtxt"}, "seed": 3})");
        m_shell->offerRecovery();
        m_shell->findChild<QMessageBox*>()->defaultButton()->click();
        settle();
        QCOMPARE(m_shell->current().document().run().state().inputs.seed(), 3);
        QVERIFY(m_shell->current().keeper().hasUnsavedWork());
    }

    void thePaletteGivesACommand()
    {
        openSample("old_convolution.onnxtxt");
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* words = m_shell->findChild<QLineEdit*>("command-words");
        QTest::keyClicks(words, "convert end");
        QTest::keyClick(words, Qt::Key_Return);
        settle();
        QCOMPARE(position(0), m_shell->current().document().conversion().state().history->steps.size());
    }

    void noTwoCommandsShareAKey()
    {
        openSample("old_convolution.onnxtxt");
        press(Qt::Key_F1);
        const auto* rows = m_shell->findChild<QTreeWidget*>("commands");
        QMap<QString, QString> commands;
        for (int i = 0; i < rows->topLevelItemCount(); ++i) {
            const QTreeWidgetItem& row = *rows->topLevelItem(i);
            QCOMPARE(commands.value(row.text(2), row.text(0)), row.text(0));
            commands[row.text(2)] = row.text(0);
        }
        QCOMPARE(commands["Ctrl+S"], "Save Workspace");
    }

    void whateverTakesTheFocusHasAName()
    {
        openSample("guarded_classifier.pbtxt");
        QStringList nameless;
        for (QWidget* widget : m_shell->current().findChildren<QWidget*>()) {
            const QWidget* parent = widget->parentWidget();
            const bool isPart = widget->focusProxy() || qobject_cast<QTabBar*>(widget) ||
                                qobject_cast<const QTabBar*>(parent) || widget->window() != m_shell.get() ||
                                widget->objectName().startsWith("qt_") || qobject_cast<const QComboBox*>(parent);
            if ((widget->focusPolicy() & Qt::TabFocus) && !isPart &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QString("%1 %2 in %3")
                                .arg(widget->metaObject()->className(), widget->objectName(),
                                     parent->metaObject()->className());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
