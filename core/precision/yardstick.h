#pragma once

// How far outputs are from those of a float model, over a data set.

#include "core/infer/inference.h"
#include "core/run/interpreter.h"

#include <cmath>

namespace opscope {

/// Read as they are needed. There is at least one.
struct Samples {
    std::vector<std::string> names;
    std::function<Feeds(size_t index)> read;
};

struct OutputError {
    std::string output;
    /// The tensor that the output concatenates; empty for the whole.
    std::string part{};
    /// On the worst sample: the norm of the difference over that of the signal or, for whole numbers, the share that
    /// differs. Infinite for a new NaN or infinity, and for another shape.
    double error = 0;
    size_t sample = 0;
    /// For a classification: over all samples, the rows, and those whose greatest element is the same.
    int64_t rows = 0;
    int64_t agreeing = 0;
};

struct OutputErrors {
    std::vector<OutputError> outputs{};
    std::vector<double> bySample{};

    double worst() const;
    /// The worst first.
    std::vector<size_t> samplesInOrder() const;
};

/// The tensors that a value concatenates, however they are rearranged; empty if it is no concatenation.
struct Parts {
    std::vector<ValueId> parts{};
    /// What else the nodes in between read.
    std::vector<ValueId> others{};
};

Parts partsOf(const Model& model, const Facts& facts, ValueId value);

/// It keeps the samples and the model's outputs as far as a fixed budget goes. One thread at a time may use it.
class Yardstick {
public:
    /// Gives the data that stands for each output of the model; none for one that is not to be judged.
    using Runner = std::function<std::vector<Data>(const Feeds& sample, const std::vector<Data>& expected)>;

    Yardstick(std::shared_ptr<const Model> model, Registry registry, Samples samples);

    const Registry& registry() const { return m_registry; }
    const std::vector<std::string>& names() const { return m_samples.names; }
    Feeds feeds(size_t sample) const { return referenceFor(sample)->feeds; }

    /// Over all samples, unless one of them passes `limit`. The one that did so last is tried first.
    OutputErrors measure(const Runner& run, double limit = HUGE_VAL) const;
    double errorOn(size_t sample, const std::vector<Data>& outputs) const;

private:
    struct Reference {
        Feeds feeds;
        std::vector<Data> outputs;
        /// For each output that has parts, the part of each element.
        std::vector<Tensor> labels;
    };

    std::shared_ptr<const Reference> referenceFor(size_t sample) const;
    void add(OutputErrors& errors, size_t sample, const Reference& reference, const std::vector<Data>& outputs) const;
    OutputErrors noErrors() const;

    std::shared_ptr<const Model> m_model;
    Registry m_registry;
    Samples m_samples;
    std::vector<Parts> m_parts;
    std::vector<bool> m_classifies;
    mutable std::map<size_t, std::shared_ptr<const Reference>> m_kept;
    mutable size_t m_keptBytes = 0;
    mutable size_t m_hardest = 0;
};

} // namespace opscope
