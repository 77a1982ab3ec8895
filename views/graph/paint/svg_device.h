#pragma once

#include <QPaintDevice>
#include <QSizeF>

#include <memory>

class QIODevice;

namespace opscope {

/// Writes what a QPainter draws as SVG: shapes and text in plain colours, moved but not scaled. QSvgGenerator rounds to
/// six digits, which is off by whole letters in a graph a million pixels high, and writes four times as much.
class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QIODevice& file, QSizeF size);
    ~SvgDevice() override;

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSizeF m_size;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace opscope
