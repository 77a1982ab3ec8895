#include "views/findings/finding_delegate.h"

#include "views/common/theme.h"
#include "views/findings/findings_model.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTreeView>

namespace opscope {
namespace {

constexpr int margin = 4;

} // namespace

FindingDelegate::FindingDelegate(QTreeView* view) : QStyledItemDelegate(view), m_view(view)
{
    view->viewport()->installEventFilter(this);
}

FindingDelegate::Parts FindingDelegate::layOut(const QModelIndex& index, QPoint corner) const
{
    const QFontMetrics metrics = m_view->fontMetrics();
    const int width = std::max(m_view->viewport()->width() - 2 * m_view->indentation() - 2 * margin, 40);
    Parts parts;
    parts.name = QRect(corner + QPoint(margin, margin), QSize(width, metrics.height()));
    const QString detail = index.data(FindingsModel::DetailRole).toString();
    parts.detail = QRect(parts.name.bottomLeft() + QPoint(0, 2),
                         QSize(width, metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, detail).height()));
    if (const QString action = index.data(FindingsModel::ActionRole).toString(); !action.isEmpty()) {
        parts.button = QRect(parts.detail.bottomLeft() + QPoint(0, margin + 1),
                             QSize(std::min(metrics.horizontalAdvance(action) + 20, width), metrics.height() + 8));
    }
    parts.height = (parts.detail | parts.button).bottom() + margin + 2 - corner.y();
    return parts;
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (!index.parent().isValid())
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 2 * margin);
    return {1, layOut(index, {}).height};
}

QRect FindingDelegate::buttonRect(const QModelIndex& index) const
{
    return index.parent().isValid() ? layOut(index, m_view->visualRect(index).topLeft()).button : QRect();
}

void FindingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (!index.parent().isValid()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    const Theme& theme = Theme::current();
    const Parts parts = layOut(index, option.rect.topLeft());
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_view);
    painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
    painter->drawText(parts.name, 0,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, parts.name.width()));
    if (!isSelected)
        painter->setPen(theme.faintText);
    painter->drawText(parts.detail, Qt::TextWordWrap, index.data(FindingsModel::DetailRole).toString());
    if (parts.button.isValid()) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme.selection);
        painter->setBrush(theme.card);
        painter->drawRoundedRect(QRectF(parts.button).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QString action = index.data(FindingsModel::ActionRole).toString();
        painter->drawText(parts.button, Qt::AlignCenter,
                          option.fontMetrics.elidedText(action, Qt::ElideRight, parts.button.width() - 8));
    }
    painter->restore();
}

bool FindingDelegate::editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem&,
                                  const QModelIndex& index)
{
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (mouse->button() != Qt::LeftButton || !buttonRect(index).contains(mouse->pos()))
        return false;
    emit actionClicked(index);
    return true;
}

bool FindingDelegate::eventFilter(QObject*, QEvent* event)
{
    // Messages wrap anew at each width.
    if (event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().width() != resize->oldSize().width())
            QMetaObject::invokeMethod(m_view, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    }
    return false;
}

} // namespace opscope
