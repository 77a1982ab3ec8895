#include "app/window/run_window.h"

#include "app/window/main_window.h"
#include "app/window/model_location.h"
#include "app/window/shell/language.h"
#include "app/window/shell/shell.h"
#include "core/base/error.h"
#include "core/base/platform.h"
#include "importers/mappings/mapping_file.h"
#include "views/common/appearance.h"
#include "views/run/run_control.h"

#include <QApplication>

#include <clocale>

namespace opscope {
namespace {

void runOnceOpen(Document& document, const QString& inputsPath)
{
    RunControl* run = &document.run();
    const auto load = [run, inputsPath] {
        run->loadInputs(ValueId::None, inputsPath);
        QObject::connect(run, &RunControl::inputsSet, run, &RunControl::evaluate, Qt::SingleShotConnection);
    };
    QObject::connect(&document, &Document::fileOpened, run, load, Qt::SingleShotConnection);
}

} // namespace

int runWindow(int argc, char** argv, const std::vector<std::string>& paths, const std::string& mappingsPath,
              const OpenOptions& options, const std::string& inputsPath)
{
    if (!platform::hasDisplay())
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
    if (!inputsPath.empty())
        runOnceOpen(shell.current().document(), QString::fromStdString(inputsPath));
    shell.offerRecovery();
    return QApplication::exec();
}

} // namespace opscope
