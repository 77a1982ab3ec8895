#pragma once

#include "core/ir/model.h"
#include "core/ops/signature.h"

#include <map>
#include <span>

namespace opscope {

class OpTable;
struct Facts;
struct Narrowing;
struct Pass;
struct Recogniser;

/// ONNX's default domain, which files also spell as the empty string. It is the language that all dialects have in
/// common: their ops expand into it.
inline constexpr const char* onnxDomain = "ai.onnx";

/// A framework's ops and passes, and its customs.
struct Dialect {
    std::string domain;
    /// As in "TensorFlow".
    std::string title;
    void (*defineOps)(OpTable& table);
    std::vector<Pass> (*passes)();
    /// The op that only copies its input.
    OpId identity{};

    /// Lines of "domain::Op VERSION SIGNATURE", for ops that do not state their own, or that cannot run.
    std::string_view signatures{};
    /// Has the last word on a signature, which that table may lack.
    void (*amendSignature)(const OpId& op, std::optional<Signature>& signature) = nullptr;
    /// By domain. A newer op may mean anything. Empty if its ops have no versions.
    std::map<std::string, int> newestVersions{};
    /// Why no mapping can help with an op that is not supported; empty if one may.
    std::string (*explainRefusal)(const OpId& op) = nullptr;
    /// The numbers that a value's quantised tensor stands for; no tensor if it is not known to be one. `known` has
    /// the data of values around it.
    Tensor (*dequantize)(const Model& model, const Facts& facts, ValueId value, const Tensor& tensor,
                         const std::map<ValueId, Data>& known) = nullptr;
    /// Only the common dialect has these. The second is given the size that each opened name had.
    Pass (*narrow)(const Narrowing& narrowing) = nullptr;
    Pass (*followDimensions)(const std::map<std::string, int64_t>& frozen) = nullptr;
    /// The passes after which a model can still be written in this dialect.
    std::vector<std::string> ownPasses{};

    /// Blocks that the graph view names, inner ones first. They are looked for in every dialect.
    std::vector<Recogniser> (*recognisers)() = nullptr;
    /// Where a picture has its channels, unless a node's `data_format` puts them first.
    int channelAxis = 1;
    /// Its files have no control edges, no state and no dead values.
    bool isPure = false;
    /// Its functions may be given fewer arguments, and take attributes from the call. So they are rewritten only where
    /// they are inlined.
    bool hasGenericFunctions = false;
    /// Its runtimes ask for every input, read or not.
    bool demandsAllInputs = false;
    /// Its files state the types of lists and optionals, and not those of scalar handles.
    bool typesContainers = false;
    bool ignoresUnknownAttributes = false;
    /// Every node's name is a path, so that one without a slash is at the top.
    bool hasNameScopes = false;
    /// What stands before the scope in some names.
    std::string_view scopePrefix{};
    /// What may be left off the name of a node's first output.
    std::string_view firstOutputSuffix{};
};

/// Those of importers/frameworks.cpp. ONNX comes first.
std::vector<Dialect>& dialects();
/// A domain that is no other dialect's is ONNX's.
const Dialect& dialectOf(std::string_view domain);
inline const Dialect& dialectOf(const Model& model)
{
    return dialectOf(model.info().dialect);
}
/// Whether ONNX can hold it as it is.
inline bool isCommon(const Dialect& dialect)
{
    return dialect.domain == onnxDomain;
}
inline bool isStandard(const OpId& op)
{
    return op.domain == onnxDomain;
}

} // namespace opscope
