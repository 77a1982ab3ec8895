#include "importers/onnx/test_folder.h"

#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/tensors/onnx_data.h"

#include <unistd.h>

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

void writeFiles(const Extract& extract, const fs::path& test)
{
    const auto writeData = [&](const std::vector<Data>& list, const std::vector<Port>& ports, const std::string& stem) {
        for (size_t i = 0; i < list.size(); ++i)
            writeFileAtomically(dataFile(test, stem, i), toOnnxData(list[i], ports[i].name));
    };
    fs::create_directories(test / dataFolder);
    writeOnnx(extract.model, extract.facts, extract.opset, test / "model.onnx");
    writeData(extract.inputs, extract.model.mainGraph().inputs, "input");
    writeData(extract.outputs, extract.model.mainGraph().outputs, "output");
    if (!extract.failure.empty())
        writeFileAtomically(test / errorFile, extract.failure + '\n');
}

/// Other files in `test` stay.
void moveFiles(const fs::path& written, const fs::path& test)
{
    fs::create_directory(test / dataFolder);
    fs::remove(test / errorFile);
    for (const char* stem : {"input", "output"}) {
        for (size_t index = 0; fs::remove(dataFile(test, stem, index));)
            ++index;
    }
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(written)) {
        if (file.is_regular_file())
            fs::rename(file, test / file.path().lexically_relative(written));
    }
}

/// Nothing is replaced until all is written, so that a full disk cannot leave a new model with old data.
void replaceFiles(const Extract& extract, const fs::path& test)
{
    const struct Draft {
        fs::path path;
        ~Draft()
        {
            std::error_code ignored;
            fs::remove_all(path, ignored);
        }
    } draft{test / (".part" + std::to_string(gettid()))};
    writeFiles(extract, draft.path);
    moveFiles(draft.path, test);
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
            replaceFiles(extract, folder);
        } catch (const fs::filesystem_error& error) {
            throw Error(tr("it cannot be written: %1", error.code().message()));
        }
    });
}

} // namespace opscope
