// Ops that ONNX once listed as experimental and has since removed. Files of any opset hold them.

#include "core/dialects/onnx/ops/families.h"
#include "core/ops/tensors/casting.h"

namespace opscope {
namespace {

void imageScaler(Expander& e)
{
    const Term scaled = e.input(0) * e.real("scale");
    if (!e.hasAttribute("bias"))
        return e.setOutput(0, scaled);
    const std::vector<float>& bias = e.attribute("bias").toFloats();
    e.setOutput(0, scaled + e.constant(castTensor(Tensor::of({std::ssize(bias), 1, 1}, bias), scaled.dtype())));
}

void crop(Expander& e)
{
    // Left, top, right and bottom; and a height and a width, which replace the last two.
    const Ints& border = e.ints("border");
    const Ints sizes = e.ints("scale", {});
    const auto isWrong = [](int64_t size) { return size < 0 || size > std::numeric_limits<int32_t>::max(); };
    if (border.size() != 4 || std::ranges::any_of(border, isWrong))
        e.refuseAttribute("border");
    if ((!sizes.empty() && sizes.size() != 2) || std::ranges::any_of(sizes, isWrong))
        e.refuseAttribute("scale");
    Term y = e.input(0);
    for (const int64_t axis : {2, 3}) {
        const int64_t begin = border[3 - axis];
        const int64_t margin = border[5 - axis];
        const int64_t least = begin + (sizes.empty() ? margin : sizes[axis - 2]);
        if (y.fact().shape && (y.rank() != 4 || (least - y.dim(axis) - 1).isNonNegative()))
            throw Invalid(tr("the border and the size do not fit an image of %1", e.fact(0)));
        y = slice(y, axis, begin, !sizes.empty() ? least : margin > 0 ? -margin : std::numeric_limits<int64_t>::max());
    }
    e.setOutput(0, y);
}

} // namespace

void defineRemovedOps(OpTable& table)
{
    table.category(Category::Math);
    table.op("Scale")
        .signature("(input: T) -> (output: T) <T: float16|float32|float64> {scale: float = 1.0}")
        .summary(tr("Multiplies by a constant."))
        .expansion([](Expander& e) { e.setOutput(0, e.input(0) * e.real("scale")); });
    table.op("Affine")
        .signature("(X: T) -> (Y: T) <T: float16|float32|float64> {alpha: float = 1.0, beta: float = 0.0}")
        .summary(tr("Multiplies by alpha and adds beta."))
        .expansion([](Expander& e) { e.setOutput(0, e.input(0) * e.real("alpha") + e.real("beta")); });
    table.op("ImageScaler")
        .signature("(input: T) -> (output: T) <T: float16|float32|float64> {scale: float = 1.0, bias?: floats}")
        .summary(tr("Multiplies an NCHW image by a constant and adds a bias to each channel."))
        .expansion(imageScaler);
    table.category(Category::Activation, {Role::Elementwise});
    const std::string withFactors = "(X: T) -> (Y: T) <T: float16|float32|float64> {alpha: float, beta: float}";
    table.op("ScaledTanh").signature(withFactors).summary(tr("alpha × tanh(beta × x).")).expansion([](Expander& e) {
        e.setOutput(0, e.op("Tanh", {e.input(0) * e.real("beta")}) * e.real("alpha"));
    });
    table.op("ParametricSoftplus")
        .signature(withFactors)
        .summary(tr("alpha × softplus(beta × x)."))
        .expansion(
            [](Expander& e) { e.setOutput(0, e.op("Softplus", {e.input(0) * e.real("beta")}) * e.real("alpha")); });
    table.category(Category::Shape, {Role::Selects});
    table.op("Crop")
        .signature("(input: T) -> (output: T) <T: float16|float32|float64> {border: ints, scale?: ints}")
        .summary(tr("Cuts a border off an NCHW image, or a window of a given size out of it."))
        .expansion(crop);
    table.op("DynamicSlice")
        .like("Slice")
        .signature("(data: T, starts: Tind, ends: Tind, axes?: Tind) -> (output: T) <Tind: int32|int64>")
        .summary(tr("The forerunner of Slice with its bounds as inputs."))
        .expansion([](Expander& e) { e.setOutput(0, e.op("Slice", e.inputs())); });
}

} // namespace opscope
