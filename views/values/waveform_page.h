#pragma once

#include "views/values/tensor_page.h"

namespace opscope {

/// A tensor as signals along its longest axis, one below another, with the element under the pointer.
class WaveformPage : public TensorPage {
    Q_OBJECT

public:
    struct Waves {
        ShownTensor shown{};
        Statistics statistics{};
        int64_t axis = 0;
        /// For each of the first signals and each stretch of it, the least and the greatest finite number. NaN if the
        /// stretch has any other.
        std::vector<std::vector<std::pair<double, double>>> ranges{};
    };

    WaveformPage();

    Preparation preparation() override;
    void clear() override;
    const Waves& waves() const { return m_waves; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF laneOf(size_t signal) const;
    void paintSignal(QPainter& painter, size_t signal) const;
    std::optional<int64_t> elementAt(QPointF point) const;

    Waves m_waves;
    std::optional<int64_t> m_pointed;
};

} // namespace opscope
