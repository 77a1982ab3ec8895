#pragma once

#include "core/ir/tensor.h"
#include "importers/protobuf/skeleton.h"

#include <map>

namespace onnx {
class SparseTensorProto;
class TensorProto;
} // namespace onnx

namespace opscope {

const TensorMessage& onnxTensorMessage();

/// Makes tensors of the messages of one file. Elements that are not in the message are read when first needed.
class OnnxTensorReader {
public:
    /// External data lies in the folder of `path`; without a path there can be none.
    explicit OnnxTensorReader(std::string path = {}, StoredTensors stored = {});

    Tensor read(const onnx::TensorProto& proto);
    /// As a dense tensor.
    Tensor read(const onnx::SparseTensorProto& proto);
    /// By location: those that the tensors so far refer to.
    const auto& dataFiles() const { return m_dataFiles; }

private:
    FileSlice externalData(const onnx::TensorProto& proto, int64_t size);
    std::shared_ptr<const SourceFile> dataFile(const std::string& location);

    std::string m_path;
    StoredTensors m_stored;
    std::map<std::string, std::shared_ptr<const SourceFile>> m_dataFiles;
};

/// Sets the type and shape alone.
void writeTensorHeader(const Tensor& tensor, onnx::TensorProto& proto);
void writeTensor(const Tensor& tensor, onnx::TensorProto& proto);

} // namespace opscope
