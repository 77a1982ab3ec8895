// Pooling over windows and whole planes, and MaxUnpool.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/sliding.h"
#include "core/dialects/onnx/ops/nn/terms.h"
#include "core/kernels/pool/pooling.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

Sliding slidingOf(const OpContext& c)
{
    return {c, toDims(c.ints("kernel_shape"))};
}

Dims pooledInput(const OpContext& c)
{
    return dimsOfRank(c, 0, std::ssize(c.ints("kernel_shape")) + 2);
}

void poolRule(ShapeContext& c)
{
    const Dims input = pooledInput(c);
    const Dims shape = imageOf(input[0], input[1], slidingOf(c).positions(spatialPart(input)));
    c.setShape(0, shape);
    c.setShape(1, shape);
}

std::optional<Ambiguity> poolAmbiguity(const OpContext& c)
{
    return slidingOf(c).ambiguity(spatialPart(pooledInput(c)));
}

std::optional<Ambiguity> maxPoolAmbiguity(const OpContext& c)
{
    std::optional<Ambiguity> found = poolAmbiguity(c);
    if ((!found || found->doubt == Ambiguity::Doubt::None) &&
        surelyHolds(c.fact(0), [](double number) { return std::isnan(number); }))
        return Ambiguity{Ambiguity::Doubt::Values,
                         tr("a window holds a NaN. opscope gives NaN; ONNX Runtime may pass over it")};
    return found;
}

std::optional<Ambiguity> averagePoolAmbiguity(const OpContext& c)
{
    constexpr int newKernelVersion = 19;
    std::optional<Ambiguity> found = poolAmbiguity(c);
    if (!c.flag("count_include_pad") || (found && found->doubt != Ambiguity::Doubt::None))
        return found;
    const Dims plane = spatialPart(pooledInput(c));
    const Sliding sliding = slidingOf(c);
    const size_t rank = plane.size();
    // Rounding up, ONNX's checker may count another window, and no other form would keep the runtime's numbers.
    const Ambiguity::Doubt doubt = c.flag("ceil_mode") ? Ambiguity::Doubt::Shape : Ambiguity::Doubt::Values;
    // Only the padding matters, which any plane has.
    const kernels::Window window = sliding.window(allNumbers(plane) ? toShape(plane) : c.ints("kernel_shape"));
    const auto padAt = [&](size_t i) {
        return i < rank ? window.axes()[i].padBefore : window.axes()[i - rank].padAfter;
    };
    for (size_t i = 0; i < rank; ++i) {
        const kernels::WindowAxis& axis = window.axes()[i];
        const int64_t reach = (axis.positions - 1) * axis.stride + (axis.taps - 1) * axis.dilation + 1;
        const bool overhangs = allNumbers(plane) ? reach > axis.padBefore + axis.length + axis.padAfter
                                                 : c.flag("ceil_mode") && axis.stride > 1;
        if (c.version() < newKernelVersion && overhangs) {
            return Ambiguity{doubt,
                             tr("the last window goes past the padding. opscope counts nothing there, as PyTorch does; "
                                "before opset 19, ONNX Runtime divides by the whole window")};
        }
        // ONNX Runtime looks for the padding at the end of an axis in this place of the list.
        const int64_t taken = padAt(2 * i + 1);
        if (c.version() >= newKernelVersion && (taken < axis.padAfter || (taken > axis.padAfter && overhangs))) {
            return Ambiguity{doubt,
                             tr("opscope counts each axis's own padding. From opset 19, ONNX Runtime takes another "
                                "axis's for the end of an axis, and divides by another number")};
        }
    }
    return found;
}

kernels::Pooling poolingOf(KernelContext& c, Operands& operands)
{
    const Tensor& x = c.input(0);
    return {slidingOf(c).window(spatialPart(x.shape())), x.dim(0) * x.dim(1), operands.input(0), operands.output(0)};
}

void maxPool(KernelContext& c, Operands& operands)
{
    const int64_t order = c.integer("storage_order", 0);
    if (order != 0 && order != 1)
        c.refuseAttribute("storage_order");
    const kernels::Pooling pooling = poolingOf(c, operands);
    kernels::maxPool(operands.dtype(), pooling);
    if (c.wants(1))
        kernels::locateMaxima(operands.dtype(), pooling, order == 1, c.output(1).mutableValues<int64_t>().data());
}

void averagePool(KernelContext& c, Operands& operands)
{
    kernels::averagePool(operands.dtype(), poolingOf(c, operands), c.flag("count_include_pad"));
}

void lpPool(KernelContext& c, Operands& operands)
{
    kernels::normPool(operands.dtype(), poolingOf(c, operands), static_cast<double>(countAttribute(c, "p")));
}

/// The first versions of LpPool and GlobalLpPool give p as a float.
void poolWithFloatP(Expander& e)
{
    const float p = e.real("p");
    if (p != std::trunc(p) || std::abs(p) > double{largestCount})
        e.refuseAttribute("p");
    Attributes attributes = e.forward({"auto_pad", "kernel_shape", "pads", "strides"});
    attributes.push_back({"p", static_cast<int64_t>(p)});
    e.setOutput(0, e.op(e.node().op.name.c_str(), e.inputs(), attributes));
}

Ints spatialAxes(const Expander& e)
{
    return countUp(2, std::ssize(imageDims(e, 0)));
}

Expansion globalPool(const char* reduction)
{
    return [reduction](Expander& e) { e.setOutput(0, e.op(reduction, e.inputs(), {{"axes", spatialAxes(e)}})); };
}

void globalLpPool(Expander& e)
{
    const auto p = static_cast<double>(countAttribute(e, "p"));
    const Term x = widen(e.input(0));
    const Term sum = e.op("ReduceSum", {e.op("Pow", {e.op("Abs", {x}), scalarLike(x, p)}), e.vector(spatialAxes(e))});
    e.setOutput(0, cast(e.op("Pow", {sum, scalarLike(x, 1 / p)}), e.input(0).dtype()));
}

void maxUnpoolRule(ShapeContext& c)
{
    const Dims input = pooledInput(c);
    requireShape(c, 1, input);
    if (!c.has(2)) {
        c.setShape(0, imageOf(input[0], input[1], slidingOf(c).transposedPlane(spatialPart(input))));
        return;
    }
    requireShape(c, 2, {std::ssize(input)});
    c.setShape(0, Dims(input.size()));
    c.setShape(0, c.input(2).contents());
}

std::optional<Ambiguity> maxUnpoolAmbiguity(const OpContext& c)
{
    const Dims input = pooledInput(c);
    if (!c.has(2) || spatialPart(c.fact(2).contents()) == slidingOf(c).transposedPlane(spatialPart(input)))
        return std::nullopt;
    return Ambiguity{Ambiguity::Doubt::Values,
                     tr("ONNX Runtime counts the indices within output_shape. ONNX's reference counts within the shape "
                        "that the attributes imply, and pads; opscope does so if no pool of output_shape gives them")};
}

/// Whether MaxPool could have given these indices for an input of `shape`, which has no empty axis.
bool lieInTheirWindows(const Ints& indices, const kernels::Window& window, const Shape& shape)
{
    for (int64_t i = 0; i < std::ssize(indices); ++i) {
        int64_t index = indices[i];
        int64_t position = i;
        for (size_t axis = shape.size(); axis-- > 2;) {
            const kernels::WindowAxis& along = window.axes()[axis - 2];
            const int64_t tap = index % shape[axis] + along.padBefore - position % along.positions * along.stride;
            if (tap < 0 || tap >= along.taps)
                return false;
            index /= shape[axis];
            position /= along.positions;
        }
    }
    return true;
}

/// Indices from MaxPool count within `output_shape`. ONNX's reference counts within the shape that the attributes
/// imply, and pads the result; that reading serves for indices that cannot have come from a pool of `output_shape`.
void maxUnpool(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const Shape shape = c.outputShape(0);
    const Sliding sliding = slidingOf(c);
    const Shape positions = spatialPart(x.shape());
    const Shape implied = toShape(imageOf(x.dim(0), x.dim(1), sliding.transposedPlane(toDims(positions))));
    Ints indices = indicesOf(c.input(1));
    const bool isPadded = elementCount(shape) > 0 && std::ranges::equal(implied, shape, std::less_equal()) &&
                          !lieInTheirWindows(indices, sliding.transposedWindow(positions), shape);

    Tensor spread = Tensor::zeros(x.dtype(), isPadded ? implied : shape);
    for (int64_t& index : indices)
        index = normalizeIndex(index, spread.size());
    kernels::scatterBlocks(x.dtype(), x.data(), indices, 1, spread.mutableData());
    if (spread.shape() == shape) {
        c.setOutput(0, spread);
        return;
    }
    Tensor padded = Tensor::zeros(x.dtype(), shape);
    copyInto(padded, {stridesOf(shape)}, spread);
    c.setOutput(0, padded);
}

} // namespace

void definePools(OpTable& table)
{
    table.category(Category::Pooling);
    table.op("MaxPool")
        .roles({Role::Selects})
        .cost(cost::pooling("kernel_shape"))
        .ambiguity(maxPoolAmbiguity)
        .rule(poolRule)
        .kernel(onOperands(maxPool));
    table.op("AveragePool")
        .cost(cost::pooling("kernel_shape"))
        .ambiguity(averagePoolAmbiguity)
        .rule(poolRule)
        .kernel(onOperands(averagePool));
    table.op("LpPool", 1, 1).expansion(poolWithFloatP);
    table.op("LpPool", 2).ambiguity(poolAmbiguity).rule(poolRule).kernel(onOperands(lpPool));
    table.op("GlobalAveragePool").like("ReduceMean").cost(cost::perInput(1)).expansion(globalPool("ReduceMean"));
    table.op("GlobalMaxPool").cost(cost::perInput(1)).expansion(globalPool("ReduceMax"));
    table.op("GlobalLpPool", 1, 1).expansion(poolWithFloatP);
    table.op("GlobalLpPool", 2).cost(cost::perInput(2)).expansion(globalLpPool);
    table.op("MaxUnpool", 9).ambiguity(maxUnpoolAmbiguity).rule(maxUnpoolRule).kernel(maxUnpool);
}

} // namespace opscope
