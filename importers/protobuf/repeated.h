#pragma once

#include <functional>
#include <vector>

namespace opscope {

/// The items of a repeated field, each passed through `convert`.
template <class Field, class Convert = std::identity>
auto toVector(const Field& field, const Convert& convert = {})
{
    std::vector<std::decay_t<decltype(convert(*field.begin()))>> items;
    items.reserve(field.size());
    for (const auto& item : field)
        items.push_back(convert(item));
    return items;
}

} // namespace opscope
