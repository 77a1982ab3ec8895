#include "app/window/run_window.h"

#include "app/window/main_window.h"
#include "app/window/model_location.h"
#include "app/window/shell/language.h"
#include "app/window/shell/shell.h"
#include "core/base/error.h"
#include "importers/mappings/mapping_file.h"
#include "views/common/appearance.h"

#include <QApplication>

#include <clocale>

namespace opscope {

int runWindow(int argc, char** argv, const std::vector<std::string>& paths, const std::string& mappingsPath,
              const OpenOptions& options)
{
    // Without this, Qt would abort.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Error(tr("there is no display to open the window on; --help lists the commands that need none"));

    const QApplication application(argc, argv);
    // Qt adopts the user's locale, but the libraries that read numbers from models expect decimal points.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("opscope");
    QApplication::setApplicationName("opscope");
    QApplication::setApplicationVersion(OPSCOPE_VERSION);
    QApplication::setDesktopFileName("org.opscope.opscope");
    useLanguage(chosenLanguage());

    const Registry registry = mappingsPath.empty() ? Registry() : readMappings(mappingsPath);

    Appearance::instance();
    Shell shell(registry);
    shell.show();
    for (const std::string& path : paths)
        shell.current().open(reachablePath(path), options);
    shell.offerRecovery();
    return QApplication::exec();
}

} // namespace opscope
