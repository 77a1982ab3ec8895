#include "core/base/text.h"
#include "core/dialects/caffe/layers.h"
#include "core/ops/cost.h"

#include <cmath>

namespace opscope::caffe {
namespace {

Term scaledAndShifted(Expander& e)
{
    const Term x = e.real("scale") == 1 ? e.input(0) : e.input(0) * e.real("scale");
    return e.real("shift") == 0 ? x : x + e.real("shift");
}

/// The base −1 stands for e.
double logOfBase(const OpContext& c)
{
    if (c.real("base") != -1 && (c.real("base") <= 0 || c.real("base") == 1))
        c.refuseAttribute("base");
    return c.real("base") == -1 ? 1 : std::log(c.real("base"));
}

Term combined(Expander& e)
{
    const size_t operation = e.choice("operation", {"PROD", "SUM", "MAX"});
    const std::vector<float> factors =
        e.hasAttribute("coeff") ? e.attribute("coeff").toFloats() : std::vector<float>(e.inputCount(), 1);
    if (factors.size() != e.inputCount())
        throw Invalid(tr("it needs one coefficient for each input"));
    Term result;
    for (size_t i = 0; i < e.inputCount(); ++i) {
        tf::requireSameShape(e.input(0), e.input(i));
        const Term x = operation == 1 && factors[i] != 1 ? e.input(i) * factors[i] : e.input(i);
        result = result ? e.op(std::array{"Mul", "Add", "Max"}.at(operation), {result, x}) : x;
    }
    return result;
}

Term reduced(Expander& e)
{
    const char* op = std::array{"ReduceSum", "ReduceL1", "ReduceSumSquare", "ReduceMean"}.at(
        e.choice("operation", {"SUM", "ASUM", "SUMSQ", "MEAN"}));
    return tf::reduceOver(op, e.input(0), countUp(axisOf(e), e.input(0).rank())) * e.real("coeff");
}

Term standardized(Expander& e)
{
    const Term rows = asMatrix(e.input(0), e.flag("across_channels") ? 1 : 2);
    Term y = rows - tf::reduceOver("ReduceMean", rows, {1}, true);
    if (e.flag("normalize_variance"))
        y = y / (tf::unary("Sqrt", tf::reduceOver("ReduceMean", y * y, {1}, true)) + e.real("eps"));
    return reshape(y, shapeOf(e.input(0)));
}

/// Of equal numbers, the last comes first.
Term largest(Expander& e)
{
    const bool hasAxis = e.hasAttribute("axis");
    const Term x = hasAxis ? e.input(0) : asMatrix(e.input(0), 1);
    const int64_t axis = hasAxis ? axisOf(e) : 1;
    const Term back = e.op("Range", {tf::asScalar(sizeOf(x, axis)) - 1, e.index(-1), e.index(-1)});
    const Terms best = e.ops("TopK", {tf::take(x, back, axis), e.vector({e.integer("top_k")})}, {{"axis", axis}}, 2);
    const Term places = tf::asFloat(tf::take(back, best[1]));
    if (hasAxis)
        return e.flag("out_max_val") ? best[0] : places;
    const Term rows =
        e.flag("out_max_val") ? concat({unsqueeze(places, {1}), unsqueeze(best[0], {1})}, 1) : unsqueeze(places, {1});
    return tf::padToRank(rows, std::max<int64_t>(e.input(0).rank(), 3));
}

} // namespace

void defineElementwise(OpTable& table)
{
    const auto formula = [&](const char* name, const char* attributes, Term (*result)(Expander&),
                             const char* port = "bottom") {
        return layer(table, name, {port}, attributes, [result](Expander& e) { e.setOutput(0, result(e)); });
    };
    table.category(Category::Activation, {Role::Elementwise});
    formula("ReLU", "negative_slope: float = 0.0", [](Expander& e) {
        return e.real("negative_slope") == 0 ? e.op("Relu", e.inputs())
                                             : e.op("LeakyRelu", e.inputs(), {{"alpha", e.real("negative_slope")}});
    }).like("Relu");
    formula("ELU", "alpha: float = 1.0", [](Expander& e) {
        return e.op("Elu", e.inputs(), e.forward({"alpha"}));
    }).like("Elu");
    formula("Sigmoid", "", [](Expander& e) { return e.op("Sigmoid", e.inputs()); });
    formula("TanH", "", [](Expander& e) { return e.op("Tanh", e.inputs()); }).like("Tanh");
    formula("BNLL", "", [](Expander& e) { return e.op("Softplus", e.inputs()); }).like("Softplus");
    formula("Swish", "beta: float = 1.0",
            [](Expander& e) { return e.input(0) * tf::unary("Sigmoid", e.input(0) * e.real("beta")); });
    formula("Clip", "min: float, max: float", [](Expander& e) {
        return e.op("Clip", {e.input(0), scalarLike(e.input(0), e.real("min")), scalarLike(e.input(0), e.real("max"))});
    });
    formula("Threshold", "threshold: float = 0.0",
            [](Expander& e) { return tf::asFloat(tf::binary("Greater", e.input(0), e.real("threshold"))); });
    // Faster R-CNN's fork can scale when it tests instead.
    formula("Dropout", "dropout_ratio: float = 0.5, scale_train: int = 1", [](Expander& e) {
        return e.flag("scale_train") ? e.input(0) : e.input(0) * (1 - e.real("dropout_ratio"));
    });

    table.category(Category::Math, {Role::Elementwise});
    constexpr const char* ofBase = "base: float = -1.0, scale: float = 1.0, shift: float = 0.0";
    formula("AbsVal", "", [](Expander& e) { return e.op("Abs", e.inputs()); }).like("Abs");
    formula("Power", "power: float = 1.0, scale: float = 1.0, shift: float = 0.0", [](Expander& e) {
        return e.real("power") == 1 ? scaledAndShifted(e) : tf::binary("Pow", scaledAndShifted(e), e.real("power"));
    }).like("Pow");
    formula("Exp", ofBase, [](Expander& e) { return tf::unary("Exp", scaledAndShifted(e) * logOfBase(e)); });
    formula("Log", ofBase, [](Expander& e) { return tf::unary("Log", scaledAndShifted(e)) / logOfBase(e); });
    formula("Eltwise", R"(operation: string = "SUM", coeff?: floats)", combined, "bottom+").like("Add");

    table.category(Category::Activation, {}, cost::perResult(3));
    formula("Softmax", "axis: int = 1", [](Expander& e) {
        return e.op("Softmax", e.inputs(), {{"axis", e.integer("axis")}});
    });
    table.category(Category::Normalization, {}, cost::perResult(4));
    formula("MVN", "normalize_variance: int = 1, across_channels: int = 0, eps: float = 1e-9", standardized);
    table.category(Category::Reduction, {}, cost::perInput(1));
    formula("Reduction", R"(operation: string = "SUM", axis: int = 0, coeff: float = 1.0)", reduced);
    formula("ArgMax", "out_max_val: int = 0, top_k: int = 1, axis?: int", largest);
}

} // namespace opscope::caffe
