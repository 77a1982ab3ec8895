#include "app/window/recent_files.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/paths.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

using namespace opscope;
using namespace opscope::test;

class SignatureBarTest : public WindowFixture {
    Q_OBJECT

private:
    const Model& model() { return *document().state().original; }

    QString openFixture(const std::string& name)
    {
        QString path = QString::fromStdString(sourcePath("tests/data/" + name));
        document().openFile(path);
        settle();
        return path;
    }

private slots:
    void choosesASignature()
    {
        const QString folder = openFixture("tf_formats/v2_variables");
        auto* signatures = child<QComboBox>("signatures");
        QVERIFY(signatures->window()->windowTitle().startsWith("v2_variables "));
        QCOMPARE(recentFiles().value(0), folder);
        QVERIFY(signatures->isVisible());
        QCOMPARE(signatures->currentText(), "serving_default");

        QTest::keyClick(signatures, Qt::Key_Down);
        settle();
        QCOMPARE(signatures->currentText(), "count");
        QCOMPARE(model().mainGraph().inputs.at(0).name, "step");

        openFixture("importers/graph.pbtxt");
        QVERIFY(!signatures->isVisible());
    }

    void showsTheWholeGraphOnRequest()
    {
        openFixture("tf_formats/meta/model-1.meta");
        auto* whole = child<QCheckBox>("whole-graph");
        QVERIFY(!child<QComboBox>("signatures")->isVisible());
        const size_t shown = model().nodeCount();
        const QString note = child<QLabel>("hidden-nodes")->text();

        QTest::keyClick(whole, Qt::Key_Space);
        settle();
        QVERIFY(whole->isVisible() && whole->isChecked());
        QCOMPARE(note, QString("Hidden nodes: %1").arg(model().nodeCount() - shown));

        QTest::keyClick(whole, Qt::Key_Space);
        settle();
        QCOMPARE(model().nodeCount(), shown);
    }
};

QTEST_MAIN(SignatureBarTest)
#include "signature_bar_test.moc"
