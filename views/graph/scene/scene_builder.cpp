#include "views/graph/scene/scene_builder.h"

#include "core/base/job.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace opscope {
namespace {

constexpr double sceneMargin = 24;

/// Starts a line at its box, where it would begin at the end of the labels. A value that has a label under the box
/// does.
void leadFromBox(Scene::Line& line, const Scene::Box& box)
{
    const Point start = line.route.front();
    const QRectF& rect = box.rect;
    Spline lead;
    if (line.isSideways) {
        const auto label = std::ranges::find_if(
            box.labels, [&](const Scene::Label& some) { return std::abs(some.rect.center().y() - start.y) < 1; });
        lead = {{label == box.labels.end() ? rect.right() : label->rect.right(), start.y}};
        lineTo(lead, start);
    } else if (!box.labels.empty() && start.x >= box.labels.back().rect.right()) {
        lead = {
            {std::clamp(start.x, rect.left() + Scene::padding / 2, rect.right() - Scene::padding / 2), rect.bottom()}};
    } else {
        return;
    }
    append(lead, line.route);
    line.route = std::move(lead);
}

QRectF boundsOf(const Spline& route)
{
    const auto [left, right] = std::ranges::minmax(route, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(route, {}, &Point::y);
    return QRectF(QPointF(left.x, top.y), QPointF(right.x, bottom.y))
        .adjusted(-arrowLength, -arrowLength, arrowLength, arrowLength);
}

} // namespace

SceneBuilder::SceneBuilder(const Stage& stage, std::shared_ptr<const Survey> survey, PlacementCache& placements,
                           Look look, std::shared_ptr<const Facts> sizes)
    : m_survey(std::move(survey)), m_hierarchy(m_survey->hierarchy), m_placements(placements), m_look(look),
      m_sizes(std::move(sizes)), m_writer(stage, *m_survey, m_sizes.get(), look.isSideways)
{
}

void SceneBuilder::findVisible(const std::vector<bool>& isOpen)
{
    const size_t root = m_hierarchy.root();
    m_visible.assign(m_hierarchy.items.size(), root);
    const auto inherit = [&](size_t item) {
        const size_t around = m_visible[m_hierarchy.items[item].parent];
        m_visible[item] = around == root || isOpen[around - root] ? item : around;
    };
    for (size_t group = root + 1; group < m_visible.size(); ++group)
        inherit(group);
    for (size_t box = 0; box < root; ++box)
        inherit(box);
}

void SceneBuilder::findStubs()
{
    // A closed group that gets a value by a line need not name it as well.
    std::set<std::pair<size_t, ValueId>> arriving;
    for (const Hierarchy::Wire& wire : m_hierarchy.wires) {
        if (wire.to != noIndex && m_hierarchy.isGroup(wire.to) && m_visible[wire.to] == wire.to)
            arriving.emplace(wire.to, m_hierarchy.diagram.links[wire.link].value);
    }
    m_stubs.clear();
    m_stubsAt.clear();
    for (const size_t index : m_hierarchy.stubs) {
        const Diagram::Link& link = m_hierarchy.diagram.links[index];
        const size_t from = m_visible[link.from];
        const size_t to = m_visible[link.to];
        if (m_hierarchy.isGroup(to) &&
            (from == to || (link.value != ValueId::None && arriving.contains({to, link.value}))))
            continue;
        m_stubs.push_back(index);
        m_stubsAt[to].push_back(index);
        if (from != to)
            m_stubsAt[from].push_back(index);
    }
}

Scene::Box& SceneBuilder::boxOf(size_t item)
{
    checkCancelled();
    const auto found = m_stubsAt.find(item);
    std::vector<size_t> stubs = found == m_stubsAt.end() ? std::vector<size_t>() : found->second;
    const auto [entry, isNew] = m_boxes.try_emplace(item);
    if (isNew || entry->second.stubs != stubs) {
        entry->second.box = m_writer.write(item, stubs);
        entry->second.stubs = std::move(stubs);
    }
    return entry->second.box;
}

Scene::Box& SceneBuilder::frameOf(size_t group)
{
    const auto [entry, isNew] = m_frames.try_emplace(group);
    if (isNew)
        entry->second = m_writer.writeFrame(group);
    return entry->second;
}

Arrangement SceneBuilder::arrangeWith(const std::vector<bool>& isOpen)
{
    findVisible(isOpen);
    findStubs();
    return arrange(m_hierarchy,
                   {[&](size_t group) -> bool { return isOpen[group - m_hierarchy.root()]; },
                    [&](size_t item) { return m_writer.footprintOf(boxOf(item)); },
                    [&](size_t group) { return BoxWriter::titleSizeOf(frameOf(group)); }, m_look.isSideways},
                   m_placements);
}

QSizeF SceneBuilder::sizeWith(const std::vector<bool>& isOpen)
{
    const Arrangement arrangement = arrangeWith(isOpen);
    // It may have cost a second, and would again at each further trial.
    if (arrangement.isFallback || std::ranges::any_of(arrangement.boxes, &Arrangement::Box::isFallback))
        return {qInf(), qInf()};
    const BoxSize size = arrangement.size;
    return {size.width + 2 * sceneMargin, size.height + 2 * sceneMargin};
}

Scene SceneBuilder::build(const std::vector<bool>& isOpen)
{
    Arrangement arrangement = arrangeWith(isOpen);
    Scene scene;
    scene.graph = m_survey->graph;
    scene.look = m_look;
    scene.sizes = m_sizes;
    scene.isFallback = arrangement.isFallback;
    scene.hierarchy = {m_survey, &m_hierarchy};
    scene.bounds = QRectF(0, 0, arrangement.size.width, arrangement.size.height)
                       .adjusted(-sceneMargin, -sceneMargin, sceneMargin, sceneMargin);
    addBoxes(scene, arrangement, isOpen);
    addLines(scene, arrangement);
    for (const size_t index : m_stubs) {
        const Diagram::Link& link = m_hierarchy.diagram.links[index];
        scene.edges.push_back({scene.boxOfItem[link.from], scene.boxOfItem[link.to], link.value, noIndex});
    }
    return scene;
}

void SceneBuilder::addBoxes(Scene& scene, const Arrangement& arrangement, const std::vector<bool>& isOpen)
{
    scene.boxOfItem.assign(m_hierarchy.items.size(), noIndex);
    scene.boxes.reserve(arrangement.boxes.size());
    for (const Arrangement::Box& placed : arrangement.boxes) {
        const bool isFrame = m_hierarchy.isGroup(placed.item) && isOpen[placed.item - m_hierarchy.root()];
        scene.boxOfItem[placed.item] = scene.boxes.size();
        Scene::Box& box =
            scene.boxes.emplace_back(std::move(isFrame ? m_frames.at(placed.item) : m_boxes.at(placed.item).box));
        const QPointF origin = QPointF(placed.corner.x, placed.corner.y) +
                               (m_look.isSideways ? QPointF(box.rect.width(), placed.size.height - box.rect.height())
                                                  : QPointF(placed.size.width, 0)) /
                                   2;
        box.rect = isFrame ? QRectF(placed.corner.x, placed.corner.y, placed.size.width, placed.size.height)
                           : box.rect.translated(origin);
        for (Scene::Label& label : box.labels)
            label.rect.translate(origin);
        box.item = placed.item;
        box.parent = placed.parent;
        box.end = placed.end;
        box.firstLine = placed.firstLine;
        box.endLine = placed.endLine;
        box.isFallback = placed.isFallback;
    }
    for (size_t item = 0; item < m_visible.size(); ++item)
        scene.boxOfItem[item] = scene.boxOfItem[m_visible[item]];
}

void SceneBuilder::addLines(Scene& scene, Arrangement& arrangement) const
{
    const Diagram& diagram = m_hierarchy.diagram;
    std::vector<size_t> lineOfWire(m_hierarchy.wires.size(), noIndex);
    for (size_t line = 0; line < arrangement.lines.size(); ++line)
        lineOfWire[arrangement.lines[line].wire] = line;
    std::map<std::array<double, 4>, size_t> drawn;
    scene.outerLineCount = arrangement.outerLineCount;
    scene.lines.reserve(arrangement.lines.size());
    for (Arrangement::Line& placed : arrangement.lines) {
        const Hierarchy::Wire& wire = m_hierarchy.wires[placed.wire];
        const Diagram::Link& link = diagram.links[wire.link];
        Scene::Line line{link.value,
                         std::move(placed.route),
                         wire.to != noIndex && !scene.boxes[scene.boxOfItem[wire.to]].isOpen,
                         link.isBackward(),
                         diagram.boxes[link.from].isShapeArithmetic,
                         scene.boxOfItem[link.from],
                         scene.boxOfItem[link.to],
                         wire.previous == noIndex ? noIndex : lineOfWire[wire.previous]};
        // A line into a node that only takes the shape is of as little interest as what comes of it.
        line.isShapeArithmetic |= line.hasHead && scene.boxes[line.to].isShapeArithmetic;
        line.isSideways = m_look.isSideways;
        if (line.previous == noIndex)
            leadFromBox(line, scene.boxes[line.from]);
        if (line.hasHead)
            scene.edges.push_back({line.from, line.to, line.value, scene.lines.size()});
        if (line.hasHead && scene.boxes[line.to].isOnEdge) {
            const Point end = line.route.back();
            lineTo(line.route, line.isSideways ? Point{end.x + arrowLength, end.y} : Point{end.x, end.y + arrowLength});
            line.hasHead = false;
        }
        line.bounds = boundsOf(line.route);
        const auto [twin, isNew] = drawn.try_emplace(
            {line.route.front().x, line.route.front().y, line.route.back().x, line.route.back().y}, scene.lines.size());
        line.isTwin = !isNew && (scene.lines[twin->second].value == ValueId::None) == (line.value == ValueId::None) &&
                      scene.lines[twin->second].isShapeArithmetic == line.isShapeArithmetic;
        scene.lines.push_back(std::move(line));
    }
}

} // namespace opscope
