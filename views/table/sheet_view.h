#pragma once

#include "views/common/job_lane.h"
#include "views/session.h"
#include "views/table/sheet.h"

#include <QTableView>

namespace opscope {

class SheetModel;

/// Shows a Sheet, with bars behind its amounts. Its actions() copy and save it. Its owner does the sorting.
class SheetView : public QTableView {
    Q_OBJECT

public:
    /// `name` is its object name, and the end of the name of a saved file.
    SheetView(Session& session, const QString& name, SheetOrder order);

    void setSheet(std::shared_ptr<const Sheet> sheet);
    /// For a sheet that is quick to sort. Its cells may read what `owner` keeps alive.
    void setSorted(Sheet sheet, const std::shared_ptr<const void>& owner = {});
    const SheetOrder& order() const { return m_order; }
    /// Makes an item's row the current one, without a signal. With nothing, or an item that has no row, none is.
    void showItem(std::optional<size_t> item);
    void saveCsv(const QString& path);

signals:
    void orderChanged();
    /// The user has gone to a row.
    void itemChosen(size_t item);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void copyCsv();
    void askToSave();
    void fitColumns();

    Session& m_session;
    SheetModel* m_model;
    SheetOrder m_order;
    JobLane m_copying;
    bool m_isFollowing = false;
};

} // namespace opscope
