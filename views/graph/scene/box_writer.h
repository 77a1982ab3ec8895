#pragma once

#include "views/graph/scene/survey.h"
#include "views/graph/scene/typeface.h"

#include <QCoreApplication>

namespace opscope {

/// Words and measures the boxes of a survey.
class BoxWriter {
    Q_DECLARE_TR_FUNCTIONS(BoxWriter)

public:
    /// `sizes` is as in Scene, and may be null.
    BoxWriter(const Stage& stage, const Survey& survey, const Facts* sizes, bool isSideways);

    /// The box of a node, a value or a closed group, with the middle of its top edge at (0, 0).
    /// `stubs` are the links that it must name, whichever end of them it is.
    Scene::Box write(size_t item, const std::vector<size_t>& stubs) const;
    /// An open group, which has no size of its own.
    Scene::Box writeFrame(size_t group) const;

    Footprint footprintOf(const Scene::Box& box) const;
    static BoxSize titleSizeOf(const Scene::Box& frame);

private:
    Scene::Box nodeBox(size_t item) const;
    Scene::Box edgeBox(size_t item) const;
    Scene::Box valueBox(size_t item) const;
    void addInsets(Scene::Box& box, const Node& node, const Diagram::Box& shown) const;
    void addLabels(Scene::Box& box, const Node& node) const;
    void addGroupLabels(Scene::Box& box, size_t item) const;
    void addStubs(Scene::Box& box, size_t item, const std::vector<size_t>& stubs) const;
    static void foldControlRows(Scene::Box& box);
    static void foldRows(Scene::Box& box);

    Scene::Jump jumpTo(size_t box) const;
    Fact shownFact(ValueId value) const;
    QString factText(ValueId value) const;
    QString constantText(ValueId value) const;
    QString shortName(const QString& name, double width) const;

    void measureNode(Scene::Box& box) const;
    void measureGroup(Scene::Box& box) const;
    void measurePorts(Scene::Box& box) const;
    void measureLabels(Scene::Box& box) const;

    const Stage& m_stage;
    const Model& m_model;
    const Survey& m_survey;
    const Hierarchy& m_hierarchy;
    const Facts* m_sizes;
    const bool m_isSideways;
    const Typeface m_title{Typeface::Title};
    const Typeface m_row{Typeface::Row};
    const Typeface m_label{Typeface::Label};
};

} // namespace opscope
