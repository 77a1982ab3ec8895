#include "views/values/element_grid.h"

#include "core/base/spreadsheet.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr int padding = 6;
/// Only a string can be longer; its tooltip has the rest.
constexpr int widestCell = 420;

} // namespace

ElementGrid::ElementGrid()
{
    setObjectName("tensor-table");
    setAccessibleName(tr("Elements"));
    setFrameShape(QFrame::NoFrame);
    // The style would draw a box between the scroll bars.
    auto* corner = new QWidget;
    corner->setAutoFillBackground(true);
    corner->setBackgroundRole(QPalette::Base);
    setCornerWidget(corner);
}

void ElementGrid::setTensor(ShownTensor shown)
{
    const bool keepsPlace = shown.tensor && m_shown.tensor && shown.tensor.shape() == m_shown.tensor.shape();
    m_shown = std::move(shown);
    m_axes = m_shown.slice.keptAxes();
    const Tensor& tensor = m_shown.tensor;
    m_runsDown = tensor.rank() <= 1 || tensor.size() == tensor.dim(-1);
    m_size.column = tensor.size() == 0 ? 0 : m_runsDown ? 1 : tensor.dim(-1);
    m_size.row = tensor.size() == 0 ? 0 : tensor.size() / m_size.column;

    m_cellSize = {fontMetrics().horizontalAdvance('0') * 3, fontMetrics().height() + 4};
    m_titleWidth = 0;
    if (tensor.size() > 0) {
        const auto widthOf = [this](const QString& text) {
            return fontMetrics().horizontalAdvance(text) + 2 * padding;
        };
        m_titleWidth = std::max(widthOf(rowTitle(0)), widthOf(rowTitle(m_size.row - 1)));
        m_cellSize.setWidth(
            std::max({m_cellSize.width(), widthOf(columnTitle(0)), widthOf(columnTitle(m_size.column - 1))}));
    }
    constexpr int64_t measured = 200;
    for (int64_t i = 0; i < std::min(tensor.size(), measured); ++i)
        widenFor(i);
    updateScrollBars();
    if (!keepsPlace) {
        m_anchor.reset();
        m_current = {};
        verticalScrollBar()->setValue(0);
        horizontalScrollBar()->setValue(0);
    }
    viewport()->update();
}

void ElementGrid::widenFor(int64_t index)
{
    const int width = fontMetrics().horizontalAdvance(m_shown.valueText(index)) + 2 * padding;
    m_cellSize.setWidth(std::max(m_cellSize.width(), std::min(width, widestCell)));
}

QString ElementGrid::rowTitle(int64_t row) const
{
    const Ints position = m_shown.slice.positionOf(indexOf({row, 0}));
    QStringList parts;
    for (size_t i = 0; i + (m_runsDown ? 0 : 1) < m_axes.size(); ++i)
        parts << m_shown.labelAt(m_axes[i], position[m_axes[i]]);
    return parts.join(", ");
}

QString ElementGrid::columnTitle(int64_t column) const
{
    return m_runsDown ? tr("value") : m_shown.labelAt(m_axes.back(), m_shown.slice.positionOf(column)[m_axes.back()]);
}

ElementGrid::Cell ElementGrid::firstShown() const
{
    return {verticalScrollBar()->value() * m_scrollUnit.row, horizontalScrollBar()->value() * m_scrollUnit.column};
}

ElementGrid::Cell ElementGrid::pageSize() const
{
    return {std::max(1, viewport()->height() / m_cellSize.height() - 1),
            std::max(1, (viewport()->width() - m_titleWidth) / m_cellSize.width())};
}

QRect ElementGrid::rectOf(Cell cell) const
{
    const Cell first = firstShown();
    // A cell that is far out of sight need only be so.
    const auto near = [](int64_t distance) { return static_cast<int>(std::clamp<int64_t>(distance, -1000, 1000)); };
    return {QPoint(m_titleWidth + near(cell.column - first.column) * m_cellSize.width(),
                   near(cell.row - first.row + 1) * m_cellSize.height()),
            m_cellSize};
}

QRect ElementGrid::rectOf(int64_t index) const
{
    return rectOf({index / m_size.column, index % m_size.column});
}

ElementGrid::Cell ElementGrid::cellAt(QPoint point) const
{
    const Cell first = firstShown();
    return {first.row + point.y() / m_cellSize.height() - 1,
            first.column + (point.x() < m_titleWidth ? -1 : (point.x() - m_titleWidth) / m_cellSize.width())};
}

void ElementGrid::updateScrollBars()
{
    const auto fit = [](QScrollBar* bar, int64_t count, int64_t page) {
        const int64_t unit = (count >> 30) + 1;
        bar->setRange(0, static_cast<int>((std::max<int64_t>(count - page, 0) + unit - 1) / unit));
        bar->setPageStep(static_cast<int>(std::max<int64_t>(page / unit, 1)));
        return unit;
    };
    m_scrollUnit = {fit(verticalScrollBar(), m_size.row, pageSize().row),
                    fit(horizontalScrollBar(), m_size.column, pageSize().column)};
}

void ElementGrid::goTo(int64_t index)
{
    if (index < 0 || index >= m_shown.tensor.size())
        return;
    widenFor(index);
    updateScrollBars();
    moveTo({index / m_size.column, index % m_size.column}, false);
}

void ElementGrid::moveTo(Cell cell, bool extendsSelection)
{
    if (m_size.row == 0)
        return;
    m_current = {std::clamp<int64_t>(cell.row, 0, m_size.row - 1),
                 std::clamp<int64_t>(cell.column, 0, m_size.column - 1)};
    if (!extendsSelection || !m_anchor)
        m_anchor = m_current;
    const auto reach = [](QScrollBar* bar, int64_t place, int64_t page, int64_t unit) {
        const int64_t first = bar->value() * unit;
        if (place < first || place >= first + page) {
            const bool isFar = std::abs(place - first) > 2 * page;
            const int64_t wanted = isFar ? place - page / 2 : place < first ? place : place - page + unit;
            bar->setValue(static_cast<int>(wanted / unit));
        }
    };
    reach(verticalScrollBar(), m_current.row, pageSize().row, m_scrollUnit.row);
    reach(horizontalScrollBar(), m_current.column, pageSize().column, m_scrollUnit.column);
    viewport()->update();
}

std::pair<ElementGrid::Cell, ElementGrid::Cell> ElementGrid::copiedRange() const
{
    if (!m_anchor)
        return {{}, {m_size.row - 1, m_size.column - 1}};
    return {{std::min(m_anchor->row, m_current.row), std::min(m_anchor->column, m_current.column)},
            {std::max(m_anchor->row, m_current.row), std::max(m_anchor->column, m_current.column)}};
}

int64_t ElementGrid::copiedCount() const
{
    const auto [first, last] = copiedRange();
    return (last.row - first.row + 1) * (last.column - first.column + 1);
}

QString ElementGrid::copiedText() const
{
    const auto [first, last] = copiedRange();
    std::string text;
    for (int64_t row = first.row; row <= last.row; ++row) {
        for (int64_t column = first.column; column <= last.column; ++column) {
            const std::string cell = m_shown.tensor.textAt(indexOf({row, column}));
            text += holdsStrings(m_shown.tensor.dtype()) ? spreadsheetCell(cell) : cell;
            text += column == last.column ? '\n' : '\t';
        }
    }
    return QString::fromStdString(text).chopped(text.empty() ? 0 : 1);
}

void ElementGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (m_size.row == 0) {
        painter.setPen(Theme::current().faintText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, m_shown.tensor ? tr("No elements") : QString());
        return;
    }
    const Cell first = firstShown();
    const Cell end{std::min(m_size.row, first.row + pageSize().row + 1),
                   std::min(m_size.column, first.column + pageSize().column + 1)};
    const auto forEachCell = [&](const std::function<void(Cell)>& visit) {
        for (int64_t row = first.row; row < end.row; ++row) {
            for (int64_t column = first.column; column < end.column; ++column)
                visit({row, column});
        }
    };
    // No number is ever shown cut short.
    const int width = m_cellSize.width();
    forEachCell([this](Cell cell) { widenFor(indexOf(cell)); });
    if (width != m_cellSize.width())
        QMetaObject::invokeMethod(this, &ElementGrid::updateScrollBars, Qt::QueuedConnection);
    forEachCell([&](Cell cell) { paintCell(painter, cell); });
    paintTitles(painter, first, end);
}

void ElementGrid::paintCell(QPainter& painter, Cell cell) const
{
    const Theme& theme = Theme::current();
    const Tensor& tensor = m_shown.tensor;
    const QRect rect = rectOf(cell);
    const auto [first, last] = copiedRange();
    const bool isSelected = m_anchor && first.row <= cell.row && cell.row <= last.row && first.column <= cell.column &&
                            cell.column <= last.column;
    const QString text = m_shown.valueText(indexOf(cell));
    const bool isText = holdsStrings(tensor.dtype());
    const bool isNonFinite = !isText && (text.contains("nan") || text.contains("inf"));

    if (isSelected || isNonFinite)
        painter.fillRect(rect,
                         blend(theme.card, isNonFinite ? theme.problem : theme.selection, isSelected ? 0.22 : 0.1));
    const bool endsMatrix = tensor.rank() > 2 && tensor.dim(-2) > 1 && (cell.row + 1) % tensor.dim(-2) == 0;
    painter.setPen(blend(theme.card, theme.border, 0.35));
    painter.drawLine(rect.topRight(), rect.bottomRight());
    painter.setPen(blend(theme.card, theme.border, endsMatrix ? 1 : 0.35));
    painter.drawLine(rect.bottomLeft(), rect.bottomRight());
    if (m_anchor && indexOf(cell) == indexOf(m_current)) {
        painter.setPen(theme.selection);
        painter.drawRect(rect.adjusted(0, 0, -1, -1));
    }
    const QRect room = rect.adjusted(padding, 0, -padding, 0);
    painter.setPen(isNonFinite ? theme.problem : !isText && text == "0" ? theme.faintText : theme.text);
    painter.drawText(room, Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight),
                     isText ? fontMetrics().elidedText(text, Qt::ElideRight, room.width() + 1) : text);
}

void ElementGrid::paintTitles(QPainter& painter, Cell first, Cell end) const
{
    const Theme& theme = Theme::current();
    const auto paintTitle = [&](const QRect& rect, const QString& text, bool isCurrent) {
        painter.setPen(isCurrent && m_anchor ? theme.selection : theme.faintText);
        painter.drawText(rect.adjusted(0, 0, -padding, 0), Qt::AlignVCenter | Qt::AlignRight, text);
    };
    painter.fillRect(0, 0, viewport()->width(), m_cellSize.height(), theme.canvas);
    painter.fillRect(0, 0, m_titleWidth, rectOf({end.row, 0}).top(), theme.canvas);
    for (int64_t column = first.column; column < end.column; ++column)
        paintTitle({QPoint(rectOf({0, column}).left(), 0), m_cellSize}, columnTitle(column),
                   column == m_current.column);
    for (int64_t row = first.row; row < end.row; ++row)
        paintTitle({0, rectOf({row, 0}).top(), m_titleWidth, m_cellSize.height()}, rowTitle(row), row == m_current.row);
}

void ElementGrid::resizeEvent(QResizeEvent*)
{
    updateScrollBars();
}

void ElementGrid::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        moveTo(cellAt(event->pos()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void ElementGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveTo(cellAt(event->pos()), true);
}

void ElementGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::SelectAll) && m_size.row > 0) {
        m_anchor = {m_size.row - 1, m_size.column - 1};
        return moveTo({}, true);
    }
    const bool isToEnd = event->modifiers().testFlag(Qt::ControlModifier);
    Cell cell = m_current;
    switch (event->key()) {
    case Qt::Key_Up: --cell.row; break;
    case Qt::Key_Down: ++cell.row; break;
    case Qt::Key_Left: --cell.column; break;
    case Qt::Key_Right: ++cell.column; break;
    case Qt::Key_PageUp: cell.row -= pageSize().row; break;
    case Qt::Key_PageDown: cell.row += pageSize().row; break;
    case Qt::Key_Home: cell = {isToEnd ? 0 : cell.row, 0}; break;
    case Qt::Key_End: cell = {isToEnd ? m_size.row : cell.row, m_size.column}; break;
    default: return QAbstractScrollArea::keyPressEvent(event);
    }
    moveTo(cell, event->modifiers().testFlag(Qt::ShiftModifier));
}

bool ElementGrid::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Cell cell = cellAt(help->pos());
    const Cell first = firstShown();
    const bool isCell =
        cell.row >= first.row && cell.row < m_size.row && cell.column >= first.column && cell.column < m_size.column;
    QToolTip::showText(help->globalPos(), isCell ? toolTipText(m_shown.elementText(indexOf(cell))) : QString(), this);
    return true;
}

} // namespace opscope
