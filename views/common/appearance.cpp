#include "views/common/appearance.h"

#include "views/common/flat_style.h"
#include "views/common/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QMenu>
#include <QSettings>
#include <QToolTip>
#include <QWidget>

namespace opscope {
namespace {

constexpr const char* choiceKey = "window/theme";
const QStringList choiceNames{"system", "light", "dark"};

constexpr const char* portalService = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalInterface = "org.freedesktop.portal.Settings";
constexpr const char* schemeGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";

} // namespace

Appearance& Appearance::instance()
{
    static auto* appearance = new Appearance;
    return *appearance;
}

Appearance::Appearance() : QObject(qApp)
{
    QApplication::setStyle(new FlatStyle);
    apply();
    watchPortal();
    qApp->installEventFilter(this);
}

Appearance::Choice Appearance::choice()
{
    return static_cast<Choice>(std::max<qsizetype>(choiceNames.indexOf(QSettings().value(choiceKey).toString()), 0));
}

void Appearance::choose(Choice choice)
{
    QSettings().setValue(choiceKey, choiceNames[static_cast<int>(choice)]);
    apply();
}

QMenu* Appearance::makeMenu(QWidget* parent)
{
    auto* menu = new QMenu(tr("&Theme"), parent);
    menu->setIcon(themedIcon("theme"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](Choice offered, const QString& text) {
        QAction* action = menu->addAction(text, this, [this, offered] { choose(offered); });
        action->setObjectName("theme-" + choiceNames[static_cast<int>(offered)]);
        action->setCheckable(true);
        action->setChecked(offered == choice());
        group->addAction(action);
    };
    add(Choice::System, tr("As the &System"));
    add(Choice::Light, tr("&Light"));
    add(Choice::Dark, tr("&Dark"));
    return menu;
}

bool Appearance::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ThemeChange && watched->isWindowType())
        QMetaObject::invokeMethod(this, &Appearance::apply, Qt::QueuedConnection);
    return false;
}

void Appearance::watchPortal()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(takePortalSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
    read << schemeGroup << schemeKey;
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        // Read, unlike the signal, wraps its variant in another.
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            takePortalSetting(schemeGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
        call->deleteLater();
    });
}

void Appearance::takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group != schemeGroup || key != schemeKey)
        return;
    constexpr uint prefersDark = 1;
    constexpr uint prefersLight = 2;
    const uint scheme = value.variant().toUInt();
    m_portalPrefersDark.reset();
    if (scheme == prefersDark || scheme == prefersLight)
        m_portalPrefersDark = scheme == prefersDark;
    apply();
}

void Appearance::apply()
{
    const bool wasDark = Theme::current().isDark;
    // The platform's palette shows only while the application has none of its own.
    QApplication::setPalette(QPalette());
    const bool isDark =
        choice() == Choice::System ? m_portalPrefersDark.value_or(Theme::current().isDark) : choice() == Choice::Dark;
    const QPalette colors = (isDark ? Theme::dark() : Theme::light()).palette();
    QApplication::setPalette(colors);
    QToolTip::setPalette(colors);
    if (isDark == wasDark)
        return;
    // A widget with a style sheet keeps the palette that it had when the sheet was set.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QString sheet = widget->styleSheet(); !sheet.isEmpty()) {
            widget->setStyleSheet({});
            widget->setStyleSheet(sheet);
        }
    }
    emit themeChanged();
}

} // namespace opscope
