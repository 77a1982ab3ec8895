#include "importers/onnx/formats.h"

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "importers/onnx/onnx_reader.h"
#include "importers/onnx/onnx_text.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/protobuf/outline.h"

namespace opscope {
namespace {

bool isBinaryModel(const FileSlice& file, std::string_view text)
{
    constexpr int graph = 7;
    constexpr int opsets = 8;
    const Outline top(text.empty() ? file : file.part(0, 0));
    if (top.has(1, WireType::Bytes))
        return false;
    if (top.has(2, WireType::Varint))
        refuseAs(tr("a single ONNX tensor"));
    // A file that was cut before its graph still begins with the IR version.
    constexpr uint64_t plausibleVersions = 32;
    for (uint64_t version = 3; version < plausibleVersions; ++version) {
        if (top.holds(1, version))
            return true;
    }
    return top.has(graph, WireType::Bytes) && (top.has(1, WireType::Varint) || top.has(opsets, WireType::Bytes));
}

bool isTextModel(const FileSlice& /*file*/, std::string_view text)
{
    if (startsWithField(text, {"ir_version"}))
        refuseAs(tr("ONNX in protobuf's text format, which must be saved in binary first"));
    return text.starts_with('<') && startsWithField(text.substr(1), {"ir_version", "opset_import", "producer_name"});
}

} // namespace

Target onnxTarget()
{
    return {"ONNX",
            "",
            ".onnx",
            exportObstacles,
            neededOpset,
            [](const Model& model, const Facts& facts, int opset, const std::string& path, const Model& source) {
                return writeOnnx(model, facts, opset, path, largestOnnxFile, &source);
            }};
}

std::vector<Format> onnxFormats()
{
    return {{isBinaryModel, [](const FileSlice& file, auto&&...) { return readOnnx(file); }},
            {isTextModel,
             [](const FileSlice& file, const std::string& path, auto&&) { return parseOnnxText(file.bytes(), path); }}};
}

} // namespace opscope
