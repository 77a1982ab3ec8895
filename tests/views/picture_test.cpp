// Exported pictures, read back by parsers that are not ours.

#include "importers/files.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/scratch.h"
#include "tests/support/tf_sketch.h"
#include "views/graph/paint/picture.h"
#include "views/graph/scene/scene.h"
#include "views/run_marks.h"

#include <QImage>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

#include <graphviz/cgraph.h>

#include <clocale>

using namespace opscope;
using namespace opscope::test;

namespace {

Model chainOf(int length)
{
    std::vector<std::string> lines{"n0 = input", "c = 1234.5"};
    for (int i = 1; i <= length; ++i)
        lines.push_back('n' + std::to_string(i) + " = Mul n" + std::to_string(i - 1) + " c");
    return tfSketch(lines, {'n' + std::to_string(length)});
}

/// The name is that of an op, a node and a scope.
Model modelNamed(const std::string& name)
{
    Model model = tfSketch({"x = input", "a = Neg x", "b = Neg a", "c = Neg b", "d = Neg c", "e = Neg d"}, {"e"});
    for (const std::string label : {"a", "b", "c", "d"}) {
        Node node = nodeNamed(model, label);
        node.name = name;
        if (label == "d")
            node.op.name = name;
        else
            node.name.append("/").append(label);
        model.put(node);
    }
    return model;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private:
    std::string written(const Scene& scene, const std::string& suffix, const PictureOptions& options = {})
    {
        writePicture(scene, options, m_folder.path("picture." + suffix));
        return readFile(m_folder.path("picture." + suffix));
    }

    static Scene sceneOf(const Stage& stage) { return makeScene(stage, stage.model.mainGraph().id); }

    Scratch m_folder;

private slots:
    void namesStayText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("inDot");
        QTest::newRow("markup") << "<b>x&amp;]]><!--"
                                << "<b>x&amp;]]><!--"
                                << "<b>x&amp;amp;]]><!--";
        QTest::newRow("quotes") << "\"]; z ['(\\N\\"
                                << "\"]; z ['(\\N\\"
                                << "\"]; z ['(\\\\N\\\\";
        QTest::newRow("placeholders") << "%1 %2 %s"
                                      << "%1 %2 %s"
                                      << "%1 %2 %s";
        QTest::newRow("control characters") << QString::fromUtf8("a\nb\r\0c", 6) << "a↵b␍␀c"
                                            << "a↵b␍␀c";
        QTest::newRow("direction and line marks") << QString("a%1b%2c").arg(QChar(0x202e), QChar(0x2028)) << "a�b�c"
                                                  << "a�b�c";
        QTest::newRow("long") << QString(10'000, '&') << "&&&…&&&"
                              << "&amp;…&amp;";
    }

    void namesStayText()
    {
        QFETCH(QString, name);
        QFETCH(QString, shown);
        QFETCH(QString, inDot);
        const Scene scene = sceneOf(makeStage(modelNamed(name.toStdString()), {}));
        QVERIFY(scene.bounds.width() < 800);

        QXmlStreamReader svg(QByteArray::fromStdString(written(scene, "svg")));
        QVERIFY(svg.readNextStartElement());
        QStringList texts;
        while (svg.readNextStartElement()) {
            QVERIFY(svg.name() == u"path" || svg.name() == u"text");
            texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY2(texts.filter(shown).size() >= 2, qPrintable(texts.join('|')));

        const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> dot(agmemread(written(scene, "dot").c_str()), agclose);
        QVERIFY(dot);
        QCOMPARE(agnnodes(dot.get()), 7);
        QCOMPARE(agnedges(dot.get()), 6);
        // Its y counts upward.
        std::string pos = "pos";
        for (Agnode_t* node = agfstnode(dot.get()); node; node = agnxtnode(dot.get(), node)) {
            const QPointF middle = scene.boxes[std::stoul(agnameof(node) + 1)].extent().center();
            const QStringList place = QString(agget(node, pos.data())).split(',');
            QCOMPARE(place.at(0).toDouble(), middle.x() - scene.bounds.left());
            QCOMPARE(place.at(1).toDouble(), scene.bounds.bottom() - middle.y());
            for (Agedge_t* edge = agfstout(dot.get(), node); edge; edge = agnxtout(dot.get(), edge))
                QCOMPARE(QString(agget(edge, pos.data())).split(' ').size() % 3, 2);
        }
        std::string label = "label";
        VERIFY_CONTAINS(agget(agfstsubg(dot.get()), label.data()), inDot.toStdString());

        // A PDF has glyphs by number, so no name is in it as it is.
        const std::string pdf = written(scene, "pdf");
        QVERIFY(pdf.starts_with("%PDF") && pdf.find(name.toStdString()) == std::string::npos);
        VERIFY_CONTAINS(pdf, "/ToUnicode");
    }

    void aDecimalCommaLocaleChangesNothing()
    {
        const auto pictures = [this] {
            const Stage stage = makeStage(chainOf(1200), {});
            const Measure wait{"wait",
                               "Wait",
                               Measure::Unit::Seconds,
                               Measure::Total::Sum,
                               {{nodeNamed(stage.model, "n1").id, 0.0125}}};
            const Scene scene = sceneOf(stage);
            return written(scene, "svg", {.colouring = std::make_shared<const Measure>(wait)}) + written(scene, "dot");
        };
        const std::string plain = pictures();
        QVERIFY(plain.find(">1234.5<") != std::string::npos && plain.find(">12.5 ms<") != std::string::npos);

        const auto restore = qScopeGuard([] {
            QLocale::setDefault(QLocale::c());
            std::setlocale(LC_NUMERIC, "C");
        });
        QLocale::setDefault(QLocale::German);
        // Where the machine has it.
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
        QVERIFY(pictures() == plain);
    }

    void nothingIsCutOff_data()
    {
        QTest::addColumn<int>("length");
        QTest::newRow("small") << 3;
        QTest::newRow("longer than a picture or a page may be") << 700;
    }

    void nothingIsCutOff()
    {
        QFETCH(int, length);
        const Scene scene = sceneOf(makeStage(chainOf(length), {}));
        for (const Scene::Box& box : scene.boxes)
            QVERIFY(scene.bounds.contains(box.extent()));

        const std::string svg = written(scene, "svg");
        VERIFY_CONTAINS(
            svg, QString("viewBox=\"0 0 %1 %2\"").arg(scene.bounds.width()).arg(scene.bounds.height()).toStdString());
        QCOMPARE(QByteArray::fromStdString(svg).count(">Mul<"), length);

        // The input and the output are dark, and are the first and the last box.
        const QImage png = QImage::fromData(QByteArray::fromStdString(written(scene, "png")));
        const double scale = png.height() / scene.bounds.height();
        for (const Scene::Box* box : {&scene.boxes.front(), &scene.boxes.back()}) {
            const QPointF point(box->rect.left() + Scene::padding, box->rect.center().y());
            QVERIFY(qGray(png.pixel(((point - scene.bounds.topLeft()) * scale).toPoint())) < 128);
        }

        const QRegularExpressionMatch page =
            QRegularExpression("/MediaBox \\[0 0 ([\\d.]+) ([\\d.]+)\\]")
                .match(QString::fromLatin1(QByteArray::fromStdString(written(scene, "pdf"))));
        const double height = page.captured(2).toDouble();
        QVERIFY(height <= 14400 && height >= std::min(scene.bounds.height(), 14399.0));
        QVERIFY(page.captured(1).toDouble() >= (height - 1) * scene.bounds.width() / scene.bounds.height());
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
