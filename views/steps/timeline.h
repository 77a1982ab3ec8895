#pragma once

#include <QAbstractSlider>

#include <optional>
#include <vector>

namespace opscope {

struct Conversion;
struct Verification;

/// A slider over the positions of a conversion, in one segment for each pass that has steps.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    Timeline();

    /// Either may be null.
    void setConversion(const Conversion* conversion, const Verification* verification);
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Segment {
        QString name;
        int from;
        int to;
        /// Where it lies, as parts of the whole width.
        double start;
        double end;
        std::optional<int> badStep;
    };

    double xAt(double part) const;
    double xOf(int position) const;
    const Segment& segmentAt(double x) const;

    std::vector<Segment> m_segments;
};

} // namespace opscope
