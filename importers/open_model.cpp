#include "importers/open_model.h"

#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/onnx/onnx_reader.h"
#include "importers/onnx/onnx_text.h"
#include "importers/tensorflow/graph_def_reader.h"
#include "importers/tensorflow/graph_def_text.h"

#include <filesystem>

namespace opscope {
namespace {

[[noreturn]] void refuseUnfrozen(const char* format)
{
    throw Unsupported(tr("it is a TensorFlow %1, which opscope cannot open; freeze it to a GraphDef", format));
}

Model readModel(const std::filesystem::path& path)
{
    std::error_code ignored;
    if (exists(path / "saved_model.pb", ignored) || exists(path / "saved_model.pbtxt", ignored))
        refuseUnfrozen("SavedModel");
    const FileSlice file = FileSlice::whole(path);
    switch (recognizeModel(file)) {
    case ModelFormat::Onnx: return readOnnx(file);
    case ModelFormat::OnnxText: return parseOnnxText(file.bytes(), path);
    case ModelFormat::GraphDef: return readGraphDef(file);
    case ModelFormat::GraphDefText: return parseGraphDefText(file.bytes(), path);
    case ModelFormat::MetaGraph: refuseUnfrozen("MetaGraph");
    case ModelFormat::SavedModel: break;
    }
    refuseUnfrozen("SavedModel");
}

} // namespace

Model openModel(const std::string& path)
{
    return withContext(path, [&] { return readModel(path); });
}

} // namespace opscope
