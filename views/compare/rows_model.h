#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace opscope {

/// A table of ready text, which may be made on a worker.
struct Rows {
    enum class Tone : uint8_t { Plain, Faint, Problem };

    struct Row {
        QStringList cells;
        Tone tone = Tone::Plain;
    };

    QStringList headers{};
    std::vector<Row> rows{};
};

class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(Rows rows);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Rows m_rows;
};

} // namespace opscope
