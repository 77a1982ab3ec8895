#include "core/run/names.h"
#include "importers/files.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/feeds.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/scratch.h"

using namespace opscope;
using namespace opscope::test;

class CsvTest : public QObject {
    Q_OBJECT

    /// The text as the input of a model that declares it as `type`.
    Data feed(const std::string& type, std::string_view text, std::vector<std::string>* notes = nullptr) const
    {
        const Model model = onnxModel("g (" + type + " x) => (" + type + " y) { y = Identity(x) }");
        const Value& x = model.value(findValue(model, "x", Use::Fed));
        return readFeed(model, x.id, x.declared, m_scratch.write("x.csv", text), notes);
    }

    Scratch m_scratch;

private slots:
    void saysThatTheFirstLineMayBeAHeading()
    {
        // As pandas writes unnamed columns without an index.
        const CsvTable table = parseCsv("0,1,2\n4,5,6\n");
        QCOMPARE(table.cells.shape(), Shape({2, 3}));
        VERIFY_CONTAINS(table.remarks.at(0), "may be a heading");
        QVERIFY(parseCsv("0,1,3\n4,5,6\n").remarks.empty());
    }
    void readsWhatSpreadsheetsSave()
    {
        for (const char* text : {
                 "1.5,-2,1234.5\n0.25,1000,6\n",
                 "\uFEFFa,b,c\r\n1.5,-2,1234.5\r\n0.25,1000,6",
                 "a,b,c\r1.5,-2,1234.5\r0.25,1000,6\r",
                 "Measured in 2024\n\n\"a, first\",b,c\n1.5,-2,1234.5\n\n0.25,1000,6\n,,\n",
                 "sep=;\na;b;c\n1,5;\u22122;1234,5\n0,25;1000;6\n",
                 "1,5;-2;1.234,5\n0,25;1.000;6\n",
                 "1,5;-2;1\u202F234,5\n0,25;1\u00A0000;6\n",
                 "1.5,-2,\"1,234.5\"\n0.25,\"1,000\",6\n",
                 "1.5\t-2\t1234.5\t\n0.25\t+1000\t6\t\n",
                 "# a b c\n1.500e+00 -2.000e+00 1.2345e+03\n  2.5E-01  1e3  6\n",
                 ",a,b,c\n0,1.5,-2,1234.5\n1,0.25,1000,6\n",
                 ",0,1,2\n0,1.5,-2,1234.5\n1,0.25,1000,6\n",
             }) {
            const std::string problem = difference(
                feed("float[N, 3]", text), tensorOf(DType::Float32, "[[1.5, -2, 1234.5], [0.25, 1000, 6]]"), {0, 0});
            QVERIFY2(problem.empty(), (problem + " in " + text).c_str());
        }
    }

    void saysWhatItLeftOutOrAssumed()
    {
        std::vector<std::string> notes;
        COMPARE_DATA(feed("double[N, 2]", ";a;b\n0;1.234;2\n", &notes), tensorOf(DType::Float64, "[[1.234, 2]]"));
        for (const char* part : {"heading above line 2", "index", "“1.234” as a decimal point"})
            VERIFY_CONTAINS(join(notes), part);
    }

    void refusesWhatIsUnclear()
    {
        for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"1,234;2\n", "line 1: it is not clear which number “1,234” is"},
                 {"1,5;2.5\n", "not clear"},
                 {"0.5;12,345,67\n", "not clear which number “12,345,67”"},
                 {"a,b\n1,n/a\n", "line 2: “n/a” is not a number"},
                 {"a,b\n1,2\n,\n3,4\n", "line 3 is empty"},
                 {"1,2\n,4\n", "line 2: cell 1 is empty"},
                 {"1,2\n3,4,5\n", "line 2 has 3 cells, but line 1 has 2"},
                 {"1,\"2\n", "never closed"},
                 {"a,b\n", "no numbers"},
                 {"", "empty"},
                 {"1,2,3\n4,5,6\n", "must be float32 N×2, but is given as a table of 2 by 3 cells"},
             }) {
            const std::string message = errorOf([this, text = text] { feed("float[N, 2]", text); });
            VERIFY_CONTAINS(message, cause);
            VERIFY_CONTAINS(message, "x.csv");
        }
        VERIFY_CONTAINS(errorOf([this] {
                            feed("float[2]", std::string("\xFF\xFE"
                                                         "1\0,\0",
                                                         6));
                        }),
                        "UTF-8");
    }

    void oneColumnMayHaveDecimalCommas()
    {
        COMPARE_DATA(feed("float[N, 1]", "Wert\n8,5\n-11,75\n3\n"), tensorOf(DType::Float32, "[[8.5], [-11.75], [3]]"));
        COMPARE_DATA(feed("float[N]", "1.008,5\r\n2,25\r\n"), tensorOf(DType::Float32, "[1008.5, 2.25]"));
        COMPARE_DATA(feed("float[N, M]", "Wert\n8,5\n"), tensorOf(DType::Float32, "[[8.5]]"));
        COMPARE_DATA(feed("float[N]", "8,05\n"), tensorOf(DType::Float32, "[8.05]"));
        COMPARE_DATA(feed("float[N, 2]", "Title\n8,5\n1,2\n"), tensorOf(DType::Float32, "[[8, 5], [1, 2]]"));
        COMPARE_DATA(feed("float[N]", "8,5\n"), tensorOf(DType::Float32, "[8, 5]"));
    }

    void anEmptyLineOfOneColumnMayBeAMissingValue()
    {
        VERIFY_CONTAINS(errorOf([this] { feed("float[N]", "1\n2\n\n3\n"); }), "line 3 is empty");
        VERIFY_CONTAINS(errorOf([this] { feed("float[N]", "a\n1\n\"\"\n3\n"); }), "line 3 is empty");
        COMPARE_DATA(feed("float[N]", "1\r\r\n2\r\r\n3\r\r\n"), tensorOf(DType::Float32, "[1, 2, 3]"));
        COMPARE_DATA(feed("string[N]", "a\n\"\"\nb\n"), Tensor::of<std::string>({3}, {"a", "", "b"}));
        COMPARE_DATA(parseLines("good, fine\r\n\r\nbad\r\n").cells,
                     Tensor::of<std::string>({3, 1}, {"good, fine", "", "bad"}));
    }

    void takesTheShapeOfTheInput()
    {
        COMPARE_DATA(feed("int32[N]", "1\n2\n3\n"), tensorOf(DType::Int32, "[1, 2, 3]"));
        COMPARE_DATA(feed("int32[N, 1, 2, 2]", "1,2\n3,4\n"), tensorOf(DType::Int32, "[[[[1, 2], [3, 4]]]]"));
        COMPARE_DATA(feed("int32[N, 2, 2]", "1,2,3,4\n5,6,7,8\n"),
                     tensorOf(DType::Int32, "[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]"));
        COMPARE_DATA(feed("int64[1]", "9007199254740993"), Tensor::of<int64_t>({1}, {9007199254740993}));
        COMPARE_DATA(feed("bool[2]", "TRUE,FALSE"), tensorOf(DType::Bool, "[true, false]"));
        COMPARE_DATA(feed("string[2]", "\"a, \"\"b\"\"\"\n007\n"), Tensor::of<std::string>({2}, {"a, \"b\"", "007"}));
    }

    void writesExactNumbersAndNoFormulas()
    {
        const std::string path = m_scratch.path("out.csv");
        const Tensor numbers = Tensor::of<float>({2, 2}, {0.1F, -1e-30F, NAN, -INFINITY});
        writeCsv(numbers, path);
        QCOMPARE(readFile(path), "0.1,-1e-30\nnan,-inf\n");
        COMPARE_DATA(feed("float[2, 2]", readFile(path)), numbers, {0, 0});
        writeCsv(Tensor::of<std::string>({2, 3}, {"=1+1", "@x", "a,\"b\"", "", "a;=b", "plain"}), path);
        QCOMPARE(readFile(path), "'=1+1,'@x,\"a,\"\"b\"\"\"\n\"\",\"a;=b\",plain\n");
    }
};

QTEST_APPLESS_MAIN(CsvTest)
#include "csv_test.moc"
