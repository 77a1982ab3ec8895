#pragma once

#include "tests/support/random_models.h"

#include <random>

namespace opscope::test {

/// Builds a model by trial. Each node is computed as it is added, and one that fails, or whose result is large or far
/// from 1, throws an Error and is left out. So the motifs that use this need not check their choices.
class RandomBuilder {
public:
    using Values = std::vector<ValueId>;
    /// Adds nodes behind a float tensor, and returns one that later motifs may build on.
    using Motif = std::function<ValueId(ValueId)>;

    /// `opset` is 0 for TensorFlow.
    RandomBuilder(uint64_t seed, int opset);

    int opset() const { return m_opset; }

    /// From `low` up to and including `high`.
    int64_t between(int64_t low, int64_t high);
    bool oneIn(int64_t count) { return between(1, count) == 1; }
    template <class Item>
    Item anyOf(const std::vector<Item>& items)
    {
        return items[between(0, std::ssize(items) - 1)];
    }
    const char* anyOf(std::initializer_list<const char*> names) { return anyOf(std::vector(names)); }
    Ints several(int64_t count, int64_t low, int64_t high);
    Ints permutation(int64_t rank);
    /// Some of the axes, at least one, in any order and counted from either end.
    Ints someAxes(int64_t rank);

    ValueId constant(Tensor tensor);
    ValueId ints(const Ints& numbers) { return constant(Tensor::ints(numbers)); }
    ValueId scalar(float number) { return constant(Tensor::scalar(number)); }
    /// Sometimes one that is in use already.
    ValueId weights(const Shape& shape, double low = -0.5, double high = 0.5);
    ValueId op(const char* name, const Values& inputs, Attributes attributes = {});
    Values ops(const char* name, const Values& inputs, Attributes attributes, size_t outputCount);

    /// The shape under the first set of inputs.
    Shape shapeOf(ValueId value) const { return m_samples.at(value).front().shape(); }
    /// The rank; throws if it is below `least`.
    int64_t rankOf(ValueId value, int64_t least = 0) const;
    /// The size of the last axis; throws unless it is the same under all inputs.
    int64_t channelsOf(ValueId value) const;
    /// An earlier result of the same rank; often of the same shape too.
    ValueId partnerOf(ValueId value);

    /// An ONNX subgraph that starts with `first` on `x`, goes on at random, and returns a tensor of the shape of `x`.
    /// As the body of a Loop, it gets that tensor as an argument.
    GraphId subgraph(ValueId x, const Motif& first, bool isLoopBody);

    /// Adds inputs, then motifs picked at random.
    RandomModel build(std::vector<Motif> motifs);

private:
    OpId opNamed(const char* name) const;
    Tensor randomTensor(const Shape& shape, double low, double high);
    ValueId addValue(std::vector<Tensor> samples);
    void addSource(const char* op, ValueId value, Attributes attributes);
    Port addInput(const Shape& shape);
    std::vector<Data> evaluate(const Node& node, size_t run);
    bool haveOneShape(ValueId a, ValueId b) const;
    void grow(int64_t count);

    std::mt19937_64 m_random;
    int m_opset;
    RandomModel m_result;
    GraphId m_graph = newGraphId();
    int m_depth = 0;
    std::vector<Motif> m_motifs;
    /// What each value holds under each set of inputs.
    std::map<ValueId, std::vector<Tensor>> m_samples;
    /// The results of motifs that the current graph can see.
    Values m_pool;
    std::map<std::pair<Shape, double>, ValueId> m_weights;
};

} // namespace opscope::test
