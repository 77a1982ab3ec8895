#include "core/analysis/tensors/tensor_slice.h"

#include "core/base/error.h"
#include "core/kernels/movement/copy.h"

#include <algorithm>
#include <charconv>

namespace opscope {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(separator, start);
        parts.push_back(trimmed(text.substr(start, end - start)));
    }
    return parts;
}

TensorSlice::Range parseRange(std::string_view text, int64_t size, size_t axis)
{
    const std::vector<std::string_view> words = split(text, ':');
    std::vector<std::optional<int64_t>> numbers(words.size());
    for (size_t i = 0; i < words.size(); ++i) {
        if (words[i].empty() && words.size() > 1 && words.size() <= 3)
            continue;
        const char* end = words[i].data() + words[i].size();
        const std::from_chars_result read = std::from_chars(words[i].data(), end, numbers[i].emplace());
        if (read.ec != std::errc() || read.ptr != end || words.size() > 3)
            throw Invalid(tr("“%1” is neither an index nor a range such as 2:10 or ::2", text));
    }
    if (numbers.size() == 1) {
        const int64_t index = *numbers[0];
        if (index < -size || index >= size)
            throw Invalid(tr("there is no index %1 on axis %2, whose size is %3", index, axis, size));
        return {index < 0 ? index + size : index, 1, 1, false};
    }

    numbers.resize(3);
    const int64_t step = std::clamp(numbers[2].value_or(1), -size - 1, size + 1);
    if (step == 0)
        throw Invalid(tr("a step cannot be 0"));
    const int64_t lowest = step > 0 ? 0 : -1;
    const int64_t highest = size + lowest;
    const auto bound = [&](const std::optional<int64_t>& given, int64_t otherwise) {
        return given ? std::clamp(*given < 0 ? *given + size : *given, lowest, highest) : otherwise;
    };
    const int64_t start = bound(numbers[0], step > 0 ? lowest : highest);
    const int64_t stop = bound(numbers[1], step > 0 ? highest : lowest);
    const int64_t span = step > 0 ? stop - start : start - stop;
    return {start, step, span > 0 ? (span - 1) / std::abs(step) + 1 : 0, true};
}

Tensor copyOfView(const Tensor& tensor, const Shape& shape, const kernels::Layout& layout)
{
    Tensor copy(tensor.dtype(), shape);
    if (copy.size() > 0)
        kernels::copyStrided(tensor.dtype(), shape, tensor.data(), layout, copy.mutableData(), {stridesOf(shape)});
    return copy;
}

} // namespace

TensorSlice::TensorSlice(Shape whole, std::string_view text) : m_whole(std::move(whole))
{
    std::vector<std::string_view> parts = split(trimmed(text, " \t[]"), ',');
    if (parts.back().empty())
        parts.pop_back();
    const auto isEllipsis = [](std::string_view part) { return part == "..." || part == "…"; };
    const auto gap = std::ranges::find_if(parts, isEllipsis) - parts.begin();
    if (std::erase_if(parts, isEllipsis) > 1)
        throw Invalid(tr("there can be only one “...”"));
    if (parts.size() > m_whole.size())
        throw Invalid(tr("%1 indices are given, but the number of axes is %2", parts.size(), m_whole.size()));
    parts.insert(parts.begin() + gap, m_whole.size() - parts.size(), ":");
    for (size_t axis = 0; axis < parts.size(); ++axis)
        m_ranges.push_back(parseRange(parts[axis], m_whole[axis], axis));
}

Ints TensorSlice::keptAxes() const
{
    Ints axes = countUp(0, std::ssize(m_ranges));
    std::erase_if(axes, [this](int64_t axis) { return !m_ranges[axis].isKept; });
    return axes;
}

Shape TensorSlice::shape() const
{
    Shape shape;
    for (const int64_t axis : keptAxes())
        shape.push_back(m_ranges[axis].count);
    return shape;
}

bool TensorSlice::isWhole() const
{
    return shape() == m_whole && std::ranges::all_of(m_ranges, [](const Range& range) { return range.step > 0; });
}

Ints TensorSlice::positionOf(int64_t index) const
{
    Ints position(m_ranges.size());
    for (size_t axis = m_ranges.size(); axis-- > 0; index /= m_ranges[axis].count)
        position[axis] = m_ranges[axis].start + index % m_ranges[axis].count * m_ranges[axis].step;
    return position;
}

Tensor TensorSlice::applyTo(const Tensor& tensor) const
{
    if (isWhole())
        return tensor;
    const Ints strides = stridesOf(m_whole);
    kernels::Layout layout;
    for (size_t axis = 0; axis < m_ranges.size(); ++axis) {
        layout.offset += m_ranges[axis].start * strides[axis];
        if (m_ranges[axis].isKept)
            layout.strides.push_back(m_ranges[axis].step * strides[axis]);
    }
    return copyOfView(tensor, shape(), layout);
}

Ints positionOf(const Shape& shape, int64_t index)
{
    return TensorSlice(shape).positionOf(index);
}

} // namespace opscope
