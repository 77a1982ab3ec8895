// Ops between numbers and their text or bytes. None depends on the user's locale.

#include "core/dialects/tensorflow/ops/text/number_text.h"

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/dialects/tensorflow/ops/text/white_space.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace opscope::tf {
namespace {

constexpr int64_t mostDigits = 1000;

std::string floatText(double number, std::chars_format format, int64_t precision)
{
    std::array<char, 2 * mostDigits> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, format, static_cast<int>(precision)).ptr};
}

/// The attribute `fill` is a flag of printf.
std::string padded(const OpContext& c, std::string text, bool isFinite)
{
    enum Fill : uint8_t { None, Space, Plus, Left, Zeros };
    const size_t fill = c.choice("fill", {"", " ", "+", "-", "0"});
    const bool isSigned = isFloat(c.fact(0).dtype) || isSignedInteger(c.fact(0).dtype);
    if ((fill == Space || fill == Plus) && isSigned && !text.starts_with('-'))
        text.insert(0, c.text("fill"));
    const auto missing = static_cast<size_t>(std::max<int64_t>(c.integer("width") - std::ssize(text), 0));
    if (fill == Zeros && isFinite)
        return text.insert(text.starts_with('-') ? 1 : 0, missing, '0');
    return text.insert(fill == Left ? text.size() : 0, missing, ' ');
}

void asString(KernelContext& c)
{
    const Tensor& x = c.input(0);
    for (const char* name : {"precision", "width"}) {
        if (c.integer(name) > mostDigits)
            c.refuseAttribute(name);
    }
    const std::chars_format plain = c.flag("scientific") ? std::chars_format::scientific : std::chars_format::fixed;
    const std::chars_format format = c.flag("shortest") ? std::chars_format::general : plain;
    const int64_t precision = c.integer("precision") < 0 ? 6 : c.integer("precision");
    const std::span<std::string> texts = c.output(0).mutableValues<std::string>();
    for (int64_t i = 0; i < x.size(); ++i) {
        if (isFloat(x.dtype()))
            texts[i] = padded(c, floatText(x.doubleAt(i), format, precision), std::isfinite(x.doubleAt(i)));
        else if (isInteger(x.dtype()))
            texts[i] = padded(c, x.textAt(i), true);
        else if (x.dtype() == DType::Bool)
            texts[i] = x.intAt(i) != 0 ? "true" : "false";
        else if (x.dtype() == DType::String)
            texts[i] = padded(c, x.values<std::string>()[i], false);
        else
            refuseType(x.dtype());
    }
}

void castToString(Expander& e)
{
    const Term x = e.input(0);
    if (isFloat(x.dtype()) || e.integer("width") > 0)
        throw Unsupported(tr("ONNX cannot say how many digits a number is written with"));
    if (e.text("fill") == "+" || e.text("fill") == " ")
        e.refuseAttribute("fill");
    const auto text = [&](const char* word) { return e.constant(Tensor::scalar(std::string(word))); };
    e.setOutput(0, x.dtype() == DType::Bool ? where(x, text("true"), text("false")) : cast(x, DType::String));
}

template <class T>
T parsed(const std::string& given)
{
    std::string_view text = trimmed(given, whiteSpace);
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    // In the widest type, what is too large for T can become infinity.
    std::conditional_t<std::is_integral_v<T>, T, long double> number = 0;
    const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), number);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size())
        throw Invalid(tr("“%1” is no %2", given, dtypeOf<T>));
    T exact = static_cast<T>(number);
    std::from_chars(text.data(), text.data() + text.size(), exact);
    return exact;
}

void decodeRawRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    shape.emplace_back();
    c.setShape(0, shape);
}

void decodeRaw(KernelContext& c)
{
    const std::span<const std::string> records = c.input(0).values<std::string>();
    const DType dtype = c.outputFact(0).type();
    const size_t width = elementSize(dtype);
    const size_t length = records.empty() ? 0 : records.front().size();
    std::string bytes;
    for (const std::string& record : records) {
        if (record.size() != length || length % width != 0)
            throw Invalid(tr("the strings must have one length, which is a multiple of %1", width));
        bytes += record;
    }
    const auto part = static_cast<ptrdiff_t>(isComplex(dtype) ? width / 2 : width);
    for (auto first = bytes.begin(); first != bytes.end() && !c.flag("little_endian"); first += part)
        std::reverse(first, first + part);

    Shape shape = c.input(0).shape();
    shape.push_back(static_cast<int64_t>(length / width));
    Tensor numbers(dtype == DType::Bool ? DType::UInt8 : dtype, shape);
    std::ranges::copy(bytes, static_cast<char*>(numbers.mutableData()));
    c.setOutput(0, castTensor(numbers, dtype));
}

std::string inQuotes(const std::string& text)
{
    constexpr std::string_view special = "\n\r\t\"'\\";
    std::string result = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (const size_t index = special.find(letter); index != std::string_view::npos)
            result += {'\\', "nrt\"'\\"[index]};
        else if (code < ' ' || code == 127)
            result += {'\\', static_cast<char>('0' + code / 64), static_cast<char>('0' + code / 8 % 8),
                       static_cast<char>('0' + code % 8)};
        else
            result += letter;
    }
    return result + '"';
}

std::string printedElement(const Tensor& x, int64_t index)
{
    if (x.dtype() == DType::String)
        return inQuotes(x.values<std::string>()[index]);
    if (x.dtype() == DType::Bool)
        return std::to_string(x.intAt(index));
    if (!isFloat(x.dtype()))
        return x.textAt(index);
    // With few digits if those read back as the same number.
    const double number = x.doubleAt(index);
    const bool isWide = x.dtype() == DType::Float64;
    const std::string brief = floatText(number, std::chars_format::general, isWide ? 15 : 6);
    const bool isExact = (isWide ? parsed<double>(brief) : parsed<float>(brief)) == number;
    return isExact ? brief : floatText(number, std::chars_format::general, isWide ? 17 : 9);
}

/// As tf.print shows a tensor, with `shown` entries at each end of an axis, or all if that is negative.
std::string printed(const Tensor& x, int64_t shown, int64_t axis = 0, int64_t offset = 0)
{
    if (axis == x.rank())
        return printedElement(x, offset);
    const int64_t size = x.dim(axis);
    std::vector<std::string> entries;
    for (int64_t i = 0; i < size; ++i) {
        if (shown < 0 || i < shown || i >= size - shown)
            entries.push_back(printed(x, shown, axis + 1, offset * size + i));
        else if (i == shown)
            entries.emplace_back("...");
    }
    std::string gap(x.rank() - axis - 1, '\n');
    gap.append(gap.empty() ? 1 : axis + 1, ' ');
    return '[' + join(entries, gap) + ']';
}

void format(KernelContext& c)
{
    const std::string& placeholder = c.text("placeholder");
    std::string_view rest = c.text("template");
    std::string text;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        const size_t place = rest.find(placeholder);
        if (place == std::string_view::npos)
            throw Invalid(tr("the template has %1 placeholders for %2 inputs", i, c.inputCount()));
        text.append(rest.substr(0, place)).append(printed(c.input(i), c.integer("summarize")));
        rest.remove_prefix(place + placeholder.size());
    }
    c.setOutput(0, Tensor::scalar(text.append(rest)));
}

} // namespace

Tensor parseNumbers(const Tensor& texts, DType dtype)
{
    Tensor numbers(dtype, texts.shape());
    visitType<float, double, int32_t, int64_t, uint32_t, uint64_t>(dtype, [&]<class T>(T) {
        std::ranges::transform(texts.values<std::string>(), numbers.mutableValues<T>().begin(), parsed<T>);
    });
    return numbers;
}

void defineNumberTextOps(OpTable& table)
{
    table.category(Category::Data);
    table.op("AsString")
        .summary(tr("Writes each number as text."))
        .rule(sameShape)
        .kernel(asString)
        .expansion(castToString);
    table.op("StringToNumber")
        .summary(tr("Reads each string as a number."))
        .rule(sameShape)
        .kernel([](KernelContext& c) { c.setOutput(0, parseNumbers(c.input(0), c.outputFact(0).type())); });
    table.op("DecodeRaw")
        .summary(tr("Reads the bytes of each string as a vector of numbers."))
        .rule(decodeRawRule)
        .kernel(decodeRaw);
    table.op("StringFormat")
        .summary(tr("Writes tensors into the placeholders of a template."))
        .rule([](ShapeContext& c) { c.setShape(0, {}); })
        .kernel(format);
    table.op("PrintV2")
        .summary(tr("Prints a string in TensorFlow. opscope prints nothing; the input can be looked at."))
        .rule([](ShapeContext&) {})
        .kernel([](KernelContext&) {});
}

} // namespace opscope::tf
