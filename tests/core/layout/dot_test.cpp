// Graphviz's part in the layout, and the process that keeps its faults away from the program.

#include <QTest>

// Qt's keyword is a member's name in layers.h.
#undef slots

#include "core/layout/helper_process.h"
#include "core/layout/layers.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <random>

using namespace opscope;

namespace {

using Message = HelperProcess::Message;

enum Request : uint8_t { Identify, Die, Exit, Throw, Spin };

Message obey(const Message& request)
{
    switch (request.front()) {
    case Die: std::raise(SIGKILL); break;
    case Exit: std::exit(1);
    case Throw: throw std::runtime_error("asked to");
    case Spin:
        while (getpid() > 0) {
        }
        break;
    default: break;
    }
    return {getpid(), request.back()};
}

HelperProcess helper("opscope-test-helper", obey);

/// Each slot below the first rank has `parents` edges from the rank above, so one parent makes a forest.
Layers randomLayers(unsigned seed, size_t parents)
{
    constexpr size_t ranks = 5;
    constexpr size_t width = 7;
    std::mt19937 random(seed);
    Layers layers;
    for (size_t slot = 0; slot < ranks * width; ++slot) {
        const size_t rank = slot / width;
        layers.slots.push_back({rank, 60});
        for (size_t i = 0; rank > 0 && i < parents; ++i)
            layers.edges.push_back({(rank - 1) * width + random() % width, slot, 0, 0, 1});
    }
    return layers;
}

/// As the slots were made.
RankOrder plainOrder(const Layers& layers)
{
    RankOrder order(layers.slots.back().rank + 1);
    for (size_t slot = 0; slot < layers.slots.size(); ++slot)
        order[layers.slots[slot].rank].push_back(slot);
    return order;
}

int crossingsOf(const Layers& layers, const RankOrder& order)
{
    const auto placeOf = [&](size_t slot) {
        const std::vector<size_t>& rank = order[layers.slots[slot].rank];
        return std::ranges::find(rank, slot) - rank.begin();
    };
    int count = 0;
    for (const Layers::Edge& a : layers.edges) {
        for (const Layers::Edge& b : layers.edges) {
            count += layers.slots[a.from].rank == layers.slots[b.from].rank && placeOf(a.from) < placeOf(b.from) &&
                     placeOf(a.to) > placeOf(b.to);
        }
    }
    return count;
}

} // namespace

class DotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultEndsOnlyTheHelper()
    {
        for (const Request fault : {Spin, Die, Exit, Throw}) {
            QVERIFY(!helper.call({fault}));
            const Message answer = helper.call({Identify, 7}).value_or(Message{0});
            QCOMPARE(answer.back(), 7);
            QVERIFY(answer.front() != getpid());
        }
    }

    void aHelperIsKeptAndReplacedOnlyWhenItIsGone()
    {
        const auto process = [] { return helper.call({Identify}).value_or(Message{0}).front(); };
        const pid_t first = process();
        QVERIFY(first > 0);
        QCOMPARE(process(), first);
        kill(first, SIGKILL);
        const pid_t second = process();
        QVERIFY(second > 0 && second != first);
    }

    void dotUntanglesAForestAndItsOrderIsKept()
    {
        for (unsigned seed = 1; seed <= 10; ++seed) {
            const Layers layers = randomLayers(seed, 1);
            const RankOrder plain = plainOrder(layers);
            const RankOrder order = orderWithDot(layers).value_or(RankOrder());
            QVERIFY(std::ranges::equal(order, plain, std::ranges::is_permutation));
            QVERIFY(crossingsOf(layers, plain) > 0);
            QCOMPARE(crossingsOf(layers, order), 0);
            QCOMPARE(orderLayers(layers, order), order);
        }
    }

    void theSweepsNeverMakeDotsOrderWorse()
    {
        for (unsigned seed = 1; seed <= 10; ++seed) {
            const Layers layers = randomLayers(seed, 2);
            const RankOrder order = orderWithDot(layers).value_or(RankOrder());
            QVERIFY(!order.empty());
            QVERIFY(crossingsOf(layers, order) < crossingsOf(layers, plainOrder(layers)));
            QVERIFY(crossingsOf(layers, orderLayers(layers, order)) <= crossingsOf(layers, order));
        }
    }

    void dotsAnswerDoesNotDependOnEarlierOnes()
    {
        // A slot without edges makes a request that no answer is kept for, and goes to the end of its rank.
        Layers layers = randomLayers(20, 2);
        const std::optional<RankOrder> first = orderWithDot(layers);
        QVERIFY(first);
        const size_t count = layers.slots.size();
        for (unsigned seed = 21; seed < 30; ++seed) {
            QVERIFY(orderWithDot(randomLayers(seed, 3)));
            layers.slots.push_back({0, 60});
            RankOrder order = orderWithDot(layers).value_or(RankOrder(1));
            std::erase_if(order.front(), [&](size_t slot) { return slot >= count; });
            QVERIFY(order == first);
        }
    }
};

QTEST_APPLESS_MAIN(DotTest)
#include "dot_test.moc"
