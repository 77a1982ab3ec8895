#include "importers/onnx/test_folder.h"

#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/tensors/onnx_data.h"

#include <filesystem>

namespace opscope {
namespace {

namespace fs = std::filesystem;

void writeData(const std::vector<Data>& list, const std::vector<Port>& ports, const fs::path& folder,
               const std::string& stem)
{
    const auto pathOf = [&](size_t index) { return folder / (stem + '_' + std::to_string(index) + ".pb"); };
    for (size_t i = 0; i < list.size(); ++i)
        writeFileAtomically(pathOf(i), toOnnxData(list[i], ports[i].name));
    for (size_t stale = list.size(); fs::remove(pathOf(stale));)
        ++stale;
}

void writeFiles(const Extract& extract, const fs::path& folder)
{
    writeOnnx(extract.model, extract.facts, extract.opset, folder / "model.onnx");
    const fs::path data = folder / "test_data_set_0";
    fs::create_directory(data);
    writeData(extract.inputs, extract.model.mainGraph().inputs, data, "input");
    writeData(extract.outputs, extract.model.mainGraph().outputs, data, "output");
    if (extract.failure.empty())
        fs::remove(folder / "error.txt");
    else
        writeFileAtomically(folder / "error.txt", extract.failure + '\n');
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
            fs::create_directories(folder);
            writeFiles(extract, folder);
        } catch (const fs::filesystem_error& error) {
            throw Error(tr("it cannot be written: %1", error.code().message()));
        }
    });
}

} // namespace opscope
