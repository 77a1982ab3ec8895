#include "importers/caffe/formats.h"

#include "core/base/text.h"
#include "core/dialects/caffe/dialect.h"
#include "importers/caffe/net_reader.h"
#include "importers/files.h"
#include "importers/protobuf/outline.h"
#include "importers/tensorflow/graph_def_text.h"

#include <algorithm>
#include <filesystem>

namespace opscope {
namespace {

bool isCaffeText(std::string_view text)
{
    return startsWithField(
               text, {"name", "input", "input_dim", "input_shape", "layer", "layers", "state", "force_backward"}) &&
           (text.find("layer") != std::string_view::npos);
}

bool isCaffeBinary(const FileSlice& file)
{
    const Outline net(file);
    const Outline old = net.inner(caffenet::Net::kLayersFieldNumber);
    return net.inner(caffenet::Net::kLayerFieldNumber).has(caffenet::Layer::kTypeFieldNumber, WireType::Bytes) ||
           (old.has(caffenet::OldLayer::kNameFieldNumber, WireType::Bytes) &&
            old.has(caffenet::OldLayer::kTypeFieldNumber, WireType::Varint));
}

void parseWeights(const FileSlice& file, CaffeFile& into)
{
    static const TensorMessage blob{caffenet::Blob::descriptor(),
                                    caffenet::Blob::kDataFieldNumber,
                                    {caffenet::Blob::kDoubleDataFieldNumber},
                                    caffenet::Layer::descriptor()};
    if (!isCaffeBinary(file))
        throw Invalid(tr("it is not a Caffe model with weights"));
    into.stored = parseSkeleton(file, blob, into.net);
}

/// The file of the same name, or else the only one in the folder that has no twin of its own. Empty if there is none.
std::string twinOf(const std::filesystem::path& path, const char* extension)
{
    std::error_code error;
    if (const auto twin = std::filesystem::path(path).replace_extension(extension);
        twin != path && is_regular_file(twin, error))
        return twin;
    std::vector<std::string> singles;
    for (std::filesystem::directory_iterator entry(absolute(path, error).parent_path(), error), end;
         !error && entry != end; entry.increment(error)) {
        std::filesystem::path other = entry->path();
        // A folder has a solver and a training network beside the one to deploy.
        const bool fits =
            other.extension() == ".caffemodel" || other.stem().string().find("deploy") != std::string::npos;
        if (std::error_code ignored;
            other.extension() == extension && fits && !exists(other.replace_extension(path.extension()), ignored))
            singles.push_back(entry->path());
    }
    return singles.size() == 1 ? singles.front() : "";
}

Model readFromText(const FileSlice& file, const std::string& path, const OpenOptions& options)
{
    CaffeFile structure;
    parseText(file.bytes(), "Caffe network", structure.net);
    if (structure.net.layer().empty() && structure.net.layers().empty())
        refuseAs(tr("plain text"));
    ModelInfo info{.dialect = caffeDomain, .path = path, .format = "Caffe"};
    const bool hasOwn =
        std::ranges::any_of(structure.net.layer(), [](const auto& layer) { return layer.blobs_size() > 0; });
    const std::string twin = options.weights.empty() && !hasOwn ? twinOf(path, ".caffemodel") : options.weights;
    CaffeFile weights;
    if (twin.empty()) {
        weights.net = structure.net;
    } else {
        const std::shared_ptr<const SourceFile> data = openDataFile(twin, 0);
        withContext(twin, [&] { parseWeights({data, 0, data->size()}, weights); });
        info.heldFiles.push_back(data);
        info.metadata.emplace_back("weights", std::filesystem::path(twin).filename());
    }
    return readCaffeNet(structure, weights, std::move(info));
}

Model readFromWeights(const FileSlice& file, const std::string& path, const OpenOptions& /*options*/)
{
    CaffeFile weights;
    parseWeights(file, weights);
    ModelInfo info{.dialect = caffeDomain, .path = path, .format = "Caffe"};
    const std::string twin = twinOf(path, ".prototxt");
    if (twin.empty())
        return readCaffeNet(weights, weights, std::move(info));
    CaffeFile structure;
    const std::shared_ptr<const SourceFile> text = openDataFile(twin, 0);
    withContext(twin, [&] { parseText(FileSlice{text, 0, text->size()}.bytes(), "Caffe network", structure.net); });
    info.heldFiles.push_back(text);
    info.metadata.emplace_back("network", std::filesystem::path(twin).filename());
    return readCaffeNet(structure, weights, std::move(info));
}

} // namespace

std::vector<Format> caffeFormats()
{
    return {{[](const FileSlice&, std::string_view text) { return isCaffeText(text); }, readFromText},
            {[](const FileSlice& file, std::string_view text) { return text.empty() && isCaffeBinary(file); },
             readFromWeights}};
}

} // namespace opscope
