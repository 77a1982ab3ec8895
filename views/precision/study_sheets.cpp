#include "views/precision/study_sheets.h"

#include "core/precision/study.h"

#include <algorithm>
#include <numeric>

namespace opscope {
namespace {

Sheet::Column textColumn(const char* key, const std::string& title, std::function<std::string(size_t)> text)
{
    return {key, QString::fromStdString(title), Sheet::Format::Text, std::move(text)};
}

Sheet::Column numberColumn(const char* key, const std::string& title, Sheet::Format format,
                           const std::function<std::optional<double>(size_t)>& number, const std::string& explanation)
{
    const auto amount = [number](size_t item) {
        const std::optional<double> found = number(item);
        return found ? std::optional(Amount{*found}) : std::nullopt;
    };
    return {key, QString::fromStdString(title), format, {}, amount, QString::fromStdString(explanation)};
}

Sheet withRows(std::vector<Sheet::Column> columns, size_t count)
{
    Sheet sheet{std::move(columns), std::vector<size_t>(count)};
    std::iota(sheet.rows.begin(), sheet.rows.end(), 0);
    return sheet;
}

} // namespace

Sheet layerSheet(const Study& study)
{
    using enum Sheet::Format;
    const std::vector<Layer>& layers = study.layers;
    const auto ratio = [&](size_t i) {
        const double decibels = layers[i].signalToNoise.value_or(HUGE_VAL);
        return std::isfinite(decibels) ? std::optional(std::round(decibels)) : std::nullopt;
    };
    Sheet sheet = withRows(
        {textColumn("name", tr("Node"), [&](size_t i) { return layers[i].name; }),
         textColumn("type", tr("Type"),
                    [&](size_t i) {
                        const std::string type = layers[i].isNarrow ? toString(study.type) : tr("wide");
                        return layers[i].isPinned ? tr("%1, pinned", type) : type;
                    }),
         numberColumn(
             "cost", tr("Cost"), Error, [&](size_t i) { return layers[i].cost; },
             tr("The error of the outputs when this node alone is narrow")),
         numberColumn("sqnr", tr("SQNR"), Integer, ratio, tr("At the node's own result, in decibels")),
         numberColumn(
             "share", tr("Share"), Fraction,
             [&](size_t i) { return layers[i].share > 0 ? std::optional(layers[i].share) : std::nullopt; },
             tr("Of the model's multiply-adds")),
         textColumn("op", tr("Op"), [&](size_t i) { return study.model->node(layers[i].node).op.name; }),
         textColumn("cause", tr("Cause"),
                    [&](size_t i) { return layers[i].reason.spread ? causeText(layers[i].reason.cause) : ""; })},
        layers.size());
    sortSheet(sheet, {"cost", Qt::DescendingOrder});
    return sheet;
}

Sheet outputSheet(const Study& study)
{
    using enum Sheet::Format;
    const std::vector<OutputError>& errors = study.errors.outputs;
    const auto agreement = [&](size_t i) {
        return errors[i].rows > 0
                   ? std::optional(static_cast<double>(errors[i].agreeing) / static_cast<double>(errors[i].rows))
                   : std::nullopt;
    };
    Sheet sheet =
        withRows({textColumn("name", tr("Output"), [&](size_t i) { return errors[i].output; }),
                  textColumn("part", tr("Part"), [&](size_t i) { return errors[i].part; }),
                  numberColumn(
                      "error", tr("Error"), Error, [&](size_t i) { return errors[i].error; },
                      tr("The norm of the difference over the norm of the signal, on the worst sample")),
                  numberColumn("top1", tr("Same top class"), Fraction, agreement, tr("Over all samples")),
                  textColumn("sample", tr("Worst sample"), [&](size_t i) { return study.samples[errors[i].sample]; })},
                 errors.size());
    std::erase_if(sheet.columns, [&](const Sheet::Column& column) {
        return std::ranges::none_of(
            sheet.rows, [&](size_t i) { return column.text ? !column.text(i).empty() : column.amount(i).has_value(); });
    });
    return sheet;
}

} // namespace opscope
