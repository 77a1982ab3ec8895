#include "core/ir/tensor_memory.h"

#include <QTest>

#include <cstring>
#include <random>

using namespace opscope;

class TensorMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void reusesFreedNeighboursAsOne()
    {
        constexpr size_t size = 1 << 20;
        auto first = allocateElements(size);
        auto second = allocateElements(size);
        const auto third = allocateElements(size);
        const void* start = second.get();
        first.reset();
        second.reset();
        QCOMPARE(allocateElements(2 * size).get(), start);
    }

    void keepsLiveBlocksApart()
    {
        struct Block {
            std::shared_ptr<void> memory;
            size_t size = 0;
        };
        std::minstd_rand random;
        std::vector<Block> blocks(40);
        for (int turn = 0; turn < 1000; ++turn) {
            const size_t slot = random() % blocks.size();
            Block& block = blocks[slot];
            const std::string_view bytes(static_cast<const char*>(block.memory.get()), block.size);
            QVERIFY(bytes == std::string(block.size, static_cast<char>(slot)));
            block.size = random() % (turn % 10 == 0 ? 9'000'000 : 100'000);
            block.memory = allocateElements(block.size);
            QVERIFY(block.memory);
            QCOMPARE(reinterpret_cast<uintptr_t>(block.memory.get()) % 64, 0);
            std::memset(block.memory.get(), static_cast<int>(slot), block.size);
        }
    }

    void survivesGivingMemoryBack()
    {
        const auto kept = std::static_pointer_cast<char>(allocateElements(100'000));
        *kept = 7;
        for (int turn = 0; turn < 3; ++turn) {
            const size_t size = physicalMemory() / 12 + turn;
            const auto large = std::static_pointer_cast<char>(allocateElements(size));
            QVERIFY(large);
            large.get()[0] = large.get()[size - 1] = 1;
        }
        QCOMPARE(*kept, 7);
    }

    void refusesMoreThanCanBeAddressed() { QVERIFY(!allocateElements(size_t{1} << 60)); }
};

QTEST_GUILESS_MAIN(TensorMemoryTest)
#include "tensor_memory_test.moc"
