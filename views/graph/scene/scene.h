#pragma once

#include "core/layout/arrangement.h"
#include "views/selection.h"
#include "views/stage.h"

#include <QRectF>
#include <QString>

namespace opscope {

/// The user's choices that change a layout.
struct Look {
    /// From left to right.
    bool isSideways = false;
    /// See makeDiagram().
    bool foldsPlumbing = false;

    /// Plumbing is folded where there is much else to read.
    static Look usualFor(const Model& model) { return {false, model.nodeCount() > mostBoxesInSmallGraph}; }
    bool operator==(const Look&) const = default;
};

/// One graph, measured and laid out: all that painting needs. Made on a worker; immutable.
struct Scene {
    static constexpr double titleHeight = BoxMetrics::headerHeight;
    static constexpr double rowHeight = 15;
    static constexpr double padding = 8;
    /// The room left of a group's title, for the button that opens and closes it.
    static constexpr double toggleWidth = 22;
    /// The room for a repetition's strip of layers.
    static constexpr double stripHeight = 14;

    /// Somewhere that a row leads to.
    struct Jump {
        Selection target;
        QString name;
    };

    /// A line of text in a box.
    struct Row {
        enum class Kind : uint8_t { Name, Constant, Stub, ControlStub, Body, Work, More };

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
        /// For a row that stands for several, in place of `target`.
        std::vector<Jump> jumps{};
        double keyWidth = 0;
        /// From the box's top left corner.
        QRectF rect{};

        bool isLink() const { return body != GraphId::None || !target.isEmpty() || !jumps.empty(); }
    };

    /// The type and shape of an output, under its box. The output's lines start here.
    struct Label {
        ValueId value;
        QString text;
        QRectF rect{};
    };

    /// A cell in the strip of a repetition.
    struct Layer {
        size_t item;
        /// Those of everything in it.
        Marks marks{};
    };

    /// What a group says of the nodes in it.
    struct Summary {
        GroupKey key;
        GroupKind kind;
        size_t nodeCount = 0;
        /// The elements of its constants and variables.
        double weightCount = 0;
        /// The ops that say most about it.
        QString ops{};
        /// How much of it each op family is.
        std::vector<std::pair<Category, double>> shares{};
        std::vector<Layer> layers{};
    };

    struct Box {
        Diagram::BoxKind kind;
        /// Empty for a group.
        Selection subject;
        /// In full, as the model has it.
        QString name;
        QString title;
        /// In faint type on the title's line: a node's short name, or a group's byname or size.
        QString caption{};
        Category category = Category::Other;
        /// A group has those of everything in it.
        Marks marks{};
        /// An Assert or a NoOp, or a node or group that holds one.
        bool isSideRoot = false;
        bool isShapeArithmetic = false;
        /// Null unless it is a group.
        std::shared_ptr<const Summary> group{};
        /// An open group is a frame round the boxes that follow it, up to `end`.
        bool isOpen = false;
        /// Drawn small, as Diagram::Box::isOnEdge.
        bool isOnEdge = false;
        /// Of a repetition, from the box's top left corner.
        QRectF strip{};
        std::vector<Row> rows{};
        std::vector<Label> labels{};
        QRectF rect{};
        double titleWidth = 0;
        double captionGap = 0;
        double captionWidth = 0;

        // As in Arrangement::Box.
        size_t item = noIndex;
        size_t parent = noIndex;
        size_t end = 0;
        size_t firstLine = 0;
        size_t endLine = 0;
        bool isFallback = false;

        bool isPorts() const { return group && group->kind == GroupKind::Ports; }
        QRectF cellRect(size_t layer) const;
        QRectF rowRect(size_t row) const { return rows[row].rect.translated(rect.topLeft()); }
        QRectF toggleRect() const { return {rect.topLeft(), QSizeF(toggleWidth, titleHeight)}; }
        /// With its labels.
        QRectF extent() const;
    };

    /// The stretch of one or more edges that lies in one group.
    struct Line {
        /// None for a control edge.
        ValueId value;
        Spline route;
        /// Whether it ends at a box, rather than at a frame.
        bool hasHead = true;
        /// Whether it closes a loop.
        bool isLoop = false;
        bool isShapeArithmetic = false;
        /// The boxes at the ends of the first edge that takes it.
        size_t from = noIndex;
        size_t to = noIndex;
        /// The line that it continues.
        size_t previous = noIndex;
        QRectF bounds{};
        bool isSideways = false;
        /// It lies exactly on an earlier line, and looks the same.
        bool isTwin = false;
    };

    /// What joins two boxes, neither of them an open group.
    struct Edge {
        size_t from;
        size_t to;
        /// None for a control edge.
        ValueId value;
        /// Its last line; noIndex for a stub, which is a row at each end.
        size_t line;
    };

    struct Hit {
        /// The innermost, which may be an open group.
        const Box* box = nullptr;
        const Row* row = nullptr;
        const Label* label = nullptr;
        const Line* line = nullptr;
        const Layer* layer = nullptr;
    };

    GraphId graph = GraphId::None;
    /// Each open group before what it holds. That nesting is the spatial index.
    std::vector<Box> boxes;
    /// The first `outerLineCount` lie in no group.
    std::vector<Line> lines;
    size_t outerLineCount = 0;
    std::vector<Edge> edges;
    QRectF bounds;
    /// Whether somebody will make another scene when the user opens or closes a group.
    bool isFoldable = false;
    Look look;
    /// Graphviz failed on what lies in no group.
    bool isFallback = false;
    /// What holds for the inputs that are set; null if the labels show what holds for any.
    std::shared_ptr<const Facts> sizes;

    std::shared_ptr<const Hierarchy> hierarchy;
    /// For each item of the hierarchy, its box or the closed group that hides it.
    std::vector<size_t> boxOfItem;

    size_t indexOf(const Box& box) const { return static_cast<size_t>(&box - boxes.data()); }
    /// The boxes that reach into `area`, outer ones first. Open groups that are too crowded are not looked into.
    std::vector<const Box*> boxesIn(const QRectF& area, double leastRoom = 0) const;
    /// Whether an open group has less than this area for each of its children.
    bool isCrowded(const Box& frame, double leastRoom) const;
    /// Lines count within `tolerance` of the point.
    Hit hitAt(QPointF point, double tolerance = 0) const;
    /// The box of a node, the one that makes a value, or the one that shows or hides either; null if none does.
    const Box* boxOf(const Selection& selection) const;
    const Box* boxOf(const GroupKey& group) const;
    /// The nodes that these boxes stand for, in order of id.
    std::vector<NodeId> nodesIn(const std::vector<const Box*>& chosen) const;
    /// Up or down along an edge, or sideways; null at the end.
    const Box* neighbourOf(const Box& box, Qt::Edge side) const;
};

/// The box of a diagram that has or shows a node or value; noIndex if none does.
size_t diagramBoxOf(const Diagram& diagram, const Selection& selection);

/// A whole graph, with every group open.
Scene makeScene(const Stage& stage, GraphId graph);

/// These nodes alone, which must be of one graph of the stage, with a box for each value that enters or leaves them.
Scene makeScene(const Stage& stage, const std::vector<NodeId>& nodes);

} // namespace opscope
