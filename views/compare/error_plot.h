#pragma once

#include <QWidget>

#include <memory>
#include <optional>

namespace opscope {

struct ComparisonReport;

/// Each pair's own error as a stem, and the total error as a line, along the order of execution on a logarithmic scale.
class ErrorPlot : public QWidget {
    Q_OBJECT

public:
    ErrorPlot();

    /// It may be null.
    void setReport(std::shared_ptr<const ComparisonReport> report);
    void setCurrent(std::optional<size_t> pair);
    /// Where a pair's own error is drawn.
    QPointF pointOf(size_t pair) const;

    QSize sizeHint() const override { return {600, 170}; }

signals:
    void pairChosen(size_t pair);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    size_t count() const;
    QRectF area() const;
    double xOf(size_t pair) const;
    double yOf(double error) const;
    /// The nearest pair or, where many are as near, the worst of them.
    size_t pairAt(double x) const;

    void paintScale(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintErrors(QPainter& painter) const;

    std::shared_ptr<const ComparisonReport> m_report;
    std::optional<size_t> m_current;
    /// The powers of ten at the ends of the scale. Zero lies below it, and what no number says above.
    int m_lowest = 0;
    int m_highest = 0;
};

} // namespace opscope
