#include "core/base/text.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/layout/arrangement.h"
#include "core/layout/scopes.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"

#include <QRectF>
#include <QTest>

#include <random>
#include <set>

using namespace opscope;
using namespace opscope::test;

namespace {

using Lines = std::vector<std::string>;

/// A TensorFlow graph with nested scopes that it leaves and comes back to, loops, control edges and far edges.
Model randomGraph(unsigned seed, size_t count, size_t reach, bool hasScopes)
{
    std::mt19937 random(seed);
    Lines lines{"x = input"};
    Lines names{"x"};
    Lines scope;
    const auto pick = [&] {
        const size_t back = random() % 20 == 0 ? names.size() : std::min(names.size(), reach);
        return names[names.size() - 1 - random() % back];
    };
    while (names.size() < count) {
        if (hasScopes && scope.size() < 4 && random() % 6 == 0)
            scope.push_back("s" + std::to_string(random() % 5) + '/');
        else if (!scope.empty() && random() % 7 == 0)
            scope.pop_back();
        const std::string name = join(scope, "") + 'n' + std::to_string(names.size());
        const std::string control = random() % 8 == 0 ? " ^" + pick() : "";
        if (random() % 25 == 0) {
            lines = lines + Lines{join({name, "m = Merge ", pick(), " ", name, "b"}, ""),
                                  join({name, " = Neg ", name, "m", control}, ""),
                                  join({name, "b = NextIteration ", name}, "")};
        } else {
            lines.push_back(join({name, " = AddV2 ", pick(), " ", pick(), control}, ""));
        }
        names.push_back(name);
    }
    return tfSketch(lines, {names.back()});
}

Hierarchy hierarchyOf(const Model& model)
{
    const Facts facts = inferFacts(model, {});
    const Grouping grouping = makeGrouping(model, facts, analyse(model, {}, facts));
    return makeHierarchy(model, facts, makeDiagram(model, facts, model.mainGraph().id), grouping);
}

/// Every `closedEvery`th group is closed.
Arrangement arrangementOf(const Hierarchy& hierarchy, size_t closedEvery)
{
    PlacementCache cache;
    const auto footprintOf = [](size_t item) {
        return Footprint{{60.0 + item * 16 % 140, 22.0 + item * 7 % 60}, 40, {{ValueId::None, 20}}};
    };
    return arrange(hierarchy,
                   {[=](size_t group) { return group % closedEvery != 0; }, footprintOf,
                    [](size_t) {
                        return BoxSize{90, BoxMetrics::headerHeight};
                    }},
                   cache);
}

QRectF rectOf(const Arrangement::Box& box)
{
    return {box.corner.x, box.corner.y, box.size.width, box.size.height};
}

/// The names of the groups round a node, outermost first.
std::string groupsRound(const Hierarchy& hierarchy, const Node& node)
{
    Lines names;
    for (size_t item = hierarchy.items[hierarchy.diagram.boxOfNode.at(node.id)].parent; item != hierarchy.root();
         item = hierarchy.items[item].parent)
        names.insert(names.begin(), hierarchy.group(item).words.name);
    return join(names, " > ");
}

/// A chain of Neg nodes, after `from`, that ends in prefix + "end".
Lines chain(const std::string& prefix, std::string from, int length)
{
    Lines lines;
    for (int i = 1; i <= length; ++i) {
        const std::string name = prefix + (i == length ? "end" : std::to_string(i));
        lines.push_back(name + " = Neg " + std::exchange(from, name));
    }
    return lines;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private:
    static void checkBoxes(const Arrangement& arrangement)
    {
        const std::vector<Arrangement::Box>& boxes = arrangement.boxes;
        for (size_t i = 0; i < boxes.size(); ++i) {
            const QRectF around = boxes[i].parent == noIndex
                                      ? QRectF(0, 0, arrangement.size.width, arrangement.size.height)
                                      : rectOf(boxes[boxes[i].parent]).adjusted(0, BoxMetrics::headerHeight, 0, 0);
            QVERIFY(around.contains(rectOf(boxes[i])));
            for (size_t other = boxes[i].end; other < boxes.size(); other = boxes[other].end)
                QVERIFY(!rectOf(boxes[i]).intersects(rectOf(boxes[other])));
        }
    }

    static void checkLinesMissBoxes(const Arrangement& arrangement)
    {
        std::vector<QRectF> solid;
        for (const Arrangement::Box& box : arrangement.boxes) {
            if (box.endLine == 0 && box.end == static_cast<size_t>(&box - arrangement.boxes.data()) + 1)
                solid.push_back(rectOf(box).adjusted(1, 1, -1, -1));
        }
        for (const Arrangement::Line& line : arrangement.lines) {
            const auto [top, bottom] = std::ranges::minmax(line.route, {}, &Point::y);
            std::vector<QRectF> near;
            std::ranges::copy_if(solid, std::back_inserter(near), [top = top.y, bottom = bottom.y](const QRectF& box) {
                return box.top() < bottom && box.bottom() > top;
            });
            for (size_t k = 0; k + 3 < line.route.size(); k += 3) {
                for (const double t : {0.0, 0.25, 0.5, 0.75}) {
                    const Point point = pointOf(line.route, k, t);
                    QVERIFY(
                        std::ranges::none_of(near, [&](const QRectF& box) { return box.contains(point.x, point.y); }));
                }
            }
        }
    }

    /// Follows the lines themselves, from each arrow back to where it starts.
    static void checkLinks(const Hierarchy& hierarchy, const Arrangement& arrangement)
    {
        std::map<size_t, const Arrangement::Box*> boxes;
        for (const Arrangement::Box& box : arrangement.boxes)
            boxes[box.item] = &box;
        const auto shownAs = [&](size_t item) {
            while (!boxes.contains(item))
                item = hierarchy.items[item].parent;
            return item;
        };
        std::map<size_t, const std::vector<Point>*> routes;
        for (const Arrangement::Line& line : arrangement.lines)
            routes[line.wire] = &line.route;

        std::set<std::tuple<size_t, size_t, ValueId>> drawn;
        for (const auto& [last, route] : routes) {
            const size_t to = hierarchy.wires[last].to;
            if (to == noIndex || !rectOf(*boxes.at(to)).contains(route->back().x, route->back().y + arrowLength))
                continue;
            size_t first = last;
            for (; routes.contains(hierarchy.wires[first].previous); first = hierarchy.wires[first].previous)
                QVERIFY(routes[hierarchy.wires[first].previous]->back() == routes[first]->front());
            const size_t from = hierarchy.wires[first].from;
            QCOMPARE(routes[first]->front().y, rectOf(*boxes.at(from)).bottom());
            QVERIFY(rectOf(*boxes.at(from)).contains(routes[first]->front().x, routes[first]->front().y));
            drawn.emplace(from, to, hierarchy.diagram.links[hierarchy.wires[last].link].value);
        }
        for (size_t i = 0; i < hierarchy.diagram.links.size(); ++i) {
            const Diagram::Link& link = hierarchy.diagram.links[i];
            const bool isHidden = shownAs(link.from) == shownAs(link.to) && shownAs(link.to) != link.to;
            QVERIFY(isHidden || std::ranges::binary_search(hierarchy.stubs, i) ||
                    drawn.contains({shownAs(link.from), shownAs(link.to), link.value}));
        }
    }

private slots:
    void generatedGraphs_data()
    {
        QTest::addColumn<Model>("model");
        QTest::newRow("one node") << randomGraph(1, 1, 1, false);
        QTest::newRow("small and flat") << randomGraph(2, 40, 4, false);
        QTest::newRow("deep and flat") << randomGraph(3, 600, 3, false);
        QTest::newRow("wide and flat") << randomGraph(4, 400, 300, false);
        for (unsigned seed = 5; seed < 11; ++seed)
            QTest::addRow("scoped %u", seed) << randomGraph(seed, size_t{40} * seed, seed, true);
    }

    void generatedGraphs()
    {
        QFETCH(Model, model);
        const Hierarchy hierarchy = hierarchyOf(model);
        size_t edges = model.mainGraph().outputs.size();
        for (const NodeId id : model.nodesOf(model.mainGraph().id))
            edges += model.node(id).inputs.size() + model.node(id).controlInputs.size();
        QCOMPARE(hierarchy.diagram.links.size(), edges);
        QVERIFY(hierarchy.stubs.size() <= edges / 2);

        // Only a loop makes a line run upward, however the scopes interleave.
        for (const Hierarchy::Wire& wire : hierarchy.wires) {
            if (wire.from != noIndex && wire.to != noIndex && !hierarchy.diagram.links[wire.link].isBackward())
                QVERIFY(hierarchy.items[wire.from].rank < hierarchy.items[wire.to].rank);
        }
        for (const size_t closedEvery : {noIndex, size_t{3}, size_t{1}}) {
            const Arrangement arrangement = arrangementOf(hierarchy, closedEvery);
            QVERIFY(!arrangement.isFallback && std::ranges::none_of(arrangement.boxes, &Arrangement::Box::isFallback));
            checkBoxes(arrangement);
            checkLinesMissBoxes(arrangement);
            checkLinks(hierarchy, arrangement);
            const Arrangement again = arrangementOf(hierarchyOf(model), closedEvery);
            QVERIFY(std::ranges::equal(arrangement.boxes, again.boxes, {}, rectOf, rectOf));
            QVERIFY(std::ranges::equal(arrangement.lines, again.lines, {}, &Arrangement::Line::route,
                                       &Arrangement::Line::route));
        }
    }

    void constantsAndVariablesAreInside()
    {
        const Model model = tfSketch({"x = input", "c = 2", "v = variable", "v/read = Identity v", "square = Mul x x",
                                      "y = Mul square c ^x", "z = Mul y v/read"},
                                     {"z"});
        const Diagram diagram = hierarchyOf(model).diagram;
        QCOMPARE(diagram.boxes.size(), 5);
        QCOMPARE(diagram.boxes[2].insets.at(0).input, 1);
        QCOMPARE(diagram.boxes[3].insets.at(0).kind, Diagram::Inset::Kind::Variable);
        QCOMPARE(diagram.boxOfNode.at(nodeNamed(model, "v").id), 3);
        QCOMPARE(diagram.boxOfNode.size(), model.nodeCount());
        QCOMPARE(diagram.links.size(), 6);
    }

    void shapeArithmeticEndsWhereDataBegins()
    {
        const Model model =
            onnxModel(R"(g (float[n, 6] x) => (float[?, ?] y) <int64[1] first = {0}, int64[1] rest = {-1}> {
            s = Shape(x) rows = Gather(s, first) t = Concat<axis = 0>(rows, rest) r = Reshape(x, t)
            zeros = ConstantOfShape(s) y = Add(r, zeros) })");
        Lines dimmed;
        for (const Diagram::Box& box : hierarchyOf(model).diagram.boxes) {
            if (box.isShapeArithmetic)
                dimmed.push_back(model.label(model.node(box.node)));
        }
        QCOMPARE(join(dimmed), "s, rows, t");
    }

    void theShapeArithmeticOfOneTensorIsOneGroup()
    {
        std::string text = "g (float[n, 6] x0) => (float[?, ?] x12) <int64[1] first = {0}, int64[1] rest = {-1}> {";
        for (int i = 0; i < 12; ++i) {
            text += QString(R"( s%1 = Shape(x%1) a%1 = Gather(s%1, first) b%1 = Neg(a%1) c%1 = Neg(b%1) k%1 = Abs(rest)
                t%1 = Concat<axis = 0>(c%1, rest) u%1 = Mul(t%1, k%1) r%1 = Reshape(x%1, u%1) later%1 = Shape(r%1)
                both%1 = Max(later%1, u%1) x%2 = Reshape(r%1, both%1))")
                        .arg(i)
                        .arg(i + 1)
                        .toStdString();
        }
        const Model model = onnxModel(text + '}');
        const Hierarchy hierarchy = hierarchyOf(model);
        Lines folded;
        const size_t box = hierarchy.diagram.boxOfNode.at(nodeNamed(model, "s5").id);
        for (const size_t member : hierarchy.boxesIn(hierarchy.items[box].parent))
            folded.push_back(model.label(model.node(hierarchy.diagram.boxes[member].node)));
        std::ranges::sort(folded);
        QCOMPARE(join(folded), "a5, b5, c5, k5, s5, t5, u5");
        QCOMPARE(std::ranges::count(hierarchy.groups, "Shapes", [](const auto& group) { return group.words.name; }),
                 12);
        checkLinks(hierarchy, arrangementOf(hierarchy, 2));
    }

    void scopesAreReadFromNamesAndMetadata()
    {
        QCOMPARE(scopeOf({.op = {onnxDomain, "Add"}, .name = "/encoder/layer.0/Add_1"}), "encoder/layer.0");
        QCOMPARE(scopeOf({.op = {onnxDomain, "Add"}, .name = "/Add"}), "");
        QCOMPARE(scopeOf({.op = {onnxDomain, "Add"}, .name = "Add_12"}), std::nullopt);
        QCOMPARE(scopeOf({.op = {tfDomain, "AddV2"}, .name = "dense/add"}), "dense");
        QCOMPARE(scopeOf({.op = {tfDomain, "Identity"}, .name = "Func/lstm/while/input/_0"}), "lstm/while/input");
        const std::string modules = "['', 'model', 'model.layers.0', 'model.layers.0.mlp', 'linear_5']";
        QCOMPARE(scopeOf({.name = "node_linear_5", .metadata = {{"pkg.torch.onnx.name_scopes", modules}}}),
                 "model/layers.0/mlp");
    }

    void scopesBecomeGroups()
    {
        const Model model = tfSketch(Lines{"x = input"} + chain("a/b/", "x", 3) + chain("tiny/", "a/b/end", 2) +
                                         chain("shared/p", "tiny/end", 3) + chain("between/", "shared/pend", 3) +
                                         chain("shared/q", "between/end", 3),
                                     {"shared/qend"});
        const Hierarchy hierarchy = hierarchyOf(model);
        QCOMPARE(groupsRound(hierarchy, nodeNamed(model, "a/b/1")), "a/b");
        QCOMPARE(groupsRound(hierarchy, nodeNamed(model, "tiny/1")), "");
        QCOMPARE(groupsRound(hierarchy, nodeNamed(model, "shared/p1")), "shared");
        QCOMPARE(groupsRound(hierarchy, nodeNamed(model, "between/1")), "between");
        QCOMPARE(groupsRound(hierarchy, nodeNamed(model, "shared/q1")), "shared (2)");
    }

    void aFlatGraphIsCutWhereItIsNarrow()
    {
        Lines lines{"y0 = input"};
        for (int i = 0; i < 40; ++i) {
            const std::string block = 'b' + std::to_string(i) + '_';
            const std::string in = 'y' + std::to_string(i);
            lines = lines + chain(block, in, 6);
            lines.push_back(join({'y' + std::to_string(i + 1), "= AddV2", in, block + "end"}, " "));
        }
        const Hierarchy hierarchy = hierarchyOf(tfSketch(lines, {"y40"}));
        QVERIFY(hierarchy.groups.size() > 2 && hierarchy.groups.front().children.size() <= 12);
        for (size_t group = 1; group < hierarchy.groups.size(); ++group)
            QCOMPARE(hierarchy.groups[group].boxCount % 7, 0);
    }

    void aValueThatEveryLayerReadsIsDrawnOnce()
    {
        Lines lines{"mask = input", "y0 = input"};
        for (int i = 0; i < 8; ++i) {
            const std::string layer = "layer" + std::to_string(i) + '/';
            lines = lines + chain(layer, 'y' + std::to_string(i), 20);
            lines.push_back(join({'y' + std::to_string(i + 1), "= AddV2 mask", layer + "end"}, " "));
        }
        const Hierarchy hierarchy = hierarchyOf(tfSketch(lines, {"y8"}));
        QCOMPARE(hierarchy.stubs.size(), 7);
    }

    void anAssertIsOneGroup()
    {
        const Model model =
            tfSketch(Lines{"x = input", "p = flag"} + guardedAssert("p") + Lines{"y = Neg x ^guard/Merge"}, {"y"});
        const Hierarchy hierarchy = hierarchyOf(model);
        QCOMPARE(hierarchy.groups.size(), 2);
        QCOMPARE(hierarchy.groups[1].kind, GroupKind::Assert);
        QCOMPARE(hierarchy.groups[1].boxCount + 1, hierarchy.groups[0].boxCount);
    }
};

QTEST_APPLESS_MAIN(LayoutTest)
#include "layout_test.moc"
