#include "core/dialects/onnx/ops/nn/sliding.h"

#include "core/dialects/onnx/ops/nn/operands.h"

#include <algorithm>

namespace opscope {
namespace {

/// A list with one entry for each axis or end. Left out or empty, all its entries are `least`.
Ints listAttribute(const OpContext& context, std::string_view name, size_t length, int64_t least)
{
    Ints list = context.ints(name, {});
    if (list.empty())
        list.assign(length, least);
    if (list.size() != length)
        throw Invalid(tr("the attribute “%1” must have %2 entries, but is %3", name, length, list));
    if (std::ranges::any_of(list, [&](int64_t entry) { return entry < least || entry > largestCount; }))
        throw Invalid(tr("the entries of “%1” must be from %2 to %3, but are %4", name, least, largestCount, list));
    return list;
}

} // namespace

Sliding::Sliding(const OpContext& context, Dims taps)
    : m_taps(std::move(taps)), m_padding(Padding::Explicit),
      m_strides(listAttribute(context, "strides", m_taps.size(), 1)),
      m_dilations(listAttribute(context, "dilations", m_taps.size(), 1)),
      m_pads(listAttribute(context, "pads", 2 * m_taps.size(), 0)),
      m_outputPadding(listAttribute(context, "output_padding", m_taps.size(), 0)),
      m_outputShape(context.ints("output_shape", {})), m_roundsUp(context.flag("ceil_mode"))
{
    const auto isImpossible = [](const Dim& size) {
        return size.isNumber() && (size.number() < 1 || size.number() > largestCount);
    };
    if (m_taps.empty() || std::ranges::any_of(m_taps, isImpossible))
        throw Invalid(tr("a window cannot have the shape %1", m_taps));
    if (!context.text("auto_pad", "").empty())
        m_padding = static_cast<Padding>(context.choice("auto_pad", {"NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"}));
    m_ignoresPads = m_padding != Padding::Explicit && m_pads != Ints(m_pads.size());
    // Only convolutions have groups, and ONNX Runtime refuses only those.
    if (m_ignoresPads && context.findAttribute("group"))
        throw Invalid(tr("the attributes “pads” and “auto_pad” exclude each other"));
    if (m_ignoresPads)
        std::ranges::fill(m_pads, 0);
    // Early exporters wrote the batch and channel sizes too.
    if (m_outputShape.size() == m_taps.size() + 2)
        m_outputShape = spatialPart(m_outputShape);
    else if (!m_outputShape.empty())
        m_outputShape = listAttribute(context, "output_shape", m_taps.size(), 0);
}

Dims Sliding::positions(const Dims& plane) const
{
    Dims counts;
    for (size_t i = 0; i < m_taps.size(); ++i) {
        const int64_t stride = m_strides[i];
        const int64_t padAfter = m_pads[m_taps.size() + i];
        const Dim room = plane[i] + m_pads[i] + padAfter - extent(i);
        Dim count = isSame() ? ceilDivide(plane[i], stride) : (m_roundsUp ? ceilDivide : floorDivide)(room, stride) + 1;
        // Rounding up never adds a window that would start in the padding at the end.
        if (m_roundsUp && !isSame() && !(extent(i) - padAfter - stride).isNonNegative()) {
            const Dim beyond = (count - 1) * stride - plane[i] - m_pads[i];
            count = beyond.isNumber() ? count - (beyond.number() >= 0 ? 1 : 0) : Dim();
            if (!beyond.isNumber() && (extent(i) - padAfter - 1).isNonNegative())
                count = ceilDivide(plane[i] + m_pads[i], stride);
        }
        if (count.isNumber() && count.number() < 0)
            throw Invalid(tr("a window of %1 does not fit an axis of size %2", extent(i), plane[i]));
        counts.push_back(count);
    }
    return counts;
}

Dim Sliding::coverage(size_t axis, const Dim& positions) const
{
    return (positions - 1) * m_strides[axis] + extent(axis) + m_outputPadding[axis];
}

kernels::WindowAxis Sliding::windowAxis(size_t axis, int64_t length, int64_t positions) const
{
    kernels::WindowAxis result{.length = length,
                               .positions = positions,
                               .taps = m_taps[axis].number(),
                               .stride = m_strides[axis],
                               .dilation = m_dilations[axis],
                               .padBefore = m_pads[axis],
                               .padAfter = m_pads[m_taps.size() + axis]};
    if (isSame() || !m_outputShape.empty()) {
        const int64_t total = std::max<int64_t>(0, coverage(axis, positions).number() - length);
        result.padBefore = m_padding == Padding::SameUpper ? total / 2 : total - total / 2;
        result.padAfter = total - result.padBefore;
    }
    return result;
}

kernels::Window Sliding::window(const Shape& plane, const Shape& counts) const
{
    std::vector<kernels::WindowAxis> axes;
    axes.reserve(plane.size());
    for (size_t i = 0; i < plane.size(); ++i)
        axes.push_back(windowAxis(i, plane[i], counts[i]));
    return kernels::Window(std::move(axes));
}

Dims Sliding::transposedPlane(const Dims& positions) const
{
    if (!m_outputShape.empty())
        return toDims(m_outputShape);
    Dims plane;
    for (size_t i = 0; i < m_taps.size(); ++i) {
        plane.push_back(isSame() ? positions[i] * m_strides[i]
                                 : coverage(i, positions[i]) - m_pads[i] - m_pads[m_taps.size() + i]);
    }
    return plane;
}

std::optional<Ambiguity> Sliding::ambiguity(const Dims& plane) const
{
    for (size_t i = 0; i < m_taps.size(); ++i) {
        if (isSame() && m_dilations[i] > 1) {
            return Ambiguity{Ambiguity::Doubt::Shape,
                             tr("with SAME padding, opscope pads for the dilated window, as the standard says. ONNX "
                                "Runtime refuses such a convolution, and pads a pool as if it had no dilation")};
        }
        if (!isSame() && (extent(i) - plane[i] - m_pads[i] - m_pads[m_taps.size() + i] - 1).isNonNegative() &&
            positions(plane)[i] == 0) {
            return Ambiguity{Ambiguity::Doubt::Shape,
                             tr("the window is larger than the padded input. By the standard and in opscope the result "
                                "is empty; ONNX Runtime may give one window, or fail")};
        }
    }
    for (size_t i = 0; i < m_taps.size(); ++i) {
        // What the windows leave over at the end, at most.
        const Dim spare = plane[i].isNumber() ? plane[i] - coverage(i, positions(plane)[i]) : m_strides[i] - extent(i);
        if (isSame() && (spare - 2).isNonNegative()) {
            return Ambiguity{Ambiguity::Doubt::Values,
                             tr("with SAME padding and a stride beyond the window, opscope starts at the first "
                                "element. ONNX Runtime may start further in")};
        }
        const Dim room = plane[i] - extent(i);
        if (m_padding == Padding::Valid && m_roundsUp && floorDivide(room, m_strides[i]) * m_strides[i] != room &&
            m_strides[i] > 1) {
            return Ambiguity{Ambiguity::Doubt::None, tr("with ceil_mode and VALID padding, opscope and ONNX Runtime "
                                                        "round the size up. ONNX's reference rounds it down")};
        }
    }
    if (m_ignoresPads)
        return Ambiguity{
            Ambiguity::Doubt::None,
            tr("it has both pads and auto_pad, which the standard forbids. opscope and ONNX Runtime go by auto_pad")};
    return std::nullopt;
}

std::optional<Ambiguity> Sliding::transposedAmbiguity() const
{
    for (size_t i = 0; isSame() && m_outputShape.empty() && i < m_taps.size(); ++i) {
        if ((m_strides[i] - coverage(i, 1) - 1).isNonNegative()) {
            return Ambiguity{Ambiguity::Doubt::Shape,
                             tr("with SAME padding and a stride beyond the window, opscope gives the input's size "
                                "times the stride, as the standard says. ONNX Runtime gives less")};
        }
        if (m_outputPadding[i] > 0) {
            return Ambiguity{Ambiguity::Doubt::Shape,
                             tr("with SAME padding, opscope and ONNX Runtime give the input's size times the stride. "
                                "ONNX's shape inference adds output_padding to that")};
        }
    }
    return std::nullopt;
}

Dims imageOf(const Dim& batch, const Dim& channels, Dims spatial)
{
    spatial.insert(spatial.begin(), {batch, channels});
    return spatial;
}

} // namespace opscope
