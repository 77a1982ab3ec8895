// The ops whose weights are quantised to a few bits, block by block.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/kernels/quantized/packed_product.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/elementwise.h"

#include <bit>

namespace opscope::microsoft {
namespace {

/// In the smallest type of ONNX that DequantizeLinear takes.
Term narrowed(const Term& numbers, int64_t bits)
{
    return bits == 8 ? numbers
                     : numbers.expander()
                           .apply({onnxDomain, "Cast", 21}, {numbers}, {{"to", static_cast<int64_t>(DType::UInt4)}})
                           .front();
}

Term middleOfRange(const Term& scales, int64_t bits)
{
    Expander& e = scales.expander();
    const auto fill = [bits](Tensor& into) { std::ranges::fill(into.mutableValues<uint8_t>(), 1 << (bits - 1)); };
    return e.constant(Tensor::lazy(DType::UInt8, toShape(scales.dims()), fill));
}

// accuracy_level only permits a runtime to compute less precisely.
void matMulNBits(Expander& e)
{
    const int64_t bits = e.integer("bits");
    if (bits != 2 && bits != 4 && bits != 8)
        e.refuseAttribute("bits");
    const int64_t columns = positiveAttribute(e, "N");
    const int64_t depth = positiveAttribute(e, "K");
    const int64_t blockSize = positiveAttribute(e, "block_size");
    const int64_t blocks = ceilDivide(depth, blockSize).number();

    const Term padded = reshape(unpack(e.input(1), {columns}, bits), Ints{columns, (Dim(blocks) * blockSize).number()});
    const Term steps = transpose(slice(padded, 1, 0, depth), {1, 0});
    const Term scales = transpose(reshape(wideInput(e, 2), Ints{columns, blocks}), {1, 0});
    Term zeros = middleOfRange(scales, bits);
    if (e.has(3)) {
        const bool isPacked = e.input(3).dtype() == DType::UInt8;
        zeros = isPacked ? slice(unpack(e.input(3), {columns}, bits), 1, 0, blocks) : wideInput(e, 3);
        zeros = transpose(reshape(zeros, Ints{columns, blocks}), {1, 0});
    }
    Term weights;
    if (e.has(4) || isFloat(zeros.dtype())) {
        const Term blockOfRow =
            e.has(4) ? slice(e.input(4), 0, 0, depth) : positionsUpTo(e.vector({depth})) / e.index(blockSize);
        const auto spread = [&](const Term& x) { return e.op("Gather", {cast(x, DType::Float32), blockOfRow}); };
        weights = (cast(steps, DType::Float32) - spread(zeros)) * spread(scales);
    } else {
        weights = dequantize({narrowed(steps, bits), scales, narrowed(zeros, bits)},
                             {{"axis", 0}, {"block_size", blockSize}});
    }
    setNarrowOutput(e, 0, plusOptional(e.op("MatMul", {wideInput(e, 0), weights}), wideInput(e, 5)));
}

std::vector<Data> multiplyWithoutUnpacking(const OpContext& c)
{
    const Tensor a = widened(c.fact(0).tensor());
    const Tensor b = c.tensorAt(1);
    const Tensor scales = widened(c.fact(2).tensor());
    const Tensor zeros = c.has(3) ? widened(c.tensorAt(3)) : Tensor();
    const int64_t bits = c.integer("bits");
    const int64_t blockSize = c.integer("block_size");
    const int64_t columns = c.integer("N");
    const int64_t depth = c.integer("K");
    if (c.has(4) || (bits != 2 && bits != 4 && bits != 8) || a.rank() == 0 || a.size() == 0 || a.dim(-1) != depth ||
        a.dtype() != DType::Float32 || blockSize < std::max<int64_t>(16, 64 / bits) || blockSize > b.size() * 8 ||
        !std::has_single_bit<uint64_t>(blockSize) || columns < 1 || columns > b.size())
        return {};
    const int64_t blocks = (depth + blockSize - 1) / blockSize;
    const bool hasPackedZeros = zeros.dtype() == DType::UInt8;
    if (b.size() != elementCount(Shape{columns, blocks, blockSize * bits / 8}) || scales.size() != columns * blocks ||
        (zeros && zeros.size() != columns * (hasPackedZeros ? (blocks * bits + 7) / 8 : blocks)))
        return {};
    Shape shape = a.shape();
    shape.back() = columns;
    Tensor y(DType::Float32, shape);
    kernels::multiplyPacked({a.size() / depth, depth, columns}, a.values<float>().data(),
                            {b.values<uint8_t>().data(), static_cast<int>(bits), blockSize,
                             scales.values<float>().data(),
                             zeros && !hasPackedZeros ? zeros.values<float>().data() : nullptr,
                             hasPackedZeros ? zeros.values<uint8_t>().data() : nullptr},
                            y.mutableValues<float>().data());
    return {castTensor(c.has(5) ? applyBinary(kernels::BinaryOp::Add, y, widened(c.tensorAt(5))) : y, c.fact(0).dtype)};
}

/// The sixteen numbers of bitsandbytes' two formats: a float with two exponent bits, and a normal distribution's
/// quantiles.
std::vector<float> fourBitLevels(const OpContext& c)
{
    if (c.integer("quant_type") == 1) {
        return {-1,         -0.6961928F, -0.52507305F, -0.39491749F, -0.28444138F, -0.18477343F, -0.091050036F, 0,
                0.0795803F, 0.1609302F,  0.2461123F,   0.33791524F,  0.44070983F,  0.562617F,    0.72295684F,   1};
    }
    if (c.integer("quant_type") != 0)
        c.refuseAttribute("quant_type");
    std::vector<float> levels;
    for (const float sign : {1.0F, -1.0F}) {
        for (const float twelfths : {0.0F, 0.0625F, 8.0F, 12.0F, 4.0F, 6.0F, 2.0F, 3.0F})
            levels.push_back(sign * twelfths / 12);
    }
    return levels;
}

void matMulBnb4(Expander& e)
{
    // Here the high half of a byte comes first.
    const std::vector<float> levels = fourBitLevels(e);
    std::vector<float> pairs;
    for (int byte = 0; byte < 256; ++byte)
        pairs.insert(pairs.end(), {levels[byte / 16], levels[byte % 16]});
    const Ints shape{positiveAttribute(e, "N"), positiveAttribute(e, "K")};
    const int64_t count = elementCount(shape);
    const Term numbers = e.op("Gather", {e.constant(Tensor::of({256, 2}, pairs)), cast(e.input(1), DType::Int32)});
    const Term spread =
        e.op("Expand", {reshape(wideInput(e, 2), Ints{-1, 1}), e.vector({1, positiveAttribute(e, "block_size")})});
    const auto matrix = [&](const Term& x) { return reshape(slice(reshape(x, Ints{-1}), 0, 0, count), shape); };
    const Term weights = matrix(numbers) * matrix(spread);
    setNarrowOutput(e, 0, e.op("MatMul", {wideInput(e, 0), e.flag("transB") ? transpose(weights, {1, 0}) : weights}));
}

void gatherBlockQuantized(Expander& e)
{
    const int64_t rank = e.input(0).rank();
    const int64_t axis = normalizeAxis(e.integer("gather_axis"), rank);
    const int64_t blockAxis = normalizeAxis(e.integer("quantize_axis"), rank);
    const int64_t bits = e.integer("bits");
    const bool isPacked = e.input(0).dtype() == DType::UInt8;
    if (isPacked && bits != 4 && bits != 8)
        e.refuseAttribute("bits");
    if (isPacked && (blockAxis != rank - 1 || axis != 0))
        e.refuseAttribute(axis == 0 ? "quantize_axis" : "gather_axis");

    // ONNX cannot gather 4-bit integers. Where the indices are known, as in a run, the whole table need not be
    // expanded.
    Term indices = e.input(1);
    Terms table{e.input(0), e.input(2), e.optionalInput(3)};
    if (indices.isConstant() && indices.tensor().size() > 0 && axis != blockAxis && table[0].isConstant()) {
        for (Term& part : table)
            part = part ? e.op("Gather", {part, reshape(indices, Ints{-1})}, {{"axis", axis}}) : part;
        indices = reshape(positionsUpTo(sizeOf(table[0], axis)), shapeOf(indices));
    }
    if (isPacked) {
        const Ints leading = toShape({table[0].dims().begin(), table[0].dims().end() - 1});
        table[0] = narrowed(unpack(table[0], leading, bits), bits);
        table[2] = narrowed(table[2] ? slice(unpack(table[2], leading, bits), -1, 0, table[1].dim(-1).number())
                                     : middleOfRange(table[1], bits),
                            bits);
    }
    const Term numbers = dequantize(table, {{"axis", blockAxis}, {"block_size", positiveAttribute(e, "block_size")}});
    e.setOutput(0, e.op("Gather", {numbers, indices}, {{"axis", axis}}));
}

} // namespace

void definePackedWeights(OpTable& table)
{
    table.category(Category::Layer, {Role::Quantized});
    table
        .add(domain, "MatMulNBits")

        .cost(cost::matrixProduct())
        .signature("(A: T1, B: uint8, scales: T1, zero_points?: T3, g_idx?: int32, bias?: T1) -> (Y: T1) "
                   "<T1: bfloat16|float16|float32, T3: bfloat16|float16|float32|uint8> "
                   "{K: int, N: int, bits: int = 4, block_size: int, accuracy_level: int = 0}")
        .summary(tr("A matrix product with weights that are quantised to a few bits, block by block."))
        .expansion(matMulNBits)
        .shortcut(multiplyWithoutUnpacking);
    table.add(domain, "MatMulBnb4")
        .cost(cost::matrixProduct())
        .signature("(A: T1, B: uint8, absmax: T1) -> (Y: T1) <T1: bfloat16|float16|float32> {K: int, N: int, "
                   "block_size: int, quant_type: int, training_mode: int = 0, transB: int = 1}")
        .summary(tr("A matrix product with weights in one of the 4-bit formats of bitsandbytes."))
        .expansion(matMulBnb4);
    table.category(Category::Data, {Role::Quantized}, cost::perResult(2));
    table.add(domain, "GatherBlockQuantized")
        .roles({Role::Gathers})
        .like("Gather")
        .signature("(data: T1, indices: Tind, scales: T2, zero_points?: T1) -> (output: T2) <T1: int4|uint4|uint8, "
                   "T2: bfloat16|float16|float32, Tind: int32|int64> {bits: int = 4, block_size: int = 128, "
                   "gather_axis: int = 0, quantize_axis: int = 1}")
        .summary(tr("Picks from a table that is quantised block by block, and gives floats."))
        .expansion(gatherBlockQuantized);
}

} // namespace opscope::microsoft
