// Fourier transforms over the last one to three axes.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

namespace opscope::tf {
namespace {

/// Transforms the axis that is `back` before the parts. ONNX's DFT takes the first axis for a batch.
Term transformed(const Term& parts, int64_t back, Attributes attributes)
{
    attributes.push_back({"axis", parts.rank() - back});
    return squeeze(parts.expander().op("DFT", {unsqueeze(parts, {0})}, std::move(attributes)), {0});
}

Expansion complexTransform(int64_t count, bool inverse)
{
    return [=](Expander& e) {
        requireLeastRank(e.input(0), count, "input");
        Term parts = toParts(e.input(0));
        for (int64_t back = 1; back <= count; ++back)
            parts = transformed(parts, back, {{"inverse", inverse}});
        e.setOutput(0, fromParts(parts));
    };
}

/// The length of the transform along the axis that is `back` before the parts.
Term lengthOf(const Expander& e, int64_t count, int64_t back)
{
    requireLeastRank(e.input(0), count, "input");
    requireShapeOf(e.input(1), e.input(1).expander().vector({count}), "fft_length");
    requireNonNegative(e.input(1), "fft_length");
    return entry(indexVector(e.input(1)), count - back);
}

Term cropped(const Term& parts, int64_t back, const Term& length)
{
    const Dim size = knownSize(parts, -1 - back);
    if (length.isConstant() && isSurelyNegative(size - length.tensor().toInt()))
        throw Invalid(tr("the transform needs %1 elements, but the axis has %2", length.tensor().toInt(), size));
    return length.isConstant() && size == length.tensor().toInt() ? parts : takeFirst(parts, length, -1 - back);
}

Expansion realTransform(int64_t count)
{
    return [count](Expander& e) {
        Term parts = unsqueeze(e.input(0), {-1});
        for (int64_t back = 1; back <= count; ++back)
            parts = transformed(cropped(parts, back, lengthOf(e, count, back)), back, {{"onesided", back == 1}});
        e.setOutput(0, fromParts(parts));
    };
}

Expansion inverseRealTransform(int64_t count)
{
    return [count](Expander& e) {
        const Term length = lengthOf(e, count, 1);
        Term parts = cropped(toParts(e.input(0)), 1, length / 2 + 1);
        for (int64_t back = count; back > 1; --back)
            parts = transformed(cropped(parts, back, lengthOf(e, count, back)), back, {{"inverse", 1}});
        // The upper half of the spectrum mirrors the lower, conjugated.
        const Term bins = indicesBelow(length);
        const Term mirrored = length - bins;
        const Term signs = where(unsqueeze(binary("Less", mirrored, bins), {1}), e.vector({1, -1}), e.vector({1, 1}));
        const Term spectrum = take(parts, binary("Min", bins, mirrored), -2) * cast(signs, parts.dtype());
        e.setOutput(0, take(transformed(spectrum, 1, {{"inverse", 1}}), e.index(0), -1));
    };
}

} // namespace

void defineFourierOps(OpTable& table)
{
    table.category(Category::Math);
    for (const int64_t count : {1, 2, 3}) {
        const std::string name = count == 1 ? "FFT" : "FFT" + std::to_string(count) + 'D';
        table.op(name)
            .summary(tr("The %1-D Fourier transform of complex numbers.", count))
            .expansion(complexTransform(count, false));
        table.op('I' + name)
            .summary(tr("The inverse %1-D Fourier transform of complex numbers.", count))
            .expansion(complexTransform(count, true));
        table.op('R' + name)
            .summary(tr("The %1-D Fourier transform of real numbers, without the negative frequencies.", count))
            .expansion(realTransform(count));
        table.op("IR" + name)
            .summary(tr("The real numbers whose %1-D Fourier transform has the given first half.", count))
            .expansion(inverseRealTransform(count));
    }
}

} // namespace opscope::tf
