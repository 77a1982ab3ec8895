#include "core/dialects/onnx/ops/microsoft/terms.h"

#include "core/ops/tensors/casting.h"

namespace opscope::microsoft {

Term wideInput(Expander& e, size_t index)
{
    return e.has(index) ? cast(e.input(index), computeType(e.input(index).dtype())) : Term();
}

void setNarrowOutput(Expander& e, size_t index, const Term& x)
{
    if (e.wants(index))
        e.setOutput(index, cast(x, e.input(0).dtype()));
}

Term plusOptional(const Term& x, const Term& addend)
{
    return addend ? x + addend : x;
}

Term positionsUpTo(const Term& size)
{
    Expander& e = size.expander();
    return e.op("Range", {e.index(0), squeeze(size, {0}), e.index(1)});
}

void refuseInput(const Expander& e, size_t index, const char* name)
{
    if (e.has(index))
        throw Unsupported(tr("the input “%1” is not supported", name));
}

int64_t positiveAttribute(const Expander& e, const char* name)
{
    if (e.integer(name) < 1)
        throw Invalid(tr("the attribute “%1” must be positive, but is %2", name, e.integer(name)));
    return e.integer(name);
}

Term unpack(const Term& bytes, Ints leading, int64_t bits)
{
    Expander& e = bytes.expander();
    leading.push_back(-1);
    if (bits == 8)
        return reshape(bytes, leading);
    // Folding would not double a weight.
    if (bytes.isConstant()) {
        const auto fill = [packed = bytes.tensor(), bits](Tensor& into) {
            uint8_t* next = into.mutableValues<uint8_t>().data();
            for (const uint8_t byte : packed.values<uint8_t>()) {
                for (int64_t shift = 0; shift < 8; shift += bits)
                    *next++ = byte >> shift & ((1 << bits) - 1);
            }
        };
        return reshape(e.constant(Tensor::lazy(DType::UInt8, {bytes.tensor().size() * (8 / bits)}, fill)), leading);
    }
    Ints shifts;
    for (int64_t shift = 0; shift < 8; shift += bits)
        shifts.push_back(shift);
    const Term amounts = e.constant(Tensor::fromInts(DType::UInt8, {std::ssize(shifts)}, shifts));
    const Term shifted = e.op("BitShift", {reshape(bytes, Ints{-1, 1}), amounts}, {{"direction", "RIGHT"}});
    return reshape(e.op("Mod", {shifted, scalarLike(bytes, 1 << bits)}), leading);
}

Term quantize(const Terms& operands, Attributes attributes)
{
    return operands.front()
        .expander()
        .apply({onnxDomain, "QuantizeLinear", 21}, operands, std::move(attributes))
        .front();
}

Term dequantize(const Terms& operands, Attributes attributes)
{
    return operands.front()
        .expander()
        .apply({onnxDomain, "DequantizeLinear", 21}, operands, std::move(attributes))
        .front();
}

Term dequantizedInput(Expander& e, size_t index)
{
    return dequantize({e.input(index), e.input(index + 1), e.optionalInput(index + 2)});
}

Term splitHeads(const Term& x, int64_t heads)
{
    if (x.fact().shape && x.rank() != 3)
        throw Unsupported(tr("expected batch × sequence × width, but got %1", x.fact()));
    const Dim size = x.fact().shape ? floorDivide(x.dim(2), heads) : Dim();
    return transpose(reshape(x, Ints{0, 0, heads, size.isNumber() ? size.number() : -1}), {0, 2, 1, 3});
}

Term mergeHeads(const Term& x)
{
    const Dim width = x.fact().shape ? x.dim(1) * x.dim(3) : Dim();
    return reshape(transpose(x, {0, 2, 1, 3}), Ints{0, 0, width.isNumber() ? width.number() : -1});
}

Term scaledScores(const Term& query, const Term& key)
{
    Expander& e = query.expander();
    const Term scores = e.op("MatMul", {query, transpose(key, {0, 1, 3, 2})});
    if (const float scale = e.real("scale", 0); scale != 0)
        return scores * scale;
    return scores / e.op("Sqrt", {cast(sizeOf(query, 3), query.dtype())});
}

Term hideScores(const Term& scores, const Term& isHidden)
{
    return where(isHidden, scalarLike(scores, std::numeric_limits<float>::lowest()), scores);
}

Term rotate(const Term& x, const Term& positions, const Term& cosines, const Term& sines, bool isInterleaved)
{
    Expander& e = x.expander();
    const Term cosine = unsqueeze(e.op("Gather", {cosines, positions}), {1});
    const Term sine = unsqueeze(e.op("Gather", {sines, positions}), {1});
    const Term pairs = sizeOf(cosines, 1);
    const Term end = pairs * 2;
    const auto part = [&](const Term& from, const Term& to, int64_t step) {
        return e.op("Slice", {x, from, to, e.vector({3}), e.vector({step})});
    };
    const Term first = isInterleaved ? part(e.vector({0}), end, 2) : part(e.vector({0}), pairs, 1);
    const Term second = isInterleaved ? part(e.vector({1}), end, 2) : part(pairs, end, 1);

    Terms parts{first * cosine - second * sine, second * cosine + first * sine};
    if (isInterleaved) {
        const Term zipped = concat({unsqueeze(parts[0], {4}), unsqueeze(parts[1], {4})}, 4);
        parts = {e.op("Reshape", {zipped, concat({e.vector({0, 0, 0}), end}, 0)})};
    }
    const Term rest = part(end, sizeOf(x, 3), 1);
    if (!rest.fact().shape || rest.dim(3) != 0)
        parts.push_back(rest);
    return concat(parts, 3);
}

} // namespace opscope::microsoft
