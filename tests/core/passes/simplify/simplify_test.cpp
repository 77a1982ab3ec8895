// What each simplifying pass rewrites and leaves. Every result must also compute what its original does.

#include "core/run/names.h"
#include "core/run/samples.h"
#include "tests/support/compare.h"
#include "tests/support/history_check.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"

#include <QRegularExpression>

using namespace opscope;
using namespace opscope::test;

namespace {

/// From "inputs | constants | nodes". Inputs with a capital first letter become weights with sample numbers.
/// The outputs are y and, if there is one, z.
Model sketch(const QString& text)
{
    const QStringList parts = text.split('|');
    const QString constants = parts[1].trimmed().isEmpty() ? "" : '<' + parts[1] + '>';
    const QString outputs = parts[2].contains(" z = ") ? "float y, float z" : "float y";
    Model model =
        onnxModel(QString("g (%1) => (%2) %3 {%4}").arg(parts[0], outputs, constants, parts[2]).toStdString());
    Graph graph = model.mainGraph();
    for (const Port& port : graph.outputs) {
        Value value = model.value(port.value);
        value.declared = {};
        model.put(std::move(value));
    }
    std::erase_if(graph.inputs, [&](const Port& port) {
        Value value = model.value(port.value);
        if (std::isupper(port.name.front()) == 0)
            return false;
        value.initializer = sampleInput(model, value.id).tensor();
        model.put(std::move(value));
        return true;
    });
    model.put(std::move(graph));
    return model;
}

/// Each open dimension is 4 in one set, and 5 in the other.
std::vector<Feeds> feedsFor(const Model& model)
{
    std::vector<Feeds> feeds;
    for (const int64_t size : {4, 5}) {
        feeds.emplace_back();
        for (const ValueId input : requiredInputs(model)) {
            Shape shape;
            for (const Dim& dim : model.value(input).declared.dims())
                shape.push_back(dim.isNumber() ? dim.number() : size);
            feeds.back()[input] = sampleInput(model, input, shape, size);
        }
    }
    return feeds;
}

/// In order, those of subgraphs included.
QString opsOf(const Model& model)
{
    static const QRegularExpression call(R"((\w+)\()");
    QStringList ops;
    for (const auto& match : call.globalMatch(QString::fromStdString(graphText(model, model.mainGraph().id))))
        ops << match.captured(1);
    return ops.join(' ');
}

std::string reasonsOf(const Conversion& conversion)
{
    std::string reasons;
    for (const PassRun& pass : conversion.passes) {
        for (const Decline& decline : pass.declines)
            reasons += decline.reason;
    }
    return reasons;
}

/// Rows of one pass. `expected` is the ops afterwards, "unchanged", or "declined: " and a part of the reason.
struct Cases {
    const char* pass;

    void operator()(const char* name, const QString& text, const char* expected) const
    {
        QTest::addRow("%s: %s", pass, name) << pass << text << expected;
    }
};

void addShapeCases()
{
    const Cases add{"fold-shapes"};
    const QString sizes = "int64 i = {0}, int64[1] o = {0}, int64[1] one = {1}, int64[1] m = {-1}, int64[2] k = {2, 3}";
    const QString first = " s = Shape(x) g = Gather(s, i) n = Unsqueeze(g, o) ";
    add("a size that stays", "float[N, 6] x |" + sizes + "|" + first + "t = Concat<axis = 0>(n, k) y = Reshape(x, t)",
        "Reshape");
    add("a size without a name",
        "float[?, 6] x |" + sizes + "|" + first + "r = Relu(x) t = Concat<axis = 0>(n, k) y = Reshape(r, t)",
        "Relu Reshape");
    add("a size that moves", "float[N, 6] x |" + sizes + "|" + first + "t = Concat<axis = 0>(k, n) y = Reshape(x, t)",
        "Reshape");
    add("the model's own -1",
        "float[N, H, W] x |" + sizes + "|" + first + "t = Concat<axis = 0>(n, m) y = Reshape(x, t)", "Reshape");
    add("a -1 that an empty batch would break",
        "float[N, H, 2] x | int64[2] k = {1, 2} | s = Shape<end = 2>(x) t = Mul(s, k) y = Reshape(x, t)", "unchanged");
    add("Expand", "float[N, 1, 1] x |" + sizes + "|" + first + "t = Concat<axis = 0>(n, k) y = Expand(x, t)", "Expand");
    add("Expand to an open size", "float[N] x, float[1] b | | s = Shape(x) y = Expand(b, s)", "unchanged");
    add("sizes that cancel", "float[?] x | | r = Relu(x) s = Shape(x) t = Shape(r) y = Sub(s, t)", "");
    add("sizes computed before", "float[?, ?] x | | r = Relu(x) s = Shape(x) t = Shape(r) y = Mul(s, t)", "Shape Mul");
    add("sizes that may differ", "float[?] x, float[?] w | | s = Shape(x) t = Shape(w) y = Mul(s, t)", "unchanged");
    add("picked through int32",
        "float[N, H] x |" + sizes +
            "| s = Shape(x) c = Cast<to = 6>(s) g = Gather(c, i) n = Unsqueeze(g, o) y = Cast<to = 7>(n)",
        "Shape Gather");
    add("behind a stride",
        "float[1, 1, H] x | | p = MaxPool<kernel_shape = [2], strides = [2]>(x) q = AveragePool<kernel_shape = [2], "
        "strides = [2]>(x) s = Shape(p) y = Reshape(q, s)",
        "AveragePool Reshape");
}

void addNoOpCases()
{
    const Cases add{"remove-no-ops"};
    const QString x =
        "float[?, 2] x | int64[1] o = {0}, int64[1] one = {1}, int64[1] m = {-1}, int64[1] far = "
        "{9223372036854775807}, int64[1] back = {-9}, int64[2] keep = {0, 2}, int64[2] ones = {1, 1}, int64[2] both = "
        "{0, 1}, int64[2] swap = {1, 0}, int64[4] none = {0, 0, 0, 0}, int64[4] shift = {0, 1, 0, -1}, float unit = "
        "{1}, float zero = {0}, float[3, 1, 1] units = {1, 1, 1}, bool yes = {1} | r = Relu(x) ";
    for (const char* node :
         {"Cast<to = 1>(r)", "CastLike(r, x)", "Reshape(r, keep)", "Flatten(r)", "Expand(r, ones)", "Tile(r, ones)",
          "Slice(r, o, far)", "Gather<axis = 1>(r, both)", "Pad(r, none)", "Concat<axis = 0>(r)", "Split(r)", "Max(r)",
          "Mul(unit, r)", "Div(r, unit)", "Pow(r, unit)", "Sub(r, zero)", "Where(yes, r, x)"})
        add(node, x + "y = " + node, "Relu");
    for (const char* node : {"Cast<to = 11>(r)", "Slice(r, m, back, one, m)", "Gather<axis = 1>(r, swap)",
                             "Pad(r, shift)", "Add(r, zero)", "Sub(zero, r)", "Div(unit, r)", "Mul(r, units)"})
        add(node, x + "y = " + node, "unchanged");
    add("integer zero", "int64[2] x | int64 zero = {0} | a = Add(x, zero) y = Neg(a)", "Neg");
    add("true", "bool[2] x | bool yes = {1} | a = And(x, yes) y = Not(a)", "Not");
    add("from an input to an output", "float[2] x | | y = Cast<to = 1>(x)", "Identity");
    add("between two outputs", "float[2] x | | y = Relu(x) z = Cast<to = 1>(y)", "Relu Identity");
}

void addChainCases()
{
    const Cases add{"merge-chains"};
    const QString x = "float[N, 2, 3] x | int64[1] o = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[2] flat = "
                      "{0, 6}, int64[3] whole = {-1, 2, 3}, int64[6] grow = {0, 1, 0, 0, 0, 2}, int64[6] crop = {0, "
                      "-1, 0, 0, 0, 0}, float five = {5} | r = Relu(x) ";
    add("reshapes", x + "a = Unsqueeze(r, one) y = Reshape(a, flat)", "Relu Reshape");
    add("reshapes that cancel", x + "a = Flatten(r) y = Reshape(a, whole)", "Relu");
    add("a reshape that others need", x + "z = Unsqueeze(r, one) y = Reshape(z, flat)", "unchanged");
    add("a Transpose of axes of size 1", "float[N, 1, 1, 3] x | | y = Transpose<perm = [0, 3, 1, 2]>(x)", "Reshape");
    add("casts through a wider type", x + "a = Cast<to = 11>(r) y = Cast<to = 10>(a)", "Relu Cast");
    add("casts that cancel", x + "a = Cast<to = 11>(r) y = Cast<to = 1>(a)", "Relu");
    add("a cast that rounds", x + "a = Cast<to = 10>(r) y = Cast<to = 1>(a)", "unchanged");
    add("a cast that loses the sign", "int8[2] x | | a = Cast<to = 12>(x) y = Cast<to = 7>(a)", "unchanged");
    add("a cast that loses digits", "int32[2] x | | a = Cast<to = 1>(x) y = Cast<to = 6>(a)", "unchanged");
    add("slices", x + "a = Slice(r, o, one, one) y = Slice(a, one, two, two)", "Relu Slice");
    add("slices of one axis", x + "a = Slice(r, o, two, two) y = Slice(a, one, two, two)", "unchanged");
    add("pads", x + "a = Pad(r, grow, five) y = Pad(a, grow, five)", "Relu Pad");
    add("pads with two values", x + "a = Pad(r, grow) y = Pad(a, grow, five)", "unchanged");
    add("a crop", x + "a = Pad(r, crop) y = Pad(a, grow)", "unchanged");
    add("concats", x + "a = Concat<axis = -1>(r, x) y = Concat<axis = 2>(x, a, r)", "Relu Concat");
    add("concats along two axes", x + "a = Concat<axis = 1>(r, x) y = Concat<axis = 2>(a, a)", "unchanged");
    add("Neg twice", x + "a = Neg(r) y = Neg(a)", "Relu");
}

void addDuplicateCases()
{
    const Cases add{"merge-duplicates"};
    const QString x =
        "float[2] x, float[2] w | float two = {2}, float again = {2}, float zero = {0}, float minus = {-0.0} | ";
    add("commuted", x + "a = Mul(x, w) b = Mul(w, x) c = Exp(a) d = Exp(b) y = Sub(c, d)", "Mul Exp Sub");
    add("not commutative", x + "a = Sub(x, w) b = Sub(w, x) y = Div(a, b)", "unchanged");
    add("equal constants", x + "a = Div(x, two) b = Div(x, again) y = Add(a, b)", "Div Add");
    add("two zeros", x + "a = Div(x, zero) b = Div(x, minus) y = Max(a, b)", "unchanged");
    add("a default attribute", x + "a = Softmax(x) b = Softmax<axis = -1>(x) y = Add(a, b)", "Softmax Add");
    add("other attributes", x + "a = Elu(x) b = Elu<alpha = 2.0>(x) y = Add(a, b)", "unchanged");
    add("random", x + "a = RandomNormalLike(x) b = RandomNormalLike(x) y = Sub(a, b)", "unchanged");
    add("Dropout",
        "float[9] x | float half = {0.5}, bool on = {1} | a = Dropout(x, half, on) b = Dropout(x, half, on) y = Sub(a, "
        "b)",
        "unchanged");
    add("two outputs", x + "y = Exp(x) z = Exp(x)", "Exp Identity");
    add("from a branch",
        "float[2] x, bool c | | a = Exp(x) b = If<then_branch = t () => (float[2] p) { e = Exp(x) p = Neg(e) }, "
        "else_branch = f () => (float[2] q) { q = Neg(a) }>(c) y = Add(a, b)",
        "Exp If Neg Neg Add");
}

void addTransposeCases()
{
    const Cases add{"cancel-transposes"};
    // Between two convolutions: from a, which has its channels last, to b.
    const auto between = [](const QString& constants, const QString& nodes) {
        return "float[N, 2, H, 4] x, float[N, H, 4, 2] v, float[2] u, float[2] B, float[2, 2, 1, 1] W |" + constants +
               "| c = Conv(x, W) a = Transpose<perm = [0, 2, 3, 1]>(c) " + nodes +
               " t = Transpose<perm = [0, 3, 1, 2]>(b) y = GlobalMaxPool(t)";
    };
    add("in a row", between("", "b = Transpose<perm = [0, 1, 2, 3]>(a)"), "Conv GlobalMaxPool");
    add("merged", "float[2, 3, 4] x | | a = Transpose(x) y = Transpose<perm = [1, 0, 2]>(a)", "Transpose");
    add("residual", between("", "d = Add(a, B) r = Relu(d) b = Add(r, a)"), "Conv Add Relu Add GlobalMaxPool");
    add("an input joins", between("", "b = Add(a, v)"), "Conv Transpose Add GlobalMaxPool");
    add("a vector joins", between("", "b = Mul(a, u)"), "Conv Unsqueeze Mul GlobalMaxPool");
    add("Split and Concat", between("", "p, q = Split<axis = -1>(a) b = Concat<axis = 1>(q, p)"),
        "Conv Split Concat GlobalMaxPool");
    add("Pad", between("int64[8] p = {0, 1, 2, 0, 0, 3, 0, 1}", "b = Pad(a, p)"), "Conv Pad GlobalMaxPool");
    add("Slice", between("int32[2] s = {0, 1}, int32[2] e = {2, 3}", "b = Slice(a, s, e)"), "Conv Slice GlobalMaxPool");
    add("Softmax", between("", "b = Softmax(a)"), "Conv Softmax GlobalMaxPool");
    const QString top = between("int64[1] k = {1}", "b, i = TopK(a, k)");
    add("TopK", QString(top).replace("[N,", "[2,").replace(" H,", " 3,"), "Conv TopK GlobalMaxPool");
    add("TopK behind an axis that may be empty", top, "unchanged");
    add("ArgMax", between("", "i = ArgMax<axis = 3>(a) b = Cast<to = 1>(i)"), "Conv ArgMax Cast GlobalMaxPool");
    add("quantisation",
        between("float[2] s = {0.25, 0.5}", "q = QuantizeLinear<axis = 3>(a, s) b = DequantizeLinear<axis = -1>(q, s)"),
        "Conv QuantizeLinear DequantizeLinear GlobalMaxPool");
    add("Resize", between("float[0] r = {}, float[4] s = {1, 2, 3, 1}", "b = Resize<mode = \"linear\">(a, r, s)"),
        "Conv Resize GlobalMaxPool");
    add("Resize away from channels first",
        "float[1, 3, 4, 2] x | float[0] r = {}, float[4] s = {1, 1, 2, 2} | a = Transpose<perm = [0, 3, 1, 2]>(x) b = "
        "Resize<mode = \"cubic\">(a, r, s) y = Transpose<perm = [0, 2, 3, 1]>(b)",
        "unchanged");
    add("squeeze and excite",
        between("int64[4] s = {-1, 1, 1, 2}",
                "m = ReduceMean<axes = [1, 2], keepdims = 0>(a) g = Sigmoid(m) r = Reshape(g, s) b = Mul(a, r)"),
        "Conv ReduceMean Sigmoid Unsqueeze Mul GlobalMaxPool");
    add("Shape", between("", "z = Shape<start = 1>(a) b = Relu(a)"), "Conv Relu GlobalMaxPool Shape Gather");
    add("an output in between", between("", "z = Relu(a) b = Neg(z)"), "Conv Relu Neg GlobalMaxPool Transpose");
    add("a reshape of the plane", between("int64[4] p = {0, -1, 1, 2}", "b = Reshape(a, p)"),
        "Conv Reshape GlobalMaxPool");
    add("a reshape into the channels", between("int64[4] s = {0, 0, 2, 4}", "b = Reshape(a, s)"), "unchanged");
    add("an op that needs its layout", between("float[2, 2] m = {1, 2, 3, 4}", "b = MatMul(a, m)"), "unchanged");
    add("no gain", "float[2, 3] x | | a = Transpose(x) y = Relu(a) z = Neg(a)", "unchanged");
    add("into Gemm", "float[2, 3] x, float[2, 4] W | | a = Transpose(x) y = Gemm(a, W)", "Gemm");
    add("into weights",
        "float[N, 2, 3, 4] x, float[24, 2] W | | a = Transpose<perm = [0, 2, 3, 1]>(x) f = Flatten(a) y = MatMul(f, W)",
        "Flatten MatMul");
    add("in a branch",
        "float[2, 3] x, bool c | | y = If<then_branch = t () => (float[2, 3] p) { a = Transpose(x) b = Exp(a) p = "
        "Transpose(b) }, else_branch = f () => (float[2, 3] q) { d = Transpose(x) q = Transpose(d) }>(c)",
        "If Exp Identity");
}

void addPadCases()
{
    const Cases add{"fold-pads"};
    const QString x = "float[N, 1, H] x, float[1, 1, 3] W | int64[6] p = {0, 0, 2, 0, 0, 1}, int64[6] crop = {0, 0, "
                      "-1, 0, 0, 1}, int64[6] batch = {1, 0, 1, 0, 0, 0}, float one = {1}, float zero = {0} | ";
    add("zeros", x + "a = Pad(x, p, zero) y = Conv<pads = [1, 0], strides = [2]>(a, W)", "Conv");
    add("VALID", x + "a = Pad(x, p) y = Conv<auto_pad = \"VALID\">(a, W)", "Conv");
    add("used elsewhere", x + "z = Pad(x, p) y = Conv(z, W)", "Pad Conv");
    add("across a Transpose",
        "float[N, H, 2] x, float[1, 2, 1, 3] W | int64[6] p = {0, 2, 0, 0, 0, 0}, int64[1] one = {1} | a = Pad(x, p) u "
        "= Unsqueeze(a, one) t = Transpose<perm = [0, 3, 1, 2]>(u) y = Conv(t, W)",
        "Unsqueeze Transpose Conv");
    add("SAME", x + "a = Pad(x, p) y = Conv<auto_pad = \"SAME_UPPER\">(a, W)", "unchanged");
    add("ones", x + "a = Pad(x, p, one) y = Conv(a, W)", "unchanged");
    add("edge", x + "a = Pad<mode = \"edge\">(x, p) y = Conv(a, W)", "unchanged");
    add("a crop", x + "a = Pad(x, crop) y = Conv(a, W)", "unchanged");
    add("the batch", x + "a = Pad(x, batch) y = Conv(a, W)", "unchanged");
    add("MaxPool", x + "a = Pad(x, p) y = MaxPool<kernel_shape = [3]>(a)", "unchanged");
    add("infinite weights",
        "float[1, 1, 2] x | int64[6] p = {0, 0, 1, 0, 0, 0}, float[1, 1, 1] one = {1}, float zero = {0} | w = Div(one, "
        "zero) a = Pad(x, p) y = Conv(a, w)",
        "declined: infinity");
}

void addScaleCases()
{
    const Cases add{"fold-scales"};
    const QString x = "float[N, 2, H] x, float[2, 2, 3] W, float[2, 1, 3] G, float[2] B, float[2, 1] S | float[2] v = "
                      "{0.5, 3}, float[2, 1] zeros = {0, 1}, float[2, 1, 1, 1] deep = {1, 2} | ";
    add("batch norm", x + "c = Conv(x, W, B) y = BatchNormalization<epsilon = 0.1>(c, B, v, B, v)", "Conv");
    add("arithmetic", x + "c = Conv(x, W) m = Mul(S, c) a = Add(m, S) s = Sub(S, a) d = Div(s, S) y = Sub(d, S)",
        "Conv");
    add("ConvTranspose in groups", x + "c = ConvTranspose<group = 2>(x, G, B) y = Mul(c, S)", "ConvTranspose");
    add("across a Transpose", x + "c = Conv(x, W) t = Transpose<perm = [0, 2, 1]>(c) m = Mul(t, B) y = Add(m, B)",
        "Conv Transpose");
    add("shared weights", x + "c = Conv(x, W, B) y = Mul(c, S) z = Conv(x, W, B)", "Conv Conv");
    add("a larger shape", x + "c = Conv(x, W) t = Transpose<perm = [0, 2, 1]>(c) y = Mul(t, deep)", "unchanged");
    add("a quotient", x + "c = Conv(x, W) y = Div(S, c)", "unchanged");
    add("training", x + "c = Conv(x, W) y, m, d = BatchNormalization<training_mode = 1>(c, B, v, B, v)", "unchanged");
    add("an output", x + "z = Conv(x, W) y = Mul(z, S)", "declined: used elsewhere");
    add("infinite", x + "c = Conv(x, W) y = Div(c, zeros)", "declined: infinite");
    add("overflow", "float[1, 1] x | float[1, 1] w = {4}, float huge = {3e38} | c = MatMul(x, w) y = Mul(c, huge)",
        "declined: infinite");
    add("weights that can be fed",
        "float[1, 1] x, float[1, 1] w = {4} | float two = {2} | c = MatMul(x, w) y = Mul(c, two)",
        "declined: can be fed");
    add("large shared weights",
        "float[1, 300] x, float[300, 300] W | float two = {2} | c = MatMul(x, W) y = Mul(c, two) z = MatMul(x, W)",
        "declined: too large");
    add("float16", "float16[1, 2] x, float16[2, 2] W, float16[2] S | | c = MatMul(x, W) y = Mul(c, S)",
        "declined: float16");
    add("Gemm",
        "float[3, 2] x, float[4, 2] W, float[3, 1] C, float[4] S | | g = Gemm<transB = 1, alpha = 2.0, beta = 0.5>(x, "
        "W, C) m = Mul(g, S) y = Add(m, S)",
        "Gemm");
    add("MatMul", "float[N, 2] x, float[2, 4] W, float[4] S | | g = MatMul(x, W) y = Add(S, g)", "Gemm");
    add("a stack of products",
        "float[N, 3, 2] x, float[2, 4] W, float[4] S | | g = MatMul(x, W) m = Mul(g, S) y = Add(m, S)", "MatMul Add");
    add("by rows", "float[4, 2] x, float[2, 4] W, float[4, 1] S | | g = MatMul(x, W) y = Mul(g, S)", "unchanged");
}

QString tfNode(const QString& name, const QString& op, const QStringList& inputs, const QString& attributes = {})
{
    const QString reads = inputs.isEmpty() ? "" : "input: ['" + inputs.join("', '") + "']";
    return QString("node { name: '%1' op: '%2' %3 %4 }").arg(name, op, reads, attributes);
}

QString tfAttribute(const QString& key, const QString& value)
{
    return QString("attr { key: '%1' value { %2 } }").arg(key, value);
}

QString tfInts(const QString& name, const QString& shape, const QString& numbers)
{
    const QString tensor = QString("tensor { dtype: DT_INT32 tensor_shape { %1 } int_val: [%2] }").arg(shape, numbers);
    return tfNode(name, "Const", {}, tfAttribute("dtype", "type: DT_INT32") + tfAttribute("value", tensor));
}

QString tfInput(const QString& name, const Ints& sizes)
{
    QString shape;
    for (const int64_t size : sizes)
        shape += QString("dim { size: %1 }").arg(size);
    return tfNode(name, "Placeholder", {},
                  tfAttribute("dtype", "type: DT_FLOAT") + tfAttribute("shape", "shape {" + shape + '}'));
}

} // namespace

class SimplifyTest : public QObject {
    Q_OBJECT

private slots:
    void rewritesOrLeaves_data()
    {
        QTest::addColumn<QString>("pass");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const auto add : {addShapeCases, addNoOpCases, addChainCases, addDuplicateCases, addTransposeCases,
                               addPadCases, addScaleCases})
            add();
    }

    void rewritesOrLeaves()
    {
        QFETCH(QString, pass);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        std::optional<Model> parsed;
        QCOMPARE(errorOf([&] { parsed = sketch(text); }).c_str(), "");
        const Model& model = *parsed;
        const Conversion conversion = convert(model, {}, {.passes = {pass.toStdString()}});
        const bool declines = expected.startsWith("declined: ");
        QCOMPARE(opsOf(conversion.result), declines || expected == "unchanged" ? opsOf(model) : expected);
        if (declines)
            VERIFY_CONTAINS(reasonsOf(conversion), expected.section(' ', 1).toStdString());
        else
            QCOMPARE(reasonsOf(conversion).c_str(), "");
        QCOMPARE(firstBrokenPromise(model, conversion, feedsFor(model)).c_str(), "");
    }

    void blocksBecomeDilations_data()
    {
        QTest::addColumn<QString>("crops");
        QTest::addColumn<QString>("padding");
        QTest::addColumn<QString>("reason");
        QTest::newRow("cropped as padded") << "0, 1, 0, 0"
                                           << "VALID"
                                           << "";
        QTest::newRow("cropped more") << "0, 0, 1, 0"
                                      << "VALID"
                                      << "crops more";
        QTest::newRow("padding of its own") << "0, 0, 0, 0"
                                            << "SAME"
                                            << "padding of its own";
    }

    void blocksBecomeDilations()
    {
        QFETCH(QString, crops);
        QFETCH(QString, padding);
        QFETCH(QString, reason);
        const QString pairs = "dim { size: 2 } dim { size: 2 }";
        const QString text = tfInput("x", {-1, 5, 9, 2}) + tfInput("w", {2, 2, 2, 3}) +
                             tfInts("blocks", "dim { size: 2 }", "2, 3") + tfInts("paddings", pairs, "1, 2, 0, 0") +
                             tfInts("crops", pairs, crops) +
                             tfNode("a", "SpaceToBatchND", {"x", "blocks", "paddings"}) +
                             tfNode("b", "Conv2D", {"a", "w"},
                                    tfAttribute("strides", "list { i: [1, 1, 1, 1] }") +
                                        tfAttribute("padding", "s: '" + padding + "'")) +
                             tfNode("y", "BatchToSpaceND", {"b", "blocks", "crops"});
        const Model model = tfModel(text.toStdString());
        const Conversion conversion = convert(model, {});
        if (reason.isEmpty())
            QCOMPARE(opsOf(conversion.result), "Transpose Transpose Conv Transpose");
        else
            VERIFY_CONTAINS(reasonsOf(conversion), reason.toStdString());
        QCOMPARE(firstBrokenPromise(model, conversion, feedsFor(model)).c_str(), "");
    }

    void aFusedNodeKnowsAllItsSources()
    {
        const Model model = sketch("float[1, 1, 3] x, float[1, 1, 3] W, float[1] S | int64[6] p = {0, 0, 1, 0, 0, 1} | "
                                   "a = Pad(x, p) c = Conv(a, W) y = Mul(c, S)");
        const Model result = convert(model, {}).result;
        std::vector<NodeId> sources = nodeNamed(result, "y").sources;
        std::ranges::sort(sources);
        QVERIFY(sources == model.nodesOf(model.mainGraph().id));
    }

    void aCycleIsLeftAlone()
    {
        const Model model = sketch("float[2] x | | a = Neg(b) b = Neg(a) c = Neg(b) y = Add(c, x)");
        QCOMPARE(convert(model, {}).result.nodeCount(), model.nodeCount());
    }

    void sizesStayKnownBehindStrides()
    {
        const Model model =
            sketch("float[N, 1, H] x, float[1, 1, 3] W | | a = Conv<strides = [2], pads = [1, 1]>(x, W) "
                   "y = MaxPool<kernel_shape = [2], strides = [2]>(a)");
        QCOMPARE(toString(inferFacts(model, {}).of(findValue(model, "y", Use::Fetched)).dim(2)), "floor((H+1)/4)");
    }
};

QTEST_APPLESS_MAIN(SimplifyTest)
#include "simplify_test.moc"
