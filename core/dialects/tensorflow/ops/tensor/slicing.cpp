// Ops that pick a part of a tensor.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"

#include <algorithm>

namespace opscope::tf {
namespace {

constexpr int64_t farthest = std::numeric_limits<int64_t>::max();

void sliceBySizes(Expander& e)
{
    const Term x = e.input(0);
    const Term begin = indexVector(e.input(1));
    const Term size = indexVector(e.input(2));
    requireSameShape(begin, size);
    requireNonNegative(begin, "begin");
    if (knownSize(begin, 0).isNumber())
        requireRank(x, begin.dim(0).number(), "input");
    if (knownSize(begin, 0) == 0)
        return e.setOutput(0, x);

    // ONNX's Slice clamps what TensorFlow refuses.
    const Dims firsts = knownEntries(begin);
    const Dims counts = knownEntries(size);
    for (size_t i = 0; i < std::min(firsts.size(), counts.size()); ++i) {
        const Dim count = counts[i] == -1 ? 0 : counts[i];
        const Dim available = knownSize(x, static_cast<int64_t>(i));
        if (isSurelyNegative(count) || isSurelyNegative(available - firsts[i] - count))
            throw Invalid(
                tr("%1 elements from position %2 do not fit an axis of size %3", counts[i], firsts[i], available));
    }
    Term end = begin + size;
    if (counts.empty() || !std::ranges::all_of(counts, &Dim::isNonNegative))
        end = where(binary("Equal", size, -1), e.index(farthest), end);
    e.setOutput(0, e.op("Slice", {x, begin, end}));
}

/// What one position of a StridedSlice's begin, end and strides stands for. Axes after the ellipsis count from the
/// back, so that the input's rank need not be known.
struct Subscript {
    enum class Kind : uint8_t { Range, Index, NewAxis, Ellipsis };

    Kind kind;
    int64_t position;
    int64_t inputAxis = 0;
    int64_t outputAxis = 0;
};

bool isMasked(const Expander& e, const char* mask, int64_t position)
{
    return position < 64 && (static_cast<uint64_t>(e.integer(mask)) >> position & 1U) != 0;
}

/// Those before the ellipsis from the last to the first, then those after it in order: removing the axis of one leaves
/// the numbers of the later ones as they are.
std::vector<Subscript> subscriptsOf(const Expander& e, int64_t count)
{
    using Kind = Subscript::Kind;
    std::vector<Subscript> all;
    for (int64_t i = 0; i < count; ++i) {
        const Kind onAxis = isMasked(e, "shrink_axis_mask", i) ? Kind::Index : Kind::Range;
        const Kind single = isMasked(e, "new_axis_mask", i) ? Kind::NewAxis : onAxis;
        all.push_back({isMasked(e, "ellipsis_mask", i) ? Kind::Ellipsis : single, i});
    }
    if (std::ranges::count(all, Kind::Ellipsis, &Subscript::kind) > 1)
        throw Invalid(tr("only one subscript may be an ellipsis"));

    const auto number = [](auto first, auto last, int64_t inputAxis, int64_t step) {
        for (int64_t outputAxis = inputAxis; first != last && first->kind != Kind::Ellipsis; ++first) {
            first->inputAxis = inputAxis;
            first->outputAxis = outputAxis;
            inputAxis += first->kind == Kind::NewAxis ? 0 : step;
            outputAxis += first->kind == Kind::Index ? 0 : step;
        }
    };
    const auto ellipsis = std::ranges::find(all, Kind::Ellipsis, &Subscript::kind);
    number(all.begin(), ellipsis, 0, 1);
    number(all.rbegin(), std::make_reverse_iterator(ellipsis), -1, -1);
    std::reverse(all.begin(), ellipsis);
    return all;
}

/// The operands of ONNX's Slice, gathered one axis at a time.
class Ranges {
public:
    explicit Ranges(const Term& x) : m_x(x) {}

    /// A null bound is left open.
    void add(int64_t axis, const Term& begin, Term end, const Term& stride)
    {
        Expander& e = m_x.expander();
        if (!begin && !end && stride.isConstant() && stride.tensor().toInt() == 1)
            return;
        const Term isBackwards = binary("Less", stride, 0);
        const bool mayGoBackwards = !stride.isConstant() || stride.tensor().toInt() < 0;
        // ONNX Runtime takes the largest int32 or int64 for an open end, in either direction.
        if (!end)
            end = where(isBackwards, e.vector({-farthest}), e.vector({farthest}));
        else if (mayGoBackwards)
            end = binary("Min", end, std::numeric_limits<int32_t>::max() - 1);
        // Going backwards from before the first element gives nothing, where ONNX would start at that element.
        if (begin && mayGoBackwards && !(begin.isConstant() && begin.tensor().toInt() >= -1))
            end = where(binary("And", isBackwards, binary("Less", begin + sizeOf(m_x, axis), 0)), e.vector({0}), end);
        m_axes.push_back(axis);
        m_begins.push_back(begin ? begin : where(isBackwards, e.vector({-1}), e.vector({0})));
        m_ends.push_back(end);
        m_strides.push_back(stride);
    }

    Term apply() const
    {
        if (m_axes.empty())
            return m_x;
        Expander& e = m_x.expander();
        return e.op("Slice", {m_x, concat(m_begins, 0), concat(m_ends, 0), e.vector(m_axes), concat(m_strides, 0)});
    }

private:
    Term m_x;
    Ints m_axes;
    Terms m_begins;
    Terms m_ends;
    Terms m_strides;
};

void stridedSlice(Expander& e)
{
    using Kind = Subscript::Kind;
    const Term begin = indexVector(e.input(1));
    const Term end = indexVector(e.input(2));
    const Term strides = indexVector(e.input(3));
    const int64_t count = mergeDims(knownSize(begin, 0), mergeDims(knownSize(end, 0), knownSize(strides, 0))).number();
    const std::vector<Subscript> subscripts = subscriptsOf(e, count);
    const auto countOf = [&](Kind kind) { return std::ranges::count(subscripts, kind, &Subscript::kind); };
    requireLeastRank(e.input(0), countOf(Kind::Range) + countOf(Kind::Index), "input");

    Ranges ranges(e.input(0));
    Ints newAxes;
    for (const auto& [kind, i, inputAxis, outputAxis] : subscripts) {
        const Term stride = entry(strides, i);
        if (kind == Kind::Index && stride.isConstant() && stride.tensor().toInt() <= 0)
            throw Invalid(tr("the stride of a single index must be positive"));
        if (kind == Kind::NewAxis)
            newAxes.push_back(outputAxis);
        if (kind == Kind::Range) {
            ranges.add(inputAxis, isMasked(e, "begin_mask", i) ? Term() : entry(begin, i),
                       isMasked(e, "end_mask", i) ? Term() : entry(end, i), stride);
        }
    }
    Term result = ranges.apply();
    for (const auto& [kind, i, inputAxis, outputAxis] : subscripts) {
        if (kind == Kind::Index)
            result = e.op("Gather", {result, binary("Gather", begin, e.index(i))}, {{"axis", inputAxis}});
    }
    e.setOutput(0, unsqueeze(result, newAxes));
}

/// The permutation of `rank` axes that swaps the runs [first, middle) and [middle, last).
Ints swappingRuns(int64_t rank, int64_t first, int64_t middle, int64_t last)
{
    Ints order = countUp(0, rank);
    std::rotate(order.begin() + first, order.begin() + middle, order.begin() + last);
    return order;
}

Term gatherInBatches(const Term& x, const Term& indices, int64_t givenAxis, int64_t givenBatchRank)
{
    const int64_t axis = normalizeAxis(givenAxis, x.rank());
    const int64_t batchRank = givenBatchRank < 0 ? givenBatchRank + indices.rank() : givenBatchRank;
    if (batchRank < 0 || batchRank > indices.rank() || batchRank > axis)
        throw Invalid(
            tr("batch_dims = %1 does not fit axis %2 and indices of rank %3", givenBatchRank, axis, indices.rank()));
    // GatherND wants the axis straight after the batch.
    const Term moved = transpose(x, swappingRuns(x.rank(), batchRank, axis, axis + 1));
    const Term picked =
        x.expander().op("GatherND", {moved, unsqueeze(cast(indices, DType::Int64), {-1})}, {{"batch_dims", batchRank}});
    const int64_t rank = x.rank() - 1 + indices.rank() - batchRank;
    return transpose(picked, swappingRuns(rank, batchRank, indices.rank(), indices.rank() + axis - batchRank));
}

void gather(Expander& e)
{
    const Term indices = e.input(1).dtype() == DType::Int16 ? cast(e.input(1), DType::Int32) : e.input(1);
    requireNonNegative(indices, "indices");
    const int64_t axis = e.has(2) ? e.input(2).tensor().toInt() : 0;
    const int64_t batchRank = e.integer("batch_dims", 0);
    e.setOutput(0, batchRank == 0 ? e.op("Gather", {e.input(0), indices}, {{"axis", axis}})
                                  : gatherInBatches(e.input(0), indices, axis, batchRank));
}

/// The corner of a block of the first input, moved as far as it must be for the block to fit.
Term fittedCorner(const Term& corner, const Term& sizes)
{
    Expander& e = corner.expander();
    const Term room = shapeOf(e.input(0)) - sizes;
    if (std::ranges::any_of(knownEntries(room), isSurelyNegative))
        throw Invalid(tr("the block is larger than %1", e.input(0).fact()));
    requireRank(corner, 1, "indices");
    mergeDims(knownSize(corner, 0), mergeDims(knownSize(sizes, 0), e.input(0).rank()));
    return binary("Min", binary("Max", indexVector(corner), 0), room);
}

void readBlock(Expander& e)
{
    requireNonNegative(e.input(2), "size_indices");
    const Term sizes = indexVector(e.input(2));
    const Term corner = fittedCorner(e.input(1), sizes);
    e.setOutput(0, reshape(e.op("Slice", {e.input(0), corner, corner + sizes}), sizes));
}

void writeBlock(Expander& e)
{
    const Term whole = shapeOf(e.input(0));
    const Term sizes = shapeOf(e.input(1));
    const Term corner = fittedCorner(e.input(2), sizes);
    const Term margins = concat({corner, whole - sizes - corner}, 0);
    const Term isInBlock = binary("Pad", e.op("Expand", {e.constant(Tensor::scalar(true)), sizes}), margins);
    e.setOutput(0, reshape(where(isInBlock, binary("Pad", e.input(1), margins), e.input(0)), whole));
}

} // namespace

void defineSlicing(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Slice")
        .roles({Role::Selects})
        .summary(tr("The block with a given corner and size, where -1 reaches to the end."))
        .expansion(sliceBySizes);
    table.op("StridedSlice")
        .roles({Role::Selects})
        .like("Slice")
        .summary(tr("A Python subscript: ranges with steps, single indices, new axes and an ellipsis."))
        .expansion(stridedSlice);
    // The catalog has none of XLA's ops. Text generation keeps its caches with these two.
    table.op("XlaDynamicSlice")
        .signature("(input: T, start_indices: Tindices, size_indices: Tindices) -> (output: T) "
                   "<Tindices: int32|int64> {T: type, Tindices: type}")
        .summary(tr("The block with a given size whose corner is nearest to a given one."))
        .expansion(readBlock);
    table.op("XlaDynamicUpdateSlice")
        .signature(
            "(input: T, update: T, indices: Tindices) -> (output: T) <Tindices: int32|int64> {T: type, Tindices: type}")
        .summary(tr("Replaces the block whose corner is nearest to a given one."))
        .expansion(writeBlock);
    table.op("Gather").roles({Role::Gathers}).summary(tr("Picks rows by their indices.")).expansion(gather);
    table.op("GatherV2")
        .roles({Role::Gathers})
        .summary(tr("Picks slices along an axis by their indices."))
        .expansion(gather);
}

} // namespace opscope::tf
