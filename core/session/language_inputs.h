#pragma once

#include "core/ir/model.h"

#include <map>

namespace opscope {

/// The inputs of a language model that follow from its token ids, found by the names that exporters give them.
struct LanguageInputs {
    enum class Kind : uint8_t { Mask, Positions, TokenTypes, Cache };

    struct Follower {
        Kind kind;
        /// Of a cache: its sizes, among which these two axes are open.
        Shape shape{};
        std::optional<size_t> batchAxis{};
        size_t pastAxis = 0;
    };

    /// What the followers are made for.
    struct Lengths {
        int64_t batch;
        int64_t past;
        int64_t tokens;
    };

    LanguageInputs() = default;
    explicit LanguageInputs(const Model& model);

    /// None if there is no such input.
    ValueId first(Kind kind) const;
    Shape shapeOf(ValueId follower, const Lengths& lengths) const;
    /// A mask is all ones. Positions count the tokens that `mask` shows, if that is given. The rest are zeros.
    Tensor dataOf(ValueId follower, DType dtype, const Lengths& lengths, const Tensor& mask) const;

    /// None, and no followers, for any other model.
    ValueId tokens = ValueId::None;
    std::map<ValueId, Follower> followers;
};

} // namespace opscope
