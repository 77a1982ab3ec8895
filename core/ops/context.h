#pragma once

// What a shape rule and a kernel see of the node that they serve.

#include "core/base/error.h"
#include "core/ops/registry.h"

namespace opscope {

/// A graph that a node runs.
struct Body {
    const Model* model;
    GraphId graph;
    /// For a function, what its attribute references stand for.
    Attributes attributes{};
};

/// What a kernel may ask of the run that it is part of.
class Runtime {
public:
    virtual ~Runtime() = default;

    /// Runs a body. Throws Invalid if it takes fewer arguments; those left out are absent inputs.
    virtual std::vector<Data> call(const Body& body, std::vector<Data> arguments) = 0;
    /// A variable or table of this run, none until it is first written. Nothing that follows from it is cached.
    virtual Data& state(const std::string& name) = 0;
    /// A seed that differs between nodes and between the times that one node runs, and is the same in every run.
    virtual uint64_t nextSeed() = 0;
    /// A count that the running node keeps for this run, apart for each chain of calls that leads to it.
    virtual uint64_t& drawCount() = 0;
    /// What inference says of the running node's outputs, for a result that has a shape although no body ran.
    virtual std::vector<Fact> inferOutputs() = 0;
};

/// What surrounds a node that is inferred, evaluated or expanded.
struct Environment {
    const Model& model;
    const Registry& registry;
    /// Set during inference: the facts of a body's outputs, given those of its inputs.
    std::function<std::vector<Fact>(const Body&, std::vector<Fact>)> inferBody{};
    /// Set during a run.
    Runtime* runtime = nullptr;
    /// Set during inference. It also hears of the nodes inside an expansion.
    std::function<void(const Node&, Ambiguity)> noteAmbiguity{};
};

/// One node with the facts of its inputs, which match node.inputs.
struct OpCall {
    const Environment& environment;
    const Node& node;
    ResolvedOp op;
    std::span<const Fact> inputs;
};

class OpContext {
public:
    explicit OpContext(const OpCall& call) : m_call(call) {}

    const Node& node() const { return m_call.node; }
    const Model& model() const { return m_call.environment.model; }
    int version() const { return node().op.version; }
    size_t inputCount() const { return m_call.inputs.size(); }
    size_t outputCount() const { return node().outputs.size(); }
    /// Whether an optional input is given.
    bool has(size_t input) const;
    /// Whether an optional output is asked for.
    bool wants(size_t output) const;
    /// Throws Invalid if the input is left out.
    const Fact& fact(size_t input) const;
    /// In a run; no tensor if the input is left out or is something else.
    Tensor tensorAt(size_t input) const
    {
        return has(input) && fact(input).value.isTensor() ? fact(input).tensor() : Tensor();
    }

    /// Whether the node itself gives the attribute.
    bool hasAttribute(std::string_view name) const;
    /// The node's attribute or else the signature's default; null if neither has it, as in an older version of the op.
    const AttributeValue* findAttribute(std::string_view name) const;
    /// As above, but throws Invalid if there is none.
    const AttributeValue& attribute(std::string_view name) const;
    int64_t integer(std::string_view name) const { return attribute(name).toInt(); }
    float real(std::string_view name) const { return attribute(name).toFloat(); }
    const std::string& text(std::string_view name) const { return attribute(name).toText(); }
    const Ints& ints(std::string_view name) const { return attribute(name).toInts(); }
    int64_t integer(std::string_view name, int64_t fallback) const;
    float real(std::string_view name, float fallback) const;
    std::string text(std::string_view name, const std::string& fallback) const;
    Ints ints(std::string_view name, const Ints& fallback) const;
    /// False if there is no such attribute.
    bool flag(std::string_view name) const { return integer(name, 0) != 0; }
    /// The position of a string attribute among `choices`; refuses any other value by name.
    size_t choice(std::string_view name, std::initializer_list<std::string_view> choices) const;
    /// Throws Unsupported, naming the attribute and its value.
    [[noreturn]] void refuseAttribute(std::string_view name) const;

    /// The subgraph or function that an attribute holds; `index` picks from a list.
    Body body(std::string_view name, size_t index = 0) const;

protected:
    const OpCall& call() const { return m_call; }

private:
    const OpCall& m_call;
};

class ShapeContext : public OpContext {
public:
    /// `outputs` begin with the types that the signature gives.
    ShapeContext(const OpCall& call, std::vector<Fact>& outputs) : OpContext(call), m_outputs(outputs) {}

    const Fact& input(size_t index) const { return fact(index); }
    /// From `first` on. One that is left out is a fact that says nothing.
    std::vector<Fact> inputs(size_t first = 0) const;

    // These do nothing for an output that the node does not have.
    void setOutput(size_t index, Fact fact);
    void setType(size_t index, DType dtype);
    void setShape(size_t index, Dims shape);
    /// All outputs; throws Invalid if there are too few.
    void setOutputs(std::vector<Fact> facts);

    /// The facts of a body's outputs. The body's nodes keep the facts of the last call, so a loop must end with the
    /// widest. For Native ops only.
    std::vector<Fact> infer(const Body& body, std::vector<Fact> arguments) const;

private:
    std::vector<Fact>& m_outputs;
};

class KernelContext : public OpContext {
public:
    KernelContext(const OpCall& call, std::span<const Fact> outputFacts);

    const Tensor& input(size_t index) const { return data(index).tensor(); }
    const Data& data(size_t index) const { return fact(index).value; }
    /// From `first` on. One that is left out is none.
    std::vector<Data> allData(size_t first = 0) const;

    /// What the rule said of an output.
    const Fact& outputFact(size_t index) const;
    Shape outputShape(size_t index) const { return toShape(outputFact(index).dims()); }
    /// A tensor to fill, of the type and shape that the rule gave. It is allocated when first asked for.
    Tensor& output(size_t index);
    /// For a result that shares an input's elements, or whose shape depends on the data. Does nothing for an output
    /// that the node does not have.
    void setOutput(size_t index, Data data);
    /// All outputs; throws Invalid if there are too few.
    void setOutputs(std::vector<Data> data);

    /// Throws NotKnown outside a run, so that the node is not folded.
    Runtime& runtime() const;

    std::vector<Data> takeOutputs();

private:
    std::span<const Fact> m_outputFacts;
    std::vector<Tensor> m_allocated;
    std::vector<Data> m_outputs;
};

/// What a Shortcut returns for its one result, if it has it.
inline std::vector<Data> resultOf(const Tensor& tensor)
{
    return tensor ? std::vector<Data>{tensor} : std::vector<Data>();
}

/// The rule of an op whose one output has the shape of its first input.
void sameShape(ShapeContext& context);
/// The rule of an op whose one output has the broadcast shape of all its inputs.
void broadcastShape(ShapeContext& context);
/// The rule of an op whose outputs are its inputs, values and all. It needs no kernel.
void passThrough(ShapeContext& context);

} // namespace opscope
