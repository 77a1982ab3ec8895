#include "importers/onnx/test_folder.h"

#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/tensors/onnx_data.h"

#include <deque>
#include <filesystem>

namespace opscope {
namespace {

namespace fs = std::filesystem;

constexpr const char* dataFolder = "test_data_set_0";
constexpr const char* errorFile = "error.txt";

fs::path dataFile(const fs::path& test, const std::string& stem, size_t index)
{
    return test / dataFolder / (stem + '_' + std::to_string(index) + ".pb");
}

/// Nothing is replaced until all is written, so that a full disk cannot leave a new model with old data. Other files in
/// `test` stay.
void replaceFiles(const Extract& extract, const fs::path& test)
{
    constexpr size_t mostOpen = 256;
    std::deque<AtomicFile> files;
    std::vector<fs::path> stale;
    const auto add = [&](const fs::path& path, const std::string& bytes) {
        files.emplace_back(path).write(bytes);
        if (files.size() > mostOpen)
            files.back().close();
    };
    const auto addData = [&](const std::vector<Data>& list, const std::vector<Port>& ports, const std::string& stem) {
        for (size_t i = 0; i < list.size(); ++i)
            add(dataFile(test, stem, i), toOnnxData(list[i], ports[i].name));
        for (size_t i = list.size(); fs::exists(dataFile(test, stem, i)); ++i)
            stale.push_back(dataFile(test, stem, i));
    };
    addData(extract.inputs, extract.model.mainGraph().inputs, "input");
    addData(extract.outputs, extract.model.mainGraph().outputs, "output");
    if (extract.failure.empty())
        stale.push_back(test / errorFile);
    else
        add(test / errorFile, extract.failure + '\n');
    for (const fs::path& path : stale)
        requireReplaceable(path);
    writeOnnx(extract.model, extract.facts, extract.opset, test / "model.onnx");
    for (AtomicFile& file : files)
        file.commit();
    for (const fs::path& path : stale)
        fs::remove(path);
}

} // namespace

bool isOccupied(const std::string& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored) && !(fs::is_directory(path, ignored) && fs::is_empty(path, ignored));
}

void writeTestFolder(const Extract& extract, const std::string& folder, const std::string& source, bool replaces)
{
    withContext(folder, [&] {
        if (!replaces && isOccupied(folder))
            throw Invalid(tr("it exists and is not an empty folder, and so is left as it is"));
        std::error_code ignored;
        if (fs::equivalent(fs::path(folder) / "model.onnx", source, ignored))
            throw Invalid(tr("its model.onnx is the model that is being read, and so will not be overwritten"));
        try {
            fs::create_directories(fs::path(folder) / dataFolder);
            replaceFiles(extract, folder);
        } catch (const Error&) {
            // If it is empty, it would only stand in the way of the next try.
            fs::remove(fs::path(folder) / dataFolder, ignored);
            throw;
        } catch (const fs::filesystem_error& error) {
            throw Error(tr("it cannot be written: %1", error.code().message()));
        }
    });
}

} // namespace opscope
