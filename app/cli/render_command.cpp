#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/base/platform.h"
#include "views/graph/paint/picture.h"

#include <QGuiApplication>

#include <clocale>

namespace opscope::cli {

Status renderCommand(const Options& options)
{
    checkOutputPath(options, options.output);
    const ModelSession session = openSession(options);

    // Fonts need an application, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt looks for its settings beside this.
    std::string program = platform::startedAs();
    char* argument = program.data();
    int count = 1;
    const QGuiApplication application(count, &argument);
    // Qt has adopted the user's locale, but numbers in models and pictures have decimal points.
    std::setlocale(LC_NUMERIC, "C");
    const PictureReport report = writePicture(*session.original, session.registry, options.output,
                                              {options.expandAll, options.leftToRight, options.keepPlumbing});
    if (options.json)
        printPictureJson(report);
    return Status::Done;
}

} // namespace opscope::cli
