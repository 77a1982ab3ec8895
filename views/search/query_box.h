#pragma once

#include <QLineEdit>

namespace opscope {

/// A box for the text of a Query. Its tooltip gives the syntax, and Escape empties it.
class QueryBox : public QLineEdit {
    Q_OBJECT

public:
    /// `icon` is one of resources/icons.
    QueryBox(const QString& name, const QString& icon, const QString& placeholder);

    /// An example of each kind of term, as rich text.
    static QString syntax();

protected:
    /// Leaves the window its shortcuts, some of which a line of text would take for editing.
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace opscope
