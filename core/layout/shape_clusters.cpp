#include "core/layout/shape_clusters.h"

#include <map>

namespace opscope {
namespace {

constexpr size_t leastBoxesInCluster = 6;

/// A box's origin is the box whose shape it is worked out from, or else one of these.
constexpr size_t constants = noIndex;
constexpr size_t several = noIndex - 1;

size_t merged(size_t a, size_t b)
{
    return a == constants || a == b ? b : b == constants ? a : several;
}

} // namespace

std::vector<std::vector<size_t>> shapeClusters(const Diagram& diagram, const std::vector<size_t>& scopes)
{
    std::vector<size_t> origins(diagram.boxes.size(), several);
    for (size_t box = 0; box < origins.size(); ++box) {
        if (!diagram.boxes[box].isShapeArithmetic)
            continue;
        size_t origin = constants;
        for (size_t link = diagram.boxes[box].firstLink; link < diagram.boxes[box].endLink; ++link) {
            const size_t from = diagram.links[link].from;
            const bool isInside = diagram.boxes[from].isShapeArithmetic && scopes[from] == scopes[box];
            origin = merged(origin, from >= box ? several : isInside ? origins[from] : from);
        }
        origins[box] = origin;
    }

    // What is made of constants alone goes with its readers, if they agree.
    std::vector<size_t> ofReaders(origins.size(), constants);
    for (size_t box = origins.size(); box-- > 0;) {
        if (origins[box] == constants)
            origins[box] = ofReaders[box] == constants ? several : ofReaders[box];
        for (size_t link = diagram.boxes[box].firstLink; link < diagram.boxes[box].endLink; ++link) {
            const size_t from = diagram.links[link].from;
            ofReaders[from] = merged(ofReaders[from], scopes[from] == scopes[box] ? origins[box] : several);
        }
    }

    std::map<std::pair<size_t, size_t>, std::vector<size_t>> members;
    for (size_t box = 0; box < origins.size(); ++box) {
        if (origins[box] != several)
            members[{origins[box], scopes[box]}].push_back(box);
    }
    std::vector<std::vector<size_t>> clusters;
    for (auto& [key, boxes] : members) {
        if (boxes.size() >= leastBoxesInCluster)
            clusters.push_back(std::move(boxes));
    }
    return clusters;
}

} // namespace opscope
