#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace opscope {

/// The commands of a menu bar as a list that typing narrows. Enter gives the chosen one.
class CommandList : public QDialog {
    Q_OBJECT

public:
    enum class Kind : uint8_t {
        /// All that can be given now.
        Palette,
        /// All that have a key, and what the mouse and the keys do in the graph.
        Shortcuts,
    };

    CommandList(Kind kind, QMenuBar& menus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMenu(QMenu& menu, const QString& place, bool isEnabled);
    QTreeWidgetItem* addRow(const QString& text, const QString& place, const QString& keys);
    void addGestures();
    void narrow();
    void give(QTreeWidgetItem* row);

    Kind m_kind;
    QLineEdit* m_words;
    QTreeWidget* m_rows;
    QLabel* m_nothing;
};

} // namespace opscope
