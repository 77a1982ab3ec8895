#include "core/analysis/tensors/difference.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"

using namespace opscope;
using namespace opscope::test;

class DifferenceTest : public QObject {
    Q_OBJECT

private slots:
    void tellsRoundingFromDifference_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<int>("agreement");
        const auto row = [](const char* name, const char* type, const char* a, const char* b, Agreement agreement) {
            QTest::newRow(name) << type << a << b << static_cast<int>(agreement);
        };
        row("same", "float32", "[1, nan, inf, 0.0]", "[1, nan, inf, -0.0]", Agreement::Exact);
        row("last bits", "float32", "[100, 1e-6]", "[100.00001, 0]", Agreement::Rounding);
        row("a thousandth", "float32", "[100, 1]", "[100, 1.1]", Agreement::Different);
        row("a thousandth of a half", "float16", "[100, 1]", "[100, 1.1]", Agreement::Rounding);
        row("a millionth of a double", "float64", "[1]", "[1.000001]", Agreement::Different);
        row("huge doubles", "float64", "[1e308]", "[-1e308]", Agreement::Different);
        row("beside a mask", "float32", "[-1e9, 1]", "[-1e9, 1.1]", Agreement::Different);
        row("in a mask", "float32", "[-10000, 1]", "[-10000.001, 1]", Agreement::Rounding);
        row("NaN", "float32", "[1, nan]", "[1, 2]", Agreement::Different);
        row("signs of infinity", "float32", "[inf]", "[-inf]", Agreement::Different);
        row("flushed", "float32", "[1e-40]", "[0]", Agreement::Rounding);
        row("past 2^53", "int64", "[9007199254740993]", "[9007199254740992]", Agreement::Different);
        row("bools", "bool", "[true, false]", "[true, true]", Agreement::Different);
        row("shapes", "float32", "[1, 2]", "[[1, 2]]", Agreement::Different);
    }

    void tellsRoundingFromDifference()
    {
        QFETCH(QString, type);
        QFETCH(QString, a);
        QFETCH(QString, b);
        const DType dtype = *dtypeNamed(type.toStdString());
        const Difference found = differenceOf(tensorOf(dtype, a.toStdString()), tensorOf(dtype, b.toStdString()));
        QTEST(static_cast<int>(agreementOf(found)), "agreement");
    }

    void findsTheWorstElement()
    {
        const Difference found =
            differenceOf(tensorOf(DType::Float32, "[[8, 1], [2, 3]]"), tensorOf(DType::Float32, "[[8, 1.5], [4, 3]]"));
        QCOMPARE(found.noise, std::sqrt(4.25 / (64 + 2.25 + 16 + 9)));
        QCOMPARE(toString(found), "2 of 4 elements differ, by up to 2 (0.25 of the scale) at [1, 0]: 2 against 4");
    }

    void comparesComplexNumbersAndStrings()
    {
        using Complex = std::complex<float>;
        const Difference found =
            differenceOf(Tensor::of<Complex>({2}, {{1, 1}, {3, 4}}), Tensor::of<Complex>({2}, {{1, 1}, {4, -3}}));
        QCOMPARE(found.unequal, 1);
        QCOMPARE(found.largest, 7.0);
        QCOMPARE(found.index, Ints{1});
        const Tensor words = Tensor::of<std::string>({2}, {"a", "b"});
        QCOMPARE(agreementOf(differenceOf(words, words)), Agreement::Exact);
        VERIFY_CONTAINS(toString(differenceOf(words, Tensor::of<std::string>({2}, {"a", "c"}))), "“b” against “c”");
    }

    void grantsWhatIsAllowed()
    {
        const Difference types = differenceOf(tensorOf(DType::Int32, "[1, 2]"), tensorOf(DType::Int64, "[1, 2]"));
        QCOMPARE(agreementOf(types), Agreement::Different);
        QCOMPARE(agreementOf(types, {.anyType = true}), Agreement::Exact);
        const Difference cancelled = differenceOf(Tensor::scalar(1e-7F), Tensor::scalar(-2e-7F));
        QCOMPARE(agreementOf(cancelled), Agreement::Different);
        QCOMPARE(agreementOf(cancelled, {.scale = 1}), Agreement::Rounding);
    }

    void looksIntoSequences()
    {
        const auto sequence = [](float last) {
            return Data::sequence(DType::Float32, {Tensor::scalar(1.0F), Tensor::scalar(last)});
        };
        QCOMPARE(toString(differenceOf(sequence(2), sequence(3))), "in item [1], 2 against 3");
        QCOMPARE(differenceOf(sequence(2), Data::sequence(DType::Float32, {})).mismatch, Mismatch::Length);
        QCOMPARE(differenceOf(Data::optional(Tensor::scalar(1.0F)), Data::optional({})).mismatch, Mismatch::Length);
        QCOMPARE(differenceOf(sequence(2), Tensor::scalar(1.0F)).mismatch, Mismatch::Kind);
    }
};

QTEST_APPLESS_MAIN(DifferenceTest)
#include "difference_test.moc"
