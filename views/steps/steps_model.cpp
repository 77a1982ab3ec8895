#include "views/steps/steps_model.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QIcon>

namespace opscope {
namespace {

QString nameOf(const Node& node)
{
    return lineText(node.name.empty() ? node.op.name : node.name);
}

} // namespace

void StepsModel::setConversion(std::shared_ptr<const Conversion> conversion)
{
    beginResetModel();
    m_conversion = std::move(conversion);
    m_current = {0, 0};
    endResetModel();
}

void StepsModel::setCurrent(Range current)
{
    m_current = current;
    for (int group = 0; group < groupCount(); ++group) {
        emit dataChanged(indexOf({group, groupLine}), indexOf({group, groupLine}, 1));
        if (rowsIn(group) > 0)
            emit dataChanged(indexOf({group, 0}), indexOf({group, rowsIn(group) - 1}, 1));
    }
}

int StepsModel::groupCount() const
{
    return m_conversion ? static_cast<int>(m_conversion->passes.size()) + 1 : 0;
}

int StepsModel::rowsIn(int group) const
{
    if (group == 0)
        return 0;
    const PassRun& pass = passOf(group);
    return static_cast<int>(pass.endStep - pass.firstStep + pass.declines.size());
}

StepsModel::Range StepsModel::rangeAt(const QModelIndex& index) const
{
    const auto [group, row] = positionOf(index);
    if (group <= 0)
        return {0, 0};
    const PassRun& pass = passOf(group);
    if (row == groupLine || declineAt(index))
        return {pass.firstStep, pass.endStep};
    return {pass.firstStep + row, pass.firstStep + row + 1};
}

const Decline* StepsModel::declineAt(const QModelIndex& index) const
{
    const auto [group, row] = positionOf(index);
    if (row == groupLine)
        return nullptr;
    const PassRun& pass = passOf(group);
    const size_t steps = pass.endStep - pass.firstStep;
    return static_cast<size_t>(row) < steps ? nullptr : &pass.declines[row - steps];
}

QModelIndex StepsModel::indexOfRange(Range range) const
{
    if (!m_conversion || range.to == 0)
        return index(0, 0);
    const PassRun& pass = m_conversion->passOfStep(range.to - 1);
    const int group = static_cast<int>(&pass - m_conversion->passes.data()) + 1;
    const bool isWholePass = range.to - range.from != 1 && range.to == pass.endStep;
    return indexOf({group, isWholePass ? groupLine : static_cast<int>(range.to - 1 - pass.firstStep)});
}

QString StepsModel::textAt(Position position, int column) const
{
    if (position.group == 0)
        return column == 0 ? tr("As opened") : QString::number(m_conversion->passes.front().nodesBefore);
    const PassRun& pass = passOf(position.group);
    if (position.row == groupLine) {
        const size_t steps = pass.endStep - pass.firstStep;
        if (column == 1)
            return steps == 0 ? QString() : QString::number(pass.nodesAfter);
        return steps == 0 ? lineText(pass.name) : tr("%1 (%2)").arg(lineText(pass.name), QString::number(steps));
    }
    if (const Decline* decline = declineAt(indexOf(position)))
        return column == 0 ? nameOf(*decline->node) : tr("left");

    const Step& step = m_conversion->steps[pass.firstStep + position.row];
    if (column == 0)
        return step.node ? nameOf(*step.node) : lineText(step.rewrite.rule);
    int growth = 0;
    for (const auto& [before, after] : step.rewrite.patch.nodes)
        growth += (after ? 1 : 0) - (before ? 1 : 0);
    return growth == 0 ? QString() : (growth > 0 ? "+" : "−") + QString::number(std::abs(growth));
}

QString StepsModel::explanationAt(Position position) const
{
    if (position.group == 0)
        return tr("The model before any pass.");
    const PassRun& pass = passOf(position.group);
    if (position.row == groupLine)
        return lineText(pass.summary);
    const Decline* decline = declineAt(indexOf(position));
    const std::string& text =
        decline ? decline->reason : m_conversion->steps[pass.firstStep + position.row].rewrite.description;
    return textAt(position, 0) + '\n' + sentence(lineText(text));
}

QIcon StepsModel::iconAt(Position position) const
{
    const Theme& theme = Theme::current();
    const QModelIndex index = indexOf(position);
    const QModelIndex current = indexOfRange(m_current);
    if (index == current || index == current.parent())
        return themedIcon("current", theme.selection);
    const bool isPass = position.row == groupLine && position.group > 0;
    if (declineAt(index) || (isPass && !passOf(position.group).declines.empty()))
        return themedIcon("unsupported", theme.side);
    const Range range = rangeAt(index);
    const bool isDone = range.to <= m_current.to && (range.from < range.to || position.group == 0);
    return isDone ? themedIcon("done", theme.change) : themedIcon("pending", theme.faintText);
}

QVariant StepsModel::dataAt(Position position, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return textAt(position, column);
    case Qt::AccessibleDescriptionRole: return explanationAt(position);
    case Qt::ToolTipRole: return toolTipText(explanationAt(position));
    case Qt::DecorationRole: return column == 0 ? iconAt(position) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole: {
        const bool isIdlePass = position.row == groupLine && position.group > 0 && rowsIn(position.group) == 0;
        return column == 1 || isIdlePass ? Theme::current().faintText : QVariant();
    }
    default: return {};
    }
}

} // namespace opscope
