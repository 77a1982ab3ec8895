#include "views/runtimes/node_numbers.h"

#include "core/session/runtime_profile.h"
#include "importers/files.h"
#include "importers/source_file.h"
#include "importers/tensors/csv.h"
#include "views/common/display_text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace opscope {
namespace {

/// A node's name, and its numbers by their headings.
using NamedNumbers = std::vector<std::pair<QString, std::map<QString, double>>>;

QString translated(const std::string& text)
{
    return QString::fromStdString(text);
}

NamedNumbers jsonNumbers(const std::string& text, const QString& title)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(text), &problem);
    if (document.isNull())
        throw Invalid(tr("it is no JSON, at byte %1: %2", problem.offset, problem.errorString().toStdString()));
    NamedNumbers rows;
    const auto add = [&](const QString& name, const QJsonValue& value) {
        const QJsonObject numbers = value.isDouble() ? QJsonObject{{title, value}} : value.toObject();
        rows.push_back({name, {}});
        for (auto number = numbers.begin(); number != numbers.end(); ++number) {
            if (number->isDouble())
                rows.back().second[number.key()] = number->toDouble();
        }
    };
    const QJsonObject byName = document.object();
    for (auto entry = byName.begin(); entry != byName.end(); ++entry)
        add(entry.key(), *entry);
    for (const QJsonValue entry : document.array()) {
        if (entry["name"].isString())
            add(entry["name"].toString(), entry);
    }
    return rows;
}

NamedNumbers csvNumbers(const std::string& text, const QString& title)
{
    const Tensor table = parseCsv(text, true).cells;
    const auto cell = [&](int64_t row, int64_t column) {
        return QString::fromStdString(table.values<std::string>()[row * table.dim(1) + column]).trimmed();
    };
    const auto numberAt = [&](int64_t row, int64_t column) {
        // With tabs or semicolons between cells, a comma is the decimal mark. Among commas, it may group thousands.
        const bool hasDecimalCommas = text.find_first_of(";\t") < text.find('\n');
        bool isNumber = false;
        const double number =
            (hasDecimalCommas ? cell(row, column).replace(',', '.') : cell(row, column)).toDouble(&isNumber);
        return isNumber ? std::optional(number) : std::nullopt;
    };
    const bool hasHeadings = table.dim(1) > 1 && !numberAt(0, table.dim(1) - 1);
    // pandas writes an index without a heading.
    const int64_t names =
        hasHeadings && table.dim(1) > 2 && cell(0, 0).isEmpty() && table.dim(0) > 1 && numberAt(1, 0) && !numberAt(1, 1)
            ? 1
            : 0;
    NamedNumbers rows;
    for (int64_t row = hasHeadings ? 1 : 0; row < table.dim(0); ++row) {
        rows.push_back({cell(row, names), {}});
        for (int64_t column = names + 1; column < table.dim(1); ++column) {
            if (const std::optional<double> number = numberAt(row, column))
                rows.back().second[hasHeadings ? cell(0, column) : title + ' ' + QString::number(column)] = *number;
        }
    }
    return rows;
}

/// A node's own name comes before that of a tensor.
std::unordered_map<std::string, NodeId> nodesByName(const Model& model)
{
    std::unordered_map<std::string, NodeId> nodes;
    for (const NodeId id : model.nodes()) {
        for (const ValueId value : model.node(id).outputs) {
            if (value != ValueId::None)
                nodes.emplace(model.value(value).name, id);
        }
        nodes[model.label(model.node(id))] = id;
    }
    return nodes;
}

} // namespace

NodeNumbers numbersOf(const RuntimeProfile& profile, const Model& model)
{
    const auto entries = std::make_shared<const std::vector<RuntimeProfile::Entry>>(profile.entries);
    const auto sources = std::make_shared<std::vector<std::string>>();
    const auto text = [entries](std::string RuntimeNode::*member) {
        return [=](size_t item) { return (*entries)[item].node.*member; };
    };
    NodeNumbers numbers{{{{"node", translated(tr("Runtime's node")), Sheet::Format::Text, text(&RuntimeNode::name)},
                          {"op", translated(tr("Op")), Sheet::Format::Text, text(&RuntimeNode::op)},
                          {"provider", translated(tr("Provider")), Sheet::Format::Text, text(&RuntimeNode::provider)},
                          {"time",
                           translated(tr("Time")),
                           Sheet::Format::Seconds,
                           {},
                           [entries](size_t item) { return Amount{(*entries)[item].node.seconds}; }},
                          {"name", translated(tr("Does the work of")), Sheet::Format::Text,
                           [sources](size_t item) { return (*sources)[item]; }}}}};
    Measure all{"runtime-time", translated(tr("Time in %1", profile.title)), Measure::Unit::Seconds};
    std::map<std::string, Measure> byProvider;
    std::map<std::string, std::pair<size_t, double>> totals;
    for (const auto& [node, nodes] : profile.entries) {
        const QString title = lineText(tr("Time on %1", node.provider));
        Measure& ofProvider =
            byProvider.try_emplace(node.provider, Measure{title, title, Measure::Unit::Seconds}).first->second;
        std::vector<std::string> names;
        for (const NodeId id : nodes) {
            names.push_back(model.label(model.node(id)));
            for (Measure* measure : {&all, &ofProvider})
                measure->values[id] += id == nodes.front() ? node.seconds : 0;
        }
        ++totals[node.provider].first;
        totals[node.provider].second += node.seconds;
        numbers.sheet.rows.push_back(sources->size());
        sources->push_back(join(names));
        numbers.nodes.push_back(nodes);
    }
    numbers.measures.push_back(std::make_shared<const Measure>(all));
    QStringList parts;
    for (const auto& [provider, total] : totals) {
        if (totals.size() > 1)
            numbers.measures.push_back(std::make_shared<const Measure>(byProvider.at(provider)));
        parts << lineText(tr("%1: %2 ms; nodes: %3.", provider,
                             QString::number(total.second * 1000, 'f', 3).toStdString(), total.first));
    }
    numbers.summary = parts.join(' ');
    scaleBars(numbers.sheet);
    return numbers;
}

NodeNumbers readNodeNumbers(const std::string& path, const Model& model)
{
    return withContext(path, [&] {
        const QString title = QFileInfo(QString::fromStdString(path)).completeBaseName();
        const auto rows = std::make_shared<const NamedNumbers>(
            (endingOf(path) == ".json" ? jsonNumbers : csvNumbers)(FileSlice::whole(path).bytes(), title));
        const auto nodes = nodesByName(model);
        NodeNumbers numbers{{{{"name", translated(tr("Node")), Sheet::Format::Text,
                               [rows](size_t item) { return (*rows)[item].first.toStdString(); }}}}};
        std::map<QString, Measure> measures;
        size_t matched = 0;
        for (const auto& [name, cells] : *rows) {
            const auto node = nodes.find(name.toStdString());
            numbers.sheet.rows.push_back(numbers.nodes.size());
            numbers.nodes.push_back(node == nodes.end() ? std::vector<NodeId>() : std::vector{node->second});
            if (node == nodes.end())
                continue;
            ++matched;
            for (const auto& [heading, number] : cells)
                measures.try_emplace(heading, Measure{"file-" + heading, lineText(heading.toStdString())})
                    .first->second.values[node->second] += number;
        }
        if (measures.empty())
            throw Invalid(tr("it has no row with the name of a node or a tensor, and a number"));
        for (const auto& entry : measures) {
            numbers.measures.push_back(std::make_shared<const Measure>(entry.second));
            numbers.sheet.columns.push_back({entry.second.key,
                                             entry.second.title,
                                             Sheet::Format::Real,
                                             {},
                                             [rows, heading = entry.first](size_t item) {
                                                 const std::map<QString, double>& cells = (*rows)[item].second;
                                                 return cells.contains(heading) ? Amount{cells.at(heading)}
                                                                                : Amount::unknown();
                                             }});
        }
        numbers.sheet.isProblem = [found = numbers.nodes](size_t item) { return found[item].empty(); };
        numbers.summary = translated(tr("Rows that name a node: %1 of %2.", matched, rows->size()));
        return numbers;
    });
}

} // namespace opscope
