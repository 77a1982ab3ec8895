#include "core/base/small_float.h"
#include "core/ir/editor.h"
#include "core/ir/walk.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"

#include <cmath>

using namespace opscope;
using namespace opscope::test;

class IrTest : public QObject {
    Q_OBJECT

private slots:
    void aStringThatIsNoTextIsShownWithEscapes()
    {
        const Tensor strings = Tensor::of<std::string>({3}, {"größe", "\x89PNG\r\n", std::string(100, '\xFF')});
        const std::string text = elementsText(strings, 3);
        QVERIFY(text.starts_with("[\"größe\", \"\\x89PNG\\r\\n\", \"\\xff\\xff") && text.ends_with("\\xff…\"]"));
    }

    void smallFloatsRoundTrip()
    {
        for (const DType dtype : {DType::Float16, DType::BFloat16, DType::Float8E4M3FN, DType::Float8E4M3FNUZ,
                                  DType::Float8E5M2, DType::Float8E5M2FNUZ, DType::Float4E2M1, DType::Float8E8M0}) {
            for (int bits = 0; bits < 1 << bitWidth(dtype); ++bits) {
                const float number = decodeSmallFloat(dtype, bits);
                const uint16_t again = encodeSmallFloat(dtype, number);
                QVERIFY(std::isnan(number) ? std::isnan(decodeSmallFloat(dtype, again)) : again == bits);
            }
        }
    }

    void halfPrecisionFollowsTheStandard()
    {
        const auto rounded = [](double number) {
            return decodeSmallFloat(DType::Float16, encodeSmallFloat(DType::Float16, number));
        };
        QCOMPARE(encodeSmallFloat(DType::Float16, -2), 0xc000);
        QCOMPARE(rounded(2049), 2048.0F);
        QCOMPARE(rounded(2051), 2052.0F);
        QCOMPARE(rounded(65519), 65504.0F);
        QVERIFY(std::isinf(rounded(65520)));
        QCOMPARE(decodeSmallFloat(DType::Float16, 1), std::ldexp(1.0F, -24));
    }

    void elementsAreShownExactly()
    {
        QCOMPARE(Tensor::scalar<uint64_t>(18446744073709551615U).textAt(0), "18446744073709551615");
        QCOMPARE(Tensor::scalar<int64_t>(9007199254740993).textAt(0), "9007199254740993");
        QCOMPARE(Tensor::scalar(0.1F).textAt(0), "0.1");
        QCOMPARE(Tensor::fromDoubles(DType::Float16, {}, {0.1}).textAt(0), "0.1");
        QCOMPARE(Tensor::scalar(std::complex<float>(1, -2)).textAt(0), "1-2j");
    }

    void lazyTensorsLoadOnceAndOnlyWhenRead()
    {
        int loads = 0;
        const Tensor lazy =
            Tensor::lazy(DType::Int32, {1}, [&](Tensor& into) { into.mutableValues<int32_t>()[0] = ++loads; });
        const Tensor view = lazy.reshaped({1, 1});
        QCOMPARE(toString(Fact::of(view)), "int32 1×1");
        QCOMPARE(loads, 0);
        QCOMPARE(view.toInt() + lazy.toInt(), 2);
    }

    void impossibleTensorsAreRefused()
    {
        VERIFY_CONTAINS(errorOf([] { return Tensor(DType::Float32, {1 << 30, 1 << 30}); }), "memory limit");
        VERIFY_CONTAINS(errorOf([] { return Tensor(DType::Bool, {1LL << 40, 1LL << 40}); }), "too many elements");
        VERIFY_CONTAINS(errorOf([] { return Tensor(DType::Bool, {-1}); }), "negative");
    }

    void dimsDoArithmeticOnSymbols()
    {
        const Dim batch = Dim::symbol("batch");
        const Dim seq = Dim::symbol("seq");
        QCOMPARE(toString(floorDivide(batch * seq * 768, batch * 64)), "12*seq");
        QCOMPARE(toString(Dims{batch, seq + 1 - batch, Dim()}), "batch×(-batch+seq+1)×?");
        QCOMPARE(toString(floorDivide(seq * 2 + 3, 2)), "seq+1");
        QCOMPARE(toString(floorDivide(seq + 1, 2)), "floor((seq+1)/2)");
        QCOMPARE(toString(floorDivide(seq - 3, 2)), "floor((seq+1)/2)-2");
        QCOMPARE(toString(floorDivide(seq * -1, 3)), "-floor((seq+2)/3)");
        QCOMPARE(toString(floorDivide(batch * 4 - seq, 3)), "batch+floor((batch+2*seq)/3)-seq");
        QCOMPARE(toString(ceilDivide(ceilDivide(seq, 2), 2)), "floor((seq+3)/4)");
        QCOMPARE(toString(floorDivide(floorDivide(seq, 2), 3)), "floor(seq/6)");
        QVERIFY(floorDivide(seq, batch).isUnknown());
        QVERIFY(floorDivide(Dim(-7), Dim(2)) == -4);
        QVERIFY((Dim(int64_t{1} << 62) * 4).isUnknown());
        QVERIFY((seq + 1).differsFrom(seq));
        QVERIFY(!seq.differsFrom(batch));
    }

    void broadcastingClaimsNothingThatARunCouldContradict()
    {
        const Dim n = Dim::symbol("n");
        QCOMPARE(toString(broadcastDims({n, 1, n, n}, {n, 3, Dim::symbol("m")})), "n×n×3×?");
        VERIFY_CONTAINS(errorOf([] { broadcastDims({2}, {3}); }), "do not broadcast");
    }

    void aPatchIsUndoneWhole()
    {
        Model model = onnxModel("g (float[2] x) => (float[2] y) <float[1] w = {3}> { a = Mul(x, w) y = Add(a, a) }");
        const std::string before = graphText(model, model.mainGraph().id);
        const Node product = nodeNamed(model, "a");
        Editor editor(model);
        editor.remove(product.id);
        editor.replaceUses(product.outputs[0], product.inputs[0]);
        const Patch patch = editor.finish();
        QCOMPARE(graphText(model, model.mainGraph().id), before);

        const Model snapshot = model;
        model.apply(patch);
        QCOMPARE(graphText(model, model.mainGraph().id), "y = Add(x, x)\nreturn y\n");
        QVERIFY(!model.find(product.inputs[1]) && !model.find(product.outputs[0]));
        QCOMPARE(graphText(snapshot, model.mainGraph().id), before);

        model.revert(patch);
        QCOMPARE(graphText(model, model.mainGraph().id), before);
        QCOMPARE(model.users(product.inputs[0]), std::vector{product.id});
        QCOMPARE(model.producer(product.outputs[0])->id, product.id);
    }

    void aSubgraphsCapturesOrderItsNode()
    {
        const Model model = onnxModel(R"(g (bool c, float[2] x) => (float[2] y) {
            y = If(c) <then_branch = t () => (float[2] r) { r = Neg(late) }, else_branch = e () => (float[2] s) { s = Abs(x) }>
            late = Relu(x) })");
        const std::vector<NodeId> expected{nodeNamed(model, "late").id, nodeNamed(model, "y").id};
        QCOMPARE(topologicalOrder(model, model.mainGraph().id).nodes, expected);
        QCOMPARE(successors(model, nodeNamed(model, "late")), std::vector{expected[1]});
    }
};

QTEST_APPLESS_MAIN(IrTest)
#include "ir_test.moc"
