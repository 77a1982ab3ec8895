#pragma once

#include "views/values/tensor_page.h"

class QCheckBox;

namespace opscope {

class HeatmapCanvas;
struct Heatmap;

/// A tensor as a grid of channels, or as images in colour.
class HeatmapPage : public TensorPage {
    Q_OBJECT

public:
    HeatmapPage();

    Preparation preparation() override;
    void clear() override;

private:
    void showHeatmap(const std::shared_ptr<const Heatmap>& heatmap, bool channelsLast);

    HeatmapCanvas* m_canvas;
    QCheckBox* m_channelsLast;
    QCheckBox* m_rgb;
    QCheckBox* m_byTile;
    /// The shape on show, and that for which the user has said where the channels are.
    Shape m_shape;
    std::optional<Shape> m_decidedShape;
    /// Absent until the user has said.
    std::optional<bool> m_wantsRgb;
};

} // namespace opscope
