#include "core/layout/layers.h"

#include <gvc.h>

#include <cmath>
#include <memory>
#include <mutex>
#include <string>

namespace opscope {
namespace {

constexpr double pointsPerInch = 72;

/// In thousandths with an exponent, which reads the same in a locale with a decimal comma.
std::string inches(double points)
{
    return std::to_string(std::lround(std::ceil(points / pointsPerInch * 1000))) + "e-3";
}

// Graphviz 2.42 takes its strings as char*, and changes none.
char* text(const std::string& string)
{
    return const_cast<char*>(string.c_str());
}

Agsym_t* declare(Agraph_t* graph, int kind, const std::string& name, const std::string& value)
{
    return agattr(graph, kind, text(name), text(value));
}

std::vector<Agnode_t*> build(Agraph_t* graph, const Layers& layers)
{
    declare(graph, AGRAPH, "splines", "none");
    declare(graph, AGRAPH, "nodesep", inches(Layers::gap));
    declare(graph, AGRAPH, "nslimit", "8");
    Agsym_t* rank = declare(graph, AGRAPH, "rank", "");
    declare(graph, AGNODE, "shape", "box");
    declare(graph, AGNODE, "label", "");
    declare(graph, AGNODE, "fixedsize", "true");
    Agsym_t* width = declare(graph, AGNODE, "width", inches(1));
    Agsym_t* weight = declare(graph, AGEDGE, "weight", "1");

    // A spine with a node on every rank holds unconnected parts on the ranks that they were given.
    std::vector<Agraph_t*> ranks;
    Agnode_t* above = nullptr;
    for (int i = 0; i <= layers.slots.back().rank; ++i) {
        ranks.push_back(agsubg(graph, text("rank" + std::to_string(i)), 1));
        agxset(ranks.back(), rank, text("same"));
        Agnode_t* vertebra = agnode(ranks.back(), text("spine" + std::to_string(i)), 1);
        if (above)
            agedge(graph, above, vertebra, nullptr, 1);
        above = vertebra;
    }

    std::vector<Agnode_t*> nodes;
    for (const Layers::Slot& slot : layers.slots) {
        nodes.push_back(agnode(ranks[slot.rank], text(std::to_string(nodes.size())), 1));
        agxset(nodes.back(), width, text(inches(slot.width)));
    }
    for (const Layers::Edge& edge : layers.edges)
        agxset(agedge(graph, nodes[edge.from], nodes[edge.to], nullptr, 1), weight, text(std::to_string(edge.weight)));
    return nodes;
}

} // namespace

std::optional<std::vector<double>> spaceWithDot(const Layers& layers)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static GVC_t* const context = [] {
        agseterr(AGMAX);
        return gvContext();
    }();

    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agopen(text("layers"), Agdirected, nullptr), agclose);
    const std::vector<Agnode_t*> nodes = build(graph.get(), layers);
    if (gvLayout(context, graph.get(), "dot") != 0)
        return std::nullopt;
    std::vector<double> middles;
    middles.reserve(nodes.size());
    for (Agnode_t* node : nodes)
        middles.push_back(ND_coord(node).x);
    gvFreeLayout(context, graph.get());
    return middles;
}

} // namespace opscope
