#include "core/ir/dim.h"

#include "core/base/error.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>

namespace opscope {
namespace {

/// A product of symbols, sorted; empty for the constant term.
using Monomial = std::vector<std::string>;

// Beyond these sizes an expression tells a reader nothing, and repeated products would grow without bound.
constexpr size_t mostTerms = 8;
constexpr size_t highestDegree = 6;
constexpr size_t longestName = 80;

/// Cuts `mark` and the positive number after it off the end of `text`. Zero if it does not end so.
int64_t takeLastNumber(std::string& text, char mark)
{
    const size_t place = text.rfind(mark);
    const char* end = text.data() + text.size();
    int32_t number = 0;
    if (place == std::string::npos || std::from_chars(&text[place] + 1, end, number).ptr != end || number <= 0)
        return 0;
    text.resize(place);
    return number;
}

/// floor((size + offset) / divisor), as a symbol that is named after that formula. A quotient of such a symbol is
/// written as one quotient, so that the sizes in a network of many strided layers stay short and comparable.
Dim roundedQuotient(const Dim& size, int64_t offset, int64_t divisor)
{
    constexpr std::string_view opening = "floor(";
    if (size.isUnknown() || divisor > std::numeric_limits<int32_t>::max())
        return {};
    std::string dividend = toString(size);
    if (const std::string name = size.symbolName(); name.starts_with(opening) && name.ends_with(')')) {
        std::string inner = name.substr(opening.size(), name.size() - opening.size() - 1);
        if (const int64_t innerDivisor = takeLastNumber(inner, '/')) {
            dividend = inner.starts_with('(') && inner.ends_with(')') ? inner.substr(1, inner.size() - 2) : inner;
            offset = offset * innerDivisor + takeLastNumber(dividend, '+');
            divisor *= innerDivisor;
        }
    }
    if (offset > 0)
        dividend += '+' + std::to_string(offset);
    if (dividend.find_first_of("+-") != std::string::npos)
        dividend = '(' + dividend + ')';
    const std::string name = std::string(opening) + dividend + '/' + std::to_string(divisor) + ')';
    return name.size() > longestName ? Dim() : Dim::symbol(name);
}

} // namespace

struct Dim::Polynomial {
    std::map<Monomial, int64_t> terms;
    bool overflowed = false;

    void add(const Monomial& monomial, int64_t factor, int64_t otherFactor = 1)
    {
        int64_t& sum = terms[monomial];
        overflowed = overflowed || monomial.size() > highestDegree ||
                     __builtin_mul_overflow(factor, otherFactor, &factor) || __builtin_add_overflow(sum, factor, &sum);
        if (sum == 0)
            terms.erase(monomial);
    }
};

Dim Dim::symbol(const std::string& name)
{
    Polynomial polynomial;
    polynomial.add({name}, 1);
    return from(std::move(polynomial));
}

Dim Dim::from(Polynomial polynomial)
{
    if (polynomial.overflowed || polynomial.terms.size() > mostTerms)
        return {};
    if (polynomial.terms.empty())
        return 0;
    if (polynomial.terms.rbegin()->first.empty())
        return polynomial.terms.begin()->second;
    Dim dim;
    dim.m_terms = std::make_shared<const Polynomial>(std::move(polynomial));
    return dim;
}

Dim::Polynomial Dim::polynomial() const
{
    if (m_terms)
        return *m_terms;
    Polynomial constant;
    constant.add({}, number());
    return constant;
}

int64_t Dim::number() const
{
    if (!m_number)
        throw NotKnown(tr("the size %1 is not known before a run", *this));
    return *m_number;
}

std::string Dim::symbolName() const
{
    if (!m_terms || m_terms->terms.size() != 1)
        return {};
    const auto& [monomial, factor] = *m_terms->terms.begin();
    return factor == 1 && monomial.size() == 1 ? monomial.front() : std::string();
}

std::vector<std::string> Dim::symbols() const
{
    std::vector<std::string> names;
    if (m_terms) {
        for (const auto& [monomial, factor] : m_terms->terms)
            names.insert(names.end(), monomial.begin(), monomial.end());
    }
    return names;
}

Dim Dim::substituted(const std::string& name, const Dim& size) const
{
    if (!m_terms)
        return *this;
    Dim sum = 0;
    for (const auto& [monomial, factor] : m_terms->terms) {
        Dim term = factor;
        for (const std::string& part : monomial)
            term = term * (part == name ? size : symbol(part));
        sum = sum + term;
    }
    return sum;
}

bool Dim::isNonNegative() const
{
    if (m_number)
        return *m_number >= 0;
    return m_terms && std::ranges::all_of(m_terms->terms, [](const auto& term) { return term.second > 0; });
}

bool Dim::operator==(const Dim& other) const
{
    if (m_number)
        return m_number == other.m_number;
    return m_terms && other.m_terms && (m_terms == other.m_terms || m_terms->terms == other.m_terms->terms);
}

bool Dim::differsFrom(const Dim& other) const
{
    if (m_number && other.m_number)
        return m_number != other.m_number;
    if (isUnknown() || other.isUnknown() || *this == other)
        return false;
    return (*this - other - 1).isNonNegative() || (other - *this - 1).isNonNegative();
}

Dim operator+(const Dim& a, const Dim& b)
{
    if (int64_t sum = 0; a.m_number && b.m_number)
        return __builtin_add_overflow(*a.m_number, *b.m_number, &sum) ? Dim() : Dim(sum);
    if (a.isUnknown() || b.isUnknown())
        return {};
    if (a == 0 || b == 0)
        return a == 0 ? b : a;
    Dim::Polynomial sum = a.polynomial();
    for (const auto& [monomial, factor] : b.polynomial().terms)
        sum.add(monomial, factor);
    return Dim::from(std::move(sum));
}

Dim operator-(const Dim& a, const Dim& b)
{
    return a + b * -1;
}

Dim operator*(const Dim& a, const Dim& b)
{
    if (int64_t result = 0; a.m_number && b.m_number)
        return __builtin_mul_overflow(*a.m_number, *b.m_number, &result) ? Dim() : Dim(result);
    if (a == 0 || b == 0)
        return 0;
    if (a.isUnknown() || b.isUnknown())
        return {};
    if (a == 1 || b == 1)
        return a == 1 ? b : a;
    Dim::Polynomial result;
    const Dim::Polynomial right = b.polynomial();
    for (const auto& [leftMonomial, leftFactor] : a.polynomial().terms) {
        for (const auto& [rightMonomial, rightFactor] : right.terms) {
            Monomial monomial;
            std::ranges::merge(leftMonomial, rightMonomial, std::back_inserter(monomial));
            result.add(monomial, leftFactor, rightFactor);
        }
    }
    return Dim::from(std::move(result));
}

Dim floorDivide(const Dim& a, const Dim& b)
{
    if (b == 0)
        throw Invalid(tr("integer division by zero"));
    if (b == -1)
        return a * -1;
    if (a.m_number && b.m_number) {
        const int64_t remainder = *a.m_number % *b.m_number;
        return *a.m_number / *b.m_number - (remainder != 0 && (remainder < 0) != (*b.m_number < 0) ? 1 : 0);
    }
    if (a.isUnknown() || b.isUnknown())
        return {};
    if (a == b)
        return 1;
    if (b.m_number && *b.m_number > 0) {
        // Whole multiples of the divisor come out of the rounding, and leave no negative factor under it.
        Dim::Polynomial whole;
        Dim::Polynomial rest;
        int64_t offset = 0;
        bool grows = false;
        for (const auto& [monomial, factor] : a.m_terms->terms) {
            const int64_t remainder = factor % *b.m_number + (factor % *b.m_number < 0 ? *b.m_number : 0);
            whole.add(monomial, floorDivide(Dim(factor), b).number());
            if (monomial.empty())
                offset = remainder;
            else
                rest.add(monomial, remainder);
            grows = grows || (!monomial.empty() && factor > 0);
        }
        if (rest.terms.empty())
            return Dim::from(std::move(whole));
        if (!grows)
            return floorDivide(b - 1 - a, b) * -1;
        return Dim::from(std::move(whole)) + roundedQuotient(Dim::from(std::move(rest)), offset, *b.m_number);
    }
    const Dim::Polynomial divisor = b.polynomial();
    if (divisor.terms.size() != 1)
        return {};

    // Every term must divide exactly, except that a constant term over a number may round.
    const auto& [symbols, factor] = *divisor.terms.begin();
    Dim::Polynomial quotient;
    for (const auto& [monomial, coefficient] : a.polynomial().terms) {
        const Dim part = floorDivide(Dim(coefficient), Dim(factor));
        if (!part.isNumber() || !std::ranges::includes(monomial, symbols) ||
            (!monomial.empty() && part * factor != coefficient))
            return {};
        Monomial rest;
        std::ranges::set_difference(monomial, symbols, std::back_inserter(rest));
        quotient.add(rest, part.number());
    }
    return Dim::from(std::move(quotient));
}

std::string toString(const Dim& dim)
{
    if (!dim.m_terms)
        return dim.m_number ? std::to_string(*dim.m_number) : "?";
    std::string symbolic;
    std::string constant;
    for (const auto& [monomial, factor] : dim.m_terms->terms) {
        const std::string number = (factor > 0 ? "+" : "") + std::to_string(factor);
        if (monomial.empty())
            constant = number;
        else
            symbolic += (factor == 1 || factor == -1 ? number.substr(0, 1) : number + '*') + join(monomial, "*");
    }
    return symbolic.substr(symbolic.starts_with('+') ? 1 : 0) + constant;
}

Dim ceilDivide(const Dim& a, const Dim& b)
{
    return floorDivide(a * -1, b) * -1;
}

Dim product(std::span<const Dim> dims)
{
    Dim result = 1;
    for (const Dim& dim : dims)
        result = result * dim;
    return result;
}

bool mayBeEmpty(std::span<const Dim> dims)
{
    return std::ranges::any_of(dims, [](const Dim& dim) { return !(dim - 1).isNonNegative(); });
}

Dim mergeDims(const Dim& a, const Dim& b)
{
    if (a.differsFrom(b))
        throw Invalid(tr("the sizes %1 and %2 must be equal", a, b));
    return b.isNumber() || a.isUnknown() ? b : a;
}

Dims broadcastDims(const Dims& a, const Dims& b)
{
    Dims result(std::max(a.size(), b.size()));
    for (size_t back = 1; back <= result.size(); ++back) {
        const Dim left = back <= a.size() ? a[a.size() - back] : 1;
        const Dim right = back <= b.size() ? b[b.size() - back] : 1;
        Dim& dim = result[result.size() - back];
        if (left == 1 || left == right)
            dim = right;
        else if (right == 1)
            dim = left;
        else if (left.isNumber() && right.isNumber())
            throw Invalid(tr("the shapes %1 and %2 do not broadcast", a, b));
        else if (left.isNumber() || right.isNumber())
            dim = left.isNumber() ? left : right;
    }
    return result;
}

Dims toDims(const Shape& shape)
{
    return {shape.begin(), shape.end()};
}

bool allNumbers(const Dims& dims)
{
    return std::ranges::all_of(dims, &Dim::isNumber);
}

Shape toShape(const Dims& dims)
{
    Shape shape;
    shape.reserve(dims.size());
    for (const Dim& dim : dims)
        shape.push_back(dim.number());
    return shape;
}

std::string toString(const Dims& dims)
{
    std::vector<std::string> parts;
    for (const Dim& dim : dims) {
        const std::string text = toString(dim);
        const bool isSum = dims.size() > 1 && text.find_first_of("+-", 1) != std::string::npos;
        parts.push_back(isSum ? '(' + text + ')' : text);
    }
    return dims.empty() ? tr("scalar") : join(parts, "×");
}

} // namespace opscope
