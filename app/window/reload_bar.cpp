#include "app/window/reload_bar.h"

#include "app/window/document.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace opscope {

ReloadBar::ReloadBar(Document& document)
    : m_document(document), m_text(makeNote("reload-text")),
      m_reload(new QPushButton(themedIcon("restart"), tr("Reload")))
{
    setObjectName("reload-bar");
    tint(this, &Theme::selection);
    m_reload->setObjectName("reload-now");
    auto* ignore = new QPushButton(tr("Ignore"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 8, 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_reload);
    row->addWidget(ignore);
    hide();

    connect(m_reload, &QPushButton::clicked, this, &ReloadBar::reloadWanted);
    connect(ignore, &QPushButton::clicked, this, &QWidget::hide);
    connect(&document, &Session::modelChanged, this, [this] {
        m_known = m_document.stamp() ? m_document.stamp()->firstLook() : ModelStamp::Look();
        hide();
    });
    // A watcher would lose a file that is replaced by renaming, and hears nothing on a network drive.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ReloadBar::check);
    timer->start(1000);
}

void ReloadBar::check()
{
    const auto& stamp = m_document.stamp();
    if (!stamp || stamp->look() == m_known)
        return;
    m_known = stamp->look();
    m_text->setText(stamp->exists()
                        ? tr("The model has changed on disk. Reloading keeps your inputs, mappings and edits.")
                        : tr("The model's file was moved or deleted."));
    m_reload->setVisible(stamp->exists());
    setVisible(m_known != stamp->firstLook());
}

} // namespace opscope
