// Ops that change, measure or join strings. TensorFlow's strings are bytes, unless an attribute says UTF-8.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/dialects/tensorflow/ops/text/white_space.h"
#include "core/ops/tensors/movement.h"

#include <re2/re2.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <locale>

namespace opscope::tf {
namespace {

template <class Result, class Function>
void mapStrings(KernelContext& c, Function function)
{
    std::ranges::transform(c.input(0).values<std::string>(), c.output(0).mutableValues<Result>().begin(),
                           [&](const std::string& text) {
                               checkCancelled();
                               return function(text);
                           });
}

Kernel changeCase(bool toUpper)
{
    return [toUpper](KernelContext& c) {
        const bool isUnicode = c.choice("encoding", {"", "utf-8"}) == 1;
        mapStrings<std::string>(c, [&](std::string text) {
            if (isUnicode) {
                icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
                text.clear();
                const icu::Locale& anywhere = icu::Locale::getRoot();
                return (toUpper ? letters.toUpper(anywhere) : letters.toLower(anywhere)).toUTF8String(text);
            }
            const std::locale& ascii = std::locale::classic();
            for (char& letter : text)
                letter = toUpper ? std::toupper(letter, ascii) : std::tolower(letter, ascii);
            return text;
        });
    };
}

Expansion normalizeCase(const char* action)
{
    return [action](Expander& e) {
        // ONNX changes one letter at a time, and so would keep the ß that TensorFlow writes as SS.
        if (!e.text("encoding").empty())
            e.refuseAttribute("encoding");
        // StringNormalizer would turn no strings into one.
        const Term padded = concat({e.constant(Tensor::of<std::string>({1}, {"a"})), flatten(e.input(0))}, 0);
        const Term changed = e.op("StringNormalizer", {padded},
                                  {{"case_change_action", action}, {"is_case_sensitive", 1}, {"locale", "C"}});
        e.setOutput(0, reshape(slice(changed, 0, 1), shapeOf(e.input(0))));
    };
}

void strip(KernelContext& c)
{
    mapStrings<std::string>(c, [](const std::string& text) { return std::string(trimmed(text, whiteSpace)); });
}

/// The offset at which each unit of a string begins, and the string's end.
Ints unitOffsets(const OpContext& c, const std::string& text)
{
    Ints offsets = countUp(0, std::ssize(text) + 1);
    if (c.text("unit") == "UTF8_CHAR")
        std::erase_if(offsets, [&](int64_t offset) { return U8_IS_TRAIL(text.c_str()[offset]); });
    return offsets;
}

void length(KernelContext& c)
{
    mapStrings<int32_t>(c,
                        [&](const std::string& text) { return static_cast<int32_t>(unitOffsets(c, text).size() - 1); });
}

void substring(KernelContext& c)
{
    const Shape shape = c.outputShape(0);
    const Tensor texts = broadcastTensor(c.input(0), shape);
    const Ints positions = indicesOf(broadcastTensor(c.input(1), shape));
    const Ints lengths = indicesOf(broadcastTensor(c.input(2), shape));
    const std::span<std::string> parts = c.output(0).mutableValues<std::string>();
    for (size_t i = 0; i < parts.size(); ++i) {
        const std::string& text = texts.values<std::string>()[i];
        const Ints offsets = unitOffsets(c, text);
        const int64_t count = std::ssize(offsets) - 1;
        if (positions[i] < -count || positions[i] > count)
            throw Invalid(tr("position %1 is out of range for a string of length %2", positions[i], count));
        const int64_t first = positions[i] < 0 ? positions[i] + count : positions[i];
        // A negative length takes all remaining bytes, but no characters.
        const int64_t ifNegative = c.text("unit") == "BYTE" ? count : 0;
        const int64_t end = first + std::min(lengths[i] < 0 ? ifNegative : lengths[i], count - first);
        parts[i] = text.substr(offsets[first], offsets[end] - offsets[first]);
    }
}

void joinInputs(Expander& e)
{
    Term joined = e.input(0);
    for (const Term& x : e.inputs(1)) {
        if (!e.text("separator").empty())
            joined = tfOp("Add", {joined, e.constant(Tensor::scalar(e.text("separator")))});
        joined = tfOp("Add", {joined, x});
    }
    e.setOutput(0, joined);
}

Ints joinedAxes(const OpContext& c)
{
    return normalizeAxes(c.fact(1).tensor().toInts(), c.fact(0).rank());
}

void reduceJoinRule(ShapeContext& c)
{
    const Ints axes = joinedAxes(c);
    Dims shape;
    for (int64_t axis = 0; axis < c.input(0).rank(); ++axis) {
        if (const bool isJoined = std::ranges::count(axes, axis) > 0; !isJoined || c.flag("keep_dims"))
            shape.push_back(isJoined ? 1 : c.input(0).dim(axis));
    }
    c.setShape(0, shape);
}

/// The axis that is named first runs fastest.
void reduceJoin(KernelContext& c)
{
    const Ints axes = joinedAxes(c);
    Ints order = countUp(0, c.input(0).rank());
    std::erase_if(order, [&](int64_t axis) { return std::ranges::count(axes, axis) > 0; });
    order.insert(order.end(), axes.rbegin(), axes.rend());
    const Tensor parts = transposeTensor(c.input(0), order);
    auto next = parts.values<std::string>().begin();
    for (std::string& joined : c.output(0).mutableValues<std::string>()) {
        const auto end = next + parts.size() / c.output(0).size();
        joined = join({next, end}, c.text("separator"));
        next = end;
    }
}

void segmentJoinRule(ShapeContext& c)
{
    const Dims& ids = c.input(1).dims();
    const Dims& texts = c.input(0).dims();
    if (ids.size() > texts.size())
        throw Invalid(tr("the input “%1” must have rank %2, but is %3", "inputs", ids.size(), c.input(0)));
    Dims shape{onlyElement(c.input(2))};
    if (isSurelyNegative(shape.front()))
        throw Invalid(tr("the input “%1” must not be negative, but holds %2", "num_segments", shape.front()));
    for (size_t i = 0; i < texts.size(); ++i) {
        if (i < ids.size())
            mergeDims(ids[i], texts[i]);
        else
            shape.push_back(texts[i]);
    }
    c.setShape(0, shape);
}

void segmentJoin(KernelContext& c)
{
    const std::span<const std::string> texts = c.input(0).values<std::string>();
    const std::span<std::string> joined = c.output(0).mutableValues<std::string>();
    const Ints ids = c.input(1).toInts();
    for (size_t row = 0; row < ids.size(); ++row) {
        if (ids[row] < 0 || ids[row] >= c.output(0).dim(0))
            throw Invalid(tr("the segment id %1 is out of range for %2 segments", ids[row], c.output(0).dim(0)));
        const size_t width = texts.size() / ids.size();
        for (size_t i = 0; i < width; ++i) {
            // As in TensorFlow, no separator follows the empty strings with which a segment begins.
            std::string& text = joined[ids[row] * width + i];
            text += (text.empty() ? "" : c.text("separator")) + texts[row * width + i];
        }
    }
}

/// An attribute of the static form of an op, which the other form takes as an input.
const std::string& textOperand(const OpContext& c, const char* attribute, size_t input)
{
    if (!c.has(input))
        return c.text(attribute);
    const Tensor& given = c.fact(input).tensor();
    if (given.rank() != 0)
        throw Invalid(tr("the input “%1” must have rank %2, but is %3", attribute, 0, given));
    return given.values<std::string>().front();
}

void requireCompiled(const RE2& pattern)
{
    if (!pattern.ok())
        throw Invalid(tr("the pattern is no regular expression: %1", pattern.error()));
}

void replaceMatches(KernelContext& c)
{
    const RE2 pattern(textOperand(c, "pattern", 1), RE2::Quiet);
    requireCompiled(pattern);
    const std::string& rewrite = textOperand(c, "rewrite", 2);
    mapStrings<std::string>(c, [&](std::string text) {
        if (c.flag("replace_global"))
            RE2::GlobalReplace(&text, pattern, rewrite);
        else
            RE2::Replace(&text, pattern, rewrite);
        return text;
    });
}

void matchWhole(Expander& e)
{
    constexpr int regexOpset = 20;
    e.setOutputs(
        e.apply({onnxDomain, "RegexFullMatch", regexOpset}, {e.input(0)}, {{"pattern", textOperand(e, "pattern", 1)}}));
}

} // namespace

void defineStrings(OpTable& table)
{
    const auto define = [&](const char* name, const std::string& summary, Kernel kernel) {
        return table.op(name).summary(summary).rule(sameShape).kernel(std::move(kernel));
    };
    table.category(Category::Data);
    define("StringLower", tr("Turns letters into lower case."), changeCase(false)).expansion(normalizeCase("LOWER"));
    define("StringUpper", tr("Turns letters into upper case."), changeCase(true)).expansion(normalizeCase("UPPER"));
    define("StringStrip", tr("Removes the white space at both ends."), strip);
    define("StringLength", tr("The number of bytes or characters."), length);
    for (const char* name : {"RegexReplace", "StaticRegexReplace"})
        define(name, tr("Replaces the matches of a regular expression."), replaceMatches);
    for (const char* name : {"RegexFullMatch", "StaticRegexFullMatch"})
        table.op(name).summary(tr("Whether the whole string matches a regular expression.")).expansion(matchWhole);
    table.op("Substr").summary(tr("The part with a given position and length.")).rule(broadcastShape).kernel(substring);
    table.op("StringJoin").summary(tr("Joins the strings of its inputs, element by element.")).expansion(joinInputs);
    table.op("ReduceJoin")
        .summary(tr("Joins the strings along the given axes."))
        .rule(reduceJoinRule)
        .kernel(reduceJoin);
    table.op("UnsortedSegmentJoin")
        .summary(tr("Joins the strings of each segment."))
        .rule(segmentJoinRule)
        .kernel(segmentJoin);
}

} // namespace opscope::tf
