// Einsum, as a series of matrix products from left to right.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

/// One for each axis: a letter's code or, for the axes of an ellipsis, -1 for the last, -2 for the one before, and so
/// on.
using Labels = Ints;

/// An equation, read for the inputs of one node.
class Equation {
public:
    explicit Equation(const OpContext& c) : m_text(c.text("equation"))
    {
        std::erase(m_text, ' ');
        const size_t arrow = m_text.find("->");
        const std::string left = m_text.substr(0, arrow);
        if (static_cast<size_t>(std::ranges::count(left, ',')) + 1 != c.inputCount())
            throw Invalid(tr("the equation “%1” does not have a term for each of %2 inputs", m_text, c.inputCount()));
        for (size_t i = 0, begin = 0; i < c.inputCount(); ++i) {
            const size_t end = left.find(',', begin);
            readInput(left.substr(begin, end - begin), c.fact(i).dims());
            begin = end + 1;
        }
        const int64_t ellipsisAxes = m_sizes.empty() ? 0 : std::max<int64_t>(0, -m_sizes.begin()->first);
        if (arrow != std::string::npos) {
            m_output = labelsOf(m_text.substr(arrow + 2), ellipsisAxes);
        } else {
            for (const auto& [label, size] : m_sizes) {
                if (label < 0 || std::ranges::count(left, label) == 1)
                    m_output.push_back(label);
            }
        }
        for (const int64_t label : m_output) {
            if (!m_sizes.contains(label) || std::ranges::count(m_output, label) > 1)
                throw Invalid(tr("the result of “%1” repeats a letter, or has one that no input has", m_text));
        }
    }

    const std::vector<Labels>& inputs() const { return m_inputs; }
    const Labels& output() const { return m_output; }

    Dims dimsOf(const Labels& labels) const
    {
        Dims dims;
        for (const int64_t label : labels)
            dims.push_back(m_sizes.at(label));
        return dims;
    }

private:
    Labels labelsOf(const std::string& term, int64_t ellipsisAxes) const
    {
        const size_t ellipsis = term.find("...");
        Labels labels;
        for (size_t i = 0; i < term.size(); ++i) {
            if (i == ellipsis) {
                std::ranges::copy(countUp(-ellipsisAxes, 0), std::back_inserter(labels));
                i += 2;
            } else if ((term[i] >= 'a' && term[i] <= 'z') || (term[i] >= 'A' && term[i] <= 'Z')) {
                labels.push_back(term[i]);
            } else {
                throw Invalid(tr("the term “%1” may hold only letters and one ellipsis", term));
            }
        }
        return labels;
    }

    void readInput(const std::string& term, const Dims& dims)
    {
        const int64_t letters = std::ssize(labelsOf(term, 0));
        const Labels labels = labelsOf(term, std::max<int64_t>(0, std::ssize(dims) - letters));
        if (labels.size() != dims.size())
            throw Invalid(tr("the term “%1” does not fit the shape %2", term, dims));
        for (size_t axis = 0; axis < dims.size(); ++axis) {
            const Dim size = mergeDims(dims[axis], dims[std::ranges::find(labels, labels[axis]) - labels.begin()]);
            Dim& known = m_sizes.try_emplace(labels[axis], 1).first->second;
            known = broadcastDims({known}, {size})[0];
        }
        m_inputs.push_back(labels);
    }

    std::string m_text;
    std::vector<Labels> m_inputs;
    Labels m_output;
    std::map<int64_t, Dim> m_sizes;
};

struct Labelled {
    Tensor tensor;
    Labels labels;

    bool has(int64_t label) const { return std::ranges::count(labels, label) > 0; }
};

/// A copy with the axes `order`. A repeated label gives the diagonal; a missing one, or a size of 1, broadcasts.
Tensor arranged(const Equation& equation, const Labelled& x, const Labels& order)
{
    const Shape shape = toShape(equation.dimsOf(order));
    if (order == x.labels && shape == x.tensor.shape())
        return x.tensor;
    const Ints own = stridesOf(x.tensor.shape());
    Ints strides(order.size());
    for (size_t i = 0; i < order.size(); ++i) {
        for (size_t axis = 0; axis < own.size(); ++axis)
            strides[i] += x.labels[axis] == order[i] && x.tensor.shape()[axis] != 1 ? own[axis] : 0;
    }
    return stridedCopy(x.tensor, shape, {strides});
}

Labels joined(Labels a, const Labels& b, const Labels& c = {})
{
    a.insert(a.end(), b.begin(), b.end());
    a.insert(a.end(), c.begin(), c.end());
    return a;
}

/// Multiplies, and sums over every label that is not `needed`.
Labelled contract(const Equation& equation, const Labelled& a, const Labelled& b, const Labels& needed)
{
    Labels batch;
    Labels rows;
    Labels depth;
    Labels columns;
    std::set<int64_t> seen;
    for (const int64_t label : joined(a.labels, b.labels)) {
        if (!seen.insert(label).second)
            continue;
        if (std::ranges::count(needed, label) == 0)
            depth.push_back(label);
        else
            (!b.has(label) ? rows : !a.has(label) ? columns : batch).push_back(label);
    }
    const auto count = [&](const Labels& labels) { return elementCount(toShape(equation.dimsOf(labels))); };
    const Tensor left = arranged(equation, a, joined(batch, rows, depth));
    const Tensor right = arranged(equation, b, joined(batch, depth, columns));
    const Labels labels = joined(batch, rows, columns);
    Tensor result(left.dtype(), toShape(equation.dimsOf(labels)));
    const Ints picks = countUp(0, result.size() == 0 ? 0 : count(batch));
    kernels::multiplyMatrices(result.dtype(), {count(rows), count(depth), count(columns)}, {left.data(), false, picks},
                              {right.data(), false, picks}, result.mutableData());
    return {result, labels};
}

void einsumRule(ShapeContext& c)
{
    const Equation equation(c);
    c.setShape(0, equation.dimsOf(equation.output()));
}

void einsum(KernelContext& c)
{
    const Equation equation(c);
    const DType dtype = kernelType(c.input(0).dtype());
    const Labelled one{castTensor(Tensor::scalar(1.0F), dtype), {}};
    Labelled result = one;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        Labels later = equation.output();
        for (size_t j = i + 1; j < c.inputCount(); ++j)
            later = joined(later, equation.inputs()[j]);
        // Labels that only this input has are summed first, while that is cheap.
        Labelled next{castTensor(c.input(i), dtype), equation.inputs()[i]};
        const Labels shared = joined(later, result.labels);
        if (std::ranges::any_of(next.labels, [&](int64_t label) { return std::ranges::count(shared, label) == 0; }))
            next = contract(equation, next, one, shared);
        result = i == 0 ? next : contract(equation, result, next, later);
    }
    c.setOutput(0, castTensor(arranged(equation, result, equation.output()), c.input(0).dtype()));
}

} // namespace

void defineEinsum(OpTable& table)
{
    table.category(Category::Layer);
    table.op("Einsum", 12).cost(cost::einsum).rule(einsumRule).kernel(einsum);
}

} // namespace opscope
