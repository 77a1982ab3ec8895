#pragma once

#include <QObject>

#include <optional>

class QDBusVariant;
class QMenu;

namespace opscope {

/// Gives the application its style, and the light or the dark theme: the one that the user chose, or else the one that
/// the desktop portal prefers, or else the one that the platform's palette is closer to. All three may change live.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Choice : uint8_t { System, Light, Dark };

    /// The first call applies the theme, and needs a QApplication.
    static Appearance& instance();

    /// It is kept in the settings.
    static Choice choice();
    void choose(Choice choice);
    /// A menu of the three choices.
    QMenu* makeMenu(QWidget* parent);

signals:
    void themeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    /// The SettingChanged signal of org.freedesktop.portal.Settings.
    void takePortalSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    Appearance();
    void watchPortal();
    void apply();

    /// Empty if there is no portal, or it has no preference.
    std::optional<bool> m_portalPrefersDark;
};

} // namespace opscope
