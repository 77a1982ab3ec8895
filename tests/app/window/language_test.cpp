// The translations: that they fit their sources, and that they reach the window and the core.

#include "app/window/main_window.h"
#include "app/window/shell/language.h"
#include "core/analysis/findings.h"
#include "core/rewrite/pass.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace opscope;
using namespace opscope::test;

class LanguageTest : public QObject {
    Q_OBJECT

private:
    static QMap<QString, QString> catalogue(const QString& language)
    {
        QFile file(QString::fromStdString(sourcePath("translations/opscope_")) + language + ".ts");
        file.open(QIODevice::ReadOnly);
        QMap<QString, QString> texts;
        QString source;
        for (QXmlStreamReader reader(&file); !reader.atEnd();) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"source")
                source = reader.readElementText();
            else if (reader.isStartElement() && reader.name() == u"translation")
                texts[source] = reader.readElementText();
        }
        return texts;
    }

    /// Placeholders, tags and file patterns.
    static QStringList fixedParts(const QString& text)
    {
        static const QRegularExpression part(R"(%L?\d|</?(b|i|p|a|br|tt|code)\b|\*\.\w+)");
        QStringList parts;
        for (const QRegularExpressionMatch& match : part.globalMatch(text))
            parts << match.captured();
        parts.sort();
        parts.removeDuplicates();
        return parts;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("locale");
        QTest::newRow("German") << "de"
                                << "de_CH";
        QTest::newRow("Chinese") << "zh_CN"
                                 << "zh_CN";
    }

    void cleanup() { useLanguage(QLocale::English); }

    void translationsKeepWhatTheProgramFillsIn()
    {
        QFETCH_GLOBAL(QString, language);
        const QMap<QString, QString> texts = catalogue(language);
        QVERIFY(!texts.isEmpty());
        for (auto text = texts.begin(); text != texts.end(); ++text)
            QVERIFY2(fixedParts(text.key()) == fixedParts(text.value()), qPrintable(text.key()));
    }

    void theWindowAndTheCoreSpeakIt()
    {
        QFETCH_GLOBAL(QString, language);
        QFETCH_GLOBAL(QString, locale);
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { y = com.example.Odd(x) }");
        const auto finding = [&] { return analyse(model, Registry(), inferFacts(model, Registry())).at(0).message; };
        const std::string englishFinding = finding();
        const std::vector<Pass> englishPasses = allPasses();

        useLanguage(QLocale(locale));
        const QMap<QString, QString> texts = catalogue(language);
        QCOMPARE(MainWindow().menuBar()->actions().front()->text(), texts["&File"]);
        QVERIFY(finding() != englishFinding);
        for (size_t i = 0; i < englishPasses.size(); ++i)
            QCOMPARE(allPasses()[i].summary, texts[QString::fromStdString(englishPasses[i].summary)].toStdString());

        useLanguage(QLocale::French);
        QCOMPARE(finding(), englishFinding);
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
