// orderWithDot() and prepareDot(). Graphviz has global state, and ends its process on some faults, so it runs in a
// process of its own.

#include "core/layout/digraph.h"
#include "core/layout/dot_process.h"
#include "core/layout/helper_process.h"
#include "core/layout/layers.h"

#include <gvc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace opscope {
namespace {

using Message = HelperProcess::Message;

// Graphviz 2.42 takes its strings as char*, and changes none.
char* text(const std::string& string)
{
    return const_cast<char*>(string.c_str());
}

/// From the number of nodes and then the two ends of each edge, to the x of each node. Empty if dot fails.
Message runDot(const Message& request)
{
    static GVC_t* const context = gvContext();
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agopen(text("layers"), Agdirected, nullptr), agclose);
    agattr(graph.get(), AGRAPH, text("splines"), text("none"));
    agattr(graph.get(), AGRAPH, text("nslimit"), text("1"));
    agattr(graph.get(), AGNODE, text("shape"), text("point"));
    agattr(graph.get(), AGNODE, text("label"), text(""));
    std::vector<Agnode_t*> nodes(request.front());
    for (size_t i = 0; i < nodes.size(); ++i)
        nodes[i] = agnode(graph.get(), text(std::to_string(i)), 1);
    for (size_t i = 1; i < request.size(); i += 2)
        agedge(graph.get(), nodes[request[i]], nodes[request[i + 1]], nullptr, 1);
    if (gvLayout(context, graph.get(), "dot") != 0)
        return {};
    Message places(nodes.size());
    std::ranges::transform(nodes, places.begin(), [](Agnode_t* node) { return std::lround(ND_coord(node).x); });
    gvFreeLayout(context, graph.get());
    return places;
}

HelperProcess dotProcess("opscope-dot", runDot);

/// A request has no sizes, so layers that repeat share an answer, and so does a group in which another has opened.
std::optional<Message> askDot(const Message& request)
{
    constexpr size_t mostAnswers = 4096;
    static std::mutex mutex;
    static std::map<Message, std::optional<Message>> answers;
    const std::scoped_lock lock(mutex);
    if (const auto found = answers.find(request); found != answers.end())
        return found->second;
    if (answers.size() == mostAnswers)
        answers.clear();
    return answers[request] = dotProcess.call(request);
}

} // namespace

void prepareDot()
{
    dotProcess.prepare();
}

std::optional<RankOrder> orderWithDot(const Layers& layers)
{
    Message request{static_cast<int>(layers.slots.size())};
    Sources neighbours(layers.slots.size());
    for (const Layers::Edge& edge : layers.edges) {
        request.insert(request.end(), {static_cast<int>(edge.from), static_cast<int>(edge.to)});
        neighbours[edge.from].push_back(edge.to);
        neighbours[edge.to].push_back(edge.from);
    }
    const std::optional<Message> places = askDot(request);
    if (!places || places->size() != layers.slots.size())
        return std::nullopt;

    // Every edge spans one rank, so dot finds the same ranks within each connected part, but not between two parts.
    const std::vector<size_t> parts = strongComponents(neighbours);
    RankOrder order;
    for (size_t slot = 0; slot < layers.slots.size(); ++slot) {
        order.resize(std::max(order.size(), layers.slots[slot].rank + 1));
        order[layers.slots[slot].rank].push_back(slot);
    }
    for (std::vector<size_t>& rank : order)
        std::ranges::stable_sort(rank, {}, [&](size_t slot) { return std::pair(parts[slot], (*places)[slot]); });
    return order;
}

} // namespace opscope
