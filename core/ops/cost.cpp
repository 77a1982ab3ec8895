#include "core/ops/cost.h"

#include "core/base/error.h"

#include <map>
#include <sstream>

namespace opscope {

Amount CostContext::inWithout(size_t input, int64_t axis) const
{
    Dims dims = fact(input).dims();
    dims.erase(dims.begin() + normalizeAxis(axis, std::ssize(dims)));
    return sizeOf(dims);
}

Amount flopsOf(const OpCall& call, std::span<const Fact> outputs)
{
    // What a mapping's op costs is not known.
    const OpDefinition* op = call.op.definition;
    if (!op || op->family.empty())
        return Amount::unknown();
    if (!op->cost && !op->has(Role::Elementwise)) {
        const bool onlyMoves = op->category == Category::Shape || op->category == Category::Data ||
                               op->category == Category::Control || op->category == Category::State;
        return onlyMoves && !op->has(Trait::Random) ? Amount() : Amount::unknown();
    }
    try {
        const Fact nothing;
        const CostContext context(call, outputs.empty() ? nothing : outputs.front());
        return op->cost ? op->cost(context) : context.out();
    } catch (const Error&) {
        return Amount::unknown();
    }
}

namespace cost {

Amount unknown(const CostContext& /*c*/)
{
    return Amount::unknown();
}

CostRule perResult(double operations)
{
    return [=](const CostContext& c) { return operations == 0 ? Amount() : c.out() * operations; };
}

CostRule perInput(double operations, size_t input)
{
    return [=](const CostContext& c) { return c.in(input)*operations; };
}

CostRule matrixProduct(const char* flag, size_t bias)
{
    return [=](const CostContext& c) {
        return c.out() * c.dim(0, c.flag(flag) && c.fact(0).rank() > 1 ? -2 : -1) * 2 + c.bias(bias);
    };
}

/// For each result, a product and a sum for each combination of the labels that the result does not have.
Amount einsum(const CostContext& c)
{
    std::string equation = c.text("equation");
    std::erase(equation, ' ');
    const size_t arrow = equation.find("->");
    const std::string operands = equation.substr(0, arrow);
    std::map<char, Dim> summed;
    std::istringstream terms(operands);
    size_t input = 0;
    for (std::string term; std::getline(terms, term, ','); ++input) {
        const size_t dots = term.find('.');
        for (size_t i = 0; i < term.size(); ++i) {
            const bool isKept = arrow == std::string::npos ? std::ranges::count(operands, term[i]) == 1
                                                           : equation.find(term[i], arrow) != std::string::npos;
            const int64_t axis = static_cast<int64_t>(i) - (i > dots ? std::ssize(term) : 0);
            if (term[i] != '.' && !isKept && (!summed[term[i]].isNumber() || summed[term[i]] == 1))
                summed[term[i]] = c.fact(input).dim(axis);
        }
    }
    Amount steps = c.out();
    for (const auto& [label, size] : summed)
        steps = steps * sizeOf({&size, 1});
    // With more operands, the count depends on the order in which they are taken.
    return c.inputCount() > 2 ? Amount::unknown()
                              : steps * static_cast<double>(c.inputCount() - (summed.empty() ? 1 : 0));
}

CostRule convolution(size_t filters, int64_t axis, size_t bias)
{
    return [=](const CostContext& c) { return c.out() * c.inWithout(filters, axis) * 2 + c.bias(bias); };
}

CostRule pooling(const char* window)
{
    return [=](const CostContext& c) {
        return c.out() * sizeOf(toDims(c.has(1) ? c.fact(1).tensor().toInts() : c.ints(window)));
    };
}

CostRule attention(size_t pastKeys)
{
    return [=](const CostContext& c) {
        const Amount keys = c.dim(1, -2) + (c.has(pastKeys) ? c.dim(pastKeys, -2) : Amount());
        return c.has(2) ? (c.in(0) + c.out()) * keys * 2 : Amount::unknown();
    };
}

CostRule batchNormalization(const char* flag)
{
    return [=](const CostContext& c) { return c.in(0) * (c.flag(flag) ? 7 : 2); };
}

} // namespace cost
} // namespace opscope
