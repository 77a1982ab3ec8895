#include "views/graph/paint/overlay.h"

#include "core/ops/amount.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <limits>

namespace opscope {
namespace {

std::optional<double> combine(Measure::Total total, std::optional<double> a, double b)
{
    if (!a || std::isnan(b))
        return b;
    return total == Measure::Total::Sum ? *a + b : total == Measure::Total::Largest ? std::max(*a, b) : std::min(*a, b);
}

QString rounded(double value)
{
    return QString::number(value, 'g', 3);
}

} // namespace

double MeasureScale::shadeOf(double value) const
{
    if (std::isnan(value) || most <= least)
        return std::isnan(value) || value != 0 ? 1 : 0;
    value = std::clamp(value, least, most);
    const double shade =
        isLogarithmic ? std::log(value / least) / std::log(most / least) : (value - least) / (most - least);
    return isReversed ? 1 - shade : shade;
}

QString MeasureScale::textOf(double value) const
{
    if (unit == Measure::Unit::Bytes && value >= 0 && value < 1e18)
        return QString::fromStdString(toString(Amount{value}, "B"));
    if (unit == Measure::Unit::Seconds) {
        return value < 0.9995e-3 ? QCoreApplication::translate("MeasureScale", "%1 µs").arg(rounded(value * 1e6))
               : value < 0.9995  ? QCoreApplication::translate("MeasureScale", "%1 ms").arg(rounded(value * 1e3))
                                 : QCoreApplication::translate("MeasureScale", "%1 s").arg(rounded(value));
    }
    double scaled = value;
    for (const char* prefix : {"", " k", " M", " G", " T"}) {
        if (std::abs(scaled) < 999.5)
            return rounded(scaled) + prefix;
        scaled /= 1000;
    }
    return rounded(value);
}

Overlay::Overlay(size_t boxCount) : m_boxes(boxCount) {}

void Overlay::setWhereAny(const Scene& scene, bool Box::*flag, const std::vector<NodeId>& nodes)
{
    for (Box& box : m_boxes)
        box.*flag = false;
    for (const NodeId node : nodes) {
        const Scene::Box* box = scene.boxOf(Selection{node});
        for (size_t i = box ? scene.indexOf(*box) : noIndex; i != noIndex && !(m_boxes[i].*flag);
             i = scene.boxes[i].parent)
            m_boxes[i].*flag = true;
    }
}

void Overlay::setWhereAll(const Scene& scene, bool Box::*flag, const std::vector<NodeId>& nodes)
{
    const Hierarchy& hierarchy = *scene.hierarchy;
    std::vector<size_t> counts(m_boxes.size());
    for (const NodeId node : nodes) {
        const size_t item = diagramBoxOf(hierarchy.diagram, {node});
        if (item != noIndex && hierarchy.diagram.boxes[item].node == node)
            ++counts[scene.boxOfItem[item]];
    }
    for (size_t i = m_boxes.size(); i-- > 0;) {
        const Scene::Box& box = scene.boxes[i];
        m_boxes[i].*flag = counts[i] >= (box.group ? hierarchy.group(box.item).boxCount : 1);
        if (box.parent != noIndex)
            counts[box.parent] += counts[i];
    }
}

void Overlay::setSelection(const Scene& scene, const Selection& current, const std::vector<NodeId>& nodes)
{
    m_current = current;
    setWhereAll(scene, &Box::isSelected, nodes);
    setWhereAny(scene, &Box::holdsSelection, nodes);
    const Scene::Box* box = scene.boxOf(current);
    const auto first = std::ranges::find_if(m_boxes, &Box::isSelected);
    m_currentBox = box                      ? scene.indexOf(*box)
                   : first == m_boxes.end() ? noIndex
                                            : static_cast<size_t>(first - m_boxes.begin());
    for (size_t i = 0; current.node == NodeId::None && current.value != ValueId::None && i < m_boxes.size(); ++i)
        m_boxes[i].isSelected |= scene.boxes[i].subject == current;
    lightLines(scene, m_currentBox != noIndex && m_boxes[m_currentBox].isSelected && current.value == ValueId::None);
}

void Overlay::lightLines(const Scene& scene, bool isAlone)
{
    m_litLines.clear();
    const auto isCurrent = [&](size_t box) {
        return isAlone && box >= m_currentBox && box < scene.boxes[m_currentBox].end;
    };
    std::vector<bool> isLit(scene.lines.size());
    for (const Scene::Edge& edge : scene.edges) {
        if (isCurrent(edge.from) == isCurrent(edge.to) &&
            (edge.value == ValueId::None || edge.value != m_current.value))
            continue;
        for (size_t line = edge.line; line != noIndex && !isLit[line]; line = scene.lines[line].previous) {
            isLit[line] = true;
            m_litLines.push_back(line);
        }
    }
}

void Overlay::setRunMarks(const Scene& scene, const RunMarks& marks)
{
    setWhereAll(scene, &Box::isDead, {marks.dead.begin(), marks.dead.end()});
    setWhereAny(scene, &Box::hasNan, {marks.nan.begin(), marks.nan.end()});
    setWhereAny(scene, &Box::hasBreakpoint, {marks.breakpoints.begin(), marks.breakpoints.end()});
    setWhereAny(scene, &Box::isOverridden, {marks.overridden.begin(), marks.overridden.end()});
    setWhereAny(scene, &Box::hasFailed, {marks.failed});
    setWhereAny(scene, &Box::isPaused, {marks.paused});

    const Hierarchy& hierarchy = *scene.hierarchy;
    std::vector<NodeId> troubled(marks.nan.begin(), marks.nan.end());
    troubled.push_back(marks.failed);
    m_troubledLayers.clear();
    for (const NodeId node : troubled) {
        for (size_t item = diagramBoxOf(hierarchy.diagram, {node}); item != noIndex;
             item = hierarchy.items[item].parent) {
            if (hierarchy.isGroup(item) && hierarchy.group(item).series != noIndex)
                m_troubledLayers.insert(item);
        }
    }
}

void Overlay::setMeasure(const Scene& scene, const Measure* measure)
{
    m_scale.reset();
    for (Box& box : m_boxes)
        box.value.reset();
    if (!measure)
        return;
    const Diagram& diagram = scene.hierarchy->diagram;
    for (const auto& [node, value] : measure->values) {
        // A constant adds to the box that shows it, but its largest or smallest value is not that box's.
        const size_t item = diagramBoxOf(diagram, {node});
        if (item != noIndex && (diagram.boxes[item].node == node || measure->total == Measure::Total::Sum)) {
            std::optional<double>& total = m_boxes[scene.boxOfItem[item]].value;
            total = combine(measure->total, total, value);
        }
    }
    double least = std::numeric_limits<double>::infinity();
    double leastPositive = least;
    double most = -least;
    for (size_t i = m_boxes.size(); i-- > 0;) {
        const std::optional<double> value = m_boxes[i].value;
        if (const size_t parent = scene.boxes[i].parent; value && parent != noIndex)
            m_boxes[parent].value = combine(measure->total, m_boxes[parent].value, *value);
        if (value && std::isfinite(*value) && !scene.boxes[i].isOpen) {
            least = std::min(least, *value);
            leastPositive = *value > 0 ? std::min(leastPositive, *value) : leastPositive;
            most = std::max(most, *value);
        }
    }
    if (least > most)
        least = most = 0;
    const bool isLogarithmic = least >= 0 && most > 1000 * leastPositive;
    m_scale = {measure->title, measure->unit, isLogarithmic ? leastPositive : least,
               most,           isLogarithmic, measure->total == Measure::Total::Smallest};
}

} // namespace opscope
