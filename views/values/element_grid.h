#pragma once

#include "views/values/tensor_page.h"

#include <QAbstractScrollArea>

namespace opscope {

/// A tensor's exact elements: the last axis across, and all others down. A single row runs down. Unlike Qt's
/// table, it keeps nothing for a row or a column, so that its cost is that of the cells on screen.
class ElementGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    ElementGrid();

    void setTensor(ShownTensor shown);
    /// Selects an element, and scrolls to it.
    void goTo(int64_t index);
    /// Where an element is in the viewport.
    QRect rectOf(int64_t index) const;
    QString rowTitle(int64_t row) const;
    QString columnTitle(int64_t column) const;

    /// The selected cells or, if there are none, all.
    int64_t copiedCount() const;
    /// Those cells, with tabs between columns.
    QString copiedText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Cell {
        int64_t row = 0;
        int64_t column = 0;
    };

    int64_t indexOf(Cell cell) const { return cell.row * m_size.column + cell.column; }
    QRect rectOf(Cell cell) const;
    Cell cellAt(QPoint point) const;
    Cell firstShown() const;
    /// How many rows and columns fit whole.
    Cell pageSize() const;
    /// The corners of what is copied.
    std::pair<Cell, Cell> copiedRange() const;

    void moveTo(Cell cell, bool extendsSelection);
    void widenFor(int64_t index);
    void updateScrollBars();
    void paintCell(QPainter& painter, Cell cell) const;
    void paintTitles(QPainter& painter, Cell first, Cell end) const;

    ShownTensor m_shown;
    Ints m_axes;
    bool m_runsDown = true;
    Cell m_size;
    /// Rows and columns to one step of a scroll bar, whose range is an int.
    Cell m_scrollUnit{1, 1};
    QSize m_cellSize{1, 1};
    int m_titleWidth = 0;
    std::optional<Cell> m_anchor;
    Cell m_current;
};

} // namespace opscope
