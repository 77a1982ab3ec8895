#pragma once

#include "views/common/grouped_model.h"
#include "views/run/run_control.h"

namespace opscope {

/// The nodes of the recorded run in the order of their execution or, while one is on show, the origins of a search.
class PlacesModel : public GroupedModel {
    Q_OBJECT

public:
    enum Column { NodeColumn, DetailColumn };

    PlacesModel(Session& session, QObject* parent);

    bool listsOrigins() const { return m_search != nullptr; }

private:
    QStringList columnTitles() const override { return {tr("Node"), m_search ? tr("Source") : tr("Op")}; }
    int groupCount() const override
    {
        return static_cast<int>(!m_trace ? 0 : m_search ? m_search->origins.size() : m_trace->places.size());
    }
    QVariant dataAt(Position position, int column, int role) const override;
    void refresh();
    QIcon iconOf(const RunPlace& place) const;

    Session& m_session;
    std::shared_ptr<const Stage> m_stage;
    std::shared_ptr<const RunTrace> m_trace;
    std::shared_ptr<const NonFiniteReport> m_search;
};

} // namespace opscope
