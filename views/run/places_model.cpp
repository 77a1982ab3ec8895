#include "views/run/places_model.h"

#include "core/ops/registry.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QIcon>

namespace opscope {

PlacesModel::PlacesModel(Session& session, QObject* parent) : GroupedModel(parent), m_session(session)
{
    connect(&session.run().debugger(), &Debugger::changed, this, &PlacesModel::refresh);
}

void PlacesModel::refresh()
{
    const DebugState& state = m_session.run().debugger().state();
    const std::shared_ptr<const NonFiniteReport> search = state.origin ? state.search : nullptr;
    if (state.trace == m_trace && search == m_search) {
        if (rowCount() > 0)
            emit dataChanged(index(0, NodeColumn), index(rowCount() - 1, DetailColumn), {Qt::DecorationRole});
        return;
    }
    beginResetModel();
    m_stage = state.trace ? m_session.state().stage : nullptr;
    m_trace = state.trace;
    m_search = search;
    endResetModel();
}

QIcon PlacesModel::iconOf(const RunPlace& place) const
{
    const Theme& theme = Theme::current();
    const Debugger& debugger = m_session.run().debugger();
    if (m_trace->failedAt(place.number))
        return themedIcon("invalid", theme.problem);
    if (debugger.state().paused == place.number)
        return themedIcon("current", theme.selection);
    return debugger.hasBreakpoint(place.node) ? themedIcon("breakpoint", theme.problem)
                                              : themedIcon("pending", theme.faintText);
}

QVariant PlacesModel::dataAt(Position position, int column, int role) const
{
    using Kind = NonFiniteOrigin::Kind;
    const Model& model = m_stage->model;
    const NonFiniteOrigin* origin = m_search ? &m_search->origins[position.group] : nullptr;
    const RunPlace& place = origin ? origin->place : m_trace->places[position.group];
    const Node& node = model.node(place.node);
    switch (role) {
    case Qt::DisplayRole:
        if (column == DetailColumn)
            return !origin || origin->kind == Kind::Made ? lineText(node.op.name)
                   : origin->kind == Kind::Weight        ? tr("a weight")
                                                         : tr("an input");
        return QString(origin ? 0 : 3 * std::ssize(place.callers), ' ') + lineText(model.label(node));
    case Qt::ToolTipRole:
        return toolTipText(sentence(lineText(origin ? describeOrigin(model, *origin) : describePlace(model, place))));
    case Qt::ForegroundRole:
        return column == DetailColumn || (!origin && hasRole(node, Role::Constant)) ? Theme::current().faintText
                                                                                    : QVariant();
    case Qt::DecorationRole:
        if (column != NodeColumn)
            return {};
        return !origin ? iconOf(place)
                       : themedIcon(origin->kind == Kind::Weight  ? "weight"
                                    : origin->kind == Kind::Input ? "input"
                                                                  : "nan",
                                    Theme::current().problem);
    default: return {};
    }
}

} // namespace opscope
