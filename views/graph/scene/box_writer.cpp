#include "views/graph/scene/box_writer.h"

#include "core/base/error.h"
#include "core/ir/walk.h"
#include "core/layout/scopes.h"
#include "core/ops/registry.h"
#include "views/common/display_text.h"
#include "views/common/port_names.h"
#include "views/common/scaling_text.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace opscope {
namespace {

using BoxKind = Diagram::BoxKind;
using InsetKind = Diagram::Inset::Kind;
using Row = Scene::Row;

constexpr double widestText = 190;
constexpr double widestOps = 290;
constexpr double narrowestBox = 56;
constexpr double narrowestGroup = 176;
constexpr double groupHeight = 42;
constexpr double widestCell = 22;
constexpr double edgeBoxHeight = 14;
constexpr double captionGap = 7;
constexpr double labelHeight = 13;
constexpr double labelGap = 3;
constexpr size_t mostRows = 7;
constexpr size_t mostLabels = 4;
constexpr size_t mostGroupLabels = 2;
constexpr size_t mostJumps = 200;

/// Boxes that differ by a digit come out equally wide, so that their groups share one placement.
double roundedWidth(double width)
{
    constexpr double step = 8;
    return step * std::ceil(width / step);
}

/// What follows the op in a name that begins with it, however that is spelt: "_1" of "strided_slice_1".
std::optional<std::string_view> afterOp(std::string_view name, std::string_view op)
{
    for (const char letter : op) {
        if (letter != '_' && name.starts_with('_'))
            name.remove_prefix(1);
        if (name.empty() ||
            QChar::toLower(static_cast<uchar>(name.front())) != QChar::toLower(static_cast<uchar>(letter)))
            return std::nullopt;
        name.remove_prefix(1);
    }
    const bool isSuffix = name.empty() || (name.starts_with('_') && name.find('/') == std::string_view::npos);
    return isSuffix ? std::optional(name) : std::nullopt;
}

/// What a node's name adds to its op and to the group round it: "conv1" of "/layer1/conv1/Conv".
std::string_view ownName(std::string_view name, std::string_view scope, std::string_view op)
{
    // PyTorch's exporters begin every name with one of these.
    for (const std::string_view prefix : {"/", "node_"})
        name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    if (const size_t at = scope.empty() ? std::string_view::npos : name.find(scope); at != std::string_view::npos) {
        if (const std::string_view rest = name.substr(at + scope.size()); rest.empty() || rest.starts_with('/'))
            name = rest.substr(rest.empty() ? 0 : 1);
    }
    const size_t slash = name.rfind('/');
    if (slash == std::string_view::npos)
        return afterOp(name, op).value_or(name);
    return afterOp(name.substr(slash + 1), op) == "" ? name.substr(0, slash) : name;
}

/// The elements of a small tensor, as far as they are known; empty if none is.
std::string contentsText(const Fact& fact, int64_t mostElements)
{
    if (!fact.hasNumericShape() || fact.dtype == DType::Resource || fact.rank() > 1 ||
        (fact.rank() == 1 && fact.dim(0).number() > mostElements))
        return {};
    try {
        if (fact.value.isTensor())
            return elementsText(fact.value.tensor(), mostElements);
    } catch (const Error&) {
        // A weight whose file is missing has a finding of its own, and still has a shape.
    }
    if (!fact.elements || fact.dtype == DType::Bool || std::ranges::all_of(*fact.elements, &Dim::isUnknown))
        return {};
    std::string text;
    for (const Dim& element : *fact.elements)
        text += (text.empty() ? "" : ", ") + toString(element);
    return fact.rank() == 0 ? text : '[' + text + ']';
}

} // namespace

BoxWriter::BoxWriter(const Stage& stage, const Survey& survey, const Facts* sizes, bool isSideways)
    : m_stage(stage), m_model(stage.model), m_survey(survey), m_hierarchy(survey.hierarchy), m_sizes(sizes),
      m_isSideways(isSideways)
{
}

Scene::Box BoxWriter::write(size_t item, const std::vector<size_t>& stubs) const
{
    const bool isGroup = m_hierarchy.isGroup(item);
    if (!isGroup && m_hierarchy.diagram.boxes[item].isOnEdge && stubs.empty())
        return edgeBox(item);
    Scene::Box box = isGroup                                                 ? writeFrame(item)
                     : m_hierarchy.diagram.boxes[item].kind == BoxKind::Node ? nodeBox(item)
                                                                             : valueBox(item);
    box.isOpen = false;
    box.item = item;
    addStubs(box, item, stubs);
    if (isGroup) {
        addGroupLabels(box, item);
        box.isPorts() ? measurePorts(box) : measureGroup(box);
    } else {
        foldControlRows(box);
        foldRows(box);
        measureNode(box);
    }
    measureLabels(box);
    return box;
}

Scene::Box BoxWriter::writeFrame(size_t group) const
{
    Scene::Box box = summarise(m_stage, m_survey, group);
    if (box.group->kind == GroupKind::Assert && box.title.isEmpty())
        box.name = box.title = tr("Assert");
    box.isOpen = true;
    box.title = m_title.fitted(box.title, widestText * 2.2, Qt::ElideMiddle);
    box.titleWidth = m_title.widthOf(box.title);
    if (m_hierarchy.group(group).differs)
        box.caption = tr("%1, differs").arg(box.caption.isEmpty() ? tr("layer") : box.caption);
    box.caption = m_label.fitted(box.caption, widestText * 0.7, Qt::ElideLeft);
    box.captionGap = box.caption.isEmpty() ? 0 : captionGap;
    box.captionWidth = m_label.widthOf(box.caption);
    if (!box.group->layers.empty()) {
        const double width = std::min(static_cast<double>(box.group->layers.size()) * widestCell,
                                      std::max(box.titleWidth + box.captionGap + box.captionWidth, narrowestGroup));
        box.strip = QRectF(Scene::toggleWidth, Scene::titleHeight, width, Scene::stripHeight - 5);
    }
    return box;
}

Scene::Box BoxWriter::nodeBox(size_t item) const
{
    const Diagram::Box& shown = m_hierarchy.diagram.boxes[item];
    const Survey::Entry& entry = m_survey.entries[item];
    const Node& node = m_model.node(shown.node);
    const std::string name = m_model.label(node);
    const std::string& scope = m_hierarchy.group(m_hierarchy.items[item].parent).scope;
    Scene::Box box{shown.kind,
                   {node.id},
                   QString::fromStdString(name),
                   m_title.fitted(m_survey.ops[entry.op].title, widestText * 1.35, Qt::ElideMiddle),
                   lineText(std::string(ownName(leadingName(name), scope, node.op.name))),
                   m_survey.ops[entry.op].category,
                   entry.marks,
                   entry.isSideRoot,
                   shown.isShapeArithmetic};
    if (m_title.widthOf(box.title) + m_row.widthOf(box.caption) > widestText * 0.8 && box.caption.size() > 4)
        box.rows.push_back({Row::Kind::Name, {}, std::exchange(box.caption, {})});
    if (const QString& domain = m_survey.ops[entry.op].domain; !domain.isEmpty())
        box.rows.insert(box.rows.begin(), {Row::Kind::Name, {}, domain});
    for (const auto& [attribute, body] : bodiesOf(m_model, node)) {
        const bool isCall = attribute.empty() || attribute == "f";
        box.rows.push_back({Row::Kind::Body, "▸", lineText(isCall ? m_model.graph(body).name : attribute), {}, body});
        if (const auto work = m_survey.bodies.find(body); work != m_survey.bodies.end())
            box.rows.push_back({Row::Kind::Work, {}, lineText(work->second)});
    }
    addInsets(box, node, shown);
    addLabels(box, node);
    return box;
}

Scene::Box BoxWriter::edgeBox(size_t item) const
{
    const Diagram::Box& shown = m_hierarchy.diagram.boxes[item];
    const Node& node = m_model.node(shown.node);
    const ValueId integers = hasRole(node, Role::Dequantizes) ? node.inputs.front() : node.outputs.front();
    const QString type =
        (lineText(typeText(m_stage.facts.of(node.outputs.front()))) + "  " + scalingFormula(m_stage, integers))
            .trimmed();
    Scene::Box box{shown.kind,
                   {node.id},
                   QString::fromStdString(m_model.label(node)),
                   shown.partner != NodeId::None      ? "Q·DQ " + type
                   : hasRole(node, Role::Quantizes)   ? "Q " + type
                   : hasRole(node, Role::Dequantizes) ? "DQ " + type
                                                      : "→ " + type,
                   {},
                   m_survey.ops[m_survey.entries[item].op].category,
                   m_survey.entries[item].marks};
    box.isShapeArithmetic = shown.isShapeArithmetic;
    box.isOnEdge = true;
    box.titleWidth = m_label.widthOf(box.title);
    const double width = roundedWidth(box.titleWidth + Scene::padding);
    box.rect = QRectF(-width / 2, 0, width, edgeBoxHeight);
    return box;
}

Scene::Box BoxWriter::valueBox(size_t item) const
{
    const Diagram::Box& shown = m_hierarchy.diagram.boxes[item];
    const Scene::Jump self = jumpTo(item);
    const QString title = shown.portName.empty() ? self.name : lineText(shown.portName);
    Scene::Box box{shown.kind, self.target, self.name, m_title.fitted(title, widestText, Qt::ElideLeft)};
    box.marks = m_survey.entries[item].marks;
    if (shown.kind == BoxKind::Missing) {
        box.marks.invalid = true;
        box.rows.push_back({Row::Kind::Name, {}, tr("made by no node")});
    }
    if (shown.kind != BoxKind::Output && m_stage.facts.of(shown.value).kind != DataKind::None)
        box.labels.push_back({shown.value, factText(shown.value)});
    return box;
}

void BoxWriter::addInsets(Scene::Box& box, const Node& node, const Diagram::Box& shown) const
{
    const std::vector<PortName> ports = shown.insets.empty() ? std::vector<PortName>() : inputNames(m_stage, node);
    for (const Diagram::Inset& inset : shown.insets) {
        const Selection target =
            inset.node != NodeId::None ? Selection{inset.node} : Selection{NodeId::None, inset.value};
        if (inset.kind == InsetKind::Outside || inset.kind == InsetKind::Control) {
            box.rows.push_back({inset.kind == InsetKind::Control ? Row::Kind::ControlStub : Row::Kind::Stub, "↑",
                                lineText(m_model.label(m_model.node(inset.node))), target});
            continue;
        }
        // A call's ports have only numbers, so there a variable goes by its own name.
        const bool isNamed =
            inset.kind == InsetKind::Variable && m_stage.facts.of(inset.value).dtype == DType::Resource;
        const std::string& key = !isNamed                     ? ports[inset.input].name
                                 : inset.node != NodeId::None ? m_model.node(inset.node).name
                                                              : m_model.value(inset.value).name;
        QString text = constantText(inset.value);
        if (const Node* made = inset.kind == InsetKind::Constant ? m_model.producer(inset.value) : nullptr;
            made && !made->inputs.empty() && !hasRole(*made, Role::Identity))
            text += " ← " + (hasRole(*made, Role::Dequantizes)
                                 ? "DQ " + lineText(typeText(m_stage.facts.of(made->inputs.front())))
                                 : lineText(made->op.name));
        box.rows.push_back({Row::Kind::Constant, lineText(key),
                            inset.kind == InsetKind::Variable ? tr("var %1").arg(text) : text, target, GraphId::None,
                            m_stage.newWeights.contains(inset.value)});
    }
}

void BoxWriter::addLabels(Scene::Box& box, const Node& node) const
{
    std::vector<size_t> used;
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs.size() == 1 || m_model.isUsed(node.outputs[i]))
            used.push_back(i);
    }
    if (used.size() > mostLabels) {
        box.labels.push_back({ValueId::None, tr("%1 outputs").arg(used.size())});
        return;
    }
    for (const size_t i : used) {
        QString text = factText(node.outputs[i]);
        if (hasRole(node, Role::Switch))
            text = i == 0 ? tr("if false") : tr("if true");
        else if (node.outputs.size() > 1 && (used.size() > 1 || i > 0))
            text = QString::number(i) + ": " + text;
        if (const QString formula = scalingFormula(m_stage, node.outputs[i]); !formula.isEmpty() && used.size() == 1)
            text += " · " + formula;
        box.labels.push_back({node.outputs[i], text});
    }
}

void BoxWriter::addGroupLabels(Scene::Box& box, size_t item) const
{
    std::vector<ValueId> values;
    std::vector<ValueId> unbundled;
    for (const size_t index : m_hierarchy.group(item).wires) {
        const Hierarchy::Wire& wire = m_hierarchy.wires[index];
        const ValueId value = m_hierarchy.diagram.links[wire.link].value;
        if (wire.to != noIndex || value == ValueId::None)
            continue;
        values.push_back(value);
        if (m_hierarchy.bundleOf(m_hierarchy.diagram.links[wire.link]) == noIndex)
            unbundled.push_back(value);
    }
    // A layer's caches go to their bundles, which say their shapes.
    if (!unbundled.empty())
        values = unbundled;
    const auto saysTheSame = [&](ValueId value) { return factText(value) == factText(values.front()); };
    if (values.size() > 1 && std::ranges::all_of(values, saysTheSame)) {
        box.labels.push_back(
            {ValueId::None, (box.isPorts() ? "" : QString::number(values.size()) + " × ") + factText(values.front())});
    } else if (values.size() > mostGroupLabels) {
        box.labels.push_back({ValueId::None, tr("%1 outputs").arg(values.size())});
    } else {
        for (const ValueId value : values)
            box.labels.push_back({value, factText(value)});
    }
}

Scene::Jump BoxWriter::jumpTo(size_t box) const
{
    const Diagram::Box& shown = m_hierarchy.diagram.boxes[box];
    if (shown.node == NodeId::None)
        return {{NodeId::None, shown.value}, lineText(shown.portName)};
    return {{shown.node}, lineText(m_model.label(m_model.node(shown.node)))};
}

void BoxWriter::addStubs(Scene::Box& box, size_t item, const std::vector<size_t>& stubs) const
{
    const auto isWithin = [&](size_t inner) {
        while (inner != item && inner != noIndex)
            inner = m_hierarchy.items[inner].parent;
        return inner == item;
    };
    // A node names each far input. A group has one row for them all, and either has one for its far consumers.
    std::array<std::vector<size_t>, 2> ends;
    std::array<bool, 2> carriesData{};
    for (const size_t index : stubs) {
        const Diagram::Link& link = m_hierarchy.diagram.links[index];
        const bool enters = isWithin(link.to);
        if (enters && !box.group) {
            const Scene::Jump source = jumpTo(link.from);
            box.rows.push_back({link.value == ValueId::None ? Row::Kind::ControlStub : Row::Kind::Stub,
                                link.isBackward() ? "↻" : "↑", source.name, source.target});
        } else {
            ends[enters ? 0 : 1].push_back(enters ? link.from : link.to);
            carriesData[enters ? 0 : 1] |= link.value != ValueId::None;
        }
    }
    for (size_t side = 0; side < ends.size(); ++side) {
        std::vector<size_t>& boxes = ends[side];
        std::ranges::sort(boxes);
        boxes.erase(std::unique(boxes.begin(), boxes.end()), boxes.end());
        if (boxes.empty())
            continue;
        const size_t count = boxes.size();
        Row row{carriesData[side] ? Row::Kind::Stub : Row::Kind::ControlStub, side == 0 ? "↑" : "↓",
                count == 1  ? jumpTo(boxes.front()).name
                : side == 0 ? tr("%1 far inputs").arg(count)
                            : tr("%1 far uses").arg(count)};
        for (size_t i = 0; i < std::min(boxes.size(), mostJumps); ++i)
            row.jumps.push_back(jumpTo(boxes[i]));
        if (box.group)
            row.text = QString::number(count);
        box.rows.push_back(std::move(row));
    }
}

/// The NoOp of a SavedModel waits for every read of a variable, and their names would say nothing.
void BoxWriter::foldControlRows(Scene::Box& box)
{
    const auto isAwaited = [](const Row& row) { return row.kind == Row::Kind::ControlStub && row.jumps.empty(); };
    const auto count = std::ranges::count_if(box.rows, isAwaited);
    if (count <= 2)
        return;
    Row all{Row::Kind::ControlStub, "↑", tr("waits for %1 nodes").arg(count)};
    for (const Row& row : box.rows) {
        if (isAwaited(row) && all.jumps.size() < mostJumps)
            all.jumps.push_back({row.target, row.text});
    }
    std::erase_if(box.rows, isAwaited);
    box.rows.insert(std::ranges::find_if(box.rows,
                                         [](const Row& row) {
                                             return row.kind != Row::Kind::Name && row.kind != Row::Kind::Body &&
                                                    row.kind != Row::Kind::Work;
                                         }),
                    std::move(all));
}

/// Bodies, which come first, and the row of far uses, which comes last, always stay.
void BoxWriter::foldRows(Scene::Box& box)
{
    const auto bodies = static_cast<size_t>(std::ranges::count_if(
        box.rows, [](const Row& row) { return row.kind == Row::Kind::Body || row.kind == Row::Kind::Work; }));
    const size_t kept = std::max(mostRows - 1, bodies + 2);
    const size_t end = box.rows.size() - (!box.rows.empty() && !box.rows.back().jumps.empty() ? 1 : 0);
    if (end <= kept + 1)
        return;
    Row more{Row::Kind::More, {}, tr("%1 more").arg(end - kept)};
    for (size_t i = kept; i < std::min(end, kept + mostJumps); ++i)
        more.jumps.push_back({box.rows[i].target, box.rows[i].key + ' ' + box.rows[i].text});
    box.rows[kept] = std::move(more);
    box.rows.erase(box.rows.begin() + static_cast<ptrdiff_t>(kept) + 1, box.rows.begin() + static_cast<ptrdiff_t>(end));
}

Fact BoxWriter::shownFact(ValueId value) const
{
    // Past a node that these inputs do not suit, nothing is known of them.
    return m_sizes && m_sizes->of(value).shape ? m_stage.aliases.shortened(m_sizes->of(value))
                                               : m_stage.shownFact(value);
}

QString BoxWriter::factText(ValueId value) const
{
    constexpr int64_t mostElements = 6;
    const Fact fact = shownFact(value);
    // An input's initialiser is only its default.
    const std::string contents = m_model.isInput(value) ? "" : contentsText(fact, mostElements);
    return lineText(contents.empty() ? toString(fact) : typeText(fact) + " = " + contents);
}

QString BoxWriter::constantText(ValueId value) const
{
    constexpr int64_t mostElements = 4;
    const Fact& fact = storedFact(m_stage, value);
    if (const std::string contents = contentsText(fact, mostElements); !contents.empty())
        return lineText(contents);
    return fact.shape ? "⟨" + lineText(toString(*fact.shape)) + "⟩" : lineText(toString(fact));
}

/// The end of a scoped name says the most, so whole scopes go from its front.
QString BoxWriter::shortName(const QString& name, double width) const
{
    const QString elided = m_row.fitted(name, width, Qt::ElideLeft);
    const qsizetype slash = elided.indexOf('/');
    return elided == name || slash < 0 ? elided : "…" + elided.mid(slash);
}

void BoxWriter::measureNode(Scene::Box& box) const
{
    box.titleWidth = m_title.widthOf(box.title);
    // A caption such as "_1" continues the title.
    box.captionGap = box.caption.isEmpty() || box.caption[0] == '_' ? 0 : captionGap;
    box.captionWidth = box.captionGap + m_row.widthOf(box.caption);
    double width = box.titleWidth + box.captionWidth + (box.kind == BoxKind::Node ? 0 : Scene::padding);
    for (Row& row : box.rows) {
        row.key = shortName(row.key, widestText * 0.6);
        row.keyWidth = row.key.isEmpty() ? 0 : m_row.widthOf(row.key) + 4;
        row.text = row.kind == Row::Kind::Work       ? m_row.fitted(row.text, widestOps, Qt::ElideRight)
                   : row.kind == Row::Kind::Constant ? m_row.fitted(row.text, widestText - row.keyWidth, Qt::ElideRight)
                                                     : shortName(row.text, widestText * 0.85 - row.keyWidth);
        width = std::max(width, row.keyWidth + m_row.widthOf(row.text));
    }
    width = roundedWidth(std::max(width + 2 * Scene::padding - 2, narrowestBox));
    double y = Scene::titleHeight + 2;
    for (Row& row : box.rows)
        row.rect = QRectF(0, std::exchange(y, y + Scene::rowHeight), width, Scene::rowHeight);
    box.rect = QRectF(-width / 2, 0, width, box.rows.empty() ? Scene::titleHeight : y + 2);
}

/// The title and size are on one line; the ops, and the stubs as small counts, on a second.
void BoxWriter::measureGroup(Scene::Box& box) const
{
    if (box.caption.isEmpty())
        box.caption = tr("%1 nodes").arg(box.group->nodeCount);
    box.captionWidth = m_label.widthOf(box.caption);
    double stubsWidth = 0;
    for (Row& row : box.rows) {
        row.keyWidth = m_row.widthOf(row.key);
        row.rect = QRectF(0, Scene::titleHeight, row.keyWidth + m_row.widthOf(row.text) + 2 * Scene::padding,
                          Scene::rowHeight);
        stubsWidth += row.rect.width() - Scene::padding;
    }
    Row ops{Row::Kind::Name, {}, box.group->ops};
    while (m_row.widthOf(ops.text) > widestOps && ops.text.contains(", "))
        ops.text.truncate(ops.text.lastIndexOf(", "));
    ops.text = m_row.fitted(ops.text, widestOps, Qt::ElideRight);
    const double needed = std::max(Scene::toggleWidth + box.titleWidth + 2 * captionGap + box.captionWidth,
                                   Scene::padding + m_row.widthOf(ops.text) + stubsWidth);
    const double width = 2 * roundedWidth(std::max(needed + Scene::padding, narrowestGroup) / 2);
    double right = width;
    for (auto row = box.rows.rbegin(); row != box.rows.rend(); ++row) {
        row->rect.moveRight(right);
        right = row->rect.left() + Scene::padding;
    }
    ops.rect = QRectF(0, Scene::titleHeight, right - Scene::padding, Scene::rowHeight);
    box.rows.insert(box.rows.begin(), std::move(ops));
    box.rect = QRectF(-width / 2, 0, width, groupHeight + (box.strip.isEmpty() ? 0 : Scene::stripHeight));
    if (!box.strip.isEmpty())
        box.strip.setRect(
            Scene::padding, groupHeight - 3,
            std::min(static_cast<double>(box.group->layers.size()) * widestCell, width - 2 * Scene::padding),
            box.strip.height());
}

/// A pill, as the ports in it are. Its lines, or its far ends, need no more room.
void BoxWriter::measurePorts(Scene::Box& box) const
{
    double width = roundedWidth(Scene::toggleWidth + box.titleWidth + 1.5 * Scene::padding);
    for (Row& row : box.rows) {
        row.keyWidth = m_row.widthOf(row.key);
        row.rect =
            QRectF(width - Scene::padding, 0, roundedWidth(row.keyWidth + m_row.widthOf(row.text) + 2 * Scene::padding),
                   Scene::titleHeight);
        width = row.rect.right();
    }
    box.rect = QRectF(-width / 2, 0, width, Scene::titleHeight);
}

void BoxWriter::measureLabels(Scene::Box& box) const
{
    double total = 0;
    for (Scene::Label& label : box.labels) {
        label.text = m_label.fitted(label.text, widestText * (box.labels.size() > 1 ? 1.1 : 1.4), Qt::ElideMiddle);
        const double width = 4 * std::ceil(m_label.widthOf(label.text) / 4) + 8;
        label.rect = QRectF(0, box.rect.height() + labelGap, width, labelHeight)
                         .translated(m_isSideways ? QPointF(box.rect.left(), total) : QPointF(total, 0));
        total += m_isSideways ? labelHeight : width;
    }
    for (Scene::Label& label : box.labels)
        label.rect.translate(m_isSideways ? 0 : -total / 2, 0);
}

Footprint BoxWriter::footprintOf(const Scene::Box& box) const
{
    const QRectF extent = box.extent();
    // Sideways, a box has as much room above it as its labels take below, so that lines meet its middle.
    Footprint footprint =
        m_isSideways ? Footprint{{2 * extent.height() - box.rect.height(), extent.width()}, box.rect.height() - 4}
                     : Footprint{{extent.width(), extent.height()}, box.rect.width() - 2 * Scene::padding - 4};
    for (const Scene::Label& label : box.labels) {
        if (label.value != ValueId::None && box.labels.size() > 1)
            footprint.exits.emplace_back(label.value, m_isSideways ? label.rect.center().y() - box.rect.center().y()
                                                                   : label.rect.center().x());
    }
    // The caches of a repetition leave beside the label of its result, each bundle by itself.
    std::vector<size_t> bundles;
    for (const size_t index :
         !box.strip.isEmpty() && !m_isSideways ? m_hierarchy.group(box.item).wires : std::vector<size_t>()) {
        const Diagram::Link& link = m_hierarchy.diagram.links[m_hierarchy.wires[index].link];
        const size_t bundle = m_hierarchy.bundleOf(link);
        if (m_hierarchy.wires[index].to != noIndex || bundle == noIndex || box.labels.empty() ||
            box.labels.front().value == ValueId::None ||
            std::ranges::count(box.labels, link.value, &Scene::Label::value) > 0)
            continue;
        const auto place = std::ranges::find(bundles, bundle) - bundles.begin();
        if (place == std::ssize(bundles))
            bundles.push_back(bundle);
        footprint.exits.emplace_back(
            link.value,
            std::min(box.labels.back().rect.right() + Scene::padding * static_cast<double>(place + 1), extent.right()));
    }
    // Control edges leave beside the labels.
    if (!box.labels.empty())
        footprint.exits.emplace_back(ValueId::None, m_isSideways ? -Scene::padding : box.labels.back().rect.right());
    return footprint;
}

BoxSize BoxWriter::titleSizeOf(const Scene::Box& frame)
{
    const double width =
        std::max(Scene::toggleWidth + frame.titleWidth + frame.captionGap + frame.captionWidth, frame.strip.right());
    return {roundedWidth(width + Scene::padding),
            Scene::titleHeight + (frame.strip.isEmpty() ? 0 : Scene::stripHeight)};
}

} // namespace opscope
