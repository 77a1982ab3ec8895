// The gradients of convolutions with respect to their input, with which TensorFlow writes a transposed convolution.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"

namespace opscope::tf {
namespace {

/// What lies between the result and all that the filter covers, along one axis. A negative margin adds zeros.
struct Margins {
    Term before;
    Term after;
};

class TransposedConvolution {
public:
    /// `sizes` is the shape of the result, or its spatial part.
    TransposedConvolution(Expander& e, int64_t rank, const Term& sizes)
        : m_e(e), m_layout(e, rank), m_sizes(indexVector(sizes)), m_x(m_layout.toChannelsFirst(e.input(2))),
          m_strides(m_layout.spatialPart(e.ints("strides"), "strides")),
          m_dilations(m_layout.spatialPart(e.ints("dilations"), "dilations"))
    {
        requireRank(e.input(1), rank, "filter");
        requireNonNegative(sizes, "input_sizes");
        if (const Dim count = knownSize(m_sizes, 0); count.differsFrom(rank) && count.differsFrom(rank - 2))
            throw Invalid(tr("the input “input_sizes” must hold %1 sizes, but holds %2", rank, count));
    }

    /// The channels of the result, as far as they are known.
    Dim channels() const
    {
        const Dims sizes = knownEntries(m_sizes);
        return std::ssize(sizes) == m_layout.rank() ? sizes[m_layout.channelAxis()] : Dim();
    }

    /// `filter` is [spatial..., channels of a group of the result, channels of the input].
    void expand(const Term& filter, int64_t groups) const
    {
        const int64_t spatial = m_layout.rank() - 2;
        Terms before;
        Terms after;
        for (int64_t i = 0; i < spatial; ++i) {
            const Margins margins = marginsOf(i, (filter.dim(i).number() - 1) * m_dilations[i] + 1);
            before.push_back(margins.before);
            after.push_back(margins.after);
        }
        Ints order = countUp(-2, spatial);
        order[0] = spatial + 1;
        order[1] = spatial;
        const Terms operands{m_x, transpose(filter, order)};
        Attributes attributes{{"strides", m_strides}, {"dilations", m_dilations}, {"group", groups}};

        const Term first = concat(before, 0);
        const Term last = concat(after, 0);
        Term y;
        if (first.isConstant() && last.isConstant()) {
            attributes.push_back({"pads", concat({first, binary("Max", last, 0)}, 0).tensor().toInts()});
            attributes.push_back({"output_padding", binary("Max", -last, 0).tensor().toInts()});
            y = m_e.op("ConvTranspose", operands, attributes);
        } else {
            const Term none = m_e.vector({0, 0});
            y = binary("Pad", m_e.op("ConvTranspose", operands, attributes), concat({none, -first, none, -last}, 0));
        }
        m_e.setOutput(0, m_layout.fromChannelsFirst(y));
    }

private:
    Margins marginsOf(int64_t index, int64_t extent) const
    {
        const bool isSpatialOnly = knownSize(m_sizes, 0) == m_layout.rank() - 2;
        const Term size = entry(m_sizes, isSpatialOnly ? index : m_layout.spatialAxes()[index]);
        const Term stride = m_e.index(m_strides[index]);
        const Term steps = sizeOf(m_x, 2 + index);
        const Term excess = (steps - 1) * stride + m_e.index(extent) - size;

        const bool isSame = m_e.text("padding") == "SAME";
        Ints pads(2 * m_strides.size(), 0);
        if (m_e.text("padding") == "EXPLICIT")
            pads = m_layout.explicitPads(m_e);
        const int64_t slack = isSame ? -1 : pads[index] + pads[m_strides.size() + index] - extent;
        const Term expected = (size + m_e.index(slack) + stride) / stride;
        if (expected.isConstant() && steps.isConstant() && expected.tensor().toInt() != steps.tensor().toInt()) {
            throw Invalid(tr("a result of size %1 needs an input of size %2, but that is %3", size.tensor().toInt(),
                             expected.tensor().toInt(), steps.tensor().toInt()));
        }
        const Term before = isSame ? binary("Max", excess, 0) / 2 : m_e.vector({pads[index]});
        return {before, excess - before};
    }

    Expander& m_e;
    Layout m_layout;
    Term m_sizes;
    Term m_x;
    Ints m_strides;
    Ints m_dilations;
};

Expansion transposed(int64_t rank, bool takesExample)
{
    return [=](Expander& e) {
        const TransposedConvolution convolution(e, rank, takesExample ? shapeOf(e.input(0)) : e.input(0));
        convolution.expand(e.input(1), groupCount(convolution.channels(), knownSize(e.input(1), -2)));
    };
}

void transposedDepthwise(Expander& e)
{
    const TransposedConvolution convolution(e, 4, e.input(0));
    convolution.expand(reshape(e.input(1), Ints{0, 0, 1, -1}), e.input(1).dim(2).number());
}

} // namespace

void defineTransposedConvolutions(OpTable& table)
{
    table.category(Category::Layer);
    const std::string ofImages = tr("A transposed convolution: spreads each pixel over a window of a larger image.");
    const std::string ofVolumes = tr("A transposed convolution: spreads each voxel over a window of a larger volume.");
    table.op("Conv2DBackpropInput")
        .like("ConvTranspose")
        .cost([](const CostContext& c) { return c.in(2) * c.inWithout(1, -1) * 2; })
        .summary(ofImages)
        .expansion(transposed(4, false));
    table.op("Conv2DBackpropInputV2").summary(ofImages).expansion(transposed(4, true));
    table.op("Conv3DBackpropInputV2")
        .like("ConvTranspose")
        .cost([](const CostContext& c) { return c.in(2) * c.inWithout(1, -1) * 2; })
        .summary(ofVolumes)
        .expansion(transposed(5, false));
    table.op("DepthwiseConv2dNativeBackpropInput")
        .cost([](const CostContext& c) { return c.in(2) * c.dim(1, 0) * c.dim(1, 1) * 2; })
        .summary(tr("A transposed convolution of each channel separately."))
        .expansion(transposedDepthwise);
}

} // namespace opscope::tf
