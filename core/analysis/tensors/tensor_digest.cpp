#include "core/analysis/tensors/tensor_digest.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/ir/dim.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

/// Holds every 64-bit integer, and the difference of any two.
using WideInt = __int128_t;

WideInt wideIntAt(const Tensor& tensor, int64_t index)
{
    return tensor.dtype() == DType::UInt64 ? WideInt{tensor.values<uint64_t>()[index]} : WideInt{tensor.intAt(index)};
}

std::complex<double> complexAt(const Tensor& tensor, int64_t index)
{
    switch (tensor.dtype()) {
    case DType::Complex64: return tensor.values<std::complex<float>>()[index];
    case DType::Complex128: return tensor.values<std::complex<double>>()[index];
    default: return tensor.doubleAt(index);
    }
}

template <class Key>
class Leaders {
public:
    Leaders(Ranking ranking, size_t count) : m_ranking(ranking), m_count(count) {}

    /// Indices must rise from call to call.
    void offer(Key number, int64_t index)
    {
        const bool isNegated = m_ranking == Ranking::Largest || (m_ranking == Ranking::Magnitude && number > 0);
        const Key key = isNegated ? -number : number;
        if (m_kept.size() < m_count || (m_count > 0 && key < m_kept.top().first)) {
            m_kept.emplace(key, index);
            if (m_kept.size() > m_count)
                m_kept.pop();
        }
    }

    Ints take()
    {
        Ints indices(m_kept.size());
        for (size_t i = indices.size(); i-- > 0; m_kept.pop())
            indices[i] = m_kept.top().second;
        return indices;
    }

private:
    Ranking m_ranking;
    size_t m_count;
    /// The worst is on top.
    std::priority_queue<std::pair<Key, int64_t>> m_kept;
};

double subtract(double b, double a)
{
    return b == a || (std::isnan(a) && std::isnan(b)) ? 0 : b - a;
}

template <class T, class Element>
Tensor tabulate(const Shape& shape, const Element& elementAt)
{
    constexpr int64_t checkEvery = 1 << 16;
    Tensor result(dtypeOf<T>, shape);
    const std::span<T> elements = result.mutableValues<T>();
    for (int64_t i = 0; i < result.size(); ++i) {
        if (i % checkEvery == 0)
            checkCancelled();
        elements[i] = static_cast<T>(elementAt(i));
    }
    return result;
}

Tensor integerDifference(const Tensor& a, const Tensor& b)
{
    bool fits = true;
    const auto exact = [&](int64_t i) { return wideIntAt(b, i) - wideIntAt(a, i); };
    Tensor result = tabulate<int64_t>(a.shape(), [&](int64_t i) {
        const WideInt difference = exact(i);
        fits = fits && difference == static_cast<int64_t>(difference);
        return difference;
    });
    return fits ? result : tabulate<double>(a.shape(), exact);
}

void addParts(std::vector<std::pair<std::string, Tensor>>& parts, const std::string& name, const Data& data)
{
    if (data.isTensor()) {
        parts.emplace_back(name, data.tensor());
    } else if (data.kind() == DataKind::Map) {
        addParts(parts, name + ".keys", data.item(0));
        addParts(parts, name + ".values", data.item(1));
    } else if (data.kind() == DataKind::Sequence || data.kind() == DataKind::Optional) {
        for (size_t i = 0; i < data.itemCount(); ++i)
            addParts(parts, data.kind() == DataKind::Optional ? name : name + '[' + std::to_string(i) + ']',
                     data.item(i));
    }
}

} // namespace

Histogram histogramOf(const Tensor& tensor, const Statistics& statistics, int mostBins)
{
    if (!statistics.minimum)
        return {};
    Histogram histogram{.lowest = *statistics.minimum,
                        .isIntegral = isInteger(tensor.dtype()) || tensor.dtype() == DType::Bool};
    // The range itself may be too large for a double.
    const double width = *statistics.maximum / mostBins - histogram.lowest / mostBins;
    if (histogram.isIntegral) {
        const double numbers = *statistics.maximum - histogram.lowest + 1;
        histogram.binWidth = std::ceil(numbers / mostBins);
        histogram.counts.resize(static_cast<size_t>(std::ceil(numbers / histogram.binWidth)));
    } else {
        histogram.binWidth = width > 0 ? width : *statistics.maximum - histogram.lowest;
        histogram.counts.resize(width > 0 ? mostBins : 1);
    }
    const auto last = static_cast<double>(histogram.counts.size() - 1);
    forEachBlock(tensor, [&](std::span<const double> block) {
        for (const double number : block) {
            if (!std::isfinite(number))
                continue;
            const double bin = last > 0 ? (number / 2 - histogram.lowest / 2) / histogram.binWidth * 2 : 0;
            ++histogram.counts[static_cast<size_t>(std::min(bin, last))];
        }
    });
    return histogram;
}

Ints topElements(const Tensor& tensor, Ranking ranking, size_t count)
{
    if (holdsStrings(tensor.dtype()))
        return {};
    int64_t index = 0;
    if (tensor.dtype() == DType::Int64 || tensor.dtype() == DType::UInt64) {
        Leaders<WideInt> leaders(ranking, count);
        for (; index < tensor.size(); ++index) {
            checkCancelled();
            leaders.offer(wideIntAt(tensor, index), index);
        }
        return leaders.take();
    }
    Leaders<double> leaders(ranking, count);
    forEachBlock(tensor, [&](std::span<const double> block) {
        for (const double number : block) {
            if (!std::isnan(number))
                leaders.offer(number, index);
            ++index;
        }
    });
    return leaders.take();
}

Tensor elementDifferences(const Tensor& a, const Tensor& b)
{
    if (a.shape() != b.shape())
        throw Invalid(tr("their shapes differ: %1 and %2", toDims(a.shape()), toDims(b.shape())));
    if (holdsStrings(a.dtype()) != holdsStrings(b.dtype()))
        throw Invalid(tr("one holds %1 and the other %2", a.dtype(), b.dtype()));
    if (holdsStrings(a.dtype()))
        return tabulate<bool>(a.shape(), [&](int64_t i) { return a.textAt(i) != b.textAt(i); });
    if (isComplex(a.dtype()) || isComplex(b.dtype())) {
        return tabulate<std::complex<double>>(a.shape(), [&](int64_t i) {
            const std::complex<double> x = complexAt(a, i);
            const std::complex<double> y = complexAt(b, i);
            return std::complex(subtract(y.real(), x.real()), subtract(y.imag(), x.imag()));
        });
    }
    if (!isFloat(a.dtype()) && !isFloat(b.dtype()))
        return integerDifference(a, b);
    if (a.dtype() == DType::Float32 && b.dtype() == DType::Float32) {
        const auto x = a.values<float>();
        const auto y = b.values<float>();
        return tabulate<float>(a.shape(), [&](int64_t i) { return subtract(y[i], x[i]); });
    }
    return tabulate<double>(a.shape(), [&](int64_t i) { return subtract(b.doubleAt(i), a.doubleAt(i)); });
}

std::vector<std::pair<std::string, Tensor>> partsOf(const Data& data)
{
    std::vector<std::pair<std::string, Tensor>> parts;
    addParts(parts, {}, data);
    return parts;
}

} // namespace opscope
