#pragma once

// What a cost rule sees, and the rules that many ops share.

#include "core/ops/amount.h"
#include "core/ops/context.h"

namespace opscope {

/// The sizes around one node. Asking for what is not known throws.
class CostContext : public OpContext {
public:
    CostContext(const OpCall& call, const Fact& result) : OpContext(call), m_result(result) {}

    Amount in(size_t input) const { return sizeOf(fact(input)); }
    Amount dim(size_t input, int64_t axis) const { return sizeOf({&fact(input).dim(axis), 1}); }
    /// An input's elements, over its size along one axis.
    Amount inWithout(size_t input, int64_t axis) const;
    const Fact& result() const { return m_result; }
    Amount out() const { return sizeOf(m_result); }
    /// One addition for each result, if that input is given.
    Amount bias(size_t input) const { return has(input) ? out() : Amount(); }

private:
    const Fact& m_result;
};

/// Unknown for an op that has no rule, and where a rank that the rule needs is not known.
Amount flopsOf(const OpCall& call, std::span<const Fact> outputs);

namespace cost {

inline constexpr size_t noBias = -1;

Amount unknown(const CostContext& c);
CostRule perResult(double operations);
/// For each element of one input.
CostRule perInput(double operations, size_t input = 0);
/// `flag` is the attribute that transposes the left factor.
CostRule matrixProduct(const char* flag = "", size_t bias = noBias);
Amount einsum(const CostContext& c);
/// With filters in the input `filters`, one for each place along `axis`.
CostRule convolution(size_t filters, int64_t axis, size_t bias = noBias);
/// The window is input 1, or else this attribute.
CostRule pooling(const char* window);
/// Each query with each key, and the weighted sum of the values.
CostRule attention(size_t pastKeys);
/// `flag` is the attribute that makes it take the statistics too.
CostRule batchNormalization(const char* flag);

} // namespace cost
} // namespace opscope
