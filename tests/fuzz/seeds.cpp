// Writes the fuzzer's first inputs, made from the fixtures of the tests, into a folder for each kind of reader.

#include "importers/files.h"
#include "importers/tensorflow/checkpoint_index.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"
#include "tests/fuzz/bundle.h"
#include "tests/support/paths.h"
#include "tests/support/recorded.h"

#include <filesystem>

using namespace opscope;
using namespace opscope::fuzz;
using namespace opscope::test;
namespace fs = std::filesystem;

namespace {

class Seeds {
public:
    explicit Seeds(fs::path folder) : m_folder(std::move(folder)) {}

    void addRecorded(const std::string& kind)
    {
        for (const auto& [name, recorded] : recordedCases("tests/data/" + kind)) {
            std::string bundle =
                file("model", QByteArray::fromBase64(recorded.value("model").toString().toLatin1()).toStdString());
            const Model model = recordedModel(recorded);
            const Feeds feeds = recordedFeeds(recorded, model);
            size_t count = 0;
            for (const Port& input : model.mainGraph().inputs) {
                if (const auto feed = feeds.find(input.value); feed != feeds.end())
                    errorOf([&] {
                        bundle += file("inputs/input_" + std::to_string(count++) + ".pb",
                                       toOnnxData(feed->second, input.name));
                    });
            }
            add(kind, bundle);
        }
    }

    void addFile(const fs::path& path)
    {
        const std::string ending = path.extension();
        const auto bytes = [&] { return readFile(path); };
        if (ending == ".onnx" || ending == ".onnxtxt") {
            add("onnx", file("model", bytes()) + folderOf(sourcePath("tests/data/importers")));
        } else if (path.stem() == "saved_model") {
            const std::string folder = folderOf(path.parent_path());
            add("saved-model", folder);
            if (const fs::path index = path.parent_path() / "variables/variables.index"; fs::exists(index))
                add("saved-model", folder + file(indexRows, rowsOf(index)));
        } else if (ending == ".pb" || ending == ".pbtxt" || ending == ".meta") {
            add("tf", file("model", bytes()));
        } else if (ending == ".npy" || ending == ".npz" || ending == ".csv") {
            add("tensors", file("x" + ending, bytes()));
            for (const auto& [name, tensor] : ending == ".npz" ? readNpz(path) : NamedTensors())
                add("tensors", file("x.npy", toNpy(tensor)));
        } else if (ending == ".json") {
            for (const char* model : {"resources/samples/foreign_op.onnxtxt", "tests/data/version_1/model.pbtxt"})
                add("mappings", file("mappings.json", bytes()) + file("model", readFile(sourcePath(model))));
        } else if (ending == ".opscope") {
            add("workspace", folderOf(path.parent_path()));
        }
    }

private:
    static std::string folderOf(const fs::path& folder)
    {
        std::string bundle;
        for (const std::string& path : bundlePaths()) {
            if (fs::exists(folder / path))
                bundle += file(path, readFile(folder / path));
        }
        return bundle;
    }

    static std::string rowsOf(const fs::path& index)
    {
        std::string rows;
        for (const auto& [key, value] : readCheckpointIndex(FileSlice::whole(index)))
            rows += field(1, field(1, key) + field(2, value));
        return rows;
    }

    void add(const std::string& kind, const std::string& bundle)
    {
        fs::create_directories(m_folder / kind);
        writeFileAtomically(m_folder / kind / std::to_string(std::hash<std::string>()(bundle)), bundle);
    }

    fs::path m_folder;
};

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2)
        qFatal("usage: opscope_fuzz_seeds FOLDER");
    Seeds seeds(argv[1]);
    seeds.addRecorded("onnx");
    seeds.addRecorded("tf");
    seeds.addRecorded("tflite");
    seeds.addRecorded("caffe");
    for (const char* folder : {"tests/data", "resources/samples"}) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(sourcePath(folder)))
            seeds.addFile(entry.path());
    }
}
