// Opens a model in the real window, and times single steps of its conversion until all is painted. Prints JSON.

#include "app/window/main_window.h"
#include "views/steps/conversion_control.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <iostream>

using namespace opscope;

namespace {

void settle(MainWindow& window)
{
    do {
        while (window.document().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    } while (window.document().isBusy());
}

/// The time for which a user looks at a step, in which the window makes ready for the next.
void look()
{
    QEventLoop loop;
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec();
}

double secondsOf(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    MainWindow window;
    window.resize(1500, 950);
    window.show();
    QElapsedTimer clock;
    clock.start();
    window.document().openFile(QApplication::arguments().value(1));
    settle(window);
    const double whole = secondsOf(clock);
    ConversionControl& control = window.document().conversion();
    if (!control.state().history || control.state().history->steps.empty()) {
        std::cerr << "usage: opscope_step_benchmark MODEL, which must have something to convert\n";
        return 2;
    }

    constexpr size_t places = 8;
    constexpr size_t stepsAtEach = 4;
    const size_t count = control.state().history->steps.size();
    std::vector<double> jumps;
    std::vector<double> times;
    for (size_t place = 0; place < places; ++place) {
        const size_t first = count * place / places;
        clock.start();
        control.goToStep({first, first});
        settle(window);
        jumps.push_back(secondsOf(clock));
        for (size_t step = first; step < std::min(first + stepsAtEach, count); ++step) {
            look();
            clock.start();
            control.goToStep({step, step + 1});
            settle(window);
            times.push_back(secondsOf(clock));
        }
    }
    std::ranges::sort(times);
    std::ranges::sort(jumps);
    const QJsonObject report{{"steps", static_cast<qint64>(count)},
                             {"open_and_convert", whole},
                             {"median_step", times[times.size() / 2]},
                             {"longest_step", times.back()},
                             {"median_jump", jumps[jumps.size() / 2]}};
    std::cout << QJsonDocument(report).toJson().toStdString();
}
