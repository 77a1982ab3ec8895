// Graphviz's part in the layout, and the process that keeps its faults away from the program.

#include "core/layout/graphviz.h"
#include "core/layout/helper_process.h"
#include "core/layout/long_groups.h"

#include <QRectF>
#include <QTest>

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <random>

using namespace opscope;

namespace {

std::string obey(const std::string& request)
{
    if (request == "die")
        std::raise(SIGKILL);
    if (request == "exit")
        std::exit(1);
    if (request == "throw")
        throw std::runtime_error("asked to");
    while (request == "spin" && getpid() > 0) {
    }
    return request.empty() ? std::to_string(getpid()) : request + '!';
}

HelperProcess helper("opscope-test-helper", obey);

/// Each box below the first rank has `parents` lines from the rank above, so one parent makes a forest.
PlacementRequest randomRanks(unsigned seed, int ranks, size_t width, size_t parents)
{
    std::mt19937 random(seed);
    PlacementRequest request;
    for (int rank = 0; rank < ranks; ++rank) {
        for (size_t place = 0; place < width; ++place) {
            for (size_t i = 0; rank > 0 && i < parents; ++i)
                request.lines.push_back({(rank - 1) * width + random() % width, request.boxes.size()});
            request.boxes.push_back({{60, 30}, rank + 1, 40});
        }
    }
    return request;
}

QRectF rectOf(const PlacementRequest& request, const Placement& placement, size_t box)
{
    return {placement.corners[box].x, placement.corners[box].y, request.boxes[box].size.width,
            request.boxes[box].size.height};
}

int crossingsOf(const PlacementRequest& request, const Placement& placement)
{
    const auto isLeft = [&](size_t a, size_t b) { return placement.corners[a].x < placement.corners[b].x; };
    int count = 0;
    for (const PlacementRequest::Line& a : request.lines) {
        for (const PlacementRequest::Line& b : request.lines)
            count += request.boxes[a.from].rank == request.boxes[b.from].rank && isLeft(a.from, b.from) &&
                     isLeft(b.to, a.to);
    }
    return count;
}

/// No two boxes overlap, and each line runs from its port to the top of its box.
void checkPlacement(const PlacementRequest& request, const Placement& placement)
{
    for (size_t box = 0; box < request.boxes.size(); ++box) {
        QVERIFY(QRectF(0, 0, placement.size.width, placement.size.height).contains(rectOf(request, placement, box)));
        for (size_t other = 0; other < box; ++other)
            QVERIFY(!rectOf(request, placement, box).intersects(rectOf(request, placement, other)));
    }
    for (size_t i = 0; i < request.lines.size(); ++i) {
        const PlacementRequest::Line& line = request.lines[i];
        const QRectF from = rectOf(request, placement, line.from);
        const QRectF to = rectOf(request, placement, line.to);
        const Spline& route = placement.routes[i];
        QCOMPARE(route.size() % 3, 1);
        QVERIFY(route.front() == (Point{from.center().x() + line.exitOffset, from.bottom()}));
        QCOMPARE(route.back().y, to.top() - (line.hasHead ? arrowLength : 0));
        QVERIFY(std::abs(route.back().x - to.center().x() - line.entryOffset) <= (line.hasHead ? 20 : 0));
    }
}

} // namespace

class DotTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultEndsOnlyTheHelper()
    {
        const std::string large(1 << 20, 'x');
        for (const char* fault : {"spin", "die", "exit", "throw"}) {
            QVERIFY(!helper.call(fault));
            QVERIFY(helper.call(large) == large + '!');
        }
    }

    void aHelperIsKeptAndReplacedOnlyWhenItIsGone()
    {
        const auto process = [] { return std::stoi(helper.call("").value_or("0")); };
        const pid_t first = process();
        QVERIFY(first > 0 && first != getpid());
        QCOMPARE(process(), first);
        kill(first, SIGKILL);
        const pid_t second = process();
        QVERIFY(second > 0 && second != first);
    }

    void dotUntanglesAForest()
    {
        for (unsigned seed = 1; seed <= 10; ++seed) {
            const PlacementRequest request = randomRanks(seed, 5, 7, 1);
            const Placement placement = placeWithDot(request).value_or(placeInRows(request));
            checkPlacement(request, placement);
            QVERIFY(crossingsOf(request, placeInRows(request)) > 0);
            QCOMPARE(crossingsOf(request, placement), 0);
        }
    }

    void dotIsToldOfPorts()
    {
        // Only the ports say which reader belongs on which side.
        for (const double offset : {-70.0, 70.0}) {
            const PlacementRequest request{{{{200, 30}, 1}, {{60, 30}, 2}, {{60, 30}, 2}},
                                           {{0, 1, offset}, {0, 2, -offset, 10, false}}};
            const Placement placement = *PlacementCache().place(request);
            checkPlacement(request, placement);
            QCOMPARE(placement.corners[1].x < placement.corners[2].x, offset < 0);
        }
    }

    void aBoxMayBeTallerThanGraphvizAllows()
    {
        const PlacementRequest request{{{{60, 30}, 1, 40}, {{300, 900'000}, 2}, {{60, 30}, 2, 40}, {{60, 30}, 3, 40}},
                                       {{0, 1, 0, -40, false}, {0, 2}, {1, 3, 80}, {2, 3}}};
        const Placement placement = *PlacementCache().place(request);
        checkPlacement(request, placement);
        QVERIFY(!placement.isFallback);
        QVERIFY(placement.corners[2].y < placement.corners[1].y + 100);
    }

    void aLongGroupIsLaidOutInParts()
    {
        const PlacementRequest request = randomRanks(3, 400, 3, 2);
        QVERIFY(cutsOf(request).size() > 10);
        const Placement placement = *PlacementCache().place(request);
        checkPlacement(request, placement);
        QVERIFY(!placement.isFallback);
    }

    void whereDotFailsTheRowsSaySo()
    {
        // A table of Graphviz is at most 65,535 points wide.
        PlacementRequest request = randomRanks(4, 3, 2, 2);
        request.boxes[0].size.width = request.boxes[1].size.width = 1e9;
        request.lines.front().exitOffset = 1000;
        const Placement placement = *PlacementCache().place(request);
        checkPlacement(request, placement);
        QVERIFY(placement.isFallback);
        QVERIFY(!PlacementCache().place(randomRanks(4, 3, 2, 2))->isFallback);
    }

    void dotsAnswerDoesNotDependOnEarlierOnes()
    {
        const auto routes = [] { return placeWithDot(randomRanks(20, 5, 7, 2)).value_or(Placement()).routes; };
        const std::vector<Spline> first = routes();
        QVERIFY(!first.empty());
        for (unsigned seed = 21; seed < 26; ++seed) {
            QVERIFY(placeWithDot(randomRanks(seed, 5, 7, 3)));
            QVERIFY(routes() == first);
        }
    }
};

QTEST_APPLESS_MAIN(DotTest)
#include "dot_test.moc"
