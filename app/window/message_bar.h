#pragma once

#include <QFrame>

class QPlainTextEdit;

namespace opscope {

/// Shows an error above the page until it is closed, without blocking the window. Its text can be copied.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void showError(const QString& message);

private:
    QPlainTextEdit* m_text;
};

} // namespace opscope
