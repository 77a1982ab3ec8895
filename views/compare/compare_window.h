#pragma once

#include "core/compare/counterpart.h"
#include "views/common/job_lane.h"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabWidget;

namespace opscope {

class ComparisonView;
class FaultView;
class Session;
struct ComparisonReport;

/// Compares the session's model with a file or a runtime, on the session's inputs and mappings. When any of those
/// change, it drops its result at once, and compares again as soon as it can be seen. It must not outlive the model.
class CompareWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Runs on a worker.
    using Opener = std::function<Counterpart()>;

    CompareWindow(Session& session, QWidget* parent);

    /// `open` is called for every comparison, so that a file that has been written anew is read anew.
    void compareWith(const QString& title, Opener open);
    ComparisonView& view() const { return *m_view; }

signals:
    /// The user wants to choose another file, or has dropped this one.
    void browseWanted();
    void fileDropped(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeToolBar();
    QWidget* makeResultPage();
    void restart();
    void showMessage(const QString& message);
    void showReport(const std::shared_ptr<const ComparisonReport>& report);
    void showHeadline();
    void updateActions();
    void revealInSession();

    Session& m_session;
    QString m_title;
    Opener m_open;
    bool m_isStale = false;
    /// ConversionControl::registryChanges() at the last start.
    uint64_t m_registryChanges = 0;

    QStackedWidget* m_pages;
    QLabel* m_message;
    QLabel* m_headline;
    QLabel* m_remarks;
    ComparisonView* m_view;
    FaultView* m_fault;
    QTabWidget* m_tabs;
    QComboBox* m_step;
    QComboBox* m_tolerance;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
    QAction* m_reveal = nullptr;
    JobLane m_lane;
};

} // namespace opscope
