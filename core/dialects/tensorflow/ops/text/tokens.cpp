// Ops that cut strings into tokens or characters, and put those together.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/tensor/sparse_rows.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/dialects/tensorflow/ops/text/white_space.h"

#include <unicode/unistr.h>
#include <unicode/utf8.h>

namespace opscope::tf {
namespace {

using Strings = std::vector<std::string>;
using Splitter = void (*)(const OpContext&, std::string_view text, std::string_view delimiter, Strings& tokens);

/// Each byte of the delimiter separates; without any, each byte is a token.
void splitAtBytes(const OpContext& c, std::string_view text, std::string_view delimiter, Strings& tokens)
{
    if (delimiter.empty() || text.empty()) {
        for (const char byte : text)
            tokens.emplace_back(1, byte);
        return;
    }
    for (size_t begin = 0; begin <= text.size();) {
        const size_t end = std::min(text.find_first_of(delimiter, begin), text.size());
        if (end > begin || !c.flag("skip_empty"))
            tokens.emplace_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
}

/// As Python's str.split.
void splitAtText(const OpContext& c, std::string_view text, std::string_view delimiter, Strings& tokens)
{
    const int64_t most = c.integer("maxsplit");
    for (int64_t splits = 0;; ++splits) {
        text = delimiter.empty() ? withoutLeadingSpace(text) : text;
        const bool isRest = most > 0 && splits == most;
        if (delimiter.empty() && text.empty() && !isRest)
            return;
        const size_t end =
            delimiter.empty() ? std::min(text.find_first_of(whiteSpace), text.size()) : text.find(delimiter);
        tokens.emplace_back(isRest ? text : text.substr(0, end));
        if (isRest || end == std::string_view::npos)
            return;
        text.remove_prefix(end + delimiter.size());
    }
}

void splitRule(ShapeContext& c)
{
    sparseMatrixRule(c);
    dimsOfRank(c, 0, 1);
    dimsOfRank(c, 1, 0);
}

Kernel splitWith(Splitter splitter)
{
    return [splitter](KernelContext& c) {
        Strings tokens;
        Ints lengths;
        for (const std::string& text : c.input(0).values<std::string>()) {
            checkCancelled();
            const int64_t before = std::ssize(tokens);
            splitter(c, text, c.input(1).values<std::string>().front(), tokens);
            lengths.push_back(std::ssize(tokens) - before);
        }
        c.setOutputs({sparseIndices(lengths), Tensor::of({std::ssize(tokens)}, tokens), sparseShape(lengths)});
    };
}

constexpr int splitOpset = 20;

/// `tokens` has a row for each string, of which those that `isToken` marks count.
void setSparseTokens(Expander& e, const Term& tokens, const Term& isToken)
{
    const Term marks = flatten(isToken);
    const Term places = e.op("CumSum", {cast(isToken, DType::Int64), e.index(1)}, {{"exclusive", 1}});
    const Term rows = e.op("Expand", {unsqueeze(indicesBelow(sizeOf(tokens, 0)), {1}), shapeOf(tokens)});
    const auto kept = [&](const Term& x) { return e.op("Compress", {flatten(x), marks}, {{"axis", 0}}); };
    const Term columns = kept(places);
    e.setOutputs({concat({unsqueeze(kept(rows), {1}), unsqueeze(columns, {1})}, 1), kept(tokens),
                  concat({sizeOf(tokens, 0), countToReach(columns)}, 0)});
}

/// One byte after another, since ONNX Runtime takes only the blank for white space. Empty tokens are dropped.
void splitAtEach(Expander& e, std::string_view bytes)
{
    Term tokens = unsqueeze(e.input(0), {1});
    for (const char byte : bytes) {
        const Term parts =
            e.apply({onnxDomain, "StringSplit", splitOpset}, {tokens}, {{"delimiter", std::string(1, byte)}}, 2)
                .front();
        tokens = reshape(parts, concat({sizeOf(parts, 0), sizeOf(parts, 1) * sizeOf(parts, 2)}, 0));
    }
    const Term isEmpty = e.apply({onnxDomain, "Equal", splitOpset}, {tokens, zeroLike(tokens)}).front();
    setSparseTokens(e, tokens, unary("Not", isEmpty));
}

/// `least` is how many tokens an empty string has.
void splitAtOne(Expander& e, const std::string& delimiter, int64_t mostSplits, int64_t least)
{
    Attributes attributes{{"delimiter", delimiter}};
    if (mostSplits > 0)
        attributes.push_back({"maxsplit", mostSplits});
    const Terms parts = e.apply({onnxDomain, "StringSplit", splitOpset}, {e.input(0)}, attributes, 2);
    const Term tokens = concat({parts[0], unsqueeze(e.input(0), {1})}, 1);
    const Term counts = unsqueeze(binary("Max", parts[1], e.index(least)), {1});
    setSparseTokens(e, tokens, binary("Less", indicesBelow(sizeOf(tokens, 1)), counts));
}

void splitAtBytesInOnnx(Expander& e)
{
    const std::string& bytes = e.input(1).tensor().values<std::string>().front();
    if (bytes.empty() || std::ranges::any_of(bytes, [](char byte) { return !U8_IS_SINGLE(byte); }))
        throw Unsupported(tr("ONNX cannot cut a string within a character"));
    if (bytes.size() > 1 && !e.flag("skip_empty"))
        e.refuseAttribute("skip_empty");
    e.flag("skip_empty") ? splitAtEach(e, bytes) : splitAtOne(e, bytes, 0, 0);
}

void splitAtTextInOnnx(Expander& e)
{
    const std::string& delimiter = e.input(1).tensor().values<std::string>().front();
    if (delimiter.empty() && e.integer("maxsplit") > 0)
        e.refuseAttribute("maxsplit");
    delimiter.empty() ? splitAtEach(e, whiteSpace) : splitAtOne(e, delimiter, e.integer("maxsplit"), 1);
}

void appendNGrams(const OpContext& c, std::span<const std::string> row, int64_t width, int64_t padding, Strings& grams)
{
    for (int64_t first = -padding; first + width <= std::ssize(row) + padding; ++first) {
        checkCancelled();
        Strings words;
        for (int64_t i = first; i < first + width; ++i)
            words.push_back(i >= 0 && i < std::ssize(row) ? row[i] : c.text(i < 0 ? "left_pad" : "right_pad"));
        grams.push_back(join(words, c.text("separator")));
    }
}

void nGrams(KernelContext& c)
{
    constexpr int64_t widest = 1 << 16;
    const std::span<const std::string> tokens = c.input(0).values<std::string>();
    const Ints splits = checkedSplits(c.input(1), std::ssize(tokens));
    const int64_t padding = c.integer("pad_width");
    if (padding > widest)
        c.refuseAttribute("pad_width");
    Strings grams;
    Ints lengths(splits.size() - 1, 0);
    for (size_t i = 0; i < lengths.size() && !tokens.empty(); ++i) {
        const std::span<const std::string> row = tokens.subspan(splits[i], splits[i + 1] - splits[i]);
        const int64_t before = std::ssize(grams);
        for (const int64_t width : c.ints("ngram_widths")) {
            if (width < 1 || width > widest)
                c.refuseAttribute("ngram_widths");
            appendNGrams(c, row, width, padding < 0 ? width - 1 : std::min(padding, width - 1), grams);
        }
        if (c.flag("preserve_short_sequences") && std::ssize(grams) == before && !row.empty()) {
            if (padding < 0)
                c.refuseAttribute("pad_width");
            appendNGrams(c, row, std::ssize(row) + 2 * padding, padding, grams);
        }
        lengths[i] = std::ssize(grams) - before;
    }
    c.setOutputs({Tensor::of({std::ssize(grams)}, grams), rowSplits(lengths, c.input(1).dtype())});
}

void decodeRule(ShapeContext& c)
{
    c.setShape(1, Dims(1));
    c.setShape(2, Dims(1));
    c.setShape(0, {c.input(0).shape ? product(c.input(0).dims()) + 1 : Dim()});
}

/// What stands for something that is no character: the replacement, or nothing.
std::optional<int32_t> substitute(const OpContext& c)
{
    if (c.text("errors") == "strict")
        throw Invalid(tr("a string is not valid Unicode"));
    return c.text("errors") == "ignore" ? std::nullopt
                                        : std::optional(static_cast<int32_t>(c.integer("replacement_char")));
}

void decode(KernelContext& c)
{
    c.choice("input_encoding", {"UTF-8", "utf-8", "UTF8", "utf8"});
    std::vector<int32_t> characters;
    Ints starts;
    Ints lengths;
    for (const std::string& text : c.input(0).values<std::string>()) {
        const int64_t before = std::ssize(characters);
        for (int64_t next = 0; next < std::ssize(text);) {
            const int64_t start = next;
            UChar32 read = 0;
            U8_NEXT(text, next, std::ssize(text), read); // NOLINT(bugprone-inc-dec-in-conditions): within ICU's macro
            std::optional<int32_t> character = read < 0 ? substitute(c) : read;
            if (read >= 0 && read < ' ' && c.flag("replace_control_characters"))
                character = static_cast<int32_t>(c.integer("replacement_char"));
            if (character) {
                characters.push_back(*character);
                starts.push_back(start);
            }
        }
        lengths.push_back(std::ssize(characters) - before);
    }
    c.setOutputs({rowSplits(lengths, c.outputFact(0).type()), Tensor::of({std::ssize(characters)}, characters),
                  Tensor::ints(starts)});
}

void encode(KernelContext& c)
{
    c.choice("output_encoding", {"UTF-8"});
    const std::span<const int32_t> characters = c.input(0).values<int32_t>();
    const Ints splits = checkedSplits(c.input(1), std::ssize(characters));
    for (size_t row = 0; row + 1 < splits.size(); ++row) {
        icu::UnicodeString text;
        for (const int32_t given : characters.subspan(splits[row], splits[row + 1] - splits[row])) {
            if (const std::optional<int32_t> character = U_IS_UNICODE_CHAR(given) ? given : substitute(c))
                text.append(*character);
        }
        text.toUTF8String(c.output(0).mutableValues<std::string>()[row]);
    }
    c.output(0);
}

} // namespace

void defineTokenOps(OpTable& table)
{
    table.category(Category::Data);
    table.op("StringSplit")
        .summary(tr("Cuts strings at each of some bytes, into the rows of a sparse matrix."))
        .rule(splitRule)
        .kernel(splitWith(splitAtBytes))
        .expansion(splitAtBytesInOnnx);
    table.op("StringSplitV2")
        .summary(tr("Cuts strings at a separator or at white space, into the rows of a sparse matrix."))
        .rule(splitRule)
        .kernel(splitWith(splitAtText))
        .expansion(splitAtTextInOnnx);
    table.op("StringNGrams")
        .summary(tr("Joins each run of neighbouring tokens in the rows of a ragged tensor."))
        .rule([](ShapeContext& c) {
            c.setShape(0, Dims(1));
            c.setShape(1, dimsOfRank(c, 1, 1));
        })
        .kernel(nGrams);
    for (const char* name : {"UnicodeDecode", "UnicodeDecodeWithOffsets"})
        table.op(name)
            .summary(tr("The code points of UTF-8 strings, as a ragged tensor."))
            .rule(decodeRule)
            .kernel(decode);
    table.op("UnicodeEncode")
        .summary(tr("UTF-8 strings from the code points in the rows of a ragged tensor."))
        .rule([](ShapeContext& c) { c.setShape(0, {dimsOfRank(c, 1, 1)[0] - 1}); })
        .kernel(encode);
}

} // namespace opscope::tf
