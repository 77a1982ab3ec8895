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
    const Term product = e.op("Einsum", inputs, {{"equation", join(terms, ",") + "->" + distinct}});
    e.setOutput(0, repeatLabels(product, distinct, result));
}

} // namespace

void defineEinsum(OpTable& table)
{
    table.category(Category::Layer);
    table.tf("Einsum").summary(tr("Sums products of elements as an equation of axis labels says.")).expansion(einsum);
}

} // namespace opscope::tf
