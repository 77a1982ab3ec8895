#include "core/layout/diagram.h"
#include "core/layout/placement.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"

#include <QRectF>
#include <QTest>

#include <random>

using namespace opscope;
using namespace opscope::test;

namespace {

PlacementRequest randomRequest(int ranks, int widest)
{
    std::mt19937 random(ranks);
    PlacementRequest request;
    for (int rank = 0; rank < ranks; ++rank) {
        const size_t above = request.boxes.size();
        for (size_t count = 1 + random() % widest; count > 0; --count) {
            for (size_t lines = above > 0 ? random() % 3 : 0; lines > 0; --lines)
                request.lines.push_back(
                    {above - 1 - random() % std::min<size_t>(above, size_t{3} * widest), request.boxes.size()});
            request.boxes.push_back({{60.0 + random() % 140, 22.0 + random() % 60}, rank, 40});
        }
    }
    return request;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOverlaps_data()
    {
        QTest::addColumn<int>("ranks");
        QTest::addColumn<int>("widest");
        QTest::newRow("one box") << 1 << 1;
        QTest::newRow("one piece") << 20 << 4;
        QTest::newRow("many pieces") << 250 << 5;
        QTest::newRow("too wide for dot") << 3 << 2500;
    }

    void nothingOverlaps()
    {
        QFETCH(int, ranks);
        QFETCH(int, widest);
        const PlacementRequest request = randomRequest(ranks, widest);
        const Placement placement = place(request);
        std::vector<QRectF> boxes;
        for (size_t i = 0; i < request.boxes.size(); ++i) {
            const QRectF box(placement.corners[i].x, placement.corners[i].y, request.boxes[i].size.width,
                             request.boxes[i].size.height);
            QVERIFY(QRectF(0, 0, placement.size.width, placement.size.height).contains(box));
            QVERIFY(std::ranges::none_of(boxes, [&](const QRectF& other) { return other.intersects(box); }));
            boxes.push_back(box);
        }
        for (size_t i = 0; i < request.lines.size(); ++i) {
            const std::vector<Point>& route = placement.routes[i];
            QCOMPARE(route.front().y, boxes[request.lines[i].from].bottom());
            QVERIFY(boxes[request.lines[i].to].contains(route.back().x, route.back().y));
            for (size_t k = 1; k < route.size() && widest < 100; ++k) {
                const QRectF stretch =
                    QRectF(QPointF(route[k - 1].x, route[k - 1].y), QPointF(route[k].x + 0.5, route[k].y));
                QVERIFY(std::ranges::none_of(boxes, [&](const QRectF& box) { return box.intersects(stretch); }));
            }
        }
        QVERIFY(place(request).corners == placement.corners);
    }

    void constantsAreInsideAndEveryEdgeIsALink()
    {
        const Model model = tfSketch({"x = input", "c = 2", "square = Mul x x", "y = Mul square c ^x"}, {"y"});
        const Diagram diagram = makeDiagram(model, model.mainGraph().id);
        QCOMPARE(diagram.boxes.size(), 4);
        QCOMPARE(diagram.boxes[2].constants.at(0).input, 1);
        QCOMPARE(diagram.links.size(), 5);
        QCOMPARE(std::ranges::count(diagram.links, ValueId::None, &Diagram::Link::value), 1);
    }

    void farAndBackwardLinksAreStubs()
    {
        std::vector<std::string> lines{"n0 = input", "n1 = AddV2 n0 n3"};
        for (int i = 2; i <= Diagram::longestLink + 1; ++i)
            lines.push_back("n" + std::to_string(i) + " = Neg n" + std::to_string(i - 1));
        lines.push_back("y = AddV2 n0 n" + std::to_string(Diagram::longestLink + 1));
        const Model model = tfSketch(lines, {"y"});
        const Diagram diagram = makeDiagram(model, model.mainGraph().id);
        QVERIFY(std::ranges::count(diagram.links, true, &Diagram::Link::isStub) >= 1);
        for (const Diagram::Link& link : diagram.links) {
            const int span = diagram.boxes[link.to].rank - diagram.boxes[link.from].rank;
            QCOMPARE(link.isStub, span < 1 || span > Diagram::longestLink);
        }
    }
};

QTEST_APPLESS_MAIN(LayoutTest)
#include "layout_test.moc"
