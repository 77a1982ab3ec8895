#include "views/values/heatmap_page.h"

#include "views/common/widgets.h"
#include "views/values/heatmap_canvas.h"

#include <QBoxLayout>
#include <QCheckBox>

#include <algorithm>
#include <cmath>
#include <span>

namespace opscope {
namespace {

/// A multiple of three, so that no image loses a colour.
constexpr int64_t mostTiles = 2049;
constexpr int64_t mostPixels = 1 << 22;

bool hasColours(const TensorPicture& picture)
{
    return picture.channels == 3 && picture.width > 1 && picture.height > 1;
}

QRgb mixColours(const Heatmap& heatmap, const double* red, int64_t planeSize)
{
    constexpr double brightest = 255;
    const ColorScale& scale = heatmap.scale;
    const double black = scale.fractionOf(heatmap.statistics.minimum.value_or(0));
    const double white = scale.fractionOf(heatmap.statistics.maximum.value_or(0));
    QRgb color = 0xff;
    for (const double number : {red[0], red[planeSize], red[2 * planeSize]}) {
        if (!std::isfinite(number))
            return scale.colorOf(number);
        const double level = white > black ? (scale.fractionOf(number) - black) / (white - black) : 0;
        color = color << 8U | static_cast<QRgb>(std::lround(level * brightest));
    }
    return color;
}

/// Moves the finite numbers so that they go from 0 to 1.
void stretch(std::span<double> numbers)
{
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const double number : numbers) {
        if (std::isfinite(number)) {
            lowest = std::min(lowest, number / 2);
            highest = std::max(highest, number / 2);
        }
    }
    for (double& number : numbers) {
        if (std::isfinite(number))
            number = highest > lowest ? (number / 2 - lowest) / (highest - lowest) : 0;
    }
}

Heatmap makeHeatmap(const ShownTensor& shown, const Statistics& statistics, bool channelsLast,
                    std::optional<bool> wantsRgb, bool wantsByTile)
{
    Heatmap heatmap{shown, statistics, pictureOf(shown.tensor, channelsLast, mostTiles, mostPixels),
                    ColorScale(statistics)};
    TensorPicture& picture = heatmap.picture;
    heatmap.columnAxis = shown.tensor.rank() - (channelsLast && shown.tensor.rank() >= 3 ? 2 : 1);
    heatmap.rowAxis = heatmap.columnAxis - 1;
    // Three long strips are more likely the heads of an attention than a picture.
    heatmap.isRgb = wantsRgb.value_or(picture.aspect <= 4 && picture.aspect >= 0.25) && hasColours(picture);
    heatmap.isScaledByTile = wantsByTile && !heatmap.isRgb && picture.tileCount > 1;
    if (heatmap.isScaledByTile)
        heatmap.scale = ColorScale({.minimum = 0, .maximum = 1});
    const int64_t planeSize = picture.width * picture.height;
    for (int64_t tile = 0; tile < picture.shownTiles(); tile += heatmap.isRgb ? 3 : 1) {
        if (heatmap.isScaledByTile)
            stretch(std::span(picture.values).subspan(tile * planeSize, planeSize));
        QImage& image = heatmap.images.emplace_back(picture.width, picture.height, QImage::Format_RGB32);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        for (int64_t i = 0; i < planeSize; ++i) {
            const double& number = picture.values[tile * planeSize + i];
            pixels[i] = heatmap.isRgb ? mixColours(heatmap, &number, planeSize) : heatmap.scale.colorOf(number);
        }
    }
    return heatmap;
}

} // namespace

HeatmapPage::HeatmapPage()
    : m_canvas(new HeatmapCanvas), m_channelsLast(new QCheckBox(tr("Channels last"))), m_rgb(new QCheckBox(tr("RGB"))),
      m_byTile(new QCheckBox(tr("Scale each")))
{
    m_channelsLast->setObjectName("tensor-channels-last");
    m_channelsLast->setToolTip(tr("Take the last axis as the channels, as TensorFlow does"));
    m_rgb->setObjectName("tensor-rgb");
    m_rgb->setToolTip(tr("Show three channels as one image in colour"));
    m_byTile->setObjectName("tensor-scale-each");
    m_byTile->setToolTip(tr("Give each channel the whole range of colours"));
    auto* options = new QHBoxLayout;
    options->setContentsMargins(8, 0, 8, 0);
    options->setSpacing(12);
    options->addWidget(m_channelsLast);
    options->addWidget(m_rgb);
    options->addWidget(m_byTile);
    options->addStretch();
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(options);
    column->addWidget(m_canvas, 1);

    connect(m_channelsLast, &QCheckBox::clicked, this, [this] {
        m_decidedShape = m_shape;
        emit refreshWanted();
    });
    connect(m_rgb, &QCheckBox::clicked, this, [this](bool isChecked) { m_wantsRgb = isChecked; });
    for (const QCheckBox* box : {m_rgb, m_byTile})
        connect(box, &QCheckBox::clicked, this, &TensorPage::refreshWanted);
    connect(m_canvas, &HeatmapCanvas::elementChosen, this, &TensorPage::elementChosen);
}

TensorPage::Preparation HeatmapPage::preparation()
{
    return [this, decidedShape = m_decidedShape, decision = m_channelsLast->isChecked(), wantsRgb = m_wantsRgb,
            wantsByTile = m_byTile->isChecked()](const ShownTensor& shown, const Statistics& statistics) {
        const Shape& shape = shown.tensor.shape();
        const bool channelsLast = decidedShape == shape ? decision : looksChannelsLast(shape);
        return [this, channelsLast,
                heatmap = std::make_shared<const Heatmap>(makeHeatmap(
                    shown, statistics, channelsLast, wantsRgb, wantsByTile))] { showHeatmap(heatmap, channelsLast); };
    };
}

void HeatmapPage::showHeatmap(const std::shared_ptr<const Heatmap>& heatmap, bool channelsLast)
{
    m_shape = heatmap->shown.tensor.shape();
    if (m_decidedShape != m_shape)
        m_decidedShape.reset();
    m_channelsLast->setChecked(channelsLast);
    m_channelsLast->setVisible(m_shape.size() >= 3);
    m_rgb->setChecked(heatmap->isRgb);
    m_rgb->setVisible(hasColours(heatmap->picture));
    m_byTile->setVisible(heatmap->picture.tileCount > 1 && !heatmap->isRgb);
    m_canvas->setHeatmap(heatmap);
}

void HeatmapPage::clear()
{
    m_canvas->setHeatmap(nullptr);
}

} // namespace opscope
