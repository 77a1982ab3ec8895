#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// Terms that must all hold, whatever the case of their letters. `*` stands for any text, and `-` before a term negates
/// it.
///
///     conv1              part of the name, the op or an output's name
///     name:attn          part of the name
///     op:Conv            this op or, if the model has none, part of the op
///     shape:56x56        neighbouring sizes of an output; ? is any one size
///     shape:[1,?,768]    its whole shape
///     type:float16       its element type
///     attr:axis          an attribute that the node gives
///     group=32           an attribute's value, or else its default
///     rule:swish         in a match of the user's rule of that name
///     re:fc\d+$          a regular expression, for the same texts as a plain word
///
/// The model, registry and facts must outlive the query.
class Query {
public:
    /// Throws Invalid for a bad regular expression, or for more terms than anyone would type.
    Query(std::string_view text, const Model& model, const Registry& registry, const Facts& facts);
    ~Query();

    bool matches(const Node& node) const;
    /// A weight, input or output that goes by `name`.
    bool matches(const std::string& name, ValueId value) const;

private:
    struct Term;

    void addTerm(std::string_view word);
    bool holds(const Term& term, const Node& node) const;
    bool holds(const Term& term, const std::string& name, ValueId value) const;
    bool hasAttribute(const Term& term, const Node& node) const;

    const Model& m_model;
    const Registry& m_registry;
    const Facts& m_facts;
    std::vector<Term> m_terms;
};

} // namespace opscope
