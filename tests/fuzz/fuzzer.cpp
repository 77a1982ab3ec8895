// Does with a bundle of files all that a user would. An Error is a proper answer; a crash, a hang, a sanitizer's report
// and any other exception are faults.

#include "app/window/document.h"
#include "app/window/workspace/restoration.h"
#include "app/window/workspace/workspace_file.h"
#include "core/analysis/costs/costs.h"
#include "core/analysis/findings.h"
#include "core/rewrite/target.h"
#include "core/run/samples.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "tests/fuzz/bundle.h"
#include "views/graph/graph_page.h"
#include "views/run/run_control.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <sys/time.h>

#include <csignal>
#include <filesystem>

using namespace opscope;
namespace fs = std::filesystem;

namespace {

JobState job;

/// A model may loop for ever, but must stop when it is told to.
void cancelAfter(time_t cpuSeconds)
{
    job.cancelled = false;
    const itimerval timer{.it_interval = {}, .it_value = {cpuSeconds, 0}};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

/// False if `work` refused, or was cancelled for taking long.
bool attempt(const std::function<void()>& work)
{
    cancelAfter(1);
    const JobScope scope(&job);
    bool isDone = false;
    try {
        work();
        isDone = true;
    } catch (const Error&) {
    } catch (const Cancelled&) {
    } catch (const std::exception& error) {
        qFatal("internal error: %s", error.what());
    }
    cancelAfter(0);
    return isDone;
}

void tryModel(const std::string& path, const fs::path& folder)
{
    Model model;
    Registry registry;
    if (!attempt([&] { model = openModel(path); }))
        return;
    attempt([&] { registry = readMappings(folder / "mappings.json"); });
    attempt([&] { analyse(model, registry, inferFacts(model, registry)); });
    attempt([&] { costsOf(model, registry); });

    Feeds feeds;
    if (!attempt([&] { feeds = readFeeds(model, folder / "inputs"); }))
        attempt([&] { feeds = sampleInputs(model); });
    attempt([&] { run(model, registry, feeds, wholeModel(model)); });

    Conversion conversion;
    if (!attempt([&] { conversion = convert(model, registry, {.keepAsserts = model.nodeCount() % 2 == 0}); }))
        return;
    attempt([&] { run(conversion.result, registry, feeds, wholeModel(conversion.result)); });
    attempt([&] {
        writeOnnx(conversion.result, conversion.facts, exportOpset(conversion, registry), folder / "out.onnx",
                  largestOnnxFile, &model);
    });
}

void tryWorkspace(const fs::path& path)
{
    Workspace workspace;
    if (!attempt([&] { workspace = readWorkspace(path.c_str()); }))
        return;
    Document document;
    GraphPage page(document);
    QObject::connect(&document, &Session::failed, [](const QString& message) {
        if (message.startsWith("Internal error"))
            qFatal("%s", qPrintable(message));
    });
    const Restoration restoration(document, page, workspace, true);
    bool hasEnded = false;
    QObject::connect(&restoration, &Restoration::ended, [&](bool isOpen) {
        hasEnded = true;
        if (isOpen)
            document.run().evaluate();
    });
    std::ignore = QTest::qWaitFor([&] { return hasEnded && !document.isBusy(); }, 5000);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig";
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // It lives until the process ends, as libFuzzer never returns.
    new QApplication(*argc, *argv);
    std::signal(SIGVTALRM, [](int) { job.cancelled = true; });
    setTensorMemoryLimit(size_t{1} << 19U);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const QTemporaryDir scratch;
    const fs::path folder = scratch.filePath("files").toStdString();
    fuzz::unpack({reinterpret_cast<const char*>(data), size}, folder);

    if (fs::exists(folder / "model"))
        tryModel(folder / "model", folder);
    if (fs::exists(folder / "saved_model.pb") || fs::exists(folder / "saved_model.pbtxt"))
        tryModel(folder, folder);
    if (fs::exists(folder / "work.opscope"))
        tryWorkspace(folder / "work.opscope");
    if (fs::exists(folder / "x.npy"))
        attempt([&] { toNpy(parseNpy(readFile(folder / "x.npy"))); });
    if (fs::exists(folder / "x.npz"))
        attempt([&] { readNpz(folder / "x.npz"); });
    if (fs::exists(folder / "x.csv"))
        attempt([&] { parseCsv(readFile(folder / "x.csv")); });
    return 0;
}
