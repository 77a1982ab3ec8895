#pragma once

#include "core/analysis/tensors/tensor_digest.h"
#include "views/values/tensor_page.h"

class QCheckBox;

namespace opscope {

/// How a tensor's finite elements are spread, with the range and count of the bar under the pointer.
class HistogramPage : public TensorPage {
    Q_OBJECT

public:
    HistogramPage();

    Preparation preparation() override;
    void clear() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF plotArea() const;
    QString binText(size_t bin) const;

    Histogram m_histogram;
    Statistics m_statistics;
    QCheckBox* m_logarithmic;
    std::optional<size_t> m_pointedBin;
};

} // namespace opscope
