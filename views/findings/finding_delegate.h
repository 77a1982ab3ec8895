#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace opscope {

/// Draws a finding as its node's name, its wrapped message and, if it can be mended, a button.
class FindingDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit FindingDelegate(QTreeView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// In the view's viewport; empty if the finding has no button.
    QRect buttonRect(const QModelIndex& index) const;

signals:
    void actionClicked(const QModelIndex& index);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Parts {
        QRect name;
        QRect detail;
        QRect button;
        int height;
    };

    Parts layOut(const QModelIndex& index, QPoint corner) const;

    QTreeView* m_view;
};

} // namespace opscope
