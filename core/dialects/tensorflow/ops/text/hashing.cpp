// Ops that number strings by TensorFlow's hash functions.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/tensor/sparse_rows.h"
#include "core/ops/expander.h"
#include "core/ops/string_hashes.h"

#include <algorithm>
#include <cstring>

namespace opscope::tf {
namespace {

constexpr uint64_t murmurFactor = 0xc6a4a7935bd1e995;

uint64_t folded(uint64_t hash)
{
    return hash ^ hash >> 47U;
}

uint64_t absorbed(uint64_t hash, uint64_t word)
{
    return (hash ^ folded(word * murmurFactor) * murmurFactor) * murmurFactor;
}

uint64_t finished(uint64_t hash)
{
    return folded(folded(hash) * murmurFactor);
}

/// MurmurHash64A, with TensorFlow's seed.
uint64_t murmurHash(const OpContext&, const std::string& text)
{
    uint64_t hash = 0xDECAFCAFFE ^ text.size() * murmurFactor;
    for (size_t first = 0; first < text.size(); first += sizeof(uint64_t)) {
        uint64_t word = 0;
        const size_t count = std::min(sizeof(word), text.size() - first);
        std::memcpy(&word, text.data() + first, count);
        hash = count == sizeof(word) ? absorbed(hash, word) : (hash ^ word) * murmurFactor;
    }
    return finished(hash);
}

uint64_t fingerprint(const OpContext&, const std::string& text)
{
    return farmFingerprint(text);
}

uint64_t keyedHash(const OpContext& c, const std::string& text)
{
    const Ints& given = c.ints("key");
    if (given.size() != 2)
        c.refuseAttribute("key");
    return sipHash({static_cast<uint64_t>(given[0]), static_cast<uint64_t>(given[1])}, text);
}

Kernel bucketsBy(uint64_t (*hash)(const OpContext&, const std::string&))
{
    return [hash](KernelContext& c) {
        if (c.integer("num_buckets") < 1)
            c.refuseAttribute("num_buckets");
        const auto count = static_cast<uint64_t>(c.integer("num_buckets"));
        std::ranges::transform(c.input(0).values<std::string>(), c.output(0).mutableValues<int64_t>().begin(),
                               [&](const std::string& text) { return static_cast<int64_t>(hash(c, text) % count); });
    };
}

/// The features of one input of a cross: those of row i lie between splits i and i + 1.
struct Column {
    Tensor values;
    Ints splits;
};

std::vector<Column> columnsOf(const KernelContext& c)
{
    const auto sparseCount = static_cast<size_t>(c.integer("N"));
    std::vector<Column> columns;
    for (size_t i = 0; i < sparseCount; ++i) {
        const Tensor& values = c.input(sparseCount + i);
        requireShape(c, i, {values.size(), 2});
        requireShape(c, 2 * sparseCount + i, {2});
        const Tensor rows = Tensor::zeros(DType::Int64, {c.input(2 * sparseCount + i).intAt(0)});
        Ints lengths = rows.toInts();
        for (int64_t entry = 0, row = 0; entry < values.size(); ++entry) {
            const int64_t next = c.input(i).intAt(2 * entry);
            if (next < row || next >= rows.size())
                throw Invalid(tr("the entries of a sparse input must lie within it, in the order of their rows"));
            row = next;
            ++lengths[row];
        }
        columns.push_back({values, rowSplits(lengths, DType::Int64).toInts()});
    }
    for (size_t i = 3 * sparseCount; i < c.inputCount(); ++i) {
        const Shape shape = toShape(dimsOfRank(c, i, 2));
        columns.push_back({c.input(i), rowSplits(Ints(shape[0], shape[1]), DType::Int64).toInts()});
    }
    for (const Column& column : columns)
        mergeDims(std::ssize(column.splits) - 1, std::ssize(columns.front().splits) - 1);
    return columns;
}

/// Calls `visit` with a place in each column, for every combination of a row's features. The last runs fastest.
int64_t forEachCombination(const std::vector<Column>& columns, size_t row,
                           const std::function<void(const Ints&)>& visit)
{
    Ints counts;
    for (const Column& column : columns)
        counts.push_back(column.splits[row + 1] - column.splits[row]);
    const int64_t total = elementCount(counts);
    if (static_cast<size_t>(total) > tensorMemoryLimit() / sizeof(std::string))
        throw LimitExceeded(tr("a row has %1 combinations of features, which is too many", total));
    const Ints strides = stridesOf(counts);
    Ints places(columns.size());
    for (int64_t number = 0; number < total; ++number) {
        checkCancelled();
        for (size_t i = 0; i < columns.size(); ++i)
            places[i] = columns[i].splits[row] + number / strides[i] % counts[i];
        visit(places);
    }
    return total;
}

void cross(KernelContext& c)
{
    const std::vector<Column> columns = columnsOf(c);
    const auto buckets = static_cast<uint64_t>(c.integer("num_buckets") > 0 ? c.integer("num_buckets") : INT64_MAX);
    Ints hashes;
    const auto addHash = [&](const Ints& places) {
        auto hash = static_cast<uint64_t>(c.integer("hash_key"));
        for (size_t i = 0; i < columns.size(); ++i) {
            const Tensor& values = columns[i].values;
            const uint64_t feature = values.dtype() == DType::String
                                         ? fingerprint(c, values.values<std::string>()[places[i]])
                                         : static_cast<uint64_t>(values.intAt(places[i]));
            hash = finished(absorbed(hash ^ murmurFactor, feature));
        }
        hashes.push_back(static_cast<int64_t>(hash % buckets));
    };
    std::vector<std::string> texts;
    const auto addText = [&](const Ints& places) {
        std::vector<std::string> parts;
        for (size_t i = 0; i < columns.size(); ++i) {
            const Tensor& values = columns[i].values;
            parts.push_back(values.dtype() == DType::String ? values.values<std::string>()[places[i]]
                                                            : values.textAt(places[i]));
        }
        texts.push_back(join(parts, "_X_"));
    };

    const bool isHashed = c.outputFact(1).type() != DType::String;
    Ints lengths;
    for (size_t row = 0; !columns.empty() && row + 1 < columns.front().splits.size(); ++row)
        lengths.push_back(isHashed ? forEachCombination(columns, row, addHash)
                                   : forEachCombination(columns, row, addText));
    c.setOutputs({sparseIndices(lengths), isHashed ? Tensor::ints(hashes) : Tensor::of({std::ssize(texts)}, texts),
                  sparseShape(lengths)});
}

} // namespace

void defineHashing(OpTable& table)
{
    table.category(Category::Data);
    const auto define = [&](const char* name, const char* function, Kernel kernel) {
        table.op(name)
            .summary(tr("The bucket of each string, by %1.", function))
            .rule(sameShape)
            .kernel(std::move(kernel))
            .expansion([](Expander& e) {
                if (e.integer("num_buckets") != 1)
                    throw Unsupported(tr("ONNX cannot hash strings"));
                e.setOutput(0, e.op("Expand", {e.index(0), shapeOf(e.input(0))}));
            });
    };
    define("StringToHashBucket", "MurmurHash", bucketsBy(murmurHash));
    define("StringToHashBucketFast", "FarmHash", bucketsBy(fingerprint));
    define("StringToHashBucketStrong", "SipHash", bucketsBy(keyedHash));
    table.op("SparseCross")
        .summary(tr("Every combination of one feature from each input, joined or hashed, for each row."))
        .rule(sparseMatrixRule)
        .kernel(cross);
}

} // namespace opscope::tf
