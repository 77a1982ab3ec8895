#pragma once

#include "core/ops/context.h"

namespace opscope {

/// The opset that expansions are written in, unless they name another.
inline constexpr int expansionOpset = 17;

/// A value inside an expansion. A default-made one stands for an optional input that is left out.
class Term {
public:
    Term() = default;

    explicit operator bool() const { return m_slot != nullptr; }
    const Fact& fact() const;
    Expander& expander() const;

    // As in Fact, these throw NotKnown.
    DType dtype() const { return fact().type(); }
    int64_t rank() const { return fact().rank(); }
    const Dims& dims() const { return fact().dims(); }
    const Dim& dim(int64_t axis) const { return fact().dim(axis); }
    const Tensor& tensor() const { return fact().tensor(); }
    bool isConstant() const { return static_cast<bool>(fact().value); }

private:
    friend class Expander;
    struct Slot;
    std::shared_ptr<const Slot> m_slot;
};

using Terms = std::vector<Term>;

/// What an expansion came to.
struct Expanded {
    /// One for each output of the node.
    std::vector<Fact> outputs;

    // Filled when recording. Nodes and values have no graph and no name yet.
    std::vector<ValueId> outputIds;
    /// In order, and only those that the outputs need.
    std::vector<Node> nodes;
    /// The outputs of those nodes, and the constants that they read.
    std::vector<Value> values;
};

/// Serves an expansion. The same code evaluates, infers and converts: in a run every term holds its value, since each
/// op is computed as it is applied; otherwise terms hold what can be inferred, and asking for more throws NotKnown.
/// Prefer ops that compute a size to asking for it, so that the expansion converts with open dimensions.
class Expander : public OpContext {
public:
    enum class Mode : uint8_t { Evaluate, Infer, Record };

    static Expanded run(const OpCall& call, const Expansion& expansion, Mode mode);

    Mode mode() const { return m_mode; }

    /// Throws Invalid if the input is left out.
    Term input(size_t index) const;
    /// A null term if the input is left out.
    Term optionalInput(size_t index) const;
    Terms inputs(size_t first = 0) const;
    /// Does nothing for an output that the node does not have.
    void setOutput(size_t index, Term term);
    void setOutputs(const Terms& terms);

    /// Applies an ONNX op at expansionOpset.
    Term op(const char* name, const Terms& inputs, Attributes attributes = {});
    Terms ops(const char* name, const Terms& inputs, Attributes attributes, size_t outputCount);
    /// Applies any op at any version.
    Terms apply(OpId op, const Terms& inputs, Attributes attributes = {}, size_t outputCount = 1);
    /// As apply(), for an op that a user chose: its signature is checked.
    Terms checked(OpId op, const Terms& inputs, Attributes attributes, size_t outputCount);

    Term constant(Tensor tensor);
    /// An int64 vector.
    Term vector(const Ints& numbers);
    Term scalar(double number, DType dtype);
    /// An int64 scalar.
    Term index(int64_t number);

    /// Those of the named attributes that the node gives, to pass on.
    Attributes forward(std::initializer_list<std::string_view> names) const;

private:
    Expander(const OpCall& call, Mode mode);
    Term term(ValueId id, Fact fact);
    Terms applyNode(Node node, const Terms& inputs, size_t outputCount, bool check);
    void keepRecordedNeeds(Expanded& expanded);

    Mode m_mode;
    Terms m_inputs;
    Terms m_outputs;
    std::vector<Node> m_nodes;
    Terms m_recorded;
};

// ONNX's Add, Sub, Mul, Div and Neg. A number becomes a scalar of the other side's type.
Term operator+(const Term& a, const Term& b);
Term operator-(const Term& a, const Term& b);
Term operator*(const Term& a, const Term& b);
Term operator/(const Term& a, const Term& b);
Term operator+(const Term& a, double b);
Term operator-(const Term& a, double b);
Term operator*(const Term& a, double b);
Term operator/(const Term& a, double b);
Term operator-(double a, const Term& b);
Term operator/(double a, const Term& b);
Term operator-(const Term& a);

// Shorthands for common ONNX ops. Each returns its input if it has nothing to do.
Term cast(const Term& x, DType dtype);
Term transpose(const Term& x, const Ints& permutation);
Term unsqueeze(const Term& x, const Ints& axes);
Term squeeze(const Term& x, const Ints& axes);
Term concat(const Terms& parts, int64_t axis);

/// A scalar of the type of `x`.
Term scalarLike(const Term& x, double number);
Term shapeOf(const Term& x);
/// The size of one axis, as an int64 vector of length one. A constant if the size is known.
Term sizeOf(const Term& x, int64_t axis);
/// To the sizes in `shape`, where -1 is whatever is left and 0 is zero.
Term reshape(const Term& x, const Term& shape);
/// As ONNX's Reshape does by default: 0 keeps the input's size on that axis.
Term reshape(const Term& x, const Ints& shape);
Term slice(const Term& x, int64_t axis, int64_t begin, int64_t end = std::numeric_limits<int64_t>::max());
Term where(const Term& condition, const Term& ifTrue, const Term& ifFalse);

} // namespace opscope
