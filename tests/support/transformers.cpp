#include "tests/support/transformers.h"

#include "tests/support/models.h"

#include <QRegularExpression>

namespace opscope::test {

Model decoderModel(const DecoderOptions& options)
{
    const QString norm = R"( @N_square = Mul(@IN, @IN) @N_mean = ReduceMean<axes = [-1]>(@N_square)
        @N_eps = Add(@N_mean, eps) @N_root = Sqrt(@N_eps) @N_div = Div(@IN, @N_root) @N_out = Mul(@N_div, gain) )";
    const QString layer =
        QString(norm).replace("@N", "@_norm1").replace("@IN", "@X") +
        R"( @_attn_q = MatMul(@_norm1_out, w) @_attn_k = MatMul(@_norm1_out, w) @_attn_v = MatMul(@_norm1_out, w)
        present_# = Concat<axis = 1>(past_#, @_attn_k) @_attn_all = Concat<axis = 1>(past_#, @_attn_v)
        @_attn_t = Transpose<perm = [0, 2, 1]>(present_#) @_attn_scores = MatMul(@_attn_q, @_attn_t)
        @_attn_soft = Softmax(@_attn_scores) @_attn_mix = MatMul(@_attn_soft, @_attn_all)
        @_attn_o = MatMul(@_attn_mix, w) @_h = Add(@X, @_attn_o) )" +
        QString(norm).replace("@N", "@_norm2").replace("@IN", "@_h") +
        R"( @_mlp_gate = MatMul(@_norm2_out, w) @_mlp_squash = Sigmoid(@_mlp_gate) @_mlp_act = Mul(@_mlp_gate, @_mlp_squash)
        @_mlp_up = MatMul(@_norm2_out, w) @_mlp_both = Mul(@_mlp_act, @_mlp_up) @_mlp_down = MatMul(@_mlp_both, w)
        @_out = Add(@_h, @_mlp_down) )";
    QString inputs = "float[batch_size, sequence_length, 2] x";
    QString outputs = "float[?, ?, 2] y";
    QString nodes = "first = Neg(x) second = Abs(first)";
    QString last = "second";
    for (int i = 0; i < options.layers; ++i) {
        const QString name = "layers_" + QString::number(i);
        inputs += QString(", float[batch_size, past_sequence_length, 2] past_%1").arg(i);
        outputs += QString(", float[?, ?, 2] present_%1").arg(i);
        nodes += QString(layer)
                     .replace("@X", std::exchange(last, name + "_out"))
                     .replace('@', name)
                     .replace('#', QString::number(i))
                     .replace("Sigmoid", i == options.oddLayer ? "Tanh" : "Sigmoid");
    }
    Model model = onnxModel(QString("g (%1) => (%2) <float eps = {0.001}, float[2] gain = {1, 2}, float[2, 2] w = {1, "
                                    "2, -1, 0.5}> { %3 y = Neg(%4) }")
                                .arg(inputs, outputs, nodes, last)
                                .toStdString());
    static const QRegularExpression cache("^present_(\\d+)");
    static const QRegularExpression scoped("^layers_(\\d+)");
    for (const NodeId id : options.hasNames ? model.nodes() : std::vector<NodeId>()) {
        Node node = model.node(id);
        node.name = '/' + QString::fromStdString(model.label(node))
                              .replace(cache, "layers_\\1_attn_cache")
                              .replace(scoped, "layers.\\1")
                              .replace('_', '/')
                              .toStdString();
        model.put(std::move(node));
    }
    return model;
}

} // namespace opscope::test
