// Base64 and CSV, in which served models are sent their inputs.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/text/number_text.h"
#include "core/ops/context.h"

#include <absl/strings/escaping.h>
#include <re2/re2.h>

namespace opscope::tf {
namespace {

void encodeBase64(KernelContext& c)
{
    auto text = c.output(0).mutableValues<std::string>().begin();
    for (const std::string& bytes : c.input(0).values<std::string>()) {
        *text = absl::WebSafeBase64Escape(bytes);
        if (c.flag("pad"))
            text->resize((text->size() + 3) / 4 * 4, '=');
        ++text;
    }
}

void decodeBase64(KernelContext& c)
{
    // The library would let white space and dots pass.
    static const RE2 alphabet("[A-Za-z0-9_-]*={0,2}");
    auto bytes = c.output(0).mutableValues<std::string>().begin();
    for (const std::string& text : c.input(0).values<std::string>()) {
        if (!RE2::FullMatch(text, alphabet) || !absl::WebSafeBase64Unescape(text, &*bytes++))
            throw Invalid(tr("a string is not in web-safe Base64, which has “-” and “_” for “+” and “/”"));
    }
}

/// Takes the first field off `rest`, up to its delimiter.
std::string takeField(std::string_view& rest, char delimiter, bool hasQuotes)
{
    std::string field;
    if (!hasQuotes || !rest.starts_with('"')) {
        field = rest.substr(0, rest.find(delimiter));
        rest.remove_prefix(field.size());
        if (field.find_first_of(hasQuotes ? "\r\n\"" : "\r\n") != std::string::npos)
            throw Invalid(tr("a field without quotes holds a quote or a line break"));
        return field;
    }
    // Each round takes one quoted run; two quotes in a row stand for one.
    for (size_t end = 0; rest.starts_with('"') && (end = rest.find('"', 1)) != std::string_view::npos;) {
        field += rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        if (rest.empty() || rest.starts_with(delimiter))
            return field;
        field += '"';
    }
    throw Invalid(tr("a quoted field does not end with a quote before its delimiter"));
}

/// The fields that are selected. As in TensorFlow, what follows the last of them is not looked at.
std::vector<std::string> fieldsOf(const OpContext& c, std::string_view record)
{
    const char delimiter = c.text("field_delim").front();
    const Ints& selected = c.ints("select_cols");
    const bool endsEmpty = record.ends_with(delimiter);
    std::vector<std::string> fields;
    int64_t column = 0;
    const auto add = [&](std::string field) {
        if (selected.empty() || selected[fields.size()] == column++)
            fields.push_back(std::move(field));
        return fields.size() == selected.size();
    };
    for (size_t start = 0; (start = record.find_first_not_of("\r\n")) != std::string_view::npos;) {
        record.remove_prefix(start);
        if (add(takeField(record, delimiter, c.flag("use_quote_delim"))))
            return fields;
        record.remove_prefix(record.empty() ? 0 : 1);
    }
    if (endsEmpty)
        add({});
    return fields;
}

void csvRule(ShapeContext& c)
{
    if (c.text("field_delim").size() != 1)
        c.refuseAttribute("field_delim");
    for (size_t i = 0; i < c.outputCount(); ++i)
        c.setOutput(i, Fact::tensorOf(c.input(i + 1).type(), c.input(0).dims()));
}

void decodeCsv(KernelContext& c)
{
    std::vector<std::vector<std::string>> rows;
    for (const std::string& record : c.input(0).values<std::string>()) {
        if (rows.emplace_back(fieldsOf(c, record)).size() != c.outputCount())
            throw Invalid(tr("record %1 has %2 fields, not %3", rows.size() - 1, rows.back().size(), c.outputCount()));
    }
    for (size_t column = 0; column < c.outputCount(); ++column) {
        const Tensor& fallback = c.input(column + 1);
        std::vector<std::string> fields;
        for (const std::vector<std::string>& row : rows) {
            const bool isMissing = row[column].empty() || row[column] == c.text("na_value");
            if (isMissing && fallback.size() != 1)
                throw Invalid(tr("record %1 lacks field %2, which has no default", fields.size(), column));
            fields.push_back(isMissing ? fallback.textAt(0) : row[column]);
        }
        const Tensor texts = Tensor::of(c.input(0).shape(), fields);
        c.setOutput(column, fallback.dtype() == DType::String ? texts : parseNumbers(texts, fallback.dtype()));
    }
}

} // namespace

void defineTextFormats(OpTable& table)
{
    table.category(Category::Data);
    table.op("EncodeBase64").summary(tr("Writes bytes in web-safe Base64.")).rule(sameShape).kernel(encodeBase64);
    table.op("DecodeBase64").summary(tr("Reads bytes from web-safe Base64.")).rule(sameShape).kernel(decodeBase64);
    table.op("DecodeCSV").summary(tr("The columns of comma-separated records.")).rule(csvRule).kernel(decodeCsv);
}

} // namespace opscope::tf
