#pragma once

namespace opscope {

/// In pixels at zoom 1, with y pointing down.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct BoxSize {
    double width = 0;
    double height = 0;

    bool operator==(const BoxSize&) const = default;
};

} // namespace opscope
