#include "core/dialects/onnx/ops/choices.h"

#include <algorithm>
#include <limits>

namespace opscope {
namespace {

struct Choices {
    /// Empty for any op that has the attribute.
    std::string_view op;
    std::string_view attribute;
    std::vector<std::string> values;
    int lastVersion = std::numeric_limits<int>::max();
};

/// The first entry that fits counts. A value that a later version added is taken in earlier ones, as runtimes do.
const std::vector<Choices>& allChoices()
{
    static const std::vector<Choices> table{
        {"Attention", "qk_matmul_output_mode", {"0", "1", "2", "3"}},
        {"BitShift", "direction", {"LEFT", "RIGHT"}},
        {"CastMap", "cast_to", {"TO_FLOAT", "TO_STRING", "TO_INT64"}},
        {"CastMap", "map_form", {"DENSE", "SPARSE"}},
        {"CausalConvWithState", "activation", {"none", "silu", "swish"}},
        {"DepthToSpace", "mode", {"DCR", "CRD"}},
        {"Gelu", "approximate", {"none", "tanh"}},
        {"GridSample", "mode", {"bilinear", "nearest", "bicubic"}, 19},
        {"GridSample", "mode", {"linear", "nearest", "cubic"}},
        {"GridSample", "padding_mode", {"zeros", "border", "reflection"}},
        {"LinearAttention", "update_rule", {"linear", "gated", "delta", "gated_delta"}},
        {"LpNormalization", "p", {"1", "2"}},
        {"MaxPool", "storage_order", {"0", "1"}},
        {"NegativeLogLikelihoodLoss", "reduction", {"none", "sum", "mean"}},
        {"NonMaxSuppression", "center_point_box", {"0", "1"}},
        {"Normalizer", "norm", {"MAX", "L1", "L2"}},
        {"Pad", "mode", {"constant", "reflect", "edge", "wrap"}},
        {"Resize",
         "coordinate_transformation_mode",
         {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric",
          "tf_half_pixel_for_nn", "tf_crop_and_resize"}},
        {"Resize", "keep_aspect_ratio_policy", {"stretch", "not_larger", "not_smaller"}},
        {"Resize", "mode", {"nearest", "linear", "bilinear"}, 10},
        {"Resize", "mode", {"nearest", "linear", "cubic"}},
        {"Resize", "nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"}},
        {"RoiAlign", "coordinate_transformation_mode", {"half_pixel", "output_half_pixel"}},
        {"RoiAlign", "mode", {"avg", "max"}},
        {"SoftmaxCrossEntropyLoss", "reduction", {"none", "sum", "mean"}},
        {"StringNormalizer", "case_change_action", {"NONE", "LOWER", "UPPER"}},
        {"TensorScatter", "mode", {"linear", "circular"}},
        {"TfIdfVectorizer", "mode", {"TF", "IDF", "TFIDF"}},
        {"TreeEnsemble", "aggregate_function", {"0", "1", "2", "3"}},
        {"TreeEnsemble", "post_transform", {"0", "1", "2", "3", "4"}},
        {"Upsample", "mode", {"nearest", "linear", "bilinear"}},
        {"", "aggregate_function", {"AVERAGE", "SUM", "MIN", "MAX"}},
        {"", "auto_pad", {"NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"}},
        {"", "direction", {"forward", "reverse", "bidirectional"}},
        {"", "kernel_type", {"LINEAR", "POLY", "RBF", "SIGMOID"}},
        {"", "layout", {"0", "1"}},
        {"",
         "nodes_modes",
         {"BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "LEAF"},
         4},
        {"", "post_transform", {"NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"}},
        {"", "reduction", {"none", "add", "mul", "max", "min"}},
        {"", "round_mode", {"up", "down", "nearest"}},
    };
    return table;
}

} // namespace

void addChoices(const OpId& op, Signature& signature)
{
    for (AttributeSpec& spec : signature.attributes) {
        const auto found = std::ranges::find_if(allChoices(), [&](const Choices& choices) {
            return choices.attribute == spec.name && (choices.op.empty() || choices.op == op.name) &&
                   op.version <= choices.lastVersion;
        });
        if (found != allChoices().end())
            spec.choices = found->values;
    }
}

} // namespace opscope
