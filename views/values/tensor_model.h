#pragma once

#include "core/ir/tensor.h"

#include <QAbstractTableModel>

namespace opscope {

/// A tensor's exact elements: the last axis across, and all others down. A vector runs down.
class TensorModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Qt's headers keep a record for every row and column, so a larger table is cut here.
    static constexpr int64_t mostSections = 1'000'000;

    using QAbstractTableModel::QAbstractTableModel;

    /// Its elements must have been read already. May be null.
    void setTensor(Tensor tensor);
    const Tensor& tensor() const { return m_tensor; }
    bool isCut() const { return m_rows > mostSections || m_columns > mostSections; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Tensor m_tensor;
    /// The axes that run down.
    Shape m_rowAxes;
    int64_t m_rows = 0;
    int64_t m_columns = 0;
};

} // namespace opscope
