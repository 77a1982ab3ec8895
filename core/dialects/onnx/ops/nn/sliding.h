#pragma once

#include "core/kernels/window/window.h"
#include "core/ops/context.h"

namespace opscope {

/// How a convolution's or a pool's window moves, as its attributes say: strides, dilations, pads, auto_pad and
/// ceil_mode. Sizes are those of the spatial axes alone.
class Sliding {
public:
    /// Throws Invalid for an attribute of the wrong length or out of range.
    Sliding(const OpContext& context, Dims taps);

    /// At how many places the window stops along each axis of `plane`.
    Dims positions(const Dims& plane) const;
    kernels::Window window(const Shape& plane) const { return window(plane, toShape(positions(toDims(plane)))); }

    /// The plane that a transposed convolution spreads `positions` over, by output_padding and output_shape too.
    Dims transposedPlane(const Dims& positions) const;
    kernels::Window transposedWindow(const Shape& counts) const
    {
        return window(toShape(transposedPlane(toDims(counts))), counts);
    }

    /// For a window that slides over `plane`, and for one that is spread from it.
    std::optional<Ambiguity> ambiguity(const Dims& plane) const;
    std::optional<Ambiguity> transposedAmbiguity() const;

private:
    kernels::Window window(const Shape& plane, const Shape& counts) const;
    enum class Padding : uint8_t { Explicit, Valid, SameUpper, SameLower };

    bool isSame() const { return m_padding == Padding::SameUpper || m_padding == Padding::SameLower; }
    /// From the first tap to the last.
    Dim extent(size_t axis) const { return (m_taps[axis] - 1) * m_dilations[axis] + 1; }
    /// What the windows cover, padding and output_padding included.
    Dim coverage(size_t axis, const Dim& positions) const;
    kernels::WindowAxis windowAxis(size_t axis, int64_t length, int64_t positions) const;

    Dims m_taps;
    Padding m_padding;
    Ints m_strides;
    Ints m_dilations;
    Ints m_pads;
    Ints m_outputPadding;
    /// Empty if the node gives none.
    Ints m_outputShape;
    bool m_roundsUp;
    bool m_ignoresPads = false;
};

/// All but the batch and channel axes.
template <class Sizes>
Sizes spatialPart(const Sizes& sizes)
{
    return {sizes.begin() + 2, sizes.end()};
}

/// The batch and channel axes put before `spatial`.
Dims imageOf(const Dim& batch, const Dim& channels, Dims spatial);

} // namespace opscope
