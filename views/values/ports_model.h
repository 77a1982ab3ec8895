#pragma once

#include "views/run/evaluation.h"

#include <QAbstractTableModel>

namespace opscope {

/// The values of an evaluation, a row each, with their type and range.
class PortsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PortColumn, TypeColumn, RangeColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);
    const PortValue* valueAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString rangeText(const PortValue& value);

    std::shared_ptr<const Evaluation> m_evaluation;
};

} // namespace opscope
