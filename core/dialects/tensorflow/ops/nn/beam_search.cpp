// Beam search over the scores of connectionist temporal classification.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/tensor/sparse_rows.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <map>
#include <utility>

namespace opscope::tf {
namespace {

constexpr double impossible = -std::numeric_limits<double>::infinity();

double addLogs(double a, double b)
{
    if (a == impossible || b == impossible)
        return std::max(a, b);
    return std::max(a, b) + std::log1p(std::exp(-std::abs(a - b)));
}

/// The log probabilities of the alignments that end in a blank, of those that end in a label, and of both.
struct Chances {
    double blank = impossible;
    double label = impossible;
    double total = impossible;
};

struct Prefix {
    Prefix* parent = nullptr;
    int64_t label = -1;
    Chances before{};
    Chances now{};
    std::map<int64_t, Prefix*> children{};

    /// A label follows itself only after a blank.
    double chanceToAppend(int64_t next) const { return next == label ? before.blank : before.total; }
    bool isInBeam() const { return now.total != impossible; }

    Ints labels(bool mergesRepeats) const
    {
        Ints found;
        for (const Prefix* prefix = this; prefix->parent; prefix = prefix->parent) {
            if (!mergesRepeats || found.empty() || found.back() != prefix->label)
                found.push_back(prefix->label);
        }
        return {found.rbegin(), found.rend()};
    }
};

class BeamSearch {
public:
    explicit BeamSearch(size_t width) : m_width(width)
    {
        m_beam.push_back(&m_prefixes.emplace_back(Prefix{.now = {0, impossible, 0}}));
    }

    /// The best first.
    const std::vector<Prefix*>& beam() const { return m_beam; }

    /// The last class is the blank.
    void step(std::span<const double> scores)
    {
        if (std::ranges::any_of(scores, [](double score) { return !(score < -impossible); }))
            throw Invalid(tr("a score is NaN or infinite"));
        double norm = impossible;
        for (const double score : scores)
            norm = addLogs(norm, score);
        if (norm == impossible)
            throw Invalid(tr("a score is NaN or infinite"));

        const std::vector<Prefix*> old = std::exchange(m_beam, {});
        for (Prefix* prefix : old)
            prefix->before = prefix->now;
        for (Prefix* prefix : old) {
            Chances& now = prefix->now;
            if (prefix->parent) {
                if (prefix->parent->isInBeam())
                    now.label = addLogs(now.label, prefix->parent->chanceToAppend(prefix->label));
                now.label += scores[prefix->label] - norm;
            }
            now.blank = prefix->before.total + scores.back() - norm;
            now.total = addLogs(now.blank, now.label);
            admit(prefix);
        }
        for (Prefix* prefix : old) {
            checkCancelled();
            if (!wouldEnter(prefix->before.total))
                continue;
            for (int64_t label = 0; label + 1 < std::ssize(scores); ++label)
                extend(*prefix, label, prefix->chanceToAppend(label) + scores[label] - norm);
        }
    }

private:
    bool wouldEnter(double chance) const
    {
        return chance > impossible && (m_beam.size() < m_width || chance > m_beam.back()->now.total);
    }

    void admit(Prefix* prefix)
    {
        const auto chanceOf = [](const Prefix* other) { return other->now.total; };
        m_beam.insert(std::ranges::upper_bound(m_beam, prefix->now.total, std::greater(), chanceOf), prefix);
    }

    void extend(Prefix& prefix, int64_t label, double chance)
    {
        const auto known = prefix.children.find(label);
        Prefix* child = known == prefix.children.end() ? nullptr : known->second;
        if (child && child->isInBeam())
            return;
        if (!wouldEnter(chance)) {
            if (child)
                child->before = {};
            return;
        }
        if (!child)
            child = prefix.children[label] = &m_prefixes.emplace_back(Prefix{&prefix, label});
        if (m_beam.size() == m_width) {
            m_beam.back()->now = {};
            m_beam.pop_back();
        }
        child->now = {impossible, chance, chance};
        admit(child);
    }

    size_t m_width;
    std::deque<Prefix> m_prefixes;
    std::vector<Prefix*> m_beam;
};

void decodingRule(ShapeContext& c)
{
    const Dim batch = dimsOfRank(c, 0, 3)[1];
    const int64_t paths = countAttribute(c, "top_paths");
    if (paths > countAttribute(c, "beam_width") || 3 * paths + 1 != static_cast<int64_t>(c.outputCount()))
        c.refuseAttribute("top_paths");
    requireShape(c, 1, {batch});
    for (int64_t i = 0; i < paths; ++i) {
        c.setShape(i, {Dim(), 2});
        c.setShape(paths + i, {Dim()});
        c.setShape(2 * paths + i, {2});
    }
    c.setShape(3 * paths, {batch, paths});
}

/// The scores are [time, batch, classes].
void decode(KernelContext& c)
{
    const Tensor scores = castTensor(c.input(0), DType::Float64);
    const int64_t batch = scores.dim(1);
    const int64_t classes = scores.dim(2);
    const auto paths = static_cast<size_t>(c.integer("top_paths"));
    std::vector<Ints> labels(paths);
    std::vector<Ints> lengths(paths);
    std::vector<double> chances;
    for (int64_t item = 0; item < batch; ++item) {
        const int64_t steps = c.input(1).intAt(item);
        if (steps > scores.dim(0))
            throw Invalid(tr("a sequence cannot have %1 steps, since there are scores for %2", steps, scores.dim(0)));
        BeamSearch search(c.integer("beam_width"));
        for (int64_t step = 0; step < steps; ++step)
            search.step(scores.values<double>().subspan((step * batch + item) * classes, classes));
        if (search.beam().size() < paths)
            throw Invalid(tr("%1 paths are asked for, but there are only %2", paths, search.beam().size()));
        for (size_t i = 0; i < paths; ++i) {
            const Ints path = search.beam()[i]->labels(c.flag("merge_repeated"));
            labels[i].insert(labels[i].end(), path.begin(), path.end());
            lengths[i].push_back(std::ssize(path));
            chances.push_back(search.beam()[i]->now.total);
        }
    }
    for (size_t i = 0; i < paths; ++i) {
        c.setOutput(i, sparseIndices(lengths[i]));
        c.setOutput(paths + i, Tensor::ints(labels[i]));
        c.setOutput(2 * paths + i, sparseShape(lengths[i]));
    }
    c.setOutput(3 * paths, Tensor::fromDoubles(c.input(0).dtype(), {batch, std::ssize(labels)}, chances));
}

} // namespace

void defineBeamSearch(OpTable& table)
{
    table.category(Category::Data);
    table.op("CTCBeamSearchDecoder")
        .summary(tr("The most likely sequences of labels that a beam search finds, each as a sparse matrix."))
        .rule(decodingRule)
        .kernel(decode);
}

} // namespace opscope::tf
