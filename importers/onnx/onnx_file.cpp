#include "importers/onnx/onnx_file.h"

#include "core/base/job.h"
#include "core/ir/node.h"
#include "core/ops/dialect.h"
#include "importers/files.h"
#include "importers/onnx/onnx_reader.h"
#include "importers/onnx/onnx_tensors.h"
#include "importers/tensors/raw_elements.h"

#include <onnx/onnx_pb.h>

#include <filesystem>
#include <limits>

namespace opscope {
namespace {

/// Pairs of the first number that needs an IR version, and that version.
using IrVersions = std::initializer_list<std::pair<int, int>>;

int irVersionFor(int number, IrVersions steps)
{
    int needed = 0;
    for (const auto& [first, version] : steps)
        needed = number >= first ? version : needed;
    return needed;
}

void writeExternally(const Tensor& tensor, onnx::TensorProto& proto, AtomicFile& file, const std::string& location)
{
    // So that a runtime can map each tensor.
    constexpr int64_t pageSize = 4096;
    file.write(std::string((pageSize - file.position() % pageSize) % pageSize, '\0'));
    const std::string raw = toRaw(tensor);
    writeTensorHeader(tensor, proto);
    proto.set_data_location(onnx::TensorProto::EXTERNAL);
    const Metadata entries = {
        {"location", location}, {"offset", std::to_string(file.position())}, {"length", std::to_string(raw.size())}};
    for (const auto& [key, value] : entries) {
        auto& entry = *proto.add_external_data();
        entry.set_key(key);
        entry.set_value(value);
    }
    file.write(raw);
}

/// A model that was renamed goes on using the data file of its old name.
void requireOwnDataFile(const std::string& path, const std::string& dataPath)
{
    requireReplaceable(dataPath);
    if (std::error_code ignored; !std::filesystem::exists(dataPath, ignored))
        return;
    try {
        // Opening a model protects its data files.
        if (const Model replaced = readOnnx(FileSlice::whole(path)); isProtected(dataPath))
            return;
    } catch (const Error&) {
        // What is no model refers to nothing.
    }
    throw Error(tr("the weights would go to %1, which another model may use; remove that file, or choose another name",
                   dataPath));
}

} // namespace

void OnnxFile::addTensor(const Tensor& tensor, onnx::TensorProto& proto)
{
    noteType(Fact::tensorOf(tensor.dtype()));
    m_tensors.emplace_back(tensor, &proto);
}

void OnnxFile::noteType(const Fact& fact)
{
    const auto number = [](DType dtype) { return static_cast<int>(dtype); };
    needIrVersion(irVersionFor(number(fact.dtype), {{number(DType::Float8E4M3FN), 9},
                                                    {number(DType::UInt4), 10},
                                                    {number(DType::Float4E2M1), 11},
                                                    {number(DType::Float8E8M0), 12},
                                                    {number(DType::UInt2), 13}}));
    if (fact.item)
        noteType(*fact.item);
}

void OnnxFile::noteOpset(const std::string& domain, int version)
{
    m_opsets[domain] = std::max(m_opsets[domain], version);
    if (domain == onnxDomain) {
        needIrVersion(irVersionFor(
            version, {{10, 5}, {11, 6}, {12, 7}, {15, 8}, {19, 9}, {21, 10}, {23, 11}, {24, 12}, {25, 13}}));
    } else if (domain == "ai.onnx.ml") {
        needIrVersion(irVersionFor(version, {{2, 6}, {3, 8}, {4, 9}, {5, 10}}));
    }
}

std::vector<std::string> OnnxFile::save(onnx::ModelProto& proto, const std::string& path, size_t mostBytes)
{
    // Runtimes must be able to read shapes and the like without opening the data file.
    constexpr size_t largestKeptInside = 1024;
    constexpr size_t headerBytes = 256;
    proto.set_ir_version(m_irVersion);
    size_t total = proto.ByteSizeLong();
    for (const auto& [tensor, message] : m_tensors)
        total += tensor.byteSize() + headerBytes;

    const std::filesystem::path dataPath = path + ".data";
    AtomicFile file(path);
    if (total > mostBytes)
        requireOwnDataFile(path, dataPath);
    std::optional<AtomicFile> data;
    for (size_t i = 0; i < m_tensors.size(); ++i) {
        reportProgress(static_cast<int64_t>(i), std::ssize(m_tensors));
        const auto& [tensor, message] = m_tensors[i];
        if (total <= mostBytes || tensor.byteSize() <= largestKeptInside || holdsStrings(tensor.dtype())) {
            writeTensor(tensor, *message);
            continue;
        }
        if (!data)
            data.emplace(dataPath);
        writeExternally(tensor, *message, *data, dataPath.filename());
    }
    if (proto.ByteSizeLong() > std::numeric_limits<int>::max())
        throw LimitExceeded(tr("the model is larger than the 2 GiB that protobuf allows, even without its weights"));

    file.write(proto.SerializeAsString());
    file.close();
    if (data)
        data->commit();
    file.commit();
    return data ? std::vector{path, dataPath.string()} : std::vector{path};
}

} // namespace opscope
