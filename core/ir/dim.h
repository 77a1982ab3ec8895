#pragma once

#include "core/base/shape.h"

#include <memory>
#include <optional>
#include <string>

namespace opscope {

/// An integer as far as it is known before a run: a number, a polynomial in symbols such as `2*batch+1`, or unknown.
/// Symbols stand for sizes, and so are never negative. Arithmetic that has no such form, or overflows, gives unknown.
class Dim {
public:
    /// Unknown.
    Dim() = default;
    Dim(int64_t number) : m_number(number) {}
    static Dim symbol(const std::string& name);

    bool isNumber() const { return m_number.has_value(); }
    bool isUnknown() const { return !m_number && !m_terms; }
    /// Throws NotKnown unless this is a number.
    int64_t number() const;
    /// The symbol's name if this is nothing but one symbol; otherwise empty.
    std::string symbolName() const;
    /// The names of the symbols in it, perhaps repeated.
    std::vector<std::string> symbols() const;
    /// With `size` in the place of one symbol.
    Dim substituted(const std::string& name, const Dim& size) const;
    /// Whether it is zero or more, whatever the symbols are.
    bool isNonNegative() const;

    /// Whether the two are surely equal. An unknown equals nothing, and so `!=` does not prove a difference.
    bool operator==(const Dim& other) const;
    /// Whether the two surely differ.
    bool differsFrom(const Dim& other) const;

    friend Dim operator+(const Dim& a, const Dim& b);
    friend Dim operator-(const Dim& a, const Dim& b);
    friend Dim operator*(const Dim& a, const Dim& b);
    /// Rounds towards minus infinity. Throws Invalid if `b` is the number 0.
    friend Dim floorDivide(const Dim& a, const Dim& b);
    friend std::string toString(const Dim& dim);

private:
    struct Polynomial;

    static Dim from(Polynomial polynomial);
    Polynomial polynomial() const;

    std::optional<int64_t> m_number;
    std::shared_ptr<const Polynomial> m_terms;
};

using Dims = std::vector<Dim>;

Dim floorDivide(const Dim& a, const Dim& b);
Dim ceilDivide(const Dim& a, const Dim& b);
Dim product(std::span<const Dim> dims);
/// Whether some size is not known to be positive.
bool mayBeEmpty(std::span<const Dim> dims);

/// The better known of two descriptions of one size; throws Invalid if they surely differ.
Dim mergeDims(const Dim& a, const Dim& b);
/// The result of numpy broadcasting; throws Invalid if the shapes surely do not broadcast.
Dims broadcastDims(const Dims& a, const Dims& b);

Dims toDims(const Shape& shape);
bool allNumbers(const Dims& dims);
/// Throws NotKnown unless all are numbers.
Shape toShape(const Dims& dims);

/// As in "batch×3×?"; "scalar" for no dimensions.
std::string toString(const Dims& dims);

} // namespace opscope
