#pragma once

#include "views/graph/scene/scene.h"
#include "views/run_marks.h"

namespace opscope {

/// Maps the values of a measure to shades from 0 to 1, where 1 deserves attention.
struct MeasureScale {
    QString title;
    Measure::Unit unit;
    double least;
    double most;
    bool isLogarithmic;
    bool isReversed;

    double shadeOf(double value) const;
    /// A value in a few characters, with its unit.
    QString textOf(double value) const;
};

/// What is painted over a scene, and changes without a new layout. A group has the marks of what is in it.
class Overlay {
public:
    struct Box {
        /// With all that is in it.
        bool isSelected = false;
        bool holdsSelection = false;
        bool isDead = false;
        bool hasNan = false;
        bool hasBreakpoint = false;
        bool isOverridden = false;
        bool hasFailed = false;
        bool isPaused = false;
        /// Of the measure.
        std::optional<double> value{};
    };

    explicit Overlay(size_t boxCount = 0);

    // Each takes the scene that the overlay was made for.
    void setSelection(const Scene& scene, const Selection& current, const std::vector<NodeId>& nodes);
    void setRunMarks(const Scene& scene, const RunMarks& marks);
    /// Null for none.
    void setMeasure(const Scene& scene, const Measure* measure);

    const Box& operator[](size_t box) const { return m_boxes[box]; }
    /// Of a layer of a repetition, on show or not: whether a run failed in it or made a NaN there.
    bool isTroubled(size_t item) const { return m_troubledLayers.contains(item); }
    const Selection& current() const { return m_current; }
    /// The box of the current node or value, or else the first that is selected; noIndex if there is none.
    size_t currentBox() const { return m_currentBox; }
    /// The lines of the selected value, or those into and out of the current box.
    const std::vector<size_t>& litLines() const { return m_litLines; }
    const std::optional<MeasureScale>& scale() const { return m_scale; }

private:
    void setWhereAny(const Scene& scene, bool Box::*flag, const std::vector<NodeId>& nodes);
    void setWhereAll(const Scene& scene, bool Box::*flag, const std::vector<NodeId>& nodes);
    void lightLines(const Scene& scene, bool isAlone);

    std::vector<Box> m_boxes;
    std::unordered_set<size_t> m_troubledLayers;
    Selection m_current;
    size_t m_currentBox = noIndex;
    std::vector<size_t> m_litLines;
    std::optional<MeasureScale> m_scale;
};

} // namespace opscope
