#pragma once

#include "core/ir/fact.h"

#include <map>

namespace onnx {
class ModelProto;
class TensorProto;
} // namespace onnx

namespace opscope {

/// What can be settled only when a whole model has been put into its message: where the weights go, and the IR version.
class OnnxFile {
public:
    /// The elements are added by save(), until which `proto` must live.
    void addTensor(const Tensor& tensor, onnx::TensorProto& proto);
    void noteType(const Fact& fact);
    void noteOpset(const std::string& domain, int version);
    void needIrVersion(int version) { m_irVersion = std::max(m_irVersion, version); }

    /// The newest version that was noted of each domain.
    const std::map<std::string, int>& opsets() const { return m_opsets; }

    /// Atomic. If the file would pass `mostBytes`, the weights go to `path` + ".data". Returns the files written.
    std::vector<std::string> save(onnx::ModelProto& proto, const std::string& path, size_t mostBytes);

private:
    std::vector<std::pair<Tensor, onnx::TensorProto*>> m_tensors;
    std::map<std::string, int> m_opsets;
    /// The first in which a weight need not be an input.
    int m_irVersion = 4;
};

} // namespace opscope
