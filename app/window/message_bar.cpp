#include "app/window/message_bar.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace opscope {

MessageBar::MessageBar(Kind kind) : m_text(new QPlainTextEdit)
{
    const bool isError = kind == Kind::Error;
    const auto color = isError ? &Theme::problem : &Theme::side;
    tint(this, color);
    m_text->setObjectName(isError ? "error-text" : "caution-text");
    m_text->setAccessibleName(isError ? tr("Error") : tr("Note"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    // This kind of document measures its height in lines.
    connect(
        m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this](QSizeF size) {
            constexpr double mostLines = 9;
            m_text->setFixedHeight(qRound(std::min(size.height(), mostLines) * (fontMetrics().lineSpacing() + 1)) + 12);
        },
        Qt::QueuedConnection);
    auto* icon = new QLabel;
    followTheme(icon, [=](const Theme& theme) {
        icon->setPixmap(themedIcon(isError ? "invalid" : "about", theme.*color).pixmap(16));
    });
    icon->setContentsMargins(0, 4, 0, 0);
    auto* close = new QToolButton;
    close->setText(tr("Close"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 8, 4);
    row->addWidget(icon, 0, Qt::AlignTop);
    row->addWidget(m_text, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void MessageBar::showMessage(const QString& message)
{
    show();
    m_text->setPlainText(sentence(message));
}

} // namespace opscope
