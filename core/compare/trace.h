#pragma once

#include "core/compare/quantization.h"
#include "core/compare/recording.h"
#include "core/compare/value_source.h"

namespace opscope::pairing {

/// What a tensor's layout does not change: enough to see that two tensors cannot be equal without reading either.
struct Sketch {
    DataKind kind = DataKind::None;
    /// Of the data as the model holds it.
    DType dtype = DType::Unknown;
    Shape shape{};
    int64_t count = 0;
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    double deviation = 0;

    static Sketch of(const Data& data);

    double magnitude() const { return std::max(-minimum, maximum); }
    /// Whether the two could be equal but for an error of `relative` of their magnitude.
    bool resembles(const Sketch& other, double relative) const;
    /// Whether the contents are unlikely to be met by chance, unlike a shape, a flag or all zeros.
    bool isTelling() const;
};

struct TracedTensor {
    std::string name;
    /// None and null in a recording. An input has no node either.
    ValueId value = ValueId::None;
    const Node* node = nullptr;
    /// Of kind None if the run gave it no value.
    Sketch sketch{};
    std::optional<TensorScale> quantization{};
    std::vector<size_t> operands{};
    /// The tensors that its elements go into.
    std::vector<size_t> readers{};
    /// The first of the chain of tensors that hold these same numbers; itself unless it is a copy.
    size_t original = 0;

    // Set as pairs are made.
    bool isPaired = false;
    /// Of an original: it or one of its copies is paired.
    bool isAccounted = false;

    bool exists() const { return sketch.kind != DataKind::None; }
};

/// The nodes that make a tensor from the nearest paired ones upstream, and the copying just before them.
struct Segment {
    /// In order of execution; `preparations` are those that compute constants.
    std::vector<const Node*> nodes{};
    std::vector<const Node*> preparations{};
    std::vector<ValueId> constants{};
};

/// The tensors of one side of a comparison, sketched. Their elements are fetched on demand, within a budget.
class Trace {
public:
    /// Runs the model. A node that fails stops only what depends on it.
    Trace(const Schedule& schedule, size_t budgetBytes, bool dequantizes);
    /// Reads the recording, which must outlive this.
    Trace(const Recording& recording, size_t budgetBytes);

    /// Null for a recording.
    const Schedule* schedule() const { return m_schedule; }
    size_t size() const { return m_tensors.size(); }
    const TracedTensor& operator[](size_t index) const { return m_tensors[index]; }
    const std::optional<NodeError>& failure() const { return m_failure; }
    bool isQuantized() const { return m_isQuantized; }

    /// The tensor, dequantised if it has a quantization.
    Data get(size_t index) { return dequantized(m_source->get(index), m_tensors[index].quantization); }

    void markPaired(size_t index);
    bool isAccounted(size_t index) const { return m_tensors[m_tensors[index].original].isAccounted; }
    /// Whether the node's first output holds numbers that none of its inputs held.
    bool changesNumbers(const Node& node) const;
    Segment segmentOf(size_t index) const;

private:
    void sketch(size_t index, const Data& data);

    const Schedule* m_schedule = nullptr;
    std::unique_ptr<ValueSource> m_source;
    std::vector<TracedTensor> m_tensors;
    std::optional<NodeError> m_failure;
    bool m_isQuantized = false;
};

} // namespace opscope::pairing
