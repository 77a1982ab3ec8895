#pragma once

#include "core/ir/data.h"

#include <QTest>

namespace opscope::test {

/// A float may differ by absolute + relative × |expected|. Integers, bools and strings must be equal.
struct Tolerance {
    double relative = 1e-5;
    double absolute = 1e-7;
};

/// How `actual` first differs in kind, type, shape or elements; empty if it does not. A NaN equals a NaN.
std::string difference(const Data& actual, const Data& expected, Tolerance tolerance = {});

} // namespace opscope::test

/// Takes the arguments of difference(), and fails the test with what it says.
#define COMPARE_DATA(...)                                                                                              \
    do {                                                                                                               \
        const std::string found = opscope::test::difference(__VA_ARGS__);                                              \
        QVERIFY2(found.empty(), found.c_str());                                                                        \
    } while (false)

/// Fails the test, showing the text, unless it holds `part`.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string whole{std::string_view(text)};                                                               \
        QVERIFY2(whole.find(part) != std::string::npos, ("the text is: " + whole).c_str());                            \
    } while (false)
