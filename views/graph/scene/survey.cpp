#include "views/graph/scene/survey.h"

#include "core/analysis/effects.h"
#include "core/base/text.h"
#include "core/ops/registry.h"
#include "views/common/display_text.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace opscope {
namespace {

void noteOps(const Stage& stage, Survey& survey)
{
    std::unordered_map<std::string, std::vector<std::pair<const OpId*, size_t>>> known;
    for (const Diagram::Box& box : survey.hierarchy.diagram.boxes) {
        Survey::Entry& entry = survey.entries.emplace_back();
        if (box.kind != Diagram::BoxKind::Node)
            continue;
        const OpId& op = stage.model.node(box.node).op;
        auto& namesakes = known[op.name];
        const auto found = std::ranges::find_if(namesakes, [&](const auto& other) { return *other.first == op; });
        if (found != namesakes.end()) {
            entry.op = found->second;
            continue;
        }
        entry.op = namesakes.emplace_back(&op, survey.ops.size()).second;
        const ResolvedOp resolved = stage.registry.resolve(stage.model, op);
        // During a conversion both frameworks' ops are in view, and some share a name.
        const bool isPlain = isStandard(op) || (op.domain == dialectOf(op.domain).domain && stage.position == 0);
        const bool isExtension = !isPlain && isCommon(dialectOf(op.domain)) && Registry::builtIn(op);
        survey.ops.push_back({lineText(isPlain || isExtension ? op.name : toString(op)),
                              resolved ? resolved.definition->category : Category::Other,
                              lineText(isExtension ? op.domain : "")});
    }
}

void include(Marks& all, const Marks& more)
{
    all.unsupported |= more.unsupported;
    all.invalid |= more.invalid;
    all.changed |= more.added || more.changed;
    all.next |= more.next;
}

void noteMarks(const Stage& stage, Survey& survey)
{
    const Diagram& diagram = survey.hierarchy.diagram;
    Effects effects(stage.model, stage.registry);
    for (const auto& [id, marks] : stage.marks) {
        const size_t box = diagramBoxOf(diagram, {id});
        if (box == noIndex)
            continue;
        Survey::Entry& entry = survey.entries[box];
        include(entry.marks, marks);
        if (const Node& node = stage.model.node(id); diagram.boxes[box].node == id) {
            entry.marks.added = marks.added;
            entry.marks.removed = marks.removed;
            entry.marks.side = marks.side;
            entry.isSideRoot = marks.side && (hasRole(node, Role::NoOp) || effects.of(node).asserts);
        }
    }
}

/// Lower for the families that say more about what a group does.
int placeOf(Category category)
{
    using enum Category;
    constexpr std::array order{Layer, Normalization, Pooling, Activation, Control, Reduction, Math, Other, State};
    return static_cast<int>(std::ranges::find(order, category) - order.begin());
}

/// The op `lookup`, which may be noIndex, does an embedding, and so counts as a layer.
QString mainOps(const Survey& survey, const std::vector<size_t>& counts, size_t lookup)
{
    constexpr size_t mostNamed = 3;
    std::vector<size_t> ops;
    for (size_t op = 0; op < counts.size(); ++op) {
        if (counts[op] > 0)
            ops.push_back(op);
    }
    std::ranges::stable_sort(ops, {}, [&](size_t op) {
        return std::pair(placeOf(op == lookup ? Category::Layer : survey.ops[op].category), ~counts[op]);
    });
    ops.resize(std::min(ops.size(), mostNamed));
    QStringList texts;
    for (const size_t op : ops)
        texts << (counts[op] > 1 ? QString::number(counts[op]) + " × " : "") + survey.ops[op].title;
    return texts.join(", ");
}

/// Whether a box looks rows up in a stored matrix.
bool isEmbedding(const Stage& stage, const Diagram::Box& box)
{
    if (box.insets.empty() || box.insets.front().input != 0)
        return false;
    const Fact& table = storedFact(stage, box.insets.front().value);
    return table.shape && table.rank() == 2 && hasRole(stage.model.node(box.node), Role::Gathers);
}

/// The box that is the first to show a constant, or the variable that it is read from.
size_t firstBoxOf(const Stage& stage, const Diagram& diagram, const Diagram::Inset& inset)
{
    Selection source{inset.node, inset.value};
    while (source.node != NodeId::None && inset.kind != Diagram::Inset::Kind::Outside &&
           !stage.model.node(source.node).inputs.empty()) {
        source.value = stage.model.node(source.node).inputs.front();
        const Node* producer = stage.model.producer(source.value);
        source.node = producer ? producer->id : NodeId::None;
    }
    return diagramBoxOf(diagram, source);
}

/// A constant counts where it is first shown.
double weightsIn(const Stage& stage, const Diagram& diagram, size_t box)
{
    double count = 0;
    for (const Diagram::Inset& inset : diagram.boxes[box].insets) {
        const Fact& fact = storedFact(stage, inset.value);
        if (fact.hasNumericShape() && fact.rank() > 0 && fact.dtype != DType::Int64 && fact.dtype != DType::Int32 &&
            firstBoxOf(stage, diagram, inset) == box) {
            double elements = 1;
            for (const Dim& dim : fact.dims())
                elements *= static_cast<double>(dim.number());
            count += elements;
        }
    }
    return count;
}

} // namespace

const Fact& storedFact(const Stage& stage, ValueId value)
{
    const Fact& fact = stage.facts.of(value);
    return fact.dtype == DType::Resource && fact.item ? *fact.item : fact;
}

Survey makeSurvey(const Stage& stage, Diagram diagram, const Grouping& grouping, const Folding* folding)
{
    const GraphId graph = diagram.graph;
    Survey survey{graph, makeHierarchy(stage.model, stage.facts, std::move(diagram), grouping, folding),
                  grouping.bodies};
    noteOps(stage, survey);
    noteMarks(stage, survey);
    return survey;
}

std::string titleOf(const Hierarchy& hierarchy, size_t item)
{
    const Hierarchy::Group& group = hierarchy.group(item);
    if (group.kind == GroupKind::Rest)
        return tr("%1 more layers", group.children.size());
    const size_t count = group.kind == GroupKind::Ports ? group.children.size() : group.layers.size();
    return count == 0 ? group.words.name : group.words.name + " × " + std::to_string(count);
}

Scene::Box summarise(const Stage& stage, const Survey& survey, size_t item)
{
    const Hierarchy::Group& group = survey.hierarchy.group(item);
    const Diagram& diagram = survey.hierarchy.diagram;
    const bool isScope = group.kind == GroupKind::Scope && !group.scope.empty();
    const std::string title = titleOf(survey.hierarchy, item);
    Scene::Box box{Diagram::BoxKind::Group,
                   {},
                   QString::fromStdString(isScope ? group.scope : title),
                   lineText(title),
                   lineText(group.words.byname)};
    if (group.kind == GroupKind::Ports) {
        box.group = std::make_shared<const Scene::Summary>(Scene::Summary{group.key, group.kind});
        return box;
    }
    box.marks.side = box.isShapeArithmetic = true;

    Scene::Summary summary{group.key, group.kind};
    std::vector<size_t> counts(survey.ops.size());
    std::vector<size_t> dataCounts(survey.ops.size());
    size_t lookup = noIndex;
    for (const size_t member : survey.hierarchy.boxesIn(item)) {
        const Survey::Entry& entry = survey.entries[member];
        const Diagram::Box& shown = diagram.boxes[member];
        include(box.marks, entry.marks);
        box.marks.side &= entry.marks.side;
        box.isSideRoot |= entry.isSideRoot && !hasRole(stage.model.node(shown.node), Role::NoOp);
        box.isShapeArithmetic &= shown.isShapeArithmetic;
        summary.nodeCount += shown.nodeCount;
        summary.weightCount += weightsIn(stage, diagram, member);
        lookup = isEmbedding(stage, shown) ? entry.op : lookup;
        ++counts[entry.op];
        dataCounts[entry.op] += shown.isShapeArithmetic ? 0 : 1;
    }
    summary.ops = stage.position == 0 && !group.words.contents.empty()
                      ? lineText(group.words.contents)
                      : mainOps(survey, box.isShapeArithmetic ? counts : dataCounts, lookup);
    for (const size_t layer : group.layers) {
        Marks& marks = summary.layers.emplace_back(Scene::Layer{layer}).marks;
        for (const size_t member : survey.hierarchy.boxesIn(layer)) {
            include(marks, survey.entries[member].marks);
            marks.side |= survey.entries[member].isSideRoot;
        }
    }

    std::map<Category, double> shares;
    for (size_t op = 0; op < counts.size(); ++op) {
        if (counts[op] > 0)
            shares[survey.ops[op].category] += static_cast<double>(counts[op]) / static_cast<double>(group.boxCount);
    }
    summary.shares.assign(shares.begin(), shares.end());
    if (const auto main = std::ranges::min_element(shares, {}, [](const auto& share) { return placeOf(share.first); });
        main != shares.end())
        box.category = main->first;
    box.group = std::make_shared<const Scene::Summary>(std::move(summary));
    return box;
}

} // namespace opscope
