#include "app/cli/model_options.h"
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
    std::string program = "opscope";
    char* argument = program.data();
    int count = 1;
    const QGuiApplication application(count, &argument);
    // Qt has adopted the user's locale, but numbers in models and pictures have decimal points.
    std::setlocale(LC_NUMERIC, "C");
    writePicture(*session.original, session.registry, options.output, options.expandAll);
    return Status::Done;
}

} // namespace opscope::cli
