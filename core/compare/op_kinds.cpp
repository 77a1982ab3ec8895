#include "core/compare/op_kinds.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace opscope::pairing {

std::string kindOf(const OpId& op)
{
    static const std::map<std::string, std::string, std::less<>> synonyms{
        {"addn", "add"},
        {"avgpool", "averagepool"},
        {"batchmatmul", "matmul"},
        {"batchnorm", "batchnormalization"},
        {"biasadd", "add"},
        {"clipbyvalue", "clip"},
        {"conv2dbackpropinput", "convtranspose"},
        {"depthwiseconv2dnative", "conv"},
        {"expanddims", "reshape"},
        {"flatten", "reshape"},
        {"floormod", "mod"},
        {"gemm", "matmul"},
        {"globalaveragepool", "reducemean"},
        {"maximum", "max"},
        {"mean", "reducemean"},
        {"minimum", "min"},
        {"mirrorpad", "pad"},
        {"qgemm", "matmul"},
        {"realdiv", "div"},
        {"relu6", "clip"},
        {"resizebicubic", "resize"},
        {"resizebilinear", "resize"},
        {"resizenearestneighbor", "resize"},
        {"select", "where"},
        {"squeeze", "reshape"},
        {"stridedslice", "slice"},
        {"unsqueeze", "reshape"},
        {"upsample", "resize"},
    };
    std::string kind = op.name;
    std::ranges::transform(kind, kind.begin(), [](unsigned char letter) { return std::tolower(letter); });
    for (const std::string_view prefix : {"_", "fused", "qlinear"}) {
        if (kind.starts_with(prefix))
            kind.erase(0, prefix.size());
    }
    for (const std::string_view suffix : {"v2", "v3", "2d", "3d"}) {
        if (kind.ends_with(suffix))
            kind.erase(kind.size() - suffix.size());
    }
    if (op.domain == tfDomain && (kind == "sum" || kind == "max" || kind == "min" || kind == "prod"))
        return "reduce" + kind;
    const auto synonym = synonyms.find(kind);
    return synonym == synonyms.end() ? kind : synonym->second;
}

bool onlyMoves(const OpId& op)
{
    const std::string kind = kindOf(op);
    return kind == "identity" || kind == "reshape" || kind == "transpose";
}

bool readsOnlyShape(const OpId& op)
{
    return op.name == "Shape" || op.name == "ShapeN" || op.name == "Size" || op.name == "Rank" ||
           op.name == "ZerosLike" || op.name == "OnesLike";
}

} // namespace opscope::pairing
