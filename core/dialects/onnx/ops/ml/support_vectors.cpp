// SVMClassifier and SVMRegressor, whose attributes follow LIBSVM's models.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/lists.h"
#include "core/dialects/onnx/ops/ml/scoring.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace opscope::ml {
namespace {

using Numbers = std::vector<double>;

class SupportVectors {
public:
    SupportVectors(const KernelContext& c, int64_t count)
        : m_count(count), m_vectors(numberList(c, "support_vectors", (Dim(count) * c.input(0).dim(-1)).number())),
          m_kind(static_cast<Kind>(c.choice("kernel_type", {"LINEAR", "POLY", "RBF", "SIGMOID"})))
    {
        if (findList(c, {"kernel_params"})) {
            const Numbers parameters = numberList(c, "kernel_params", 3);
            m_gamma = parameters[0];
            m_offset = parameters[1];
            m_degree = parameters[2];
        }
    }

    /// The kernel function of the features and each vector.
    Numbers similarities(Row features) const
    {
        Numbers result(m_count);
        for (size_t i = 0; i < result.size(); ++i)
            result[i] = similarity(features, Row(m_vectors).subspan(i * features.size()));
        return result;
    }

private:
    enum class Kind : uint8_t { Linear, Polynomial, Radial, Sigmoid };

    double similarity(Row x, Row vector) const
    {
        const auto squaredDifference = [](double a, double b) { return (a - b) * (a - b); };
        switch (m_kind) {
        case Kind::Polynomial: return std::pow(m_gamma * dot(x, vector) + m_offset, m_degree);
        case Kind::Sigmoid: return std::tanh(m_gamma * dot(x, vector) + m_offset);
        case Kind::Radial:
            return std::exp(
                -m_gamma * std::inner_product(x.begin(), x.end(), vector.begin(), 0.0, std::plus(), squaredDifference));
        default: return dot(x, vector);
        }
    }

    int64_t m_count;
    Numbers m_vectors;
    Kind m_kind;
    double m_gamma = 0;
    double m_offset = 0;
    double m_degree = 0;
};

/// Class probabilities from those of each pair, where beats[i][j] is that of i against j: the second method of Wu,
/// Lin and Weng (2004). It stops as early as LIBSVM does, which shows in the third digit.
void coupleProbabilities(const std::vector<Numbers>& beats, Scores probabilities)
{
    constexpr int mostRounds = 100;
    const size_t classes = beats.size();
    const double tolerance = 0.005 / static_cast<double>(classes);
    std::vector<Numbers> form(classes, Numbers(classes));
    for (size_t i = 0; i < classes; ++i) {
        for (size_t j = 0; j < classes; ++j) {
            form[i][i] += beats[j][i] * beats[j][i];
            form[i][j] -= beats[j][i] * beats[i][j];
        }
    }
    // How far each entry of form × probabilities is from the value of the quadratic form; all zero at the minimum.
    const auto residuals = [&] {
        Numbers result(classes);
        std::ranges::transform(form, result.begin(), [&](const Numbers& row) { return dot(row, probabilities); });
        const double value = dot(result, probabilities);
        std::ranges::transform(result, result.begin(), [value](double entry) { return value - entry; });
        return result;
    };
    std::ranges::fill(probabilities, 1 / static_cast<double>(classes));
    for (int round = 0; round < mostRounds; ++round) {
        if (std::ranges::all_of(residuals(), [&](double residual) { return std::abs(residual) < tolerance; }))
            return;
        for (size_t i = 0; i < classes; ++i) {
            const double step = residuals()[i] / form[i][i];
            probabilities[i] += step;
            for (double& probability : probabilities)
                probability /= 1 + step;
        }
    }
}

/// Where the vectors of each class begin, and where the last class's end. Just {0} for a model without vectors.
Ints classStarts(const OpContext& c)
{
    Ints starts{0};
    for (const int64_t count : c.ints("vectors_per_class", {})) {
        if (count < 0 || count > std::numeric_limits<int32_t>::max())
            c.refuseAttribute("vectors_per_class");
        starts.push_back(starts.back() + count);
    }
    return starts;
}

/// One decision for each pair of classes, in the order (0, 1), (0, 2), ..., (1, 2), ...
class PairwiseClassifier {
public:
    explicit PairwiseClassifier(const KernelContext& c)
        : m_classes(labelsOf(c).size()), m_starts(classStarts(c)), m_vectors(c, m_starts.back()),
          m_coefficients(numberList(c, "coefficients", (m_classes - 1) * m_starts.back())),
          m_rho(numberList(c, "rho", m_classes * (m_classes - 1) / 2))
    {
        integerList(c, "vectors_per_class", m_classes);
        if (findList(c, {"prob_a"})) {
            m_slopes = numberList(c, "prob_a", m_rho.size());
            m_offsets = numberList(c, "prob_b", m_rho.size());
        }
    }

    int64_t score(Row features, Scores scores) const
    {
        const Numbers similarities = m_vectors.similarities(features);
        Numbers decisions;
        Numbers votes(m_classes);
        std::vector<Numbers> beats(m_classes, Numbers(m_classes));
        for (int64_t i = 0; i < m_classes; ++i) {
            for (int64_t j = i + 1; j < m_classes; ++j) {
                const size_t pair = decisions.size();
                decisions.push_back(support(similarities, i, j - 1) + support(similarities, j, i) + m_rho[pair]);
                ++votes[decisions.back() > 0 ? i : j];
                if (!m_slopes.empty()) {
                    constexpr double least = 1e-7;
                    const double odds = std::exp(m_slopes[pair] * decisions.back() + m_offsets[pair]);
                    beats[i][j] = std::clamp(1 / (1 + odds), least, 1 - least);
                    beats[j][i] = 1 - beats[i][j];
                }
            }
        }
        if (m_classes == 2)
            decisions = {-decisions.front(), decisions.front()};
        if (m_slopes.empty())
            std::ranges::copy(decisions, scores.begin());
        else
            coupleProbabilities(beats, scores);
        return bestOf(votes);
    }

private:
    /// What the vectors of one class add to a decision, under one row of the coefficients.
    double support(Row similarities, int64_t ofClass, int64_t row) const
    {
        const int64_t start = m_starts[ofClass];
        return dot(similarities.subspan(start, m_starts[ofClass + 1] - start),
                   Row(m_coefficients).subspan(row * m_starts.back() + start));
    }

    int64_t m_classes;
    Ints m_starts;
    SupportVectors m_vectors;
    Numbers m_coefficients;
    Numbers m_rho;
    Numbers m_slopes;
    Numbers m_offsets;
};

void classifierRule(ShapeContext& c)
{
    const int64_t classes = labelsOf(c).size();
    const bool scoresPairs = classStarts(c).back() > 0 && !findList(c, {"prob_a"}) && classes > 2;
    setClassifierOutputs(c, scoresPairs ? classes * (classes - 1) / 2 : classes);
}

void vectorClassifier(KernelContext& c)
{
    if (classStarts(c).back() > 0) {
        const PairwiseClassifier classifier(c);
        return classify(c, [&](Row features, Scores scores) { return classifier.score(features, scores); });
    }
    const Numbers planes = numberList(c, "coefficients", labelsOf(c).size() * c.input(0).dim(-1));
    const double rho = requiredList(c, {"rho"}).doubleAt(0);
    classify(c, [&](Row features, Scores scores) {
        for (size_t i = 0; i < scores.size(); ++i)
            scores[i] = dot(features, Row(planes).subspan(i * features.size())) + rho;
        return bestOf(scores);
    });
}

void vectorRegressor(KernelContext& c)
{
    const int64_t count = c.integer("n_supports");
    const std::optional<SupportVectors> vectors = count > 0 ? std::optional(SupportVectors(c, count)) : std::nullopt;
    const Numbers coefficients = numberList(c, "coefficients", vectors ? count : c.input(0).dim(-1));
    const double rho = requiredList(c, {"rho"}).doubleAt(0);
    const bool givesSign = c.flag("one_class");
    regress(c, [&](Row features, Scores scores) {
        const double score =
            rho + (vectors ? dot(vectors->similarities(features), coefficients) : dot(features, coefficients));
        scores.front() = givesSign ? (score > 0 ? 1 : -1) : score;
    });
}

} // namespace

void defineSupportVectorMachines(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "SVMClassifier").rule(classifierRule).kernel(vectorClassifier);
    table.add(domain, "SVMRegressor").rule([](ShapeContext& c) { setRegressorOutput(c, 1); }).kernel(vectorRegressor);
}

} // namespace opscope::ml
