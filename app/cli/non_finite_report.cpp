#include "app/cli/non_finite_report.h"

#include "core/run/names.h"

#include <algorithm>

namespace opscope::cli {
namespace {

using Kind = NonFiniteOrigin::Kind;

FoundPlace describe(const Model& model, const NonFiniteOrigin& origin)
{
    const Node& node = model.node(origin.place.node);
    return {model.label(node), toString(node.op), describeOrigin(model, origin), origin.position};
}

bool isNamed(const Model& model, const NonFiniteOrigin& origin, const std::string& name)
{
    const Node& node = model.node(origin.place.node);
    return name == model.label(node) ||
           name == valueName(model, (origin.isOutput ? node.outputs : node.inputs)[origin.port]);
}

} // namespace

SearchReport describeSearch(const Model& model, const NonFiniteReport& report, const std::vector<std::string>& past)
{
    std::vector<NonFiniteOrigin> origins = report.origins;
    std::erase_if(origins, [&](const NonFiniteOrigin& origin) {
        return std::ranges::any_of(past, [&](const std::string& name) { return isNamed(model, origin, name); });
    });
    SearchReport search{.isOfNans = report.sought == NonFinite::Nan};
    const auto made = std::ranges::find(origins, Kind::Made, &NonFiniteOrigin::kind);
    if (origins.size() < report.origins.size() && !origins.empty())
        search.first = describe(model, made != origins.end() ? *made : origins.front());
    else if (origins.size() == report.origins.size() && report.first)
        search.first = describe(model, *report.first);
    for (const NonFiniteOrigin& origin : origins)
        search.sources.push_back(describe(model, origin));
    return search;
}

std::vector<std::string> linesOf(const SearchReport& search)
{
    constexpr size_t mostListed = 20;
    std::vector<std::string> lines{search.first      ? search.first->message
                                   : search.isOfNans ? tr("No node makes a NaN.")
                                                     : tr("No node makes an infinity.")};
    for (const FoundPlace& source : search.sources) {
        if (source.message != lines.front())
            lines.push_back(tr("also %1", source.message));
    }
    if (const size_t count = lines.size(); count > mostListed + 1) {
        lines.resize(mostListed);
        lines.push_back(tr("and %1 more, which --json lists", count - mostListed));
    }
    return lines;
}

} // namespace opscope::cli
