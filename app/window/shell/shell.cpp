#include "app/window/shell/shell.h"

#include "app/window/file_menu.h"
#include "app/window/main_window.h"
#include "app/window/model_location.h"
#include "app/window/workspace/workspace_file.h"
#include "app/window/workspace/workspace_keeper.h"
#include "core/base/error.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/steps/conversion_control.h"

#include <QCloseEvent>
#include <QDateTime>
#include <QFile>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace opscope {
namespace {

constexpr const char* geometryKey = "window/geometry";

/// The model that a recovery file is for, and when it was written.
QString describeCopy(const QString& path)
{
    QString name = QFileInfo(path).fileName();
    try {
        name = modelTitle(readWorkspace(path).model);
    } catch (const Error&) {
        // Recovering it says why.
    }
    return lineText(name.toStdString()) + " · " +
           QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
}

} // namespace

Shell::Shell(Registry registry) : m_registry(std::move(registry))
{
    setWindowIcon(themedIcon("opscope"));
    setDocumentMode(true);
    setMovable(true);
    setTabsClosable(true);
    setTabBarAutoHide(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setAccessibleName(tr("Open models"));
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(tab(index)); });
    connect(this, &QTabWidget::currentChanged, this, &Shell::showTitles);
    newTab();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1500, 950).boundedTo(screen()->availableSize()));
}

Shell::~Shell()
{
    // The tabs go after this part of the object has.
    disconnect(this, nullptr, this, nullptr);
}

MainWindow& Shell::tab(int index) const
{
    return *static_cast<MainWindow*>(widget(index));
}

MainWindow& Shell::freeTab()
{
    return current().isFree() ? current() : newTab();
}

MainWindow& Shell::newTab()
{
    auto* window = new MainWindow([this]() -> MainWindow& { return freeTab(); });
    window->document().conversion().setRegistry(m_registry);
    connect(window, &QWidget::windowTitleChanged, this, &Shell::showTitles);
    connect(&window->keeper(), &WorkspaceKeeper::changed, this, &Shell::showTitles);
    connect(window, &MainWindow::newTabWanted, this, [this] { newTab(); });
    connect(window, &MainWindow::closeWanted, this, [this, window] { closeTab(*window); });
    connect(window, &MainWindow::quitWanted, this, &QWidget::close);
    connect(window, &MainWindow::otherTabWanted, this,
            [this](int offset) { setCurrentIndex((currentIndex() + count() + offset) % count()); });
    setCurrentIndex(addTab(window, {}));
    showTitles();
    return *window;
}

void Shell::closeTab(MainWindow& window)
{
    if (window.keeper().hasUnsavedWork()) {
        setCurrentWidget(&window);
        window.fileMenu().askAboutWork([this, &window] { dropTab(window); });
    } else {
        dropTab(window);
    }
}

void Shell::dropTab(MainWindow& window)
{
    window.saveLayout();
    if (count() == 1)
        newTab();
    removeTab(indexOf(&window));
    window.deleteLater();
}

void Shell::closeEvent(QCloseEvent* event)
{
    const QList<MainWindow*> released = std::exchange(m_released, {});
    for (int i = 0; i < count(); ++i) {
        if (MainWindow* window = &tab(i); window->keeper().hasUnsavedWork() && !released.contains(window)) {
            event->ignore();
            setCurrentIndex(i);
            window->fileMenu().askAboutWork([this, window, released] {
                m_released = released + QList{window};
                close();
            });
            return;
        }
    }
    current().saveLayout();
    QSettings().setValue(geometryKey, saveGeometry());
}

void Shell::showTitles()
{
    for (int i = 0; i < count(); ++i) {
        QString title = tab(i).title().isEmpty() ? tr("New Tab") : tab(i).title();
        if (tab(i).keeper().hasUnsavedWork())
            title += " •";
        if (i == currentIndex())
            setWindowTitle(tab(i).title().isEmpty() ? "opscope" : tr("%1 – opscope").arg(title));
        setTabText(i, title.replace('&', "&&"));
        const auto& model = tab(i).document().state().original;
        setTabToolTip(i, model ? toolTipText(QString::fromStdString(model->info().path)) : QString());
    }
}

void Shell::offerRecovery()
{
    const QStringList paths = RecoveryFile::leftBehind();
    if (paths.isEmpty())
        return;
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Recover Unsaved Work"),
                        tr("opscope ended before your work was saved. Open it again?"), QMessageBox::Discard, this);
    QStringList names;
    std::ranges::transform(paths, std::back_inserter(names), describeCopy);
    box->setTextFormat(Qt::PlainText);
    box->setText(box->text() + "\n\n" + names.join('\n'));
    box->setObjectName("recovery");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setEscapeButton(box->addButton(tr("&Later"), QMessageBox::RejectRole));
    box->setDefaultButton(box->addButton(tr("&Recover"), QMessageBox::AcceptRole));
    connect(box, &QMessageBox::buttonClicked, this, [this, box, paths](QAbstractButton* button) {
        for (const QString& path : paths) {
            if (box->buttonRole(button) == QMessageBox::AcceptRole)
                freeTab().keeper().recover(path);
            else if (box->buttonRole(button) == QMessageBox::DestructiveRole)
                QFile::remove(path);
        }
    });
    box->open();
}

} // namespace opscope
