#include "importers/open_model.h"

#include "core/ir/limits.h"
#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/onnx/onnx_reader.h"
#include "importers/onnx/onnx_text.h"
#include "importers/tensorflow/archive.h"
#include "importers/tensorflow/graph_def_reader.h"
#include "importers/tensorflow/graph_def_text.h"
#include "importers/tensorflow/meta_graph_reader.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensorflow/serving_graph.h"

#include <charconv>
#include <utility>

namespace opscope {
namespace {

Model readModel(const std::string& path, const OpenOptions& options, bool mayUnpack)
{
    const FileSlice file = FileSlice::whole(path);
    if (const auto unpacked = mayUnpack && isArchive(file) ? unpackSavedModel(path) : nullptr) {
        Model model = readModel(*unpacked, options, false);
        ModelInfo info = model.info();
        info.unpackedPath = std::exchange(info.path, path);
        info.heldFiles.push_back(unpacked);
        model.setInfo(std::move(info));
        return model;
    }
    switch (recognizeModel(file)) {
    case ModelFormat::Onnx: return readOnnx(file);
    case ModelFormat::OnnxText: return parseOnnxText(file.bytes(), path);
    case ModelFormat::GraphDef: return readGraphDef(file);
    case ModelFormat::GraphDefText: return parseGraphDefText(file.bytes(), path);
    case ModelFormat::MetaGraph: return readMetaGraph(file, Encoding::Binary, options);
    case ModelFormat::MetaGraphText: return readMetaGraph(file, Encoding::Text, options);
    case ModelFormat::SavedModel: return readSavedModel(file, Encoding::Binary, options);
    case ModelFormat::SavedModelText: break;
    }
    return readSavedModel(file, Encoding::Text, options);
}

} // namespace

Model openModel(const std::string& path, const OpenOptions& options)
{
    const std::string file = withContext(path, [&] { return modelFileAt(path); });
    return withContext(file, [&] {
        Model model = readModel(file, options, true);
        requireWithinLimits(model);
        if (model.info().signatures.empty() && !options.signature.empty() && options.signature != defaultSignature)
            throw Invalid(tr("there is no signature “%1”; the model has none", options.signature));
        return model;
    });
}

size_t hiddenNodeCount(const ModelInfo& info)
{
    size_t count = 0;
    for (const auto& [key, text] : info.metadata) {
        if (key == hiddenNodesKey && info.framework == Framework::TensorFlow)
            std::from_chars(text.data(), text.data() + text.size(), count);
    }
    return count;
}

} // namespace opscope
