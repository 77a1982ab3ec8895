#include "views/findings/findings_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QIcon>

#include <algorithm>

namespace opscope {

void FindingsModel::setStage(std::shared_ptr<const Stage> stage, std::vector<Finding> more)
{
    beginResetModel();
    m_stage = std::move(stage);
    m_more = std::move(more);
    m_groups.clear();
    for (const std::span<const Finding> findings : {std::span<const Finding>(m_more), std::span(m_stage->findings)}) {
        for (auto begin = findings.begin(); begin != findings.end();) {
            const auto end = std::ranges::upper_bound(findings, begin->kind, {}, &Finding::kind);
            m_groups.emplace_back(std::exchange(begin, end), end);
        }
    }
    std::ranges::sort(m_groups, {}, [](std::span<const Finding> group) { return group.front().kind; });
    endResetModel();
}

const Finding* FindingsModel::findingAt(const QModelIndex& index) const
{
    const Position position = positionOf(index);
    return !index.isValid() || position.row == groupLine ? nullptr : &m_groups[position.group][position.row];
}

QModelIndex FindingsModel::firstIndexOf(NodeId node) const
{
    for (int group = 0; group < groupCount() && node != NodeId::None; ++group) {
        if (const auto found = std::ranges::find(m_groups[group], node, &Finding::node); found != m_groups[group].end())
            return indexOf({group, static_cast<int>(found - m_groups[group].begin())});
    }
    return {};
}

QString FindingsModel::titleOf(FindingKind kind)
{
    switch (kind) {
    case FindingKind::Invalid: return tr("Faults");
    case FindingKind::UnsupportedOp: return tr("Unsupported ops");
    case FindingKind::Unconverted: return tr("Nodes that do not convert to ONNX");
    case FindingKind::Target: return tr("Nodes that the target refuses");
    case FindingKind::ShapeMismatch: return tr("Stored shapes that disagree");
    case FindingKind::Ambiguous: return tr("Nodes on which runtimes differ");
    case FindingKind::Assert: return tr("Asserts");
    case FindingKind::NoOp: return tr("No-ops");
    case FindingKind::ControlEdge: break;
    }
    return tr("Nodes with control inputs");
}

QIcon FindingsModel::iconOf(FindingKind kind)
{
    const Theme& theme = Theme::current();
    switch (kind) {
    case FindingKind::Invalid: return themedIcon("invalid", theme.problem);
    case FindingKind::UnsupportedOp: return themedIcon("unsupported", theme.problem);
    case FindingKind::Target:
    case FindingKind::Unconverted: return themedIcon("unsupported", theme.side);
    case FindingKind::ShapeMismatch:
    case FindingKind::Ambiguous: return themedIcon("invalid", theme.side);
    case FindingKind::ControlEdge: return themedIcon("control", theme.control);
    default: return themedIcon("side", theme.side);
    }
}

QString FindingsModel::actionOf(const Finding& finding)
{
    if (finding.kind != FindingKind::UnsupportedOp)
        return {};
    return finding.suggestion ? tr("Treat as %1").arg(lineText(toString(*finding.suggestion)))
                              : tr("Define a mapping…");
}

QVariant FindingsModel::dataAt(Position position, int, int role) const
{
    const std::span<const Finding> group = m_groups[position.group];
    if (position.row == groupLine) {
        if (role == Qt::DisplayRole)
            return tr("%1 (%2)").arg(titleOf(group.front().kind), QString::number(group.size()));
        if (role == Qt::DecorationRole)
            return iconOf(group.front().kind);
        return role == Qt::FontRole ? boldFont() : QVariant();
    }
    const Finding& finding = group[position.row];
    const auto& node = m_stage->model.find(finding.node);
    const QString name = node ? lineText(m_stage->model.label(*node)) : tr("The model");
    switch (role) {
    case Qt::DisplayRole: return name;
    case Qt::ToolTipRole: return toolTipText(name);
    case Qt::AccessibleDescriptionRole:
    case DetailRole: return sentence(lineText(finding.message));
    case ActionRole: return actionOf(finding);
    default: return {};
    }
}

} // namespace opscope
