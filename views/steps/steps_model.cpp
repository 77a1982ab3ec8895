#include "views/steps/steps_model.h"

#include "core/analysis/tensors/difference.h"
#include "core/rewrite/verification.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/steps/pass_list.h"

#include <QIcon>
#include <QMimeData>

#include <algorithm>

namespace opscope {
namespace {

using Verdict = PassCheck::Verdict;

constexpr const char* passMimeType = "application/x-opscope-pass";

QString growthOf(const Step& step)
{
    int growth = 0;
    for (const auto& [before, after] : step.rewrite.patch.nodes)
        growth += (after ? 1 : 0) - (before ? 1 : 0);
    return growth == 0 ? QString() : (growth > 0 ? "+" : "−") + QString::number(std::abs(growth));
}

/// Many declines are gathered in one row.
bool gathersDeclines(const StepsModel::Group& group)
{
    return group.run && group.run->declines.size() > 3;
}

StepRange rangeOf(const Chapter& chapter)
{
    return {chapter.steps->front(), chapter.steps->back() + 1, chapter.steps->size() > 1 ? chapter.steps : nullptr};
}

} // namespace

StepsModel::StepsModel(ConversionControl& control, QObject* parent) : GroupedModel(parent), m_control(control) {}

bool StepsModel::refresh()
{
    const ConversionState& state = m_control.state();
    const bool isNew = state.history != m_history;
    if (isNew)
        beginResetModel();
    m_verification = state.verification;
    m_off.clear();
    for (const ListedPass& listed : listPasses(state.options)) {
        if (!listed.isOn)
            m_off.push_back(listed.pass.name);
    }
    if (isNew) {
        m_history = state.history;
        m_story = state.story;
        m_current = {};
        m_currentRow = {0, groupLine};
        makeGroups();
        endResetModel();
    } else {
        announceChange();
    }
    return isNew;
}

void StepsModel::makeGroups()
{
    m_groups.clear();
    if (!m_history)
        return;
    m_groups.push_back({tr("As opened").toStdString(), tr("The model before any pass.").toStdString()});
    auto run = m_history->passes.begin();
    const auto addRuns = [&](const auto& belongs) {
        for (; run != m_history->passes.end() && belongs(*run); ++run)
            m_groups.push_back({run->name,
                                run->summary,
                                std::nullopt,
                                &*run,
                                {run->firstStep, run->endStep},
                                (m_isByBlock ? m_story->byBlock : m_story->byRule)[run - m_history->passes.begin()]});
    };
    addRuns([](const PassRun& some) { return some.place == PassPlace(); });
    for (const ListedPass& listed : listPasses(m_control.state().options)) {
        addRuns([](const PassRun& some) { return some.place.pass == Pass::rules || some.place.pass == Pass::opening; });
        const size_t position = m_groups.back().steps.to;
        const size_t row = m_groups.size();
        if (!listed.isOn)
            m_groups.push_back({listed.pass.name, listed.pass.summary, {}, nullptr, {position, position}});
        addRuns([&](const PassRun& some) { return some.place == listed.place; });
        m_groups.at(row).place = listed.place;
    }
    addRuns([](const PassRun&) { return true; });
}

void StepsModel::setCurrent(StepRange current)
{
    m_current = std::move(current);
    m_currentRow = positionOf(indexOfRange(m_current));
    announceChange();
}

void StepsModel::setByBlock(bool isByBlock)
{
    beginResetModel();
    m_isByBlock = isByBlock;
    makeGroups();
    m_currentRow = {0, groupLine};
    endResetModel();
}

StepRange StepsModel::chapterAfter(size_t position) const
{
    for (const Group& group : m_groups) {
        for (const Chapter& chapter : group.chapters) {
            if (chapter.steps->back() >= position)
                return rangeOf(chapter);
        }
    }
    return {};
}

StepRange StepsModel::chapterBefore(size_t position) const
{
    StepRange last;
    for (const Group& group : m_groups) {
        for (const Chapter& chapter : group.chapters)
            last = chapter.steps->back() + 1 < position ? rangeOf(chapter) : last;
    }
    return last;
}

void StepsModel::announceChange()
{
    // A view repaints all that it shows when told of a range, and naming every row would take too long.
    if (!m_groups.empty())
        emit dataChanged(index(0, Name), index(groupCount() - 1, Error));
}

int StepsModel::rowsIn(int group) const
{
    const PassRun* run = m_groups[group].run;
    return run ? static_cast<int>(m_groups[group].chapters.size() +
                                  (gathersDeclines(m_groups[group]) ? 1 : run->declines.size()))
               : 0;
}

int StepsModel::itemsIn(int group, int row) const
{
    const std::span<const Chapter> chapters = m_groups[group].chapters;
    if (row >= std::ssize(chapters))
        return gathersDeclines(m_groups[group]) ? static_cast<int>(m_groups[group].run->declines.size()) : 0;
    const auto count = static_cast<int>(chapters[row].steps->size());
    return count > 1 ? count : 0;
}

StepRange StepsModel::rangeAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Group& group = groupAt(index);
    const Position position = positionOf(index);
    if (position.row == groupLine || position.row >= std::ssize(group.chapters))
        return group.steps;
    const Chapter& chapter = group.chapters[position.row];
    return position.item == groupLine ? rangeOf(chapter)
                                      : StepRange{(*chapter.steps)[position.item], (*chapter.steps)[position.item] + 1};
}

const Chapter* StepsModel::chapterAt(const QModelIndex& index) const
{
    const Position position = positionOf(index);
    return position.row != groupLine && position.item == groupLine && !isAmongDeclines(index) &&
                   itemsIn(position.group, position.row) > 0
               ? &groupAt(index).chapters[position.row]
               : nullptr;
}

const Step* StepsModel::stepAt(const QModelIndex& index) const
{
    return index.parent().isValid() && !isAmongDeclines(index) && !chapterAt(index)
               ? &m_history->steps[rangeAt(index).from]
               : nullptr;
}

bool StepsModel::isAmongDeclines(const QModelIndex& index) const
{
    return index.parent().isValid() && positionOf(index).row >= std::ssize(groupAt(index).chapters);
}

const Decline* StepsModel::declineAt(const QModelIndex& index) const
{
    if (!isAmongDeclines(index))
        return nullptr;
    const Group& group = groupAt(index);
    const ptrdiff_t place =
        gathersDeclines(group) ? positionOf(index).item : positionOf(index).row - std::ssize(group.chapters);
    return place < 0 ? nullptr : &group.run->declines[place];
}

QModelIndex StepsModel::indexOfRange(const StepRange& range) const
{
    const auto group = std::ranges::find_if(m_groups, [&](const Group& some) { return some.steps.to >= range.to; });
    if (range.to == 0 || group == m_groups.end())
        return index(0, 0);
    Position position{static_cast<int>(group - m_groups.begin()), groupLine};
    const bool isWholePass = range.to - range.from != 1 && range.to == group->steps.to && !range.only;
    for (int row = 0; row < std::ssize(group->chapters) && !isWholePass; ++row) {
        const std::vector<size_t>& steps = *group->chapters[row].steps;
        if (const auto step = std::ranges::lower_bound(steps, range.to - 1);
            step != steps.end() && *step == range.to - 1)
            position = {position.group, row,
                        steps.size() == 1 || range == rangeOf(group->chapters[row])
                            ? groupLine
                            : static_cast<int>(step - steps.begin())};
    }
    return indexOf(position);
}

const PassCheck* StepsModel::checkOf(const Group& group) const
{
    return m_verification && group.run ? &m_verification->passes[group.run - m_history->passes.data()] : nullptr;
}

bool StepsModel::isBad(const QModelIndex& index) const
{
    const PassCheck* check = index.isValid() ? checkOf(groupAt(index)) : nullptr;
    return check && check->bad &&
           (!index.parent().isValid() ||
            (!isAmongDeclines(index) && std::ranges::binary_search(rangeAt(index).steps(), check->bad->step)));
}

bool StepsModel::isOptional(const QModelIndex& index) const
{
    const auto isListed = [](const Group& group) { return group.place.has_value(); };
    return index.isValid() && !index.parent().isValid() && isListed(groupAt(index)) &&
           std::any_of(m_groups.begin() + index.row() + 1, m_groups.end(), isListed);
}

QString StepsModel::passText(const Group& group, int column) const
{
    if (column == Error)
        return checkOf(group) ? lineText(toString(*checkOf(group))) : QString();
    if (column == Nodes && &group == &m_groups.front())
        return QString::number(m_history->passes.front().nodesBefore);
    if (column == Nodes)
        return group.steps.from == group.steps.to ? QString() : QString::number(group.run->nodesAfter);
    const bool isConfined = m_control.state().options.onlyNodes.contains(group.name);
    return isConfined ? tr("%1, on a selection").arg(lineText(group.name)) : lineText(group.name);
}

QString StepsModel::rowText(const QModelIndex& index) const
{
    if (const Chapter* chapter = chapterAt(index))
        return index.column() != Name ? QString()
                                      : (m_isByBlock ? tr("%1, %2 rewrites") : tr("%1, %2 times"))
                                            .arg(lineText(chapter->title), QString::number(chapter->steps->size()));
    if (const Decline* decline = declineAt(index)) {
        if (index.column() == Name)
            return decline->node ? lineText(decline->node->op.name) : lineText(decline->skipped->rule);
        return index.column() == Error ? QString() : decline->skipped ? tr("skipped") : tr("left");
    }
    if (isAmongDeclines(index))
        return index.column() == Name ? tr("%L1 nodes left as they are").arg(groupAt(index).run->declines.size())
                                      : QString();
    const Step& step = *stepAt(index);
    // Under a rule, the rows differ only in where they happen. A long place would crowd out the ops.
    constexpr size_t longestPlace = 16;
    const std::string& place = m_story->places[rangeAt(index).from];
    const bool namesPlace =
        !m_isByBlock && positionOf(index).item != groupLine && !place.empty() && place.size() <= longestPlace;
    if (index.column() == Name)
        return lineText(headlineOf(step) + (namesPlace ? " · " + place : ""));
    if (index.column() == Nodes)
        return growthOf(step);
    if (isBad(index))
        return tr("differs");
    if (m_verification && m_verification->unreached.contains(rangeAt(index).from))
        return tr("not reached");
    return m_verification && step.rewrite.isByDefinition ? tr("by definition") : QString();
}

QString StepsModel::placeAt(const QModelIndex& index) const
{
    const Step* step = stepAt(index);
    const Decline* decline = declineAt(index);
    const Node* node = step ? step->node.get() : decline ? decline->node.get() : nullptr;
    QStringList parts{lineText(step ? m_story->places[rangeAt(index).from] : ""), lineText(node ? node->name : "")};
    parts.removeAll("");
    return parts.join(": ");
}

QString StepsModel::verdictAt(const QModelIndex& index) const
{
    const PassCheck* check = checkOf(groupAt(index));
    if (!check)
        return {};
    if (isBad(index))
        return sentence(lineText(check->bad->message));
    if (const Step* step = stepAt(index)) {
        if (m_verification->unreached.contains(rangeAt(index).from))
            return tr("These inputs do not reach it.");
        return step->rewrite.isByDefinition ? tr("That is how the op is evaluated too, so a comparison proves nothing.")
                                            : QString();
    }
    if (index.parent().isValid())
        return {};
    switch (check->verdict) {
    case Verdict::Exact: return tr("The outputs stay exactly the same.");
    case Verdict::ByDefinition:
        return tr("The outputs stay the same, as they must where an op is replaced by its own definition.");
    case Verdict::Unchecked: return tr("Not checked: %1").arg(lineText(check->note));
    case Verdict::Rounding:
        return (tr("The outputs move by %1 of their scale.").arg(lineText(errorText(check->error))) + ' ' +
                (check->note.empty() ? tr("That is rounding.") : sentence(lineText(check->note))));
    default: return {};
    }
}

QString StepsModel::explanationAt(const QModelIndex& index) const
{
    const Decline* decline = declineAt(index);
    const Chapter* chapter = chapterAt(index);
    if (chapter && !isBad(index)) {
        const QString first = lineText(m_history->steps[chapter->steps->front()].rewrite.description);
        return lineText(groupAt(index).summary) + ' ' + tr("For example: %1.").arg(first);
    }
    const Step* step = stepAt(index);
    const std::string& text = decline ? decline->reason : step ? step->rewrite.description : groupAt(index).summary;
    if (isBad(index))
        return verdictAt(index);
    // An op's name keeps its case.
    const QString line = lineText(text);
    return ((line.section(' ', 0, 0).contains("::") ? line + '.' : sentence(line)) + ' ' + verdictAt(index)).trimmed();
}

QIcon StepsModel::iconAt(const QModelIndex& index) const
{
    const Theme& theme = Theme::current();
    const Group& group = groupAt(index);
    if (isBad(index))
        return themedIcon("invalid", theme.problem);
    // A pass has its tick box where the others have an icon, and gets one beside its count only as a warning.
    if (group.place && !index.parent().isValid())
        return group.run && !group.run->declines.empty() ? themedIcon("unsupported", theme.side) : QIcon();
    if (index == indexOf(m_currentRow))
        return themedIcon("current", theme.selection);
    if (const Decline* decline = declineAt(index); decline && decline->skipped)
        return themedIcon("bypass", theme.faintText);
    if (isAmongDeclines(index))
        return themedIcon("unsupported", theme.side);
    if (group.name == PassRun::edits)
        return themedIcon("edit", theme.selection);
    return rangeAt(index).to <= m_current.to ? themedIcon("done", theme.change)
                                             : themedIcon("pending", theme.faintText);
}

QVariant StepsModel::dataAt(Position position, int column, int role) const
{
    const QModelIndex index = indexOf(position, column);
    const Group& group = m_groups[position.group];
    const bool isPass = position.row == groupLine;
    switch (role) {
    case Qt::DisplayRole: return isPass ? passText(group, column) : rowText(index);
    case Qt::AccessibleDescriptionRole: return explanationAt(index);
    case Qt::ToolTipRole:
        return toolTipText(index.siblingAtColumn(Name).data().toString() + '\n' +
                           (placeAt(index).isEmpty() ? "" : placeAt(index) + '\n') + explanationAt(index));
    case Qt::DecorationRole: {
        const QIcon icon =
            column == (isPass && group.place ? Nodes : Name) ? iconAt(index.siblingAtColumn(Name)) : QIcon();
        return icon.isNull() ? QVariant() : icon;
    }
    case Qt::FontRole: {
        return isPass && column == Name && position.group == m_currentRow.group ? boldFont() : QVariant();
    }
    case Qt::CheckStateRole:
        if (column != Name || !isPass)
            return {};
        return !group.place ? QVariant() : std::ranges::count(m_off, group.name) > 0 ? Qt::Unchecked : Qt::Checked;
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (column == Name ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        if (isBad(index) && column != Nodes)
            return Theme::current().problem;
        return column != Name || (isPass && position.group > 0 && rowsIn(position.group) == 0)
                   ? Theme::current().faintText
                   : QVariant();
    default: return {};
    }
}

Qt::ItemFlags StepsModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const Qt::ItemFlags optional =
        Qt::ItemIsDragEnabled | (index.column() == Name ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    return GroupedModel::flags(index) | (isOptional(index) ? optional : Qt::NoItemFlags);
}

bool StepsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !isOptional(index))
        return false;
    const bool isOn = value.toInt() == Qt::Checked;
    const std::string name = groupAt(index).name;
    m_control.changeOptions((isOn ? tr("Switch On %1") : tr("Switch Off %1")).arg(lineText(name)),
                            withPassSwitched(m_control.state().options, name, isOn));
    return true;
}

QStringList StepsModel::mimeTypes() const
{
    return {passMimeType};
}

QMimeData* StepsModel::mimeData(const QModelIndexList& indexes) const
{
    auto* data = new QMimeData;
    data->setData(passMimeType, QByteArray::number(indexes.value(0).row()));
    return data;
}

bool StepsModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent)
{
    if (!parent.isValid() && data->hasFormat(passMimeType))
        movePass(data->data(passMimeType).toInt(), row < 0 ? groupCount() : row);
    // The rows change when the new conversion arrives; the view has nothing to remove.
    return false;
}

void StepsModel::movePass(int from, int before)
{
    while (before < groupCount() && !m_groups[before].place)
        ++before;
    if (from == before || !isOptional(index(from, Name)))
        return;
    const PassPlace target = before < groupCount() ? *m_groups[before].place : PassPlace();
    m_control.changeOptions(tr("Move %1").arg(lineText(m_groups[from].name)),
                            withPassMoved(m_control.state().options, *m_groups[from].place, target));
}

} // namespace opscope
