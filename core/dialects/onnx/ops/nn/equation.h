#pragma once

#include "core/ops/context.h"

#include <algorithm>

namespace opscope {

/// One for each axis: a letter's code or, for the axes of an ellipsis, -1 for the last, -2 for the one before, and so
/// on.
using Labels = Ints;

/// Einsum's equation, read for the inputs of one node.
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

} // namespace opscope
