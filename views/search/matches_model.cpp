#include "views/search/matches_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/navigation.h"

#include <QIcon>

#include <algorithm>

namespace opscope {

void MatchesModel::setResult(std::shared_ptr<const Stage> stage, SearchResult result)
{
    beginResetModel();
    m_stage = std::move(stage);
    m_result = std::move(result);
    endResetModel();
}

Selection MatchesModel::selectionFor(const Match& match) const
{
    return match.port && m_stage->model.isInput(match.value) ? selectionOf(m_stage->model, match.value)
                                                             : Selection{match.node, match.value};
}

Selection MatchesModel::selectionAt(const QModelIndex& index) const
{
    const Position position = positionOf(index);
    return !index.isValid() || position.row == groupLine
               ? Selection()
               : selectionFor(m_result.groups[position.group].matches[position.row]);
}

QModelIndex MatchesModel::indexOfSelection(const Selection& selection) const
{
    for (int group = 0; group < groupCount() && !selection.isEmpty(); ++group) {
        const std::vector<Match>& matches = m_result.groups[group].matches;
        const auto found =
            std::ranges::find_if(matches, [&](const Match& match) { return selectionFor(match) == selection; });
        if (found != matches.end())
            return indexOf({group, static_cast<int>(found - matches.begin())});
    }
    return {};
}

QModelIndex MatchesModel::indexOfBest() const
{
    return m_result.best ? indexOfSelection(selectionFor(*m_result.best)) : indexOfNumber(0);
}

std::optional<int64_t> MatchesModel::numberAt(const QModelIndex& index) const
{
    if (!index.parent().isValid())
        return std::nullopt;
    int64_t number = index.row();
    for (int group = 0; group < positionOf(index).group; ++group)
        number += rowsIn(group);
    return number;
}

QModelIndex MatchesModel::indexOfNumber(int64_t number) const
{
    for (int group = 0; group < groupCount(); number -= rowsIn(group++)) {
        if (number < rowsIn(group))
            return indexOf({group, static_cast<int>(number)});
    }
    return {};
}

QStringList MatchesModel::columnTitles() const
{
    return {tr("Name"), tr("Op or type")};
}

int MatchesModel::groupCount() const
{
    return static_cast<int>(m_result.groups.size());
}

int MatchesModel::rowsIn(int group) const
{
    return static_cast<int>(m_result.groups[group].matches.size());
}

QString MatchesModel::titleOf(const MatchGroup& group) const
{
    switch (group.kind) {
    case MatchGroup::Kind::Inputs: return tr("Inputs");
    case MatchGroup::Kind::Outputs: return tr("Outputs");
    case MatchGroup::Kind::Weights: return tr("Weights");
    case MatchGroup::Kind::Mentions: return tr("Named in the message");
    case MatchGroup::Kind::Nodes: break;
    }
    const Graph& graph = m_stage->model.graph(group.graph);
    if (graph.kind == GraphKind::Main)
        return tr("Nodes");
    return (graph.kind == GraphKind::Function ? tr("Function %1") : tr("Subgraph %1")).arg(lineText(graph.name));
}

QString MatchesModel::nameOf(const Match& match) const
{
    const Model& model = m_stage->model;
    if (match.port)
        return lineText(match.port->name);
    const auto& node = model.find(match.node);
    return lineText(node ? model.label(*node) : model.value(match.value).name);
}

QString MatchesModel::kindOf(const Match& match) const
{
    const auto& node = m_stage->model.find(match.node);
    return lineText(node ? node->op.name : toString(m_stage->shownFact(match.value)));
}

QString MatchesModel::toolTipOf(const Match& match) const
{
    QStringList lines{nameOf(match), kindOf(match)};
    if (const auto& node = m_stage->model.find(match.node)) {
        if (!node->outputs.empty())
            lines << lineText(toString(m_stage->facts.of(node->outputs.front())));
        if (const Graph& graph = m_stage->model.graph(node->graph); graph.kind != GraphKind::Main)
            lines << tr("In %1").arg(lineText(graph.name));
    }
    return toolTipText(lines.join('\n'));
}

QIcon MatchesModel::iconOf(const MatchGroup& group, const Match& match) const
{
    const Theme& theme = Theme::current();
    const Marks marks = m_stage->marksOf(match.node);
    if (marks.unsupported || marks.invalid)
        return themedIcon(marks.unsupported ? "unsupported" : "invalid", theme.problem);
    if (marks.side)
        return themedIcon("side", theme.side);
    if (group.kind == MatchGroup::Kind::Outputs)
        return themedIcon("output", theme.faintText);
    if (m_stage->model.isInput(match.value))
        return themedIcon("input", theme.faintText);
    return themedIcon(match.node == NodeId::None ? "weight" : "node", theme.faintText);
}

QVariant MatchesModel::dataAt(Position position, int column, int role) const
{
    const MatchGroup& group = m_result.groups[position.group];
    if (position.row == groupLine) {
        if (role == Qt::DisplayRole && column == 0)
            return tr("%1 (%2)").arg(titleOf(group), QString::number(rowsIn(position.group)));
        return role == Qt::FontRole ? boldFont() : QVariant();
    }
    const Match& match = group.matches[position.row];
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? nameOf(match) : kindOf(match);
    case Qt::ToolTipRole: return toolTipOf(match);
    case Qt::DecorationRole: return column == 0 ? iconOf(group, match) : QVariant();
    case Qt::ForegroundRole: return column == 1 ? Theme::current().faintText : QVariant();
    default: return {};
    }
}

} // namespace opscope
