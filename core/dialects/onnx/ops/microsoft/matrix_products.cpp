// FusedMatMul and MatMulNBits.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"

#include <algorithm>

namespace opscope::microsoft {
namespace {

/// With `hasRowsFirst`, the batch axes lie between the rows and the columns.
Term oriented(const Term& x, bool isTransposed, bool hasRowsFirst)
{
    if ((!isTransposed && !hasRowsFirst) || x.rank() < 2)
        return x;
    Ints order = countUp(0, x.rank());
    if (hasRowsFirst)
        std::rotate(order.begin(), order.begin() + 1, order.end() - 1);
    if (isTransposed)
        std::swap(order[order.size() - 2], order.back());
    return transpose(x, order);
}

void fusedMatMul(Expander& e)
{
    const Term product = e.op("MatMul", {oriented(wideInput(e, 0), e.flag("transA"), e.flag("transBatchA")),
                                         oriented(wideInput(e, 1), e.flag("transB"), e.flag("transBatchB"))});
    setNarrowOutput(e, 0, e.real("alpha") == 1 ? product : product * e.real("alpha"));
}

/// The numbers that each of `rows` rows of bytes holds, the lowest bits first.
Term unpack(const Term& bytes, int64_t rows, int64_t bits)
{
    Expander& e = bytes.expander();
    Ints shifts;
    for (int64_t shift = 0; shift < 8; shift += bits)
        shifts.push_back(shift);
    Term numbers = bytes;
    if (bits < 8) {
        const Term amounts = e.constant(Tensor::fromInts(DType::UInt8, {std::ssize(shifts)}, shifts));
        const Term shifted = e.op("BitShift", {reshape(bytes, Ints{-1, 1}), amounts}, {{"direction", "RIGHT"}});
        numbers = e.op("Mod", {shifted, scalarLike(bytes, 1 << bits)});
    }
    return cast(reshape(numbers, Ints{rows, -1}), DType::Float32);
}

// accuracy_level only permits a runtime to compute less precisely.
void matMulNBits(Expander& e)
{
    refuseInput(e, 4, "g_idx");
    const int64_t bits = e.integer("bits");
    if (bits != 2 && bits != 4 && bits != 8)
        e.refuseAttribute("bits");
    const int64_t columns = positiveAttribute(e, "N");
    const int64_t depth = positiveAttribute(e, "K");
    const int64_t blockSize = positiveAttribute(e, "block_size");
    const int64_t blocks = ceilDivide(depth, blockSize).number();

    Term zero = e.scalar(1 << (bits - 1), DType::Float32);
    if (e.has(3)) {
        const bool isPacked = e.input(3).dtype() == DType::UInt8;
        zero = isPacked ? slice(unpack(e.input(3), columns, bits), 1, 0, blocks) : wideInput(e, 3);
        zero = reshape(zero, Ints{columns, blocks, 1});
    }
    const Term quantized = reshape(unpack(e.input(1), columns, bits), Ints{columns, blocks, blockSize});
    const Term scaled = (quantized - zero) * reshape(wideInput(e, 2), Ints{columns, blocks, 1});
    const Term weights = transpose(slice(reshape(scaled, Ints{columns, -1}), 1, 0, depth), {1, 0});
    setNarrowOutput(e, 0, plusOptional(e.op("MatMul", {wideInput(e, 0), weights}), wideInput(e, 5)));
}

} // namespace

void defineMatrixProducts(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "FusedMatMul")
        .cost([](const CostContext& c) {
            return c.flag("transBatchA") ? Amount::unknown() : cost::matrixProduct("transA")(c);
        })
        .signature("(A: T, B: T) -> (Y: T) <T: bfloat16|float16|float32|float64> {alpha: float = 1.0, transA: int = 0, "
                   "transB: int = 0, transBatchA: int = 0, transBatchB: int = 0}")
        .summary(tr("A matrix product times alpha, whose operands may be transposed first."))
        .expansion(fusedMatMul);
    table.add(domain, "MatMulNBits")
        .roles({Role::Quantized})
        .cost(cost::matrixProduct())
        .signature("(A: T1, B: uint8, scales: T1, zero_points?: T3, g_idx?: int32, bias?: T1) -> (Y: T1) "
                   "<T1: bfloat16|float16|float32, T3: bfloat16|float16|float32|uint8> "
                   "{K: int, N: int, bits: int = 4, block_size: int, accuracy_level: int = 0}")
        .summary(tr("A matrix product with weights that are quantised to a few bits, block by block."))
        .expansion(matMulNBits);
}

} // namespace opscope::microsoft
