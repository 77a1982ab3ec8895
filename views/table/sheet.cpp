#include "views/table/sheet.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/job.h"
#include "core/base/text.h"
#include "views/common/display_text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

template <class Key, class KeyOf, class Less>
void sortRows(std::vector<size_t>& rows, const KeyOf& keyOf, const Less& less)
{
    std::vector<std::pair<Key, size_t>> keyed;
    keyed.reserve(rows.size());
    for (const size_t item : rows) {
        checkCancelled();
        keyed.emplace_back(keyOf(item), item);
    }
    std::stable_sort(keyed.begin(), keyed.end(), [&](const auto& a, const auto& b) { return less(a.first, b.first); });
    std::ranges::transform(keyed, rows.begin(), &std::pair<Key, size_t>::second);
}

QByteArray csvText(const std::string& text)
{
    QByteArray cell = QByteArray::fromStdString(text);
    if (text.find_first_of("=+-@\t\r") == 0)
        cell.prepend('\'');
    return text.find_first_of(",\"\r\n") == std::string::npos ? cell : '"' + cell.replace('"', "\"\"") + '"';
}

QByteArray csvNumber(const std::optional<Amount>& amount)
{
    if (!amount || !amount->isKnown())
        return amount ? "?" : "";
    const bool isWhole = std::abs(amount->value) < 1e18 && amount->value == std::floor(amount->value);
    return QByteArray::number(amount->value, isWhole ? 'f' : 'g', QLocale::FloatingPointShortest);
}

} // namespace

void sortSheet(Sheet& sheet, const SheetOrder& order)
{
    const auto column = std::ranges::find(sheet.columns, order.key, &Sheet::Column::key);
    if (column == sheet.columns.end())
        return;
    const int sign = order.direction == Qt::AscendingOrder ? 1 : -1;
    if (column->text) {
        // "layer2" comes before "layer10".
        sortRows<std::string>(sheet.rows, column->text, [sign](const std::string& a, const std::string& b) {
            return sign * strverscmp(a.c_str(), b.c_str()) < 0;
        });
        return;
    }
    using Key = std::pair<int, double>;
    const auto keyOf = [&](size_t item) {
        const std::optional<Amount> amount = column->amount(item);
        if (!amount || !amount->isKnown() || std::isnan(amount->value))
            return Key(amount ? 1 : 2, 0);
        return Key(0, sign * amount->value);
    };
    sortRows<Key>(sheet.rows, keyOf, std::less());
}

void scaleBars(Sheet& sheet)
{
    using enum Sheet::Format;
    for (Sheet::Column& column : sheet.columns) {
        if (column.format != Count && column.format != Bytes && column.format != Seconds)
            continue;
        for (const size_t item : sheet.rows)
            column.largest = std::max(column.largest, column.amount(item).value_or(Amount()).value);
    }
}

QString cellText(const Sheet::Column& column, size_t item)
{
    if (column.text)
        return lineText(column.text(item));
    const std::optional<Amount> amount = column.amount(item);
    if (!amount)
        return {};
    if (!amount->isKnown())
        return "?";
    switch (column.format) {
    case Sheet::Format::Count: return QString::fromStdString(toString(*amount));
    case Sheet::Format::Bytes: return QString::fromStdString(toString(*amount, "B"));
    case Sheet::Format::Seconds:
        return QString::fromStdString(tr("%1 ms", QString::number(amount->value * 1000, 'f', 3).toStdString()));
    case Sheet::Format::Real: return amount->value == HUGE_VAL ? "∞" : QString::number(amount->value, 'g', 4);
    case Sheet::Format::Error: return QString::fromStdString(errorText(amount->value));
    case Sheet::Format::Fraction: return QString::number(amount->value, 'f', 6);
    default: return QString::number(amount->value, 'f', 0);
    }
}

QByteArray toCsv(const Sheet& sheet)
{
    QByteArray csv;
    for (const Sheet::Column& column : sheet.columns) {
        const std::string title = column.title.toStdString();
        csv += csvText(column.format == Sheet::Format::Seconds ? tr("%1 (s)", title) : title) + ',';
    }
    csv += csvText(tr("Not exact")) + '\n';
    for (const size_t item : sheet.rows) {
        checkCancelled();
        std::vector<std::string> partial;
        for (const Sheet::Column& column : sheet.columns) {
            const std::optional<Amount> amount = column.text ? std::nullopt : column.amount(item);
            csv += (column.text ? csvText(column.text(item)) : csvNumber(amount)) + ',';
            if (amount && !amount->isExact())
                partial.push_back(column.title.toStdString());
        }
        csv += csvText(join(partial, "; ")) + '\n';
    }
    return csv;
}

} // namespace opscope
