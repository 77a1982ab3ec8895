#include "views/outline/outline_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/navigation.h"

#include <QIcon>

#include <algorithm>

namespace opscope {

void OutlineModel::setContents(std::shared_ptr<const Stage> stage, const QString& filter)
{
    beginResetModel();
    m_stage = std::move(stage);
    m_groups.clear();
    const Model& model = m_stage->model;
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    const auto portsOf = [&](const std::vector<Port>& ports, bool isInput) {
        std::vector<Entry> entries;
        entries.reserve(ports.size());
        for (const Port& port : ports)
            entries.push_back({isInput ? selectionOf(model, port.value) : Selection{NodeId::None, port.value}, &port});
        return entries;
    };
    addGroup(tr("Inputs"), "input", portsOf(model.mainGraph().inputs, true), words);
    addGroup(tr("Outputs"), "output", portsOf(model.mainGraph().outputs, false), words);

    std::vector<Entry> weights;
    for (const GraphId id : model.graphs()) {
        const Graph& graph = model.graph(id);
        std::vector<Entry> nodes;
        for (const NodeId node : model.nodesOf(id))
            nodes.push_back({{node}});
        for (const ValueId value : model.valuesOf(id)) {
            if (model.value(value).initializer)
                weights.push_back({{NodeId::None, value}});
        }
        QString title = tr("Nodes");
        if (graph.kind != GraphKind::Main)
            title =
                (graph.kind == GraphKind::Function ? tr("Function %1") : tr("Subgraph %1")).arg(lineText(graph.name));
        addGroup(title, "node", std::move(nodes), words);
    }
    addGroup(tr("Weights"), "weight", std::move(weights), words);
    endResetModel();
}

void OutlineModel::addGroup(const QString& title, const char* icon, std::vector<Entry> entries,
                            const QStringList& words)
{
    if (!words.isEmpty()) {
        std::erase_if(entries, [&](const Entry& entry) {
            const QString text = nameOf(entry) + ' ' + kindOf(entry);
            return !std::ranges::all_of(words,
                                        [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        });
    }
    if (!entries.empty())
        m_groups.push_back({title, icon, std::move(entries)});
}

Selection OutlineModel::selectionAt(const QModelIndex& index) const
{
    const Position position = positionOf(index);
    return !index.isValid() || position.row == groupLine ? Selection()
                                                         : m_groups[position.group].entries[position.row].selection;
}

QModelIndex OutlineModel::indexOfSelection(const Selection& selection) const
{
    for (int group = 0; group < groupCount(); ++group) {
        const std::vector<Entry>& entries = m_groups[group].entries;
        if (const auto found = std::ranges::find(entries, selection, &Entry::selection); found != entries.end())
            return indexOf({group, static_cast<int>(found - entries.begin())});
    }
    return {};
}

QStringList OutlineModel::columnTitles() const
{
    return {tr("Name"), tr("Op or type")};
}

int OutlineModel::groupCount() const
{
    return static_cast<int>(m_groups.size());
}

int OutlineModel::rowsIn(int group) const
{
    return static_cast<int>(m_groups[group].entries.size());
}

QString OutlineModel::nameOf(const Entry& entry) const
{
    const Model& model = m_stage->model;
    if (entry.port)
        return lineText(entry.port->name);
    const auto& node = model.find(entry.selection.node);
    return lineText(node ? model.label(*node) : model.value(entry.selection.value).name);
}

QString OutlineModel::kindOf(const Entry& entry) const
{
    if (const auto& node = m_stage->model.find(entry.selection.node); node && !entry.port)
        return lineText(node->op.name);
    return lineText(toString(m_stage->facts.of(entry.port ? entry.port->value : entry.selection.value)));
}

QIcon OutlineModel::iconOf(const Group& group, const Entry& entry) const
{
    const Theme& theme = Theme::current();
    const Marks marks = m_stage->marksOf(entry.selection.node);
    if (marks.unsupported || marks.invalid)
        return themedIcon(marks.unsupported ? "unsupported" : "invalid", theme.problem);
    return marks.side ? themedIcon("side", theme.side) : themedIcon(group.icon, theme.faintText);
}

QVariant OutlineModel::dataAt(Position position, int column, int role) const
{
    const Group& group = m_groups[position.group];
    if (position.row == groupLine) {
        if (role == Qt::DisplayRole && column == 0)
            return tr("%1 (%2)").arg(group.title, QString::number(group.entries.size()));
        return role == Qt::FontRole ? boldFont() : QVariant();
    }
    const Entry& entry = group.entries[position.row];
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? nameOf(entry) : kindOf(entry);
    case Qt::ToolTipRole: return toolTipText(nameOf(entry) + '\n' + kindOf(entry));
    case Qt::DecorationRole: return column == 0 ? iconOf(group, entry) : QVariant();
    case Qt::ForegroundRole: return column == 1 ? Theme::current().faintText : QVariant();
    default: return {};
    }
}

} // namespace opscope
