// Einsum. TensorFlow's equations may say more than ONNX's: any character is a label, ellipses may differ in length, and
// the result may repeat a label.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <algorithm>

namespace opscope::tf {
namespace {

constexpr std::string_view ellipsis = "...";

/// The terms of the inputs and then that of the result, in lower-case letters.
std::vector<std::string> termsOf(const Expander& e)
{
    constexpr std::string_view allowed = ".,abcdefghijklmnopqrstuvwxyz";
    constexpr std::string_view letters = allowed.substr(2);
    std::string equation = e.text("equation");
    const size_t arrow = equation.find("->");
    if (arrow == std::string::npos)
        throw Invalid(tr("the equation “%1” has no “->”", equation));
    equation.replace(arrow, 2, ",");
    const bool keepsLetters = equation.find_first_not_of(allowed) == std::string::npos;

    std::vector<std::string> terms(1);
    std::string seen;
    for (const char label : equation) {
        if (label == ',') {
            terms.emplace_back();
        } else if (label == '.' || keepsLetters) {
            terms.back() += label;
        } else {
            if (seen.find(label) == std::string::npos)
                seen += label;
            if (seen.size() > letters.size())
                e.refuseAttribute("equation");
            terms.back() += letters[seen.find(label)];
        }
    }
    if (terms.size() != e.inputCount() + 1)
        throw Invalid(
            tr("the equation “%1” does not have a term for each of %2 inputs", e.text("equation"), e.inputCount()));
    return terms;
}

/// Gives the ellipses of all inputs one length.
void alignEllipses(Terms& inputs, const std::vector<std::string>& terms)
{
    Ints lengths(inputs.size(), -1);
    for (size_t i = 0; i < inputs.size(); ++i) {
        if (terms[i].find(ellipsis) != std::string::npos && inputs[i].fact().shape)
            lengths[i] = inputs[i].rank() - std::ssize(terms[i]) + std::ssize(ellipsis);
    }
    for (size_t i = 0; i < inputs.size(); ++i) {
        if (lengths[i] < 0)
            continue;
        const auto first = static_cast<int64_t>(terms[i].find(ellipsis));
        inputs[i] = unsqueeze(inputs[i], countUp(first, first + std::ranges::max(lengths) - lengths[i]));
    }
}

/// The axis of a label's place in the term of a tensor of this rank.
int64_t axisOf(const std::string& term, size_t place, int64_t rank)
{
    return static_cast<int64_t>(place) + (term.find(ellipsis) < place ? rank - std::ssize(term) : 0);
}

/// Puts `x`, whose labels are `labels`, on the diagonals of the axes that `result` repeats.
Term repeatLabels(Term x, std::string labels, const std::string& result)
{
    for (size_t place = 0; place < result.size(); ++place) {
        const size_t first = result.find(result[place]);
        if (first == place || result[place] == '.')
            continue;
        labels.insert(place, 1, result[place]);
        const int64_t rank = x.rank() + 1;
        const int64_t from = axisOf(labels, first, rank);
        const int64_t to = axisOf(labels, place, rank);
        const Term positions = indicesBelow(sizeOf(x, from));
        const Term isDiagonal = binary("Equal", padToRank(positions, rank - from), padToRank(positions, rank - to));
        x = where(isDiagonal, unsqueeze(x, {to}), scalarLike(x, 0));
    }
    return x;
}

/// A tensor with a label for each axis.
struct Labelled {
    Term x;
    std::string labels;

    bool has(char label) const { return labels.find(label) != std::string::npos; }
    int64_t axisOf(char label) const { return static_cast<int64_t>(labels.find(label)); }
    Term size(char label) const { return sizeOf(x, axisOf(label)); }

    /// With one axis for each group of labels.
    Term grouped(const std::vector<std::string>& groups) const
    {
        Ints order;
        Terms sizes;
        for (const std::string& group : groups) {
            sizes.push_back(x.expander().vector({1}));
            for (const char label : group) {
                order.push_back(axisOf(label));
                sizes.back() = label == group.front() ? size(label) : sizes.back() * size(label);
            }
        }
        const bool keepsAxes = std::ranges::all_of(groups, [](const std::string& group) { return group.size() == 1; });
        return keepsAxes ? transpose(x, order) : reshape(transpose(x, order), concat(sizes, 0));
    }
};

std::vector<std::string> singly(const std::string& labels)
{
    std::vector<std::string> groups;
    for (const char label : labels)
        groups.emplace_back(1, label);
    return groups;
}

/// Takes the diagonals of repeated labels, and sums over those that are not `needed`.
Labelled summed(const Labelled& a, const std::string& needed)
{
    Labelled distinct{a.x, {}};
    Labelled result;
    Ints axes;
    for (const char label : a.labels) {
        if (distinct.has(label))
            continue;
        if (needed.find(label) == std::string::npos)
            axes.push_back(std::ssize(distinct.labels));
        else
            result.labels += label;
        distinct.labels += label;
    }
    if (distinct.labels != a.labels)
        distinct.x = a.x.expander().op("Einsum", {a.x}, {{"equation", a.labels + "->" + distinct.labels}});
    result.x = axes.empty() ? distinct.x : reduceOver("ReduceSum", distinct.x, axes);
    return result;
}

Labelled multiplied(const Labelled& a, const Labelled& b, const std::string& result)
{
    std::string batch;
    std::string rows;
    std::string depth;
    std::string columns;
    for (const char label : a.labels)
        (!b.has(label) ? rows : result.find(label) == std::string::npos ? depth : batch) += label;
    std::ranges::copy_if(b.labels, std::back_inserter(columns), [&](char label) { return !a.has(label); });
    // Beside a plain matrix, the rows may stay on several axes.
    const bool keepsRows = batch.empty() && !rows.empty();
    std::vector<std::string> left = singly(keepsRows ? rows : batch);
    std::vector<std::string> right = singly(batch);
    if (!keepsRows)
        left.push_back(rows);
    left.push_back(depth);
    right.insert(right.end(), {depth, columns});
    Labelled product{binary("MatMul", a.grouped(left), b.grouped(right)), batch + rows + columns};
    if ((keepsRows || rows.size() == 1) && columns.size() == 1)
        return product;
    Terms sizes{a.x.expander().vector({})};
    for (const char label : product.labels)
        sizes.push_back((!a.has(label) ? b : b.has(label) ? product : a).size(label));
    return {reshape(product.x, concat(sizes, 0)), product.labels};
}

/// ONNX Runtime's Einsum ends the process on an empty operand, and its MatMul does not. The ellipses have one length.
Term byMatrixProduct(const Terms& inputs, std::vector<std::string> terms, const std::string& result)
{
    std::string spelt;
    terms.push_back(result);
    for (size_t i = 0; i < terms.size(); ++i) {
        const size_t place = terms[i].find(ellipsis);
        if (place == std::string::npos)
            continue;
        while (i < inputs.size() && std::ssize(terms[i]) - std::ssize(ellipsis) + std::ssize(spelt) < inputs[i].rank())
            spelt += static_cast<char>('A' + spelt.size());
        terms[i].replace(place, ellipsis.size(), spelt);
    }
    const std::string& wanted = terms.back();
    Labelled product = summed({inputs[0], terms[0]}, terms[1] + wanted);
    if (inputs.size() == 2)
        product = multiplied(product, summed({inputs[1], terms[1]}, terms[0] + wanted), wanted);
    return wanted.empty() ? product.x : product.grouped(singly(wanted));
}

void einsum(Expander& e)
{
    std::vector<std::string> terms = termsOf(e);
    const std::string result = terms.back();
    terms.pop_back();
    std::string distinct;
    for (const char label : result) {
        if (label == '.' || distinct.find(label) == std::string::npos)
            distinct += label;
    }
    Terms inputs = e.inputs();
    alignEllipses(inputs, terms);
    Term product = e.op("Einsum", inputs, {{"equation", join(terms, ",") + "->" + distinct}});
    const auto isRanked = [](const Term& x) { return x.fact().shape.has_value(); };
    if (inputs.size() <= 2 && std::ranges::all_of(inputs, isRanked) && !isComplex(product.dtype()) &&
        std::ranges::any_of(inputs, [](const Term& x) { return mayBeEmpty(x.dims()); }))
        product = byMatrixProduct(inputs, terms, distinct);
    e.setOutput(0, repeatLabels(product, distinct, result));
}

} // namespace

void defineEinsum(OpTable& table)
{
    table.category(Category::Layer);
    table.op("Einsum")
        .cost(cost::einsum)
        .summary(tr("Sums products of elements as an equation of axis labels says."))
        .expansion(einsum);
}

} // namespace opscope::tf
