#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace opscope {

struct Chart {
    struct Axis {
        /// Errors is logarithmic, with a line for zero below it and one for infinity above. Items is for x alone: item
        /// n lies between n and n + 1, and can be pointed at.
        enum class Scale : uint8_t { Linear, Logarithmic, Errors, Items };

        Scale scale = Scale::Linear;
        double low = 0;
        double high = 1;
        QString unit{};
    };

    struct Series {
        /// Stems and faults stand on the x axis; a comb is ticks along it. Bars are between two points each.
        enum class Shape : uint8_t { Stems, Faults, Line, Curve, Bars, Comb };

        Shape shape;
        /// For the legend; it may be empty.
        QString name{};
        /// From left to right.
        std::vector<QPointF> points{};
    };

    /// A dashed line across an axis. It is left out if the axis does not reach it.
    struct Limit {
        Qt::Orientation axis;
        double at;
        QString name{};
    };

    QString title{};
    Axis x{};
    Axis y{};
    std::vector<Series> series{};
    std::vector<Limit> limits{};
    /// The tooltip of an item, as plain text.
    std::function<QString(size_t)> describe{};

    /// Makes the y axis one of errors, over whole powers of ten that hold every point and `shown`.
    void fitErrors(std::initializer_list<double> shown = {});
};

class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const QString& name);

    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }
    void setCurrent(std::optional<size_t> item);
    /// Where a point of the chart is drawn.
    QPointF map(QPointF point) const;

    QSize sizeHint() const override { return {600, 170}; }

signals:
    void itemChosen(size_t item);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Of items.
    size_t count() const;
    QRectF area() const;
    /// The nearest item or, where many are as near, the worst of them.
    size_t itemAt(double x) const;

    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintSeries(QPainter& painter, const Chart::Series& series) const;
    void paintLimits(QPainter& painter) const;

    Chart m_chart;
    std::optional<size_t> m_current;
};

} // namespace opscope
