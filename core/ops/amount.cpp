#include "core/ops/amount.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace opscope {

Amount Amount::partial() const
{
    return {value, std::max(certainty, Certainty::Partial)};
}

Amount& Amount::operator+=(const Amount& other)
{
    value += other.value;
    certainty = std::max(certainty, other.certainty);
    if (!isKnown() && value > 0)
        certainty = Certainty::Partial;
    return *this;
}

Amount operator+(Amount a, const Amount& b)
{
    return a += b;
}

Amount operator*(const Amount& a, const Amount& b)
{
    return {a.value * b.value, std::max(a.certainty, b.certainty)};
}

Amount operator*(const Amount& a, double factor)
{
    return {a.value * factor, a.certainty};
}

Amount sizeOf(std::span<const Dim> dims)
{
    Amount size{1};
    for (const Dim& dim : dims)
        size = dim.isNumber() ? size * static_cast<double>(dim.number()) : size.partial();
    return size;
}

Amount sizeOf(const Fact& fact)
{
    return fact.shape ? sizeOf(*fact.shape) : Amount::unknown();
}

Amount bytesOf(const Fact& fact)
{
    if (fact.dtype == DType::Resource)
        return {};
    const int bits = fact.kind == DataKind::Tensor ? bitWidth(fact.dtype) : 0;
    Amount bytes = bits == 0 ? Amount::unknown() : sizeOf(fact) * (bits / 8.0);
    bytes.value = std::ceil(bytes.value);
    return bytes;
}

std::string toString(const Amount& amount, std::string_view unit)
{
    if (!amount.isKnown())
        return "?";
    constexpr std::string_view prefixes = "kMGTPE";
    double scaled = amount.value;
    size_t steps = 0;
    for (; scaled >= 999.5 && steps < prefixes.size(); ++steps)
        scaled /= 1000;
    const int decimals = steps == 0 || scaled >= 99.95 ? 0 : scaled >= 9.995 ? 1 : 2;
    char digits[400];
    std::string text(digits, std::to_chars(digits, std::end(digits), scaled, std::chars_format::fixed, decimals).ptr);
    if (steps > 0 || !unit.empty())
        text.append(" ").append(steps > 0 ? prefixes.substr(steps - 1, 1) : "").append(unit);
    return amount.isExact() ? text : text + '*';
}

} // namespace opscope
