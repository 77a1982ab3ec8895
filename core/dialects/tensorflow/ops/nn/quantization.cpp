// Rounding floats to the levels of an integer type, and reading such levels. The arithmetic is in TensorFlow's order,
// since one rounding error moves an element by a whole level.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <algorithm>
#include <cmath>

namespace opscope::tf {
namespace {

/// The range is moved so that zero falls on a level.
Term fakeQuantize(const Term& x, const Term& min, const Term& max)
{
    Expander& e = x.expander();
    const int64_t bits = e.integer("num_bits");
    if (bits < 2 || bits > 16)
        throw Invalid(tr("num_bits must be from 2 to 16, but is %1", bits));
    const double first = e.flag("narrow_range") ? 1 : 0;
    const double last = std::ldexp(1, static_cast<int>(bits)) - 1;
    const Term step = (max - min) / (last - first);
    const Term perUnit = (last - first) / (max - min);
    const Term zeroLevel = roundHalfUp(clamp(first - min / step, scalarLike(x, first), scalarLike(x, last)));
    const Term low = (first - zeroLevel) * step;
    const Term height = clamp(x, low, (last - zeroLevel) * step) - low;
    const Term levels = e.node().op.name == "FakeQuantWithMinMaxVars" ? height / step : height * perUnit;
    return unary("Floor", levels - unary("Floor", -low * perUnit + 0.5) + 0.5) * step;
}

void withAttributes(Expander& e)
{
    const Term x = e.input(0);
    if (!(e.real("min") < e.real("max")))
        throw Invalid(tr("the range from %1 to %2 is empty", e.real("min"), e.real("max")));
    e.setOutput(0, fakeQuantize(x, scalarLike(x, e.real("min")), scalarLike(x, e.real("max"))));
}

Expansion withInputs(bool perChannel)
{
    return [perChannel](Expander& e) {
        const Term x = e.input(0);
        const Term min = e.input(1);
        const Term max = e.input(2);
        const Term shape = perChannel ? sizeOf(x, -1) : e.vector({});
        requireShapeOf(min, shape, "min");
        requireShapeOf(max, shape, "max");
        const Term isUnset = binary("And", binary("Equal", min, 0), binary("Equal", max, 0));
        const Term y = fakeQuantize(x, min, max);
        const bool isAllSet = isUnset.isConstant() && std::ranges::count(isUnset.tensor().toInts(), 1) == 0;
        e.setOutput(0, isAllSet ? y : where(isUnset, scalarLike(x, 0), y));
    };
}

struct Range {
    Term min;
    Term max;
};

/// The given range or else the data's own, shaped to broadcast against `x`.
Range rangeOf(const Term& x)
{
    Expander& e = x.expander();
    const int64_t axis = e.integer("axis", -1);
    if (axis < -1)
        e.refuseAttribute("axis");
    if (!e.flag("range_given")) {
        Ints others = countUp(0, x.rank());
        if (axis >= 0)
            others.erase(others.begin() + normalizeAxis(axis, x.rank()));
        return others.empty()
                   ? Range{x, x}
                   : Range{reduceOver("ReduceMin", x, others, true), reduceOver("ReduceMax", x, others, true)};
    }
    const auto along = [&](const Term& bound) {
        return axis < 0 ? asScalar(bound) : padToRank(bound, x.rank() - axis);
    };
    return {along(e.input(1)), along(e.input(2))};
}

void quantizeAndDequantize(Expander& e)
{
    Term x = e.input(0);
    const bool isSigned = e.flag("signed_input");
    const int64_t bits = e.has(3) ? e.input(3).tensor().toInt() : e.integer("num_bits");
    if (bits < 1 || bits > (isSigned ? 61 : 62))
        throw Invalid(tr("%1 bits are out of range", bits));
    const double last = std::ldexp(1, static_cast<int>(isSigned ? bits - 1 : bits)) - 1;
    const double first = isSigned ? (e.flag("narrow_range") ? -last : -last - 1) : 0;

    // The side of the range that needs the coarser levels decides them.
    const Range range = rangeOf(x);
    const auto scaleOf = [&](const Term& bound, double level) {
        return where(binary("Greater", bound * level, 0), level / bound, extremeNumber(e, x.dtype(), true));
    };
    const Term fromMin = scaleOf(range.min, first);
    const Term fromMax = scaleOf(range.max, last);
    const Term minDecides = binary("Less", fromMin, fromMax);
    const Term step = where(minDecides, range.min / first, range.max / last);
    if (e.flag("range_given"))
        x = clamp(x, where(minDecides, range.min, step * first), where(minDecides, step * last, range.max));
    const Term levels = x * binary("Min", fromMin, fromMax);
    const bool roundsUp = e.text("round_mode", "") == "HALF_UP";
    e.setOutput(0, (roundsUp ? unary("Floor", levels + 0.5) : unary("Round", levels)) * step);
}

void dequantize(Expander& e)
{
    const Term levels = e.input(0);
    const int64_t axis = e.integer("axis");
    if (axis < -1)
        e.refuseAttribute("axis");
    const auto along = [&](const Term& bound) {
        if (axis >= 0)
            requireShapeOf(bound, sizeOf(levels, axis), "min_range");
        return axis < 0 ? asScalar(bound) : padToRank(bound, levels.rank() - axis);
    };
    const Term min = along(e.input(1));
    const Term max = along(e.input(2));
    const double steps = std::ldexp(1, static_cast<int>(bitWidth(levels.dtype()))) - 1;
    const double first = isSignedInteger(levels.dtype()) ? -(steps + 1) / 2 : 0;
    const Term x = asFloat(levels);
    const Term step = (max - min) / steps;

    Term y;
    if (e.text("mode") == "MIN_COMBINED") {
        y = (x - first) * step + min;
    } else if (e.text("mode") == "MIN_FIRST") {
        const Term level = unary("Sign", min) * roundHalfUp(unary("Abs", min / step));
        y = (where(binary("Equal", min, max), min, level * step) - step * first) + x * step;
    } else {
        const Term upwards = max / (first + steps);
        y = x * (first == 0 ? upwards : binary("Max", min / (first + (e.flag("narrow_range") ? 1 : 0)), upwards));
    }
    e.setOutput(0, cast(y, e.attribute("dtype").toType()));
}

} // namespace

void defineQuantization(OpTable& table)
{
    table.category(Category::Quantization, {Role::Quantized});
    const std::string summary = tr("Rounds to evenly spaced levels within a range, as quantising and back would.");
    table.op("FakeQuantWithMinMaxArgs").summary(summary).expansion(withAttributes);
    table.op("FakeQuantWithMinMaxVars").summary(summary).expansion(withInputs(false));
    table.op("FakeQuantWithMinMaxVarsPerChannel").summary(summary).expansion(withInputs(true));
    // The importer reads a quantised type as the integer type that stores it.
    table.op("Dequantize")
        .signature(R"((input: T, min_range: float32, max_range: float32) -> (output: dtype) )"
                   R"(<T: int8|int16|int32|uint8|uint16, dtype: bfloat16|float32> )"
                   R"({T: type, mode: string = "MIN_COMBINED" in "MIN_COMBINED"|"MIN_FIRST"|"SCALED", )"
                   R"(narrow_range: int = 0, axis: int = -1, dtype: type = float32})")
        .summary(tr("The numbers that quantised integers stand for, given their range."))
        .expansion(dequantize);
    for (const char* version : {"V2", "V3", "V4"}) {
        table.op(std::string("QuantizeAndDequantize") + version)
            .summary(tr("Rounds to levels that lie evenly around zero, as quantising and back would."))
            .expansion(quantizeAndDequantize);
    }
}

} // namespace opscope::tf
