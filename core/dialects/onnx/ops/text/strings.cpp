// Ops on strings, which ONNX keeps in UTF-8.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/ops/tensors/elementwise.h"

#include <re2/re2.h>

#include <algorithm>
#include <locale>
#include <unordered_set>

namespace opscope {
namespace {

using Strings = std::vector<std::string>;

std::string changeCase(const OpContext& c, const std::string& text, bool toUpper)
{
    static const std::locale unicode("C.UTF-8");
    const auto& coding = std::use_facet<std::codecvt<wchar_t, char, std::mbstate_t>>(unicode);
    std::mbstate_t state{};
    std::wstring wide(text.size(), 0);
    const char* read = nullptr;
    wchar_t* wideEnd = nullptr;
    const char* const textEnd = text.data() + text.size();
    coding.in(state, text.data(), textEnd, read, wide.data(), wide.data() + wide.size(), wideEnd);
    if (read != textEnd || std::mbsinit(&state) == 0)
        throw Invalid(tr("a string is not valid UTF-8"));

    const std::locale& letters =
        c.text("locale", "") == "C" || c.text("locale", "") == "POSIX" ? std::locale::classic() : unicode;
    std::transform(wide.data(), wideEnd, wide.data(), [&](wchar_t letter) {
        return toUpper ? std::toupper(letter, letters) : std::tolower(letter, letters);
    });
    std::string result(wide.size() * coding.max_length(), 0);
    const wchar_t* converted = nullptr;
    char* resultEnd = nullptr;
    coding.out(state, wide.data(), wideEnd, converted, result.data(), result.data() + result.size(), resultEnd);
    return {result.data(), resultEnd};
}

Strings stopwordsOf(const OpContext& c)
{
    return c.hasAttribute("stopwords") ? c.attribute("stopwords").toTexts() : Strings();
}

void normalizerRule(ShapeContext& c)
{
    // These languages pair the dotted and dotless i differently.
    if (const std::string locale = c.text("locale", ""); locale.starts_with("tr") || locale.starts_with("az"))
        c.refuseAttribute("locale");
    Dims dims = c.input(0).dims();
    if (dims.empty() || dims.size() > 2 || (dims.size() == 2 && dims.front().differsFrom(1)))
        throw Invalid(tr("the input must be a vector or a single row, but is %1", c.input(0)));
    if (!stopwordsOf(c).empty() || !dims.back().isNumber() || dims.back() == 0)
        dims.back() = Dim();
    c.setShape(0, std::move(dims));
}

void normalizerKernel(KernelContext& c)
{
    const size_t action = c.choice("case_change_action", {"NONE", "LOWER", "UPPER"});
    const auto keyOf = [&](const std::string& word) {
        return c.flag("is_case_sensitive") ? word : changeCase(c, word, false);
    };
    std::unordered_set<std::string> stopwords;
    for (const std::string& word : stopwordsOf(c))
        stopwords.insert(keyOf(word));

    Strings kept;
    for (const std::string& word : c.input(0).values<std::string>()) {
        if (stopwords.empty() || !stopwords.contains(keyOf(word)))
            kept.push_back(action == 0 ? word : changeCase(c, word, action == 2));
    }
    if (kept.empty())
        kept.emplace_back();
    Shape shape = c.input(0).shape();
    shape.back() = std::ssize(kept);
    c.setOutput(0, Tensor::of(shape, kept));
}

/// Without a delimiter, runs of white space separate. A negative `mostSplits` sets no limit.
Strings splitString(std::string_view text, std::string_view delimiter, int64_t mostSplits)
{
    constexpr std::string_view space = " \t\n\v\f\r";
    const auto skipSpace = [&] { text.remove_prefix(std::min(text.find_first_not_of(space), text.size())); };
    if (delimiter.empty()) {
        text = text.substr(0, text.find_last_not_of(space) + 1);
        skipSpace();
    }
    Strings parts;
    if (text.empty())
        return parts;
    while (std::ssize(parts) != mostSplits) {
        const size_t end = delimiter.empty() ? text.find_first_of(space) : text.find(delimiter);
        if (end == std::string_view::npos)
            break;
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + delimiter.size());
        if (delimiter.empty())
            skipSpace();
    }
    parts.emplace_back(text);
    return parts;
}

void splitRule(ShapeContext& c)
{
    Dims dims = c.input(0).dims();
    c.setShape(1, dims);
    dims.emplace_back();
    c.setShape(0, std::move(dims));
}

void splitKernel(KernelContext& c)
{
    std::vector<Strings> rows;
    Ints counts;
    for (const std::string& text : c.input(0).values<std::string>()) {
        rows.push_back(splitString(text, c.text("delimiter", ""), c.integer("maxsplit", -1)));
        counts.push_back(std::ssize(rows.back()));
    }
    Shape shape = c.input(0).shape();
    c.setOutput(1, Tensor::of(shape, counts));
    shape.push_back(counts.empty() ? 0 : std::ranges::max(counts));
    Tensor parts(DType::String, shape);
    for (size_t i = 0; i < rows.size(); ++i)
        std::ranges::move(rows[i], parts.mutableValues<std::string>().subspan(i * shape.back()).begin());
    c.setOutput(0, parts);
}

void matchKernel(KernelContext& c)
{
    const RE2 pattern(c.text("pattern", ""), RE2::Quiet);
    if (!pattern.ok())
        throw Invalid(tr("the pattern is no regular expression: %1", pattern.error()));
    std::ranges::transform(c.input(0).values<std::string>(), c.output(0).mutableValues<bool>().begin(),
                           [&](const std::string& text) {
                               checkCancelled();
                               return RE2::FullMatch(text, pattern);
                           });
}

} // namespace

void defineStrings(OpTable& table)
{
    table.category(Category::Data);
    table.op("StringNormalizer", 10).rule(normalizerRule).kernel(normalizerKernel);
    table.op("StringConcat", 20).rule(broadcastShape).kernel(kernelOf(kernels::BinaryOp::Add));
    table.op("StringSplit", 20).rule(splitRule).kernel(splitKernel);
    table.op("RegexFullMatch", 20).rule(sameShape).kernel(matchKernel);
}

} // namespace opscope
