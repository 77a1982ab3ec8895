// TfIdfVectorizer: counts the n-grams of a pool in each row of tokens.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/lists.h"

#include <algorithm>
#include <map>

namespace opscope {
namespace {

/// The column of each n-gram of the pool. A token is the position at which `tokens` finds it.
std::map<Ints, int64_t> columnsOf(const OpContext& c, const Ints& tokens)
{
    Ints starts = c.ints("ngram_counts");
    starts.push_back(std::ssize(tokens));
    if (starts.front() < 0 || !std::ranges::is_sorted(starts))
        throw Invalid(tr("“ngram_counts” must be rising positions in the pool"));
    const Ints& indexes = c.ints("ngram_indexes");
    auto index = indexes.begin();
    std::map<Ints, int64_t> columns;
    for (int64_t length = 1; length < std::ssize(starts); ++length) {
        for (int64_t at = starts[length - 1]; at < starts[length]; at += length) {
            if (at + length > starts[length] || index == indexes.end())
                throw Invalid(tr("the pool does not match “ngram_counts” and “ngram_indexes”"));
            columns.emplace(Ints(tokens.begin() + at, tokens.begin() + at + length), *index++);
        }
    }
    return columns;
}

void countNgrams(const OpContext& c, const std::map<Ints, int64_t>& columns, std::span<const int64_t> row,
                 std::span<float> counts)
{
    const int64_t shortest = c.integer("min_gram_length");
    const int64_t longest = std::min<int64_t>(c.integer("max_gram_length"), std::ssize(c.ints("ngram_counts")));
    const int64_t mostSkipped = std::min<int64_t>(c.integer("max_skip_count"), std::ssize(row));
    for (int64_t skipped = 0; skipped <= mostSkipped; ++skipped) {
        checkCancelled();
        // A single token skips nothing, and so is counted once.
        const int64_t least = skipped == 0 ? shortest : std::max<int64_t>(shortest, 2);
        for (int64_t start = 0; start < std::ssize(row); ++start) {
            Ints gram;
            for (int64_t at = start; at < std::ssize(row) && std::ssize(gram) < longest; at += skipped + 1) {
                gram.push_back(row[at]);
                if (const auto found = columns.find(gram); found != columns.end() && std::ssize(gram) >= least)
                    ++counts[found->second];
            }
        }
    }
}

void vectorizerRule(ShapeContext& c)
{
    const Ints& indexes = c.ints("ngram_indexes");
    if (indexes.empty() || std::ranges::min(indexes) < 0)
        throw Invalid(tr("“ngram_indexes” must hold one or more columns, none negative"));
    if (c.integer("max_skip_count") < 0 || c.integer("min_gram_length") < 1 ||
        c.integer("min_gram_length") > c.integer("max_gram_length"))
        throw Invalid(tr("the lengths of the n-grams or the number of skips are impossible"));
    Dims dims = c.input(0).dims();
    if (dims.empty() || dims.size() > 2)
        throw Invalid(tr("the input must be a vector or a matrix, but is %1", c.input(0)));
    dims.back() = Dim(std::ranges::max(indexes)) + 1;
    c.setShape(0, std::move(dims));
}

void vectorizerKernel(KernelContext& c)
{
    const Tensor pool = ml::requiredList(c, {"pool_strings", "pool_int64s"});
    const std::map<Ints, int64_t> columns = columnsOf(c, ml::positionsIn(pool, pool));
    const Ints tokens = ml::positionsIn(pool, c.input(0));
    Tensor result = Tensor::zeros(DType::Float32, c.outputShape(0));
    const std::span<float> counts = result.mutableValues<float>();
    const int64_t width = result.dim(-1);
    const int64_t length = c.input(0).dim(-1);
    for (int64_t row = 0; row < result.size() / width; ++row)
        countNgrams(c, columns, std::span(tokens).subspan(row * length, length), counts.subspan(row * width, width));

    const size_t mode = c.choice("mode", {"TF", "IDF", "TFIDF"});
    std::vector<double> weights = ml::numberList(c, "weights");
    if (weights.empty() || mode == 0)
        weights.assign(width, 1);
    if (std::ssize(weights) < width)
        throw Invalid(tr("the attribute “%1” must have %2 entries", "weights", width));
    for (size_t i = 0; i < counts.size(); ++i)
        counts[i] = static_cast<float>((mode == 1 ? std::min(counts[i], 1.0F) : counts[i]) * weights[i % width]);
    c.setOutput(0, result);
}

} // namespace

void defineNgrams(OpTable& table)
{
    table.category(Category::Data);
    table.op("TfIdfVectorizer", 9).cost(cost::unknown).rule(vectorizerRule).kernel(vectorizerKernel);
}

} // namespace opscope
