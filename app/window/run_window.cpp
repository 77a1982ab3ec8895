#include "app/window/run_window.h"

#include "app/window/main_window.h"
#include "importers/mappings/mapping_file.h"
#include "views/common/appearance.h"
#include "views/steps/conversion_control.h"

#include <QApplication>

#include <clocale>

namespace opscope {

int runWindow(int argc, char** argv, const std::string& modelPath, const std::string& mappingsPath, const OpenOptions& options)
{
    // Without this, Qt would abort.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Error(tr("there is no display to open the window on; --help lists the commands that need none"));
    Registry registry;
    for (Mapping& mapping : mappingsPath.empty() ? std::vector<Mapping>() : readMappings(mappingsPath))
        registry.addMapping(std::move(mapping));

    const QApplication application(argc, argv);
    // Qt adopts the user's locale, but the libraries that read numbers from models expect decimal points.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("opscope");
    QApplication::setApplicationName("opscope");
    QApplication::setApplicationVersion(OPSCOPE_VERSION);
    setTranslator([](const char* source) { return QCoreApplication::translate("", source).toStdString(); });

    Appearance::instance();
    MainWindow window;
    window.document().conversion().setRegistry(registry);
    window.show();
    if (!modelPath.empty())
        window.document().openPart(QString::fromStdString(modelPath), options);
    return QApplication::exec();
}

} // namespace opscope
