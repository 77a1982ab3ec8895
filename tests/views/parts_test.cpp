// Parts of the window that work without one.

#include "tests/support/models.h"
#include "views/common/job_lane.h"
#include "views/compare/rows_model.h"
#include "views/findings/findings_model.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace opscope;
using namespace opscope::test;

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void aQueueCompletesEveryJobInOrder()
    {
        JobLane lane(JobLane::Policy::Queue);
        QList<int> done;
        for (const int number : {1, 2, 3})
            lane.start({}, [&, number] { return [&, number] { done << number; }; });
        QTRY_VERIFY(!lane.isBusy());
        QCOMPARE(done, (QList{1, 2, 3}));
    }

    void aReplacedJobNeverCompletesEvenIfItHadFinished()
    {
        JobLane lane;
        QSemaphore finished;
        QList<int> done;
        lane.start({}, [&] {
            finished.release();
            return [&] { done << 1; };
        });
        finished.acquire();
        lane.start({}, [&] { return [&] { done << 2; }; });
        QTRY_VERIFY(!lane.isBusy());
        QCOMPARE(done, QList{2});
    }

    void aFailureIsToldAndACancellationIsNot()
    {
        JobLane lane;
        const QSignalSpy failures(&lane, &JobLane::failed);
        const QSignalSpy abandoned(&lane, &JobLane::abandoned);
        lane.start({}, []() -> JobLane::Completion {
            for (;;)
                checkCancelled();
        });
        lane.cancel();
        lane.start({}, []() -> JobLane::Completion { throw Error("no luck"); });
        QTRY_VERIFY(!lane.isBusy());
        QCOMPARE(abandoned.size(), 2);
        QCOMPARE(failures.size(), 1);
        QCOMPARE(failures.front().front().toString(), "no luck");
    }

    void findingsAreGroupedByKind()
    {
        FindingsModel model;
        const QAbstractItemModelTester tester(&model);
        const auto stage = std::make_shared<const Stage>(makeStage(
            onnxModel(
                "g (float[2] x) => (float[2] y) { a = com.example.A(x) b = com.example.B(a) c = Add(b) y = Neg(x) }"),
            {}));
        model.setStage(stage, {});
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(toString(model.kindOfGroup(1)), "unsupported-op");
        QCOMPARE(model.rowCount(model.index(1, 0)), 2);
        const NodeId b = nodeNamed(stage->model, "b").id;
        QVERIFY(model.findingAt(model.firstIndexOf(b))->node == b);
    }

    void rowsAreShownAsGiven()
    {
        RowsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows({{"Tensor", "Op"}, {{{"x", "<b>Add"}}}});
        QCOMPARE(model.data(model.index(0, 1), Qt::DisplayRole).toString(), "<b>Add");
        QCOMPARE(model.headerData(0, Qt::Horizontal, Qt::DisplayRole).toString(), "Tensor");
    }
};

QTEST_MAIN(PartsTest)
#include "parts_test.moc"
