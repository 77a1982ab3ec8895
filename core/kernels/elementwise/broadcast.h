#pragma once

// Elementwise work: an untyped walk cuts broadcast arrays into stretches, and a small typed loop computes each.

#include "core/base/shape.h"

#include <array>
#include <functional>
#include <type_traits>

namespace opscope::kernels {

/// Consecutive elements of the output, and those of up to three inputs that they come from.
struct Stretch {
    std::array<const void*, 3> inputs{};
    /// 1, or 0 for an input of which one element serves the whole stretch.
    std::array<int64_t, 3> steps{};
    void* output = nullptr;
    int64_t count = 0;
};

/// Computes a stretch. It is called from several threads at once, and may throw.
using Loop = std::function<void(const Stretch&)>;

/// A dense array.
struct Operand {
    const void* elements;
    size_t elementSize;
    Shape shape;
};

/// Fills a dense `output` of `shape`, to which all inputs must broadcast.
void broadcast(const Loop& loop, const std::vector<Operand>& inputs, const Shape& shape, void* output,
               size_t outputElementSize);

/// The loop that applies `function` to each element of one input of type T.
template <class T, class Function>
Loop mapLoop(Function function)
{
    return [function](const Stretch& stretch) {
        // Copies that no store can alias, so that the loop is vectorised.
        const Function apply = function;
        const int64_t count = stretch.count;
        const auto* x = static_cast<const T*>(stretch.inputs[0]);
        auto* y = static_cast<std::invoke_result_t<Function, T>*>(stretch.output);
        for (int64_t i = 0; i < count; ++i)
            y[i] = apply(x[i]);
    };
}

/// The loop that applies `function` to each pair of elements of two inputs of type T.
template <class T, class Function>
Loop zipLoop(Function function)
{
    return [function](const Stretch& stretch) {
        const int64_t count = stretch.count;
        const int64_t aStep = stretch.steps[0];
        const int64_t bStep = stretch.steps[1];
        const auto* a = static_cast<const T*>(stretch.inputs[0]);
        const auto* b = static_cast<const T*>(stretch.inputs[1]);
        auto* y = static_cast<std::invoke_result_t<Function, T, T>*>(stretch.output);
        const auto run = [=](auto left, auto right) {
            for (int64_t i = 0; i < count; ++i)
                y[i] = function(left(i), right(i));
        };
        // Only float32 is worth three vectorised loops an operation.
        if constexpr (std::is_same_v<T, float>) {
            const auto each = [](const T* x) { return [x](int64_t i) { return x[i]; }; };
            const auto only = [](const T* x) { return [first = *x](int64_t) { return first; }; };
            if (aStep == 1 && bStep == 1)
                run(each(a), each(b));
            else if (aStep == 1)
                run(each(a), only(b));
            else
                run(only(a), each(b));
        } else {
            run([=](int64_t i) { return a[i * aStep]; }, [=](int64_t i) { return b[i * bStep]; });
        }
    };
}

} // namespace opscope::kernels
