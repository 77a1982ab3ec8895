#pragma once

#include "views/run/run_control.h"

#include <QAbstractTableModel>

namespace opscope {

/// The nodes of the recorded run in the order of their execution or, while one is on show, the origins of a search.
class PlacesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NodeColumn, DetailColumn, ColumnCount };

    PlacesModel(Session& session, QObject* parent);

    bool listsOrigins() const { return m_search != nullptr; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    QIcon iconOf(const RunPlace& place) const;

    Session& m_session;
    std::shared_ptr<const Stage> m_stage;
    std::shared_ptr<const RunTrace> m_trace;
    std::shared_ptr<const NonFiniteReport> m_search;
};

} // namespace opscope
