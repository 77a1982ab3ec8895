#pragma once

#include "core/rewrite/pass.h"

namespace opscope {

/// The facts of a model with a symbol of its own for each size that is not known, such as TensorFlow's unnamed batch
/// size or the length of NonZero's result. So two such sizes can be seen to be equal. The symbols are not for users.
/// A value is inferred when first asked for; what is found stays true, since a value that keeps its id keeps its
/// meaning.
class SymbolicFacts {
public:
    explicit SymbolicFacts(const PassContext& context) : m_context(context) {}

    const Fact& of(ValueId value);
    /// Whether two values surely have one shape.
    bool sameShape(ValueId a, ValueId b);

private:
    bool needsInference(ValueId value) const;
    const Fact& known(ValueId value);
    void infer(const Node& node);

    const PassContext& m_context;
    std::unordered_map<ValueId, Fact> m_facts;
};

} // namespace opscope
