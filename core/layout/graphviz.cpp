// Graphviz has global state, and ends its process on some faults, so it runs in a process of its own. It gets a graph
// in the DOT language that holds only numbers, and answers with the numbers of its layout.

#include "core/layout/graphviz.h"

#include "core/base/text.h"
#include "core/layout/helper_process.h"

#include <gvc.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <set>

namespace opscope {
namespace {

using Box = PlacementRequest::Box;
using Line = PlacementRequest::Line;

/// A box is told to be no taller, and its rank is stretched afterwards. An open group can exceed what Graphviz's tables
/// hold, and what stands beside it should be near its top.
constexpr double tallestBox = 160;
constexpr double pinSize = 2;

/// The middle of each node; then for each edge the number of its points, and those. Empty if dot fails.
std::string runDot(const std::string& text)
{
    static GVC_t* const context = gvContext();
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agmemread(text.c_str()), agclose);
    if (!graph || gvLayout(context, graph.get(), "dot") != 0)
        return {};
    std::vector<Point> points;
    std::map<uint64_t, const splines*> routes;
    for (Agnode_t* node = agfstnode(graph.get()); node; node = agnxtnode(graph.get(), node)) {
        points.push_back({ND_coord(node).x, -ND_coord(node).y});
        for (Agedge_t* edge = agfstout(graph.get(), node); edge; edge = agnxtout(graph.get(), edge))
            routes[AGSEQ(edge)] = ED_spl(edge);
    }
    bool isWhole = true;
    for (const auto& [number, route] : routes) {
        isWhole = isWhole && route && route->size == 1 && route->list->size >= 4;
        if (!isWhole)
            break;
        points.push_back({static_cast<double>(route->list->size), 0});
        for (const pointf& point : std::span(route->list->list, route->list->size))
            points.push_back({point.x, -point.y});
    }
    gvFreeLayout(context, graph.get());
    return isWhole ? std::string(reinterpret_cast<const char*>(points.data()), points.size() * sizeof(Point)) : "";
}

HelperProcess dotProcess("opscope-dot", runDot);

std::string inches(double points)
{
    constexpr double pointsPerInch = 72;
    return std::to_string(std::lround(points / pointsPerInch * 1e5)).insert(0, "\"") + "e-5\"";
}

/// With room for the heads of arrows.
BoxSize toldSize(const Box& box)
{
    return box.isPin() ? BoxSize{pinSize, pinSize}
                       : BoxSize{2 * std::ceil(box.size.width / 2),
                                 std::min(2 * std::ceil(box.size.height / 2) + arrowLength, tallestBox)};
}

/// A rank, which may be stretched, or a gap. Dot gives every gap the widest size, and most are then narrowed.
struct Band {
    double top;
    double bottom;
    double gain = 0;
};

/// A rank is stretched at its middle, so that curves keep their directions at its borders.
double moved(const std::vector<Band>& bands, double y)
{
    double result = y;
    for (auto band = bands.begin(); band != bands.end() && band->top < y; ++band) {
        const double part = std::min((y - band->top) / (band->bottom - band->top), 1.0);
        result += band->gain * (band->gain > 0 ? std::round(part) : part);
    }
    return result;
}

double sidewaysIn(const Spline& route, const Band& band)
{
    double distance = 0;
    for (size_t i = 3; i < route.size(); i += 3) {
        if (const double y = (route[i - 3].y + route[i].y) / 2; y > band.top && y < band.bottom)
            distance += std::abs(route[i].x - route[i - 3].x);
    }
    return distance;
}

/// To meet a port head on, dot may swing a curve far above its start or below its end. This shortens such handles.
void keepFalling(Spline& route)
{
    for (const size_t i : {size_t{0}, route.size() - 4}) {
        const double drop = std::max(route[i + 3].y - route[i].y, 0.0);
        for (const auto& [end, handle] : {std::pair(i, i + 1), {i + 3, i + 2}}) {
            const double reach = (route[handle].y - route[end].y) * (end == i ? 1 : -1);
            if (reach > drop)
                route[handle] = {std::lerp(route[end].x, route[handle].x, drop / reach),
                                 std::lerp(route[end].y, route[handle].y, drop / reach)};
            else if (reach < 0)
                route[handle].y = route[end].y;
        }
    }
}

class DotLayout {
public:
    explicit DotLayout(const PlacementRequest& request) : m_request(request), m_ports(request.boxes.size())
    {
        std::map<std::tuple<size_t, int, size_t, int>, size_t> known;
        for (const Line& line : request.lines) {
            const int exit = portAt(line.from, line.exitOffset);
            const int entry = portAt(line.to, line.entryOffset);
            m_edgeOfLine.push_back(known.try_emplace({line.from, exit, line.to, entry}, m_edges.size()).first->second);
            if (m_edgeOfLine.back() == m_edges.size())
                m_edges.push_back({&line, exit, entry});
        }
    }

    std::string text() const
    {
        std::string dot = "digraph{nodesep=" + inches(boxGap) + ";ranksep=" + inches(widestGap) +
                          ";node[shape=box,label=\"\",margin=0];edge[dir=none];\n";
        std::map<std::pair<std::string, size_t>, std::string> ranks;
        for (size_t i = 0; i < m_request.boxes.size(); ++i) {
            const Box& box = m_request.boxes[i];
            dot += std::to_string(i) + '[' + shapeOf(i) + "];\n";
            if (box.isPin() || box.row != noIndex)
                ranks[{!box.isPin() ? "same" : box.rank == 0 ? "source" : "sink", box.row}] += std::to_string(i) + ';';
        }
        for (const auto& [rank, members] : ranks)
            dot += "{rank=" + rank.first + ';' + members + "}\n";
        for (const Edge& edge : m_edges) {
            dot += endOf(edge.line->from, edge.exit) + ":s->" + endOf(edge.line->to, edge.entry) + ":n";
            dot += "[weight=" + std::to_string(edge.line->weight) + "];\n";
        }
        return dot + '}';
    }

    Placement read(std::span<const Point> answer) const
    {
        const std::span<const Point> middles = answer.first(m_request.boxes.size());
        std::vector<Spline> routes;
        for (auto next = answer.begin() + std::ssize(middles); next != answer.end();) {
            const auto first = next + 1;
            next = first + std::lround(next->x);
            routes.emplace_back(first, next);
        }
        for (Spline& route : routes) {
            keepFalling(route);
            // A long last curve of that kind may still cut a corner, and then goes sideways only in the last gap.
            const Point end = route.back();
            if (const size_t last = route.size() - 4;
                last > 0 && route[last].y < end.y - widestGap && cutsBox(route, last, middles)) {
                route.resize(last + 1);
                bendTo(route, {route.back().x, end.y - widestGap});
                bendTo(route, end);
            }
        }
        const std::vector<Band> bands = bandsOf(middles, routes);
        Placement placement;
        for (size_t i = 0; i < middles.size(); ++i) {
            const Box& box = m_request.boxes[i];
            const double top = box.isPin() ? middles[i].y : middles[i].y - toldSize(box).height / 2 + arrowLength;
            placement.corners.push_back({std::round(middles[i].x) - box.size.width / 2, std::round(moved(bands, top))});
        }
        for (Spline& route : routes) {
            for (Point& point : route)
                point.y = moved(bands, point.y);
        }
        for (size_t i = 0; i < m_request.lines.size(); ++i)
            placement.routes.push_back(attached(routes[m_edgeOfLine[i]], m_request.lines[i], placement.corners));
        moveToOrigin(placement);
        return placement;
    }

private:
    /// Lines that dot could not tell apart are one.
    struct Edge {
        const Line* line;
        int exit;
        int entry;
    };

    /// Ports are cells that are two points wide, and go by their middle's distance from the middle of the box.
    int portAt(size_t box, double offset)
    {
        const int most = std::max(static_cast<int>(toldSize(m_request.boxes[box]).width / 4) * 2 - 2, 0);
        return *m_ports[box].insert(std::clamp(2 * static_cast<int>(std::lround(offset / 2)), -most, most)).first;
    }

    bool hasTable(size_t box) const { return m_ports[box].size() > m_ports[box].count(0); }

    std::string endOf(size_t box, int port) const
    {
        return std::to_string(box) + (hasTable(box) ? ":\"" + std::to_string(port) + '"' : "");
    }

    std::string shapeOf(size_t box) const
    {
        const BoxSize size = toldSize(m_request.boxes[box]);
        if (!hasTable(box))
            return "fixedsize=true,width=" + inches(size.width) + ",height=" + inches(size.height);
        std::string table = R"(shape=plain,label=<<table border="0" cellspacing="0" cellpadding="0"><tr>)";
        const auto addCell = [&](long width, const std::string& more) {
            if (width > 0)
                table += R"(<td fixedsize="true" width=")" + std::to_string(width) + R"(" height=")" +
                         std::to_string(std::lround(size.height)) + '"' + more + "></td>";
        };
        const long half = std::lround(size.width / 2);
        long left = -half;
        for (const int port : m_ports[box]) {
            addCell(port - 1 - left, "");
            addCell(2, " port=\"" + std::to_string(port) + '"');
            left = port + 1;
        }
        addCell(half - left, "");
        return table + "</tr></table>>";
    }

    bool cutsBox(const Spline& route, size_t first, std::span<const Point> middles) const
    {
        constexpr int samples = 16;
        for (int sample = 1; sample < samples; ++sample) {
            const Point point = pointOf(route, first, static_cast<double>(sample) / samples);
            for (size_t box = 0; box < middles.size(); ++box) {
                const BoxSize size = toldSize(m_request.boxes[box]);
                if (std::abs(point.x - middles[box].x) < size.width / 2 &&
                    std::abs(point.y - middles[box].y) < size.height / 2 - 1)
                    return true;
            }
        }
        return false;
    }

    /// The ranks and the gaps between them, with the height that each should gain. Splits the routes at their borders.
    std::vector<Band> bandsOf(std::span<const Point> middles, std::vector<Spline>& routes) const
    {
        std::map<double, Band> ranks;
        for (size_t i = 0; i < middles.size(); ++i) {
            const double half = toldSize(m_request.boxes[i]).height / 2;
            Band& rank = ranks.try_emplace(middles[i].y, Band{middles[i].y, middles[i].y}).first->second;
            rank = {std::min(rank.top, middles[i].y - half), std::max(rank.bottom, middles[i].y + half),
                    std::max(rank.gain, std::ceil(m_request.boxes[i].size.height + arrowLength - tallestBox))};
        }
        std::vector<Band> bands;
        for (const auto& [middle, rank] : ranks) {
            if (!bands.empty())
                bands.push_back({bands.back().bottom, rank.top, std::min(0.0, rankGap - arrowLength - widestGap)});
            bands.push_back(rank);
        }
        for (Spline& route : routes) {
            const auto [top, bottom] = std::ranges::minmax(route, {}, &Point::y);
            for (size_t i = 1; i < bands.size(); i += 2) {
                Band& gap = bands[i];
                if (gap.bottom < top.y || gap.top > bottom.y)
                    continue;
                splitAt(route, gap.top);
                splitAt(route, gap.bottom);
                const double needed = rankGap - arrowLength + 2 * std::sqrt(sidewaysIn(route, gap));
                gap.gain = std::max(gap.gain, std::min(0.0, std::round(needed - widestGap)));
            }
        }
        return bands;
    }

    /// Dot stops about a point short of a port. A box that is shorter than its stretched rank needs a lead as well.
    Spline attached(Spline route, const Line& line, const std::vector<Point>& corners) const
    {
        constexpr double near = 3;
        const BoxSize source = m_request.boxes[line.from].size;
        const Point start{corners[line.from].x + source.width / 2 + line.exitOffset,
                          corners[line.from].y + source.height};
        const Point top{corners[line.to].x + m_request.boxes[line.to].size.width / 2 + line.entryOffset,
                        corners[line.to].y};
        route[1].x += start.x - route[0].x;
        route[0] = {start.x, route[0].y - start.y < near ? start.y : route[0].y};
        route[route.size() - 2].x += top.x - route.back().x;
        route.back() = {top.x, top.y - (m_request.boxes[line.to].isPin() ? 0 : arrowLength)};
        Spline whole{start};
        append(whole, route);
        if (!line.hasHead)
            bendTo(whole, top);
        return whole;
    }

    void moveToOrigin(Placement& placement) const
    {
        Point low = placement.corners.front();
        Point high = low;
        const auto include = [&](Point point) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        };
        for (size_t i = 0; i < placement.corners.size(); ++i) {
            const Point corner = placement.corners[i];
            include(corner);
            include({corner.x + m_request.boxes[i].size.width, corner.y + m_request.boxes[i].size.height});
        }
        for (const Spline& route : placement.routes) {
            for (size_t i = 0; i + 3 < route.size(); i += 3) {
                for (const double t : {0.25, 0.5, 0.75, 1.0})
                    include(pointOf(route, i, t));
            }
        }
        const Point shift{-std::floor(low.x), -std::floor(low.y)};
        translate(placement.corners, shift);
        for (Spline& route : placement.routes)
            translate(route, shift);
        placement.size = {std::ceil(high.x + shift.x), std::ceil(high.y + shift.y)};
    }

    const PlacementRequest& m_request;
    std::vector<std::set<int>> m_ports;
    std::vector<Edge> m_edges;
    std::vector<size_t> m_edgeOfLine;
};

} // namespace

void prepareDot()
{
    dotProcess.prepare();
}

std::optional<Placement> placeWithDot(const PlacementRequest& request)
{
    if (request.boxes.empty())
        return Placement();
    // Graphviz keeps widths in 16 bits, and does not always notice when one overflows.
    if (constexpr double widestBox = 60'000;
        std::ranges::any_of(request.boxes, [](const Box& box) { return box.size.width > widestBox; }))
        return std::nullopt;
    const DotLayout layout(request);
    const std::string answer = dotProcess.call(layout.text()).value_or("");
    if (answer.empty())
        return std::nullopt;
    std::vector<Point> points(answer.size() / sizeof(Point));
    std::memcpy(points.data(), answer.data(), answer.size());
    return layout.read(points);
}

} // namespace opscope
