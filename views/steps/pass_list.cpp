#include "views/steps/pass_list.h"

#include <algorithm>

namespace opscope {
namespace {

void setList(ConversionOptions& options, const std::vector<ListedPass>& list)
{
    options.passes.clear();
    options.skip.clear();
    for (const ListedPass& listed : list) {
        options.passes.push_back(listed.pass.name);
        if (!listed.isOn)
            options.skip.push_back(listed.pass.name);
    }
}

} // namespace

ConversionOptions withPassSwitched(ConversionOptions options, const std::string& pass, bool isOn)
{
    std::vector<ListedPass> list = listPasses(options);
    for (ListedPass& listed : list)
        listed.isOn = listed.pass.name == pass ? isOn : listed.isOn;
    setList(options, list);
    return options;
}

ConversionOptions withPassMoved(ConversionOptions options, const PassPlace& moved, const PassPlace& before)
{
    std::vector<ListedPass> list = listPasses(options);
    const auto last = list.end() - 1;
    const auto from = std::ranges::find(list.begin(), last, moved, &ListedPass::place);
    const auto to = std::ranges::find(list.begin(), last, before, &ListedPass::place);
    if (from < to)
        std::rotate(from, from + 1, to);
    else if (from != last)
        std::rotate(to, from, from + 1);
    setList(options, list);
    return options;
}

ConversionOptions withPassConfined(ConversionOptions options, const std::string& pass, const Model& model,
                                   const std::vector<NodeId>& nodes)
{
    options.onlyNodes.erase(pass);
    for (const NodeId id : nodes)
        options.onlyNodes[pass].push_back(model.node(id).origins());
    return nodes.empty() ? options : withPassSwitched(options, pass, true);
}

ConversionOptions withDefaultPasses(ConversionOptions options)
{
    options.passes.clear();
    options.skip.clear();
    options.skippedRewrites.clear();
    options.onlyNodes.clear();
    return options;
}

} // namespace opscope
