#pragma once

#include <QFrame>

class QPlainTextEdit;

namespace opscope {

/// Shows a message above the page until it is closed, without blocking the window. Its text can be copied.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    enum class Kind : uint8_t { Error, Caution };

    explicit MessageBar(Kind kind = Kind::Error);

    void showMessage(const QString& message);

private:
    QPlainTextEdit* m_text;
};

} // namespace opscope
