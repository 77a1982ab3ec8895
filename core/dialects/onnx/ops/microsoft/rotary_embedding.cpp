#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"

namespace opscope::microsoft {
namespace {

void rotaryEmbedding(Expander& e)
{
    if (e.flag("is_packed_batching"))
        e.refuseAttribute("is_packed_batching");
    if (e.real("scale") != 1)
        e.refuseAttribute("scale");
    const Term cosines = wideInput(e, 2);
    const Dim turned = cosines.dim(1) * 2;
    const int64_t stated = e.integer("rotary_embedding_dim");

    const Term given = wideInput(e, 0);
    const bool hasHeads = given.rank() == 4;
    Term x = given;
    if (!hasHeads)
        x = splitHeads(given, stated == 0 ? std::max<int64_t>(floorDivide(given.dim(-1), turned).number(), 1)
                                          : positiveAttribute(e, "num_heads"));
    if (const Dim wanted = stated == 0 ? x.dim(3) : stated; wanted.differsFrom(turned))
        throw Invalid(tr("the caches turn %1 elements of each head, but must turn %2", turned, wanted));

    // A single number is the position of the first token.
    Term positions = e.input(1);
    if (positions.rank() < 2)
        positions = reshape(positions, Ints{1, 1}) + positionsUpTo(sizeOf(x, 2));
    const Term y = rotate(x, positions, cosines, wideInput(e, 3), e.flag("interleaved"));
    setNarrowOutput(e, 0, hasHeads ? y : mergeHeads(y));
}

} // namespace

void defineRotaryEmbedding(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "RotaryEmbedding")
        .cost(cost::perInput(3))
        .signature("(input: T, position_ids: int64, cos_cache: T, sin_cache: T) -> (output: T) "
                   "<T: bfloat16|float16|float32> {interleaved: int = 0, is_packed_batching: int = 0, "
                   "num_heads: int = 0, rotary_embedding_dim: int = 0, scale: float = 1.0}")
        .summary(tr("Turns pairs of elements in each head by angles that grow with the token's position."))
        .rule(sameShape)
        .expansion(rotaryEmbedding);
}

} // namespace opscope::microsoft
