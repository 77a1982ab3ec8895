#include "core/base/job.h"
#include "core/base/text.h"
#include "core/dialects/tflite/ops/define.h"
#include "core/kernels/signal/philox.h"
#include "core/ops/string_hashes.h"

#include <bit>
#include <cstring>
#include <iterator>
#include <sstream>

namespace opscope::lite {
namespace {

void lookUpRows(Expander& e)
{
    tf::requireWithin(e.input(0), sizeOf(e.input(1), 0), "indices");
    e.setOutput(0, tf::take(resultType(e) == e.input(1).dtype() ? e.input(1) : Operands(e)[1], e.input(0)));
}

void lookUpKeys(Expander& e)
{
    const Term matches = cast(tf::binary("Equal", unsqueeze(e.input(0), {1}), e.input(1)), DType::Int32);
    const Term hits = tf::reduceOver("ReduceMax", matches, {1});
    const Term rows = tf::take(e.input(2), e.op("ArgMax", {matches}, {{"axis", 1}, {"keepdims", 0}}));
    e.setOutputs({where(tf::padToRank(cast(hits, DType::Bool), rows.rank()), rows, tf::zeroLike(rows)),
                  cast(hits, DType::UInt8)});
}

void lookUpSparse(Expander& e)
{
    const int64_t leading = e.input(1).dim(1).number() - 1;
    const Term sizes = slice(tf::indexVector(e.input(2)), 0, 0, leading);
    const Term segments = tf::offsetsOf(slice(cast(e.input(1), DType::Int64), 1, 0, leading), sizes);
    const auto summed = [&](const Term& x) {
        return tf::tfOp("UnsortedSegmentSum", {x, segments, tf::asScalar(tf::volumeOf(sizes))});
    };
    tf::requireWithin(e.input(0), sizeOf(e.input(4), 0), "ids");
    const Term weights = tf::padToRank(e.input(3), e.input(4).rank());
    Term sums = summed(tf::take(e.input(4), e.input(0)) * weights);
    if (e.text("combiner") != "SUM") {
        const Term total =
            e.text("combiner") == "MEAN" ? summed(weights) : tf::unary("Sqrt", summed(weights * weights));
        sums = where(tf::binary("Equal", summed(weights * 0 + 1), 0), sums, sums / total);
    }
    e.setOutput(0, reshape(sums, concat({sizes, tf::sizesFrom(e.input(4), 1)}, 0)));
}

void hashedShape(ShapeContext& c)
{
    const Fact& seeds = c.input(0);
    const bool isDense = c.choice("type", {"SPARSE", "DENSE"}) == 1;
    c.setOutput(0, Fact::tensorOf(DType::Int32));
    if (seeds.rank() != 2 || seeds.dim(1).number() > 32 || holdsStrings(c.input(1).type()))
        throw Invalid(tr("it takes a matrix of seeds with at most 32 columns, and numbers"));
    c.setShape(0, {isDense ? seeds.dim(0) * seeds.dim(1) : seeds.dim(0)});
}

void hashToBits(KernelContext& c)
{
    const Tensor& input = c.input(1);
    const int64_t rows = input.dim(0);
    const size_t width = rows == 0 ? 0 : input.byteSize() / rows;
    const std::vector<double> weights =
        c.has(2) ? c.input(2).reshaped({rows}).toDoubles() : std::vector<double>(rows, 1);
    const int64_t perResult = c.text("type") == "DENSE" ? 1 : c.input(0).dim(1);
    const auto seeds = c.input(0).values<float>();
    Ints bits(c.output(0).size());
    for (int64_t i = 0; i < std::ssize(seeds); ++i) {
        double score = 0;
        for (int64_t row = 0; row < rows; ++row) {
            std::string key(reinterpret_cast<const char*>(&seeds[i]), sizeof(float));
            key.append(static_cast<const char*>(input.data()) + row * width, width);
            score += weights[row] * static_cast<double>(static_cast<int64_t>(farmFingerprint(key)));
        }
        bits[i / perResult] = 2 * bits[i / perResult] + (score > 0 ? 1 : 0);
    }
    for (int64_t i = 0; c.text("type") == "SPARSE" && i < std::ssize(bits); ++i)
        bits[i] += i << perResult;
    c.setOutput(0, Tensor::fromInts(DType::Int32, {std::ssize(bits)}, bits));
}

void skipGrams(KernelContext& c)
{
    constexpr size_t mostGrams = 1 << 24;
    std::istringstream sentence(c.input(0).reshaped({1}).values<std::string>()[0]);
    const std::vector<std::string> words(std::istream_iterator<std::string>(sentence), {});
    const int64_t length = c.integer("ngram_size");
    std::vector<std::string> grams;
    // Depth first; a gram comes after those that go on from it.
    for (Ints chosen = {0}; !chosen.empty() && std::ssize(words) >= length && length > 0;) {
        const int64_t last = chosen.back();
        if (last >= std::ssize(words) ||
            (chosen.size() > 1 && last - chosen[chosen.size() - 2] > c.integer("max_skip_size") + 1)) {
            chosen.pop_back();
        } else if (std::ssize(chosen) < length) {
            chosen.push_back(last + 1);
            continue;
        }
        if (chosen.empty())
            break;
        if (c.flag("include_all_ngrams") || std::ssize(chosen) == length) {
            std::string& gram = grams.emplace_back();
            for (const int64_t word : chosen)
                gram += (gram.empty() ? "" : " ") + words[word];
        }
        if (grams.size() > mostGrams)
            throw LimitExceeded(tr("it would make more than %1 strings", mostGrams));
        checkCancelled();
        ++chosen.back();
    }
    c.setOutput(0, Tensor::of({std::ssize(grams)}, grams));
}

/// Threefry2x32-20, of Salmon and others, 2011.
uint64_t threefry(uint64_t key, uint64_t counter)
{
    constexpr std::array rotations = {13, 15, 26, 6, 17, 29, 16, 24};
    const auto low = static_cast<uint32_t>(key);
    const auto high = static_cast<uint32_t>(key >> 32);
    const std::array<uint32_t, 3> keys = {low, high, low ^ high ^ 0x1BD11BDAU};
    uint32_t x = static_cast<uint32_t>(counter) + low;
    uint32_t y = static_cast<uint32_t>(counter >> 32) + high;
    for (uint32_t round = 1; round <= 20; ++round) {
        x += y;
        y = std::rotl(y, rotations[(round - 1) % 8]) ^ x;
        if (round % 4 == 0) {
            x += keys[round / 4 % 3];
            y += keys[(round / 4 + 1) % 3] + round / 4;
        }
    }
    return uint64_t{y} << 32 | x;
}

void bitsShape(ShapeContext& c)
{
    const Fact& state = c.input(0);
    const DType dtype = resultType(c, 1);
    c.setOutput(0, state.withoutContents());
    c.setOutput(1, c.model().value(c.node().outputs[1]).declared);
    const int64_t size = state.dim(0).number();
    if (state.type() != DType::UInt64 || state.rank() != 1 || size < 2 || size > 3 || !isInteger(dtype) ||
        bitWidth(dtype) < 32)
        throw Invalid(tr("it takes two or three uint64, and gives integers of 32 or 64 bits"));
}

/// The state is a key and a counter.
void generateBits(KernelContext& c)
{
    const auto given = c.input(0).values<uint64_t>();
    std::vector<uint64_t> state(given.begin(), given.end());
    const bool isThreefry = c.choice("algorithm", {"DEFAULT", "PHILOX", "THREEFRY"}) == 2;
    Tensor& bits = c.output(1);
    for (size_t at = 0; at < bits.byteSize(); at += isThreefry ? 8 : 16, ++state[1]) {
        kernels::Philox philox(state[0], {state[1], state[2 % state.size()]});
        const std::array block = {isThreefry ? threefry(state[0], state[1]) : philox.longWord(), philox.longWord()};
        std::memcpy(static_cast<char*>(bits.mutableData()) + at, block.data(),
                    std::min<size_t>(isThreefry ? 8 : 16, bits.byteSize() - at));
    }
    c.setOutput(0, Tensor::of(c.input(0).shape(), state));
}

} // namespace

void defineLookups(OpTable& table)
{
    table.category(Category::Data);
    table.op("EMBEDDING_LOOKUP").like("Gather").expansion(lookUpRows);
    table.op("EMBEDDING_LOOKUP_SPARSE").expansion(lookUpSparse);
    table.op("HASHTABLE_LOOKUP").expansion(lookUpKeys);
    table.op("LSH_PROJECTION").rule(hashedShape).kernel(hashToBits);
    table.op("STABLEHLO_RNG_BIT_GENERATOR").rule(bitsShape).kernel(generateBits);
    table.op("SKIP_GRAM")
        .rule([](ShapeContext& c) { c.setOutput(0, Fact::tensorOf(DType::String, Dims(1))); })
        .kernel(skipGrams);
}

} // namespace opscope::lite
