#pragma once

#include "core/analysis/tensors/statistics.h"
#include "core/analysis/tensors/tensor_slice.h"

#include <QWidget>

namespace opscope {

/// Names for the positions along some axes of a whole tensor.
using AxisLabels = std::map<int64_t, QStringList>;

/// The part of a tensor that a viewer shows. Its elements have been read.
struct ShownTensor {
    Tensor tensor{};
    TensorSlice slice{};
    AxisLabels labels{};

    /// The place of an element in the whole tensor, as in "[0, 3, 2]".
    QString positionText(int64_t index) const;
    /// As in "[0, 3, 2] = 1.5".
    QString elementText(int64_t index) const;
    QString valueText(int64_t index) const;
    /// Where a position along an axis of this part lies along that axis of the whole.
    int64_t wholePosition(int64_t axis, int64_t position) const;
    /// Of a position along an axis of the whole: its name, or else its number.
    QString labelAt(int64_t axis, int64_t position) const;
};

/// One way to look at a tensor, besides its table.
class TensorPage : public QWidget {
    Q_OBJECT

public:
    /// Runs on a worker, and returns what the GUI thread does to show the result.
    using Preparation = std::function<std::function<void()>(const ShownTensor&, const Statistics&)>;

    /// The slow part of showing a tensor with the present settings.
    virtual Preparation preparation() = 0;
    virtual void clear() = 0;

signals:
    /// A setting has changed, which takes a new preparation.
    void refreshWanted();
    /// The user asks for an element of the shown part in the table.
    void elementChosen(qint64 index);
};

/// A number of a summary: rounded, unless it is a whole one that a double holds exactly.
QString briefNumber(double number, int digits = 4);

/// All statistics in a line, which breaks only between them.
QString statisticsText(const Statistics& statistics, DType dtype);

} // namespace opscope
