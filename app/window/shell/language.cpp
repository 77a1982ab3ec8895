#include "app/window/shell/language.h"

#include "core/base/text.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace opscope {
namespace {

constexpr const char* settingsKey = "language";

/// One English text has one translation, whichever class says it, since the core's tr() has no class.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char*, const char* source, const char*, int) const override
    {
        return QTranslator::translate("", source);
    }
};

struct LanguageTexts {
    Q_DECLARE_TR_FUNCTIONS(LanguageTexts)
};

} // namespace

QLocale chosenLanguage()
{
    const QString name = QSettings().value(settingsKey).toString();
    return name.isEmpty() ? QLocale::system() : QLocale(name);
}

void useLanguage(const QLocale& language)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    auto* own = new Catalogue(application);
    auto* qt = new QTranslator(application);
    if (own->load(language, "opscope", "_", ":/translations") && !own->isEmpty()) {
        QCoreApplication::installTranslator(own);
        // The last is asked first, and knows Qt's own words by their class.
        if (qt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(qt);
    }
    setTranslator([](const char* source) { return QCoreApplication::translate("", source).toStdString(); });
}

QMenu* makeLanguageMenu(QWidget* parent)
{
    auto* menu = new QMenu(LanguageTexts::tr("&Language"), parent);
    auto* choices = new QActionGroup(menu);
    const std::vector<std::pair<QString, QString>> languages{
        {"", LanguageTexts::tr("As the System")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
    for (const auto& [code, name] : languages) {
        QAction* action = choices->addAction(menu->addAction(name));
        action->setCheckable(true);
        action->setData(code);
    }
    QObject::connect(menu, &QMenu::aboutToShow, choices, [choices] {
        for (QAction* action : choices->actions())
            action->setChecked(action->data().toString() == QSettings().value(settingsKey).toString());
    });
    QObject::connect(choices, &QActionGroup::triggered, parent, [parent](QAction* action) {
        QSettings().setValue(settingsKey, action->data());
        QMessageBox::information(parent, "opscope",
                                 LanguageTexts::tr("The language changes when you next start opscope."));
    });
    return menu;
}

} // namespace opscope
