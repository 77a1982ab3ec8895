#include "views/compare/pair_sheets.h"

#include "core/compare/explanation.h"
#include "core/layout/scopes.h"
#include "views/common/display_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>

namespace opscope {
namespace {

class PairColumns {
    Q_DECLARE_TR_FUNCTIONS(PairSheets)

public:
    explicit PairColumns(const Comparison& comparison) : m_comparison(comparison) {}

    Sheet pairs() const
    {
        const Comparison* all = &m_comparison;
        return sheetOf(
            {{"order",
              "#",
              Sheet::Format::Integer,
              {},
              [](size_t item) { return Amount{static_cast<double>(item + 1)}; }},
             text("name", lineText(all->a.title), [all](const TensorPair& pair) { return all->a.label(pair.a); }),
             text("other", lineText(all->b.title), [all](const TensorPair& pair) { return all->b.label(pair.b); }),
             text("op", tr("Op"), [all](const TensorPair& pair) { return opOf(all->a, pair.a); }),
             text("basis", tr("Paired by"), [](const TensorPair& pair) { return toString(pair.basis); }),
             ownError(tr("Own error")),
             totalError(),
             cosine(),
             signalToNoise(),
             verdict()});
    }

    Sheet outputs() const
    {
        Sheet sheet = sheetOf({{"name", tr("Output")},
                               number("largest", tr("Largest error"), Sheet::Format::Error,
                                      [](const TensorPair& pair) {
                                          return std::isinf(pair.total.relative) ? HUGE_VAL : pair.total.largest;
                                      }),
                               totalError(),
                               cosine(),
                               signalToNoise(),
                               verdict()});
        std::map<size_t, std::vector<std::string>> names;
        for (const auto& [name, pair] : outputPairsOf(m_comparison)) {
            if (!names.contains(pair))
                sheet.rows.push_back(pair);
            names[pair].push_back(name);
        }
        sheet.columns.front().text = [names](size_t item) { return join(names.at(item)); };
        return sheet;
    }

    Sheet groups() const
    {
        struct Group {
            std::string name;
            size_t worst = 0;
            double count = 0;
            double differing = 0;
            double errors = 0;
        };
        const auto gravity = [&](size_t item) {
            return std::pair(m_comparison.pairs[item].verdict == PairVerdict::Different,
                             m_comparison.pairs[item].own.relative);
        };
        std::map<std::string, Group> byName;
        for (size_t i = 0; i < m_comparison.pairs.size(); ++i) {
            const TensorPair& pair = m_comparison.pairs[i];
            if (pair.a.node == NodeId::None)
                continue;
            const std::string scope = scopeOf(m_comparison.a.model->node(pair.a.node)).value_or("");
            const std::string name = scope.empty() ? opOf(m_comparison.a, pair.a) : scope;
            Group& group = byName.try_emplace(name, Group{name, i}).first->second;
            group.worst = gravity(i) > gravity(group.worst) ? i : group.worst;
            group.count += 1;
            group.differing += pair.verdict == PairVerdict::Different ? 1 : 0;
            group.errors += pair.own.relative;
        }
        const auto groups = std::make_shared<std::map<size_t, Group>>();
        const auto total = [groups](double Group::*member) {
            return [=](size_t item) { return Amount{groups->at(item).*member}; };
        };
        Sheet sheet = sheetOf(
            {{"name", tr("Group"), Sheet::Format::Text, [groups](size_t item) { return groups->at(item).name; }},
             {"count", tr("Pairs"), Sheet::Format::Integer, {}, total(&Group::count)},
             {"differing", tr("Differ"), Sheet::Format::Integer, {}, total(&Group::differing)},
             {"sum", tr("Sum of own errors"), Sheet::Format::Error, {}, total(&Group::errors)},
             ownError(tr("Worst own error"))});
        for (const auto& [name, group] : byName) {
            groups->emplace(group.worst, group);
            sheet.rows.push_back(group.worst);
        }
        return sheet;
    }

private:
    static std::string opOf(const ComparedSide& side, const PairEnd& end)
    {
        return end.node == NodeId::None ? "" : side.model->node(end.node).op.name;
    }

    Sheet sheetOf(std::vector<Sheet::Column> columns) const
    {
        return {std::move(columns), {}, [all = &m_comparison](size_t item) {
                    return all->pairs[item].verdict == PairVerdict::Different;
                }};
    }

    Sheet::Column text(const QString& key, const QString& title,
                       const std::function<std::string(const TensorPair&)>& of) const
    {
        return {key, title, Sheet::Format::Text,
                [of, all = &m_comparison](size_t item) { return of(all->pairs[item]); }};
    }

    Sheet::Column number(const QString& key, const QString& title, Sheet::Format format,
                         double (*of)(const TensorPair&), const QString& explanation = {}) const
    {
        const auto amount = [of, all = &m_comparison](size_t item) {
            const double value = of(all->pairs[item]);
            return std::isnan(value) ? Amount::unknown() : Amount{value};
        };
        return {key, title, format, {}, amount, explanation};
    }

    Sheet::Column ownError(const QString& title) const
    {
        return number(
            "own", title, Sheet::Format::Error, [](const TensorPair& pair) { return pair.own.relative; },
            tr("On the same operands, relative to the tensor's scale"));
    }

    Sheet::Column totalError() const
    {
        return number(
            "total", tr("Total error"), Sheet::Format::Error,
            [](const TensorPair& pair) { return pair.total.relative; },
            tr("As each side computes it, relative to the tensor's scale"));
    }

    Sheet::Column cosine() const
    {
        return number("cosine", tr("Cosine"), Sheet::Format::Fraction,
                      [](const TensorPair& pair) { return pair.total.cosine; });
    }

    Sheet::Column signalToNoise() const
    {
        return number(
            "sqnr", tr("SQNR (dB)"), Sheet::Format::Real,
            [](const TensorPair& pair) { return pair.total.signalToNoise; },
            tr("The power of the tensor over that of its total error"));
    }

    Sheet::Column verdict() const
    {
        return text("verdict", tr("Verdict"), [](const TensorPair& pair) { return toString(pair.verdict); });
    }

    const Comparison& m_comparison;
};

} // namespace

Sheet pairSheet(const Comparison& comparison, const QString& filter)
{
    Sheet sheet = PairColumns(comparison).pairs();
    sheet.rows.resize(comparison.pairs.size());
    std::iota(sheet.rows.begin(), sheet.rows.end(), 0);
    for (const QString& word : filter.split(' ', Qt::SkipEmptyParts)) {
        std::erase_if(sheet.rows, [&](size_t item) {
            return std::ranges::none_of(sheet.columns, [&](const Sheet::Column& column) {
                return column.text && QString::fromStdString(column.text(item)).contains(word, Qt::CaseInsensitive);
            });
        });
    }
    return sheet;
}

Sheet outputSheet(const Comparison& comparison)
{
    return PairColumns(comparison).outputs();
}

Sheet groupSheet(const Comparison& comparison)
{
    return PairColumns(comparison).groups();
}

} // namespace opscope
