// Einsum as sums, transposes and matrix products, from left to right.

#include "core/dialects/onnx/ops/nn/equation.h"
#include "core/dialects/onnx/passes/legalize/rules.h"

#include <set>

namespace opscope {
namespace {

struct Factor {
    Term term;
    Labels labels;

    int64_t axisOf(int64_t label) const { return std::ranges::find(labels, label) - labels.begin(); }
    bool has(int64_t label) const { return axisOf(label) < std::ssize(labels); }
};

Factor summedExcept(const Factor& x, const std::set<int64_t>& needed)
{
    Labels kept;
    Ints axes;
    for (const int64_t label : x.labels) {
        if (std::ranges::count(x.labels, label) > 1)
            throw Unsupported(tr("it takes a diagonal"));
        (needed.contains(label) ? kept : axes).push_back(needed.contains(label) ? label : x.axisOf(label));
    }
    Expander& e = x.term.expander();
    return {axes.empty() ? x.term : e.op("ReduceSum", {x.term, e.vector(axes)}, {{"keepdims", 0}}), kept};
}

Term inOrder(const Factor& x, const std::vector<Labels>& groups)
{
    Ints axes;
    for (const Labels& group : groups)
        std::ranges::transform(group, std::back_inserter(axes), [&](int64_t label) { return x.axisOf(label); });
    return transpose(x.term, axes);
}

/// With the axes of `batch`, one for all of `rows`, and one for all of `columns`.
Term asMatrices(const Factor& x, const Labels& batch, const Labels& rows, const Labels& columns)
{
    Term ordered = inOrder(x, {batch, rows, columns});
    if (rows.size() == 1 && columns.size() == 1)
        return ordered;
    Terms sizes;
    for (const int64_t label : batch)
        sizes.push_back(sizeOf(x.term, x.axisOf(label)));
    for (const Labels* group : {&rows, &columns}) {
        Term& size = sizes.emplace_back(x.term.expander().vector({1}));
        for (const int64_t label : *group)
            size = size * sizeOf(x.term, x.axisOf(label));
    }
    return reshape(ordered, concat(sizes, 0));
}

Factor multiplied(const Factor& a, const Factor& b, const std::set<int64_t>& needed)
{
    Labels batch;
    Labels inner;
    Labels rows;
    Labels columns;
    for (const int64_t label : a.labels)
        (!b.has(label) ? rows : needed.contains(label) ? batch : inner).push_back(label);
    std::ranges::copy_if(b.labels, std::back_inserter(columns), [&](int64_t label) { return !a.has(label); });
    for (const int64_t label : inner) {
        if (a.term.dim(a.axisOf(label)).differsFrom(b.term.dim(b.axisOf(label))))
            throw Unsupported(tr("it sums over an axis that broadcasts"));
    }
    Expander& e = a.term.expander();
    Factor result{e.op("MatMul", {asMatrices(a, batch, rows, inner), asMatrices(b, batch, inner, columns)}), batch};
    Terms sizes{e.vector({})};
    for (int64_t axis = 0; axis < std::ssize(batch); ++axis)
        sizes.push_back(sizeOf(result.term, axis));
    for (const auto& [group, factor] : {std::pair(&rows, &a), std::pair(&columns, &b)}) {
        for (const int64_t label : *group) {
            result.labels.push_back(label);
            sizes.push_back(sizeOf(factor->term, factor->axisOf(label)));
        }
    }
    if (sizes.size() > 1)
        sizes.erase(sizes.begin());
    if (rows.size() != 1 || columns.size() != 1)
        result.term = reshape(result.term, concat(sizes, 0));
    return result;
}

} // namespace

Term einsumFormula(Expander& e)
{
    const Equation equation(e);
    Factor result;
    for (size_t i = 0; i < e.inputCount(); ++i) {
        std::set<int64_t> later(equation.output().begin(), equation.output().end());
        for (size_t j = i + 1; j < e.inputCount(); ++j)
            later.insert(equation.inputs()[j].begin(), equation.inputs()[j].end());
        std::set<int64_t> shared = later;
        shared.insert(result.labels.begin(), result.labels.end());
        const Factor next = summedExcept({e.input(i), equation.inputs()[i]}, shared);
        result = i == 0 ? next : multiplied(result, next, later);
    }
    return inOrder(result, {equation.output()});
}

} // namespace opscope
