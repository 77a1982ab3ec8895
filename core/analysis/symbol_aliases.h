#pragma once

#include "core/infer/inference.h"

#include <map>

namespace opscope {

/// Short names for a model's long symbols, as "past_seq" is for "past_sequence_length". No two are the same, and none
/// is another symbol.
class SymbolAliases {
public:
    SymbolAliases() = default;
    SymbolAliases(const Model& model, const Facts& facts);

    /// A short name stays as it is.
    const std::string& of(const std::string& symbol) const;
    Fact shortened(const Fact& fact) const;
    /// By symbol.
    const std::map<std::string, std::string>& all() const { return m_aliases; }

private:
    std::map<std::string, std::string> m_aliases;
};

} // namespace opscope
