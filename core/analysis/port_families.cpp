#include "core/analysis/port_families.h"

#include <algorithm>
#include <map>

namespace opscope {

std::string stemOf(std::string_view name)
{
    std::string stem;
    for (const char letter : name) {
        if (letter < '0' || letter > '9')
            stem += letter;
        else if (!stem.ends_with('*'))
            stem += '*';
    }
    return stem;
}

std::vector<PortFamily> familiesOf(const std::vector<Port>& ports, const std::function<const Fact&(ValueId)>& factOf)
{
    constexpr size_t leastMembers = 4;
    std::map<std::tuple<std::string, std::string, int64_t>, std::vector<size_t>> alike;
    for (size_t i = 0; i < ports.size(); ++i) {
        const Fact& fact = factOf(ports[i].value);
        alike[{stemOf(ports[i].name), typeText(fact), fact.shape ? fact.rank() : -1}].push_back(i);
    }
    std::vector<PortFamily> families;
    for (auto& [key, members] : alike) {
        if (members.size() >= leastMembers) {
            families.push_back({std::get<0>(key), std::move(members)});
            continue;
        }
        for (const size_t member : members)
            families.push_back({ports[member].name, {member}});
    }
    std::ranges::sort(families, {}, [](const PortFamily& family) { return family.members.front(); });
    return families;
}

} // namespace opscope
