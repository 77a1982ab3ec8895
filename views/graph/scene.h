#pragma once

#include "core/layout/diagram.h"
#include "views/selection.h"
#include "views/stage.h"

#include <QFont>
#include <QPainterPath>

namespace opscope {

/// One graph, measured and laid out: all that painting needs. Made on a worker; immutable.
struct Scene {
    static constexpr double titleHeight = 22;
    static constexpr double rowHeight = 16;
    static constexpr double padding = 8;

    /// A line of text in a box.
    struct Row {
        enum class Kind : uint8_t { Name, Constant, Stub, ControlStub, Body, More };

        Kind kind;
        /// In faint type before `text`, such as a port's name.
        QString key;
        QString text;
        /// What a click selects, or opens.
        Selection target{};
        GraphId body = GraphId::None;
        bool isChanged = false;
        /// `text` before it was shortened to fit.
        QString fullText = text;
    };

    /// The type and shape of an output, under its box. The output's lines start here.
    struct Label {
        ValueId value;
        QString text;
        QRectF rect{};
    };

    struct Box {
        Diagram::BoxKind kind;
        Selection subject;
        /// In full, as the model has it.
        QString name;
        QString title;
        Category category = Category::Other;
        Marks marks{};
        /// An Assert or a NoOp, or a node that holds one.
        bool isSideRoot = false;
        std::vector<Row> rows{};
        std::vector<Label> labels{};
        QRectF rect{};

        QRectF rowRect(size_t row) const;
    };

    struct Line {
        size_t from;
        size_t to;
        bool isControl;
        /// Empty for a stub, which is a row of its consumer.
        QPainterPath path{};
        QRectF bounds{};
    };

    struct Hit {
        const Box* box = nullptr;
        const Row* row = nullptr;
    };

    /// The boxes on one rank, and the lines that start there.
    struct Band {
        double top;
        std::vector<size_t> boxes{};
        std::vector<size_t> lines{};
    };

    GraphId graph = GraphId::None;
    std::vector<Box> boxes;
    std::vector<Line> lines;
    std::vector<Band> bands;
    QRectF bounds;

    /// The bands whose boxes may lie in `area`, or with `forLines`, whose lines may.
    std::span<const Band> bandsIn(const QRectF& area, bool forLines) const;
    Hit hitAt(QPointF point) const;
    /// The box of a node or value, or the first that shows it in a row; null if none does.
    const Box* boxOf(const Selection& selection) const;
    /// The box for the same thing as a box of another step's scene; null if there is none.
    const Box* counterpartOf(const Box& other) const;
    /// Up or down along a line, or sideways on the rank; null at the end.
    const Box* neighbourOf(const Box& box, Qt::Edge side) const;

    static QFont titleFont();
    static QFont rowFont();
    static QFont labelFont();
};

Scene makeScene(const Stage& stage, GraphId graph);

} // namespace opscope
