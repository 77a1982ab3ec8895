#include "core/kernels/detect/regions.h"

#include "core/base/job.h"
#include "core/base/parallel.h"
#include "core/kernels/sample/point_sampler.h"

#include <algorithm>
#include <limits>

namespace opscope::kernels {
namespace {

/// Calls pool(region, row, column, its image, one result for each channel) for every bin.
template <class T, class Pool>
void forEachBin(const RegionPooling& p, Pool pool)
{
    const int64_t bins = p.binRows * p.binColumns;
    parallelFor(std::ssize(p.regions) * bins, 16, [&](int64_t begin, int64_t end) {
        std::vector<T> values(p.channels);
        for (int64_t i = begin; i < end; ++i) {
            const Region& region = p.regions[i / bins];
            const int64_t bin = i % bins;
            pool(region, bin / p.binColumns, bin % p.binColumns,
                 static_cast<const T*>(p.input) + region.image * p.channels * p.height * p.width, values);
            for (int64_t c = 0; c < p.channels; ++c)
                static_cast<T*>(p.result)[(i / bins * p.channels + c) * bins + bin] = values[c];
        }
    });
}

/// The elements [first, second) that one bin covers along an axis.
std::pair<int64_t, int64_t> binSpan(double from, double to, float scale, int64_t bin, int64_t bins, int64_t length)
{
    const float start = std::round(static_cast<float>(from) * scale);
    const float size =
        std::max(std::round(static_cast<float>(to) * scale) - start + 1, 1.0F) / static_cast<float>(bins);
    const auto inside = [&](float x) { return std::clamp<int64_t>(toIndex(start + x), 0, length); };
    return {inside(std::floor(static_cast<float>(bin) * size)), inside(std::ceil(static_cast<float>(bin + 1) * size))};
}

/// The evenly spread samples of one bin along an axis.
template <class T>
class BinSamples {
public:
    BinSamples(double from, double to, float scale, int64_t bin, int64_t bins, const Alignment& alignment)
    {
        const T shift = alignment.halfPixel ? 0.5 : 0;
        const T start = static_cast<T>(from) * scale - shift;
        const T extent = static_cast<T>(to) * scale - shift - start;
        m_size = (alignment.halfPixel ? extent : std::max<T>(extent, 1)) / static_cast<T>(bins);
        m_start = start + static_cast<T>(bin) * m_size;
        m_count = alignment.samples > 0 ? alignment.samples : std::max<int64_t>(0, toIndex(std::ceil(m_size)));
    }

    int64_t count() const { return m_count; }

    /// Adds an axis to `sampler`. False if the sample is too far outside to count.
    bool offer(PointSampler<T>& sampler, int64_t sample, int64_t length) const
    {
        const T x = m_start + (static_cast<T>(sample) + T(0.5)) * m_size / static_cast<T>(m_count);
        if (!(x >= -1 && x <= static_cast<T>(length)))
            return false;
        sampler.offerLinear(std::clamp<T>(x, 0, static_cast<T>(length - 1)),
                            [&](T whole) { return std::min(toIndex(whole), length - 1); });
        sampler.endAxis(length);
        return true;
    }

private:
    T m_start;
    T m_size;
    int64_t m_count;
};

template <class T>
void alignBin(const RegionPooling& p, bool takesMaximum, const BinSamples<T>& rows, const BinSamples<T>& columns,
              const T* image, std::vector<T>& values)
{
    const T count = static_cast<T>(rows.count()) * static_cast<T>(columns.count());
    std::ranges::fill(values, takesMaximum && count > 0 ? -std::numeric_limits<T>::infinity() : 0);
    if (count == 0)
        return;
    PointSampler<T> sampler;
    for (int64_t y = 0; y < rows.count(); ++y) {
        for (int64_t x = 0; x < columns.count(); ++x) {
            checkCancelled();
            sampler.reset();
            const bool inside = rows.offer(sampler, y, p.height) && columns.offer(sampler, x, p.width);
            for (int64_t c = 0; c < p.channels; ++c) {
                const T* plane = image + c * p.height * p.width;
                if (takesMaximum)
                    values[c] = std::max(values[c], inside ? sampler.largestTerm(plane) : 0);
                else if (inside)
                    values[c] += sampler.sum(plane);
            }
        }
    }
    for (T& value : values)
        value /= takesMaximum ? 1 : count;
}

} // namespace

void maxPoolRegions(DType dtype, const RegionPooling& p)
{
    visitType<float, double>(dtype, [&]<class T>(T) {
        forEachBin<T>(p, [&](const Region& r, int64_t row, int64_t column, const T* image, std::vector<T>& values) {
            const auto [top, bottom] = binSpan(r.top, r.bottom, p.scale, row, p.binRows, p.height);
            const auto [left, right] = binSpan(r.left, r.right, p.scale, column, p.binColumns, p.width);
            std::ranges::fill(values, top < bottom && left < right ? -std::numeric_limits<T>::infinity() : 0);
            for (int64_t c = 0; c < p.channels; ++c) {
                for (int64_t y = top; y < bottom; ++y) {
                    for (int64_t x = left; x < right; ++x) {
                        const T element = image[(c * p.height + y) * p.width + x];
                        values[c] = element > values[c] || std::isnan(element) ? element : values[c];
                    }
                }
            }
        });
    });
}

void alignRegions(DType dtype, const RegionPooling& p, const Alignment& alignment)
{
    visitType<float, double>(dtype, [&]<class T>(T) {
        forEachBin<T>(p, [&](const Region& r, int64_t row, int64_t column, const T* image, std::vector<T>& values) {
            alignBin<T>(p, alignment.takesMaximum, {r.top, r.bottom, p.scale, row, p.binRows, alignment},
                        {r.left, r.right, p.scale, column, p.binColumns, alignment}, image, values);
        });
    });
}

} // namespace opscope::kernels
