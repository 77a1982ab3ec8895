// Opens a model in the real window, and prints as JSON how quickly it shows and moves. See docs/benchmarks.md.
//
//     opscope_view_benchmark MODEL            until the first picture
//     opscope_view_benchmark MODEL --expand   then opens every group
//     opscope_view_benchmark MODEL --frames   then does that, and pans and zooms
//     opscope_view_benchmark MODEL --steps    then waits for the conversion, and steps through its first rewrites
//
// With --cpu, frames and stalls count the processor time of the GUI thread, and the rest that of the process, which
// other work on the machine hardly changes.

#include "app/window/main_window.h"
#include "views/common/appearance.h"
#include "views/graph/graph_canvas.h"
#include "views/steps/conversion_control.h"

#include <QApplication>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <clocale>
#include <cmath>
#include <ctime>
#include <iostream>

using namespace opscope;

namespace {

class Stopwatch {
public:
    explicit Stopwatch(clockid_t cpuClock)
        : m_clock(QApplication::arguments().contains("--cpu") ? cpuClock : CLOCK_MONOTONIC), m_start(now())
    {
    }

    /// The seconds since it was made or last asked.
    double lap()
    {
        const double before = std::exchange(m_start, now());
        return m_start - before;
    }

private:
    double now() const
    {
        timespec time{};
        clock_gettime(m_clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }

    clockid_t m_clock;
    double m_start;
};

QJsonObject summaryOf(std::vector<double> seconds)
{
    std::ranges::sort(seconds);
    const auto at = [&](size_t percent) { return seconds[(seconds.size() - 1) * percent / 100] * 1e3; };
    return {{"median_ms", at(50)}, {"p95_ms", at(95)}, {"longest_ms", at(100)}};
}

class Driver : public QObject {
public:
    Driver() : m_canvas(*m_window.findChild<GraphCanvas*>())
    {
        m_canvas.installEventFilter(this);
        connect(&m_window.document(), &Session::failed, this, [](const QString& message) {
            std::cerr << message.toStdString() << '\n';
            std::quick_exit(2);
        });
        // The longest gap between two beats is the longest time for which the window did not answer.
        connect(&m_heart, &QTimer::timeout, this,
                [this] { m_longestStall = std::max(m_longestStall, m_sinceBeat.lap()); });
        m_heart.start(5);
        m_window.resize(1600, 1000);
        m_window.show();
        m_sinceBeat.lap();
    }

    double open(const QString& path)
    {
        return timeUntilPainted([&] { m_window.document().openFile(path); });
    }

    double openAllGroups()
    {
        return timeUntilPainted([&] { m_window.document().graph().changeGroups(SceneRequest::Change::OpenAll); });
    }

    void settle()
    {
        while (m_window.document().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    /// Since this was last asked.
    double takeLongestStall() { return std::max(std::exchange(m_longestStall, 0), m_sinceBeat.lap()) * 1e3; }

    /// A zoom of 0 fits the whole graph. Each frame is about another box, and is painted in full.
    QJsonObject timeFrames(double zoom)
    {
        constexpr size_t count = 120;
        m_canvas.fitAll();
        zoom = zoom > 0 ? zoom : m_canvas.zoom();
        const std::vector<Scene::Box>& boxes = m_canvas.scene()->boxes;
        QJsonObject result{{"zoom", zoom}};
        for (const bool zooms : {false, true}) {
            std::vector<double> seconds;
            for (size_t frame = 0; frame < count; ++frame) {
                const QPointF centre = boxes[(boxes.size() / 2 + frame * 3) % boxes.size()].rect.center();
                Stopwatch watch(CLOCK_THREAD_CPUTIME_ID);
                m_canvas.moveTo(centre, zooms ? zoom * std::pow(1.0002, frame) : zoom);
                QCoreApplication::processEvents();
                seconds.push_back(watch.lap());
            }
            result[zooms ? "zooming" : "panning"] = summaryOf(seconds);
        }
        return result;
    }

    QJsonObject timeSteps()
    {
        ConversionControl& conversion = m_window.document().conversion();
        const size_t count =
            conversion.state().history ? std::min<size_t>(conversion.state().history->steps.size(), 20) : 0;
        std::vector<double> seconds;
        seconds.reserve(count);
        for (size_t step = 0; step < count; ++step)
            seconds.push_back(timeUntilPainted([&] { conversion.goToStep({step, step + 1}); }));
        return seconds.empty() ? QJsonObject() : summaryOf(seconds);
    }

    const GraphCanvas& canvas() const { return m_canvas; }
    size_t nodeCount() { return m_window.document().state().stage->model.nodeCount(); }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            m_painted = m_canvas.scene();
        return false;
    }

private:
    double timeUntilPainted(const std::function<void()>& ask)
    {
        Stopwatch watch(CLOCK_PROCESS_CPUTIME_ID);
        const std::shared_ptr<const Scene> before = m_canvas.scene();
        ask();
        while (!m_painted || m_painted == before)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return watch.lap();
    }

    MainWindow m_window;
    GraphCanvas& m_canvas;
    std::shared_ptr<const Scene> m_painted;
    QTimer m_heart;
    Stopwatch m_sinceBeat{CLOCK_THREAD_CPUTIME_ID};
    double m_longestStall = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2) {
        std::cerr << "usage: opscope_view_benchmark MODEL [--expand] [--frames] [--steps] [--cpu]\n";
        return 2;
    }
    std::setlocale(LC_NUMERIC, "C");
    QTemporaryDir settings;
    QApplication::setOrganizationName("opscope-benchmark");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    Appearance::instance();

    Driver driver;
    const double opening = driver.open(arguments[1]);
    // The clock's time lets the caller count the loading of the program too.
    QJsonObject report{{"opening_seconds", opening},
                       {"first_picture_epoch_seconds", static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1e3},
                       {"nodes", static_cast<qint64>(driver.nodeCount())},
                       {"first_zoom", driver.canvas().zoom()},
                       {"canvas", QJsonArray{driver.canvas().width(), driver.canvas().height()}}};
    if (arguments.size() > 2)
        driver.settle();
    report["longest_stall_ms"] = driver.takeLongestStall();
    if (arguments.contains("--steps")) {
        report["steps"] = driver.timeSteps();
        report["steps_longest_stall_ms"] = driver.takeLongestStall();
    }
    if (arguments.contains("--expand") || arguments.contains("--frames")) {
        report["expand_all_seconds"] = driver.openAllGroups();
        report["expand_all_longest_stall_ms"] = driver.takeLongestStall();
    }
    if (arguments.contains("--frames")) {
        QJsonArray frames;
        for (const double zoom : {0.0, 0.01, 0.1, 0.25, 0.35, 0.36, 0.5, 0.75, 1.0, 2.0})
            frames << driver.timeFrames(zoom);
        report["frames"] = frames;
    }
    std::cout << QJsonDocument(report).toJson().toStdString() << std::flush;
    // Neither the conversion nor freeing a large model is waited for.
    settings.remove();
    std::quick_exit(0);
}
