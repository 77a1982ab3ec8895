// Ops that move blocks of the spatial axes into the batch, as TensorFlow does for a dilated convolution, or into the
// channels, and back.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"

#include <algorithm>

namespace opscope::tf {
namespace {

/// The operands that both ops have. An input is a batch axis, `count` blocked axes, and the rest.
struct Blocks {
    int64_t count;
    /// One vector of length one for each blocked axis.
    Terms sizes{};
    /// What is added or cut off before and after the blocked axes.
    Term before{};
    Term after{};
    /// The sizes of the remaining axes.
    Terms rest{};

    Term volume(Expander& e) const
    {
        Term result = e.vector({1});
        for (const Term& size : sizes)
            result = result * size;
        return result;
    }

    Term reshaped(const Term& x, Terms leading) const
    {
        leading.insert(leading.end(), rest.begin(), rest.end());
        return reshape(x, concat(leading, 0));
    }

    /// The order that takes [batch, n1, block1, n2, block2, rest] to [block1, block2, batch, n1, n2, rest].
    Ints toBatchOrder() const
    {
        Ints order = countUp(0, 1 + 2 * count + std::ssize(rest));
        for (int64_t i = 0; i < count; ++i) {
            order[i] = 2 * i + 2;
            order[count + 1 + i] = 2 * i + 1;
        }
        order[count] = 0;
        return order;
    }
};

Blocks blocksOf(Expander& e, const char* marginRole)
{
    const Term x = e.input(0);
    const Term margins = cast(e.input(2), DType::Int64);
    requireRank(e.input(1), 1, "block_shape");
    requireRank(margins, 2, marginRole);
    requireNonNegative(margins, marginRole);
    Blocks blocks{mergeDims(knownSize(e.input(1), 0), knownSize(margins, 0)).number()};
    requireLeastRank(x, 1 + blocks.count, "input");
    if (knownSize(margins, 1).differsFrom(2))
        throw Invalid(tr("the input “%1” must hold pairs, but is %2", marginRole, margins.fact()));
    if (std::ranges::any_of(knownEntries(e.input(1)), [](const Dim& size) { return isSurelyNegative(size - 1); }))
        throw Invalid(tr("the sizes of a block must be positive"));

    for (int64_t i = 0; i < blocks.count; ++i)
        blocks.sizes.push_back(entry(indexVector(e.input(1)), i));
    blocks.before = e.op("Gather", {margins, e.index(0)}, {{"axis", 1}});
    blocks.after = e.op("Gather", {margins, e.index(1)}, {{"axis", 1}});
    for (int64_t axis = 1 + blocks.count; axis < x.rank(); ++axis)
        blocks.rest.push_back(sizeOf(x, axis));
    return blocks;
}

Term divideExactly(const Term& size, const Term& block)
{
    if (size.isConstant() && block.isConstant() && binary("Mod", size, block).tensor().toInt() != 0)
        throw Invalid(
            tr("the size %1 is not a multiple of the block's %2", size.tensor().toInt(), block.tensor().toInt()));
    return size / block;
}

void spaceToBatch(Expander& e)
{
    const Blocks blocks = blocksOf(e, "paddings");
    const Term none = e.vector({0});
    const Term noneForRest = e.vector(Ints(blocks.rest.size(), 0));
    const Term padded =
        binary("Pad", e.input(0), concat({none, blocks.before, noneForRest, none, blocks.after, noneForRest}, 0));

    Terms split{sizeOf(e.input(0), 0)};
    Terms merged{split.front() * blocks.volume(e)};
    for (int64_t i = 0; i < blocks.count; ++i) {
        merged.push_back(divideExactly(sizeOf(padded, 1 + i), blocks.sizes[i]));
        split.insert(split.end(), {merged.back(), blocks.sizes[i]});
    }
    e.setOutput(0, blocks.reshaped(transpose(blocks.reshaped(padded, split), blocks.toBatchOrder()), merged));
}

void batchToSpace(Expander& e)
{
    const Term x = e.input(0);
    const Blocks blocks = blocksOf(e, "crops");
    if (blocks.count == 0)
        return e.setOutput(0, x);
    Terms merged{divideExactly(sizeOf(x, 0), blocks.volume(e))};
    Terms split = blocks.sizes;
    split.push_back(merged.front());
    for (int64_t i = 0; i < blocks.count; ++i) {
        split.push_back(sizeOf(x, 1 + i));
        merged.push_back(split.back() * blocks.sizes[i]);
    }
    const Ints order = inversePermutation(blocks.toBatchOrder());
    const Term whole = blocks.reshaped(transpose(blocks.reshaped(x, split), order), merged);

    const Term end = concat({merged.begin() + 1, merged.end()}, 0) - blocks.after;
    if (std::ranges::any_of(knownEntries(end - blocks.before), isSurelyNegative))
        throw Invalid(tr("the crops are larger than the result"));
    e.setOutput(0, e.op("Slice", {whole, blocks.before, end, e.vector(countUp(1, 1 + blocks.count))}));
}

int64_t blockSize(const Expander& e)
{
    if (e.integer("block_size") < 2)
        throw Invalid(tr("block_size must be at least 2, but is %1", e.integer("block_size")));
    return e.integer("block_size");
}

Expansion withSquareBlocks(const char* op)
{
    return [op](Expander& e) {
        requireRank(e.input(0), 4, "input");
        e.setOutput(0, tfOp(op, {e.input(0), e.vector(Ints(2, blockSize(e))), e.input(1)}));
    };
}

void moveDepth(Expander& e)
{
    const Layout layout(e, 4);
    const Term y = e.op(e.node().op.name.c_str(), {layout.toChannelsFirst(e.input(0))}, {{"blocksize", blockSize(e)}});
    e.setOutput(0, layout.fromChannelsFirst(y));
}

} // namespace

void defineBlocks(OpTable& table)
{
    table.category(Category::Shape);
    table.op("SpaceToBatchND")
        .summary(tr("Pads the spatial axes, cuts them into blocks, and makes a batch item of each place in a block."))
        .expansion(spaceToBatch);
    table.op("BatchToSpaceND")
        .summary(
            tr("Interleaves batch items as blocks of the spatial axes and crops them: the reverse of SpaceToBatchND."))
        .expansion(batchToSpace);
    table.op("SpaceToBatch")
        .summary(tr("SpaceToBatchND with square blocks."))
        .expansion(withSquareBlocks("SpaceToBatchND"));
    table.op("BatchToSpace")
        .summary(tr("BatchToSpaceND with square blocks."))
        .expansion(withSquareBlocks("BatchToSpaceND"));
    table.op("SpaceToDepth").summary(tr("Moves square blocks of pixels into the channels.")).expansion(moveDepth);
    table.op("DepthToSpace").summary(tr("Spreads the channels over square blocks of pixels.")).expansion(moveDepth);
}

} // namespace opscope::tf
