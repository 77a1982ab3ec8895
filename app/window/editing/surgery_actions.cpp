#include "app/window/editing/surgery_actions.h"

#include "app/window/editing/edit_dialog.h"
#include "app/window/editing/edit_text.h"
#include "app/window/editing/opening_dialog.h"
#include "app/window/editing/rules_dialog.h"
#include "app/window/editing/signature_form.h"
#include "core/analysis/blocks/graph_text.h"
#include "core/ops/expander.h"
#include "core/run/names.h"
#include "core/run/overrides.h"
#include "importers/mappings/mapping_file.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace opscope {
namespace {

/// Each input of a node by its place, with the name that the signature gives it.
QString portTitle(const Stage& stage, const Node& node, size_t port)
{
    const Signature* signature = stage.registry.resolve(stage.model, node.op).signature;
    const PortSlot slot =
        signature ? assignPorts(signature->inputs, node.attributes, node.inputs.size()).at(port) : PortSlot();
    if (!slot.spec)
        return QString::number(port);
    return lineText(slot.spec->name) +
           (slot.spec->arity > Arity::Optional ? QString("[%1]").arg(slot.index) : QString());
}

} // namespace

ValueId selectedValueOf(const Session& session)
{
    const Selection& selection = session.state().selection;
    const auto& node = session.state().stage->model.find(selection.node);
    return node && !node->outputs.empty() ? node->outputs.front() : selection.value;
}

EditDialog* openEditDialog(Session& session, QWidget* window, const QString& title, const QString& label,
                           std::function<EditSubject()> subjectOf)
{
    const SessionState& state = session.state();
    const Model& model = state.stage->model;
    const auto& node = model.find(state.selection.node);
    const QString name = state.selectedNodes.size() > 1 ? SurgeryActions::tr("%1 nodes").arg(state.selectedNodes.size())
                         : state.selection.isEmpty()
                             ? QString()
                             : lineText(node ? model.label(*node) : model.value(state.selection.value).name);
    const auto submit = [&session, title, subjectOf = std::move(subjectOf), selection = state.selection](
                            const UserEdit& edit, const std::function<void(const QString&)>& answer) {
        session.conversion().edit(title, edit, subjectOf ? subjectOf() : EditSubject{selection.node, selection.value},
                                  answer);
    };
    auto* dialog = new EditDialog(title, name, label, submit, window);
    QObject::connect(&session, &Session::selectionChanged, dialog, &QDialog::reject);
    dialog->open();
    return dialog;
}

SurgeryActions::SurgeryActions(Session& session, QMenu* menu, QMenu* context)
    : QObject(menu), m_session(session), m_window(menu->parentWidget())
{
    const auto add = [&](const QString& name, const QString& icon, const QString& text, const QKeySequence& keys,
                         std::function<bool()> isPossible, const std::function<void()>& run) {
        QAction* action = addAction(menu, name, text, keys, run);
        action->setIcon(icon.isEmpty() ? QIcon() : themedIcon(icon));
        m_actions.emplace_back(action, std::move(isPossible));
        if (context)
            context->addAction(action);
    };
    const auto separate = [&] {
        menu->addSeparator();
        if (context)
            context->addSeparator();
    };
    const auto value = [this] { return model().find(selectedValueOf(m_session)); };
    const auto hasNodes = [this] { return !m_session.state().selectedNodes.empty(); };
    const auto isPort = [=, this] {
        return value() && (isModelInput(model(), value()->id) ||
                           std::ranges::count(model().mainGraph().outputs, value()->id, &Port::value) > 0);
    };
    const auto node = [this] { return model().find(m_session.state().selection.node); };

    add(
        "mark-input", "input", tr("Mark as &Input…"), {},
        [=, this] { return value() && value()->graph == model().mainGraph().id && !model().isInput(value()->id); },
        [this] { markInput(); });
    add("change-type", "float", tr("Change &Type…"), {}, isPort, [this] { changeType(); });
    add("change-layout", {}, tr("Change &Layout…"), {}, isPort, [this] { changeLayout(); });
    separate();
    add(
        "insert-op", "add", tr("Insert O&p…"), Qt::Key_Insert, [=] { return value() != nullptr; },
        [this] { insert(); });
    add("delete-nodes", "remove", tr("D&elete"), QKeySequence::Delete, hasNodes, [this] { remove(); });
    add("replace-nodes", "function", tr("Replace by a &Graph in Text…"), {}, hasNodes, [this] { replace(); });
    add(
        "add-control", "control", tr("Add a Control Edge…"), {},
        [=] { return node() && !dialectOf(node()->op.domain).isPure; }, [this] { changeControl(true); });
    add(
        "remove-control", {}, tr("Remove a Control Edge…"), {},
        [=] { return node() && !node()->controlInputs.empty(); }, [this] { changeControl(false); });
    separate();
    add("find-like", "search", tr("&Find All Like This…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, hasNodes,
        [this] { RulesDialog::showIn(m_session, m_window).findLikeSelection(); });
    context = nullptr;
    add(
        "rules", "mapping", tr("Pattern R&ules…"), {}, [] { return true; },
        [this] { RulesDialog::showIn(m_session, m_window); });
    add(
        "open-dimension", {}, tr("Open a Fro&zen Dimension…"), {}, [] { return true; },
        [this] { (new OpeningDialog(m_session, m_window))->open(); });

    connect(&session, &Session::selectionChanged, this, &SurgeryActions::updateActions);
    connect(&session, &Session::stageChanged, this, &SurgeryActions::updateActions);
    connect(&session.conversion(), &ConversionControl::changed, this, &SurgeryActions::updateActions);
    connect(&session.conversion(), &ConversionControl::wireWanted, this, &SurgeryActions::wire);
}

void SurgeryActions::updateActions()
{
    for (const auto& [action, isPossible] : m_actions)
        action->setEnabled(m_session.conversion().state().history && isPossible());
}

void SurgeryActions::wire(const Selection& dragged, const Selection& target, QPoint onScreen)
{
    const ValueId source = dragged.value;
    const auto rewire = [=, this](size_t port) {
        m_session.conversion().edit(tr("Rewire"), {.kind = UserEdit::Kind::Rewire, .port = port},
                                    {.node = target.node, .value = target.value, .operands = {source}});
    };
    const auto& reader = model().find(target.node);
    // A drag that ends where it began is taken back.
    if (!model().find(source) || target.value == source || (reader && reader.get() == model().producer(source)) ||
        (!reader && !model().find(target.value)))
        return;
    if (!reader || reader->inputs.size() <= 1)
        return rewire(0);
    auto* menu = new QMenu(m_window);
    menu->setObjectName("ports-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (size_t port = 0; port < reader->inputs.size(); ++port) {
        const auto& present = model().find(reader->inputs[port]);
        const QString text =
            tr("As %1, in the place of %2")
                .arg(portTitle(stage(), *reader, port), present ? lineText(present->name) : tr("nothing"));
        menu->addAction(QString(text).replace('&', "&&"), this, [=] { rewire(port); })
            ->setEnabled(reader->inputs[port] != source);
    }
    menu->popup(onScreen);
}

void SurgeryActions::insert()
{
    const ValueId value = selectedValueOf(m_session);
    const std::shared_ptr<const Stage> shown = m_session.state().stage;
    auto* readers = new QComboBox;
    readers->setObjectName("insert-before");
    readers->addItem(tr("All that read it"));
    std::vector<std::pair<NodeId, size_t>> edges{{NodeId::None, 0}};
    for (const NodeId id : model().users(value)) {
        const Node& reader = model().node(id);
        for (size_t port = 0; port < reader.inputs.size(); ++port) {
            if (reader.inputs[port] != value)
                continue;
            edges.emplace_back(id, port);
            readers->addItem(tr("%1, input %2").arg(lineText(model().label(reader)), portTitle(stage(), reader, port)));
        }
    }
    const Node* near = edges.size() > 1 ? &model().node(edges[1].first) : model().producer(value);
    const bool isForeign = near && !dialectOf(near->op.domain).isPure;
    const OpId like =
        isForeign ? near->op
                  : OpId{onnxDomain, {}, std::max(expansionOpset, near && isStandard(near->op) ? near->op.version : 0)};

    auto* form = new SignatureForm;
    const auto operands = [=] {
        std::vector<ValueId> values;
        for (const std::string& name : form->operandNames())
            values.push_back(findValue(shown->model, name, Use::Fetched));
        return values;
    };
    EditDialog* dialog = openEditDialog(m_session, m_window, tr("Insert Op"), tr("&Op:"), [=] {
        const NodeId reader = edges.at(readers->currentIndex()).first;
        return EditSubject{
            .node = reader, .value = reader == NodeId::None ? value : ValueId::None, .operands = operands()};
    });
    dialog->addRow(tr("&Before:"), readers);
    dialog->addBelow(form);
    auto* completer = new QCompleter(SignatureForm::insertableOps(like), dialog);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    dialog->line().setCompleter(completer);
    connect(form, &SignatureForm::changed, dialog, &EditDialog::check);
    connect(readers, &QComboBox::currentIndexChanged, dialog, &EditDialog::check);
    const Fact fact = stage().shownFact(value).withoutContents();
    dialog->ask({}, tr("Its first input is this value, which is %1.").arg(lineText(toString(fact))),
                [=](const std::string& name) {
                    form->setOp({like.domain, name, like.version});
                    operands();
                    return UserEdit{
                        .kind = UserEdit::Kind::Insert,
                        .port = edges.at(readers->currentIndex()).second,
                        .graph = makeTextGraph(form->graphText(fact.dtype), isForeign ? expansionOpset : like.version)};
                });
}

void SurgeryActions::remove()
{
    const std::vector<NodeId>& nodes = m_session.state().selectedNodes;
    m_session.conversion().edit(tr("Delete"), {UserEdit::Kind::Delete}, {.node = nodes.front(), .nodes = nodes});
}

void SurgeryActions::replace()
{
    try {
        const WrittenNodes written = writeNodes(model(), stage().facts, m_session.state().selectedNodes);
        const auto listed = [this](const std::vector<ValueId>& values) {
            QStringList parts;
            for (const ValueId id : values)
                parts << tr("%1 (%2)").arg(lineText(model().value(id).name),
                                           lineText(toString(stage().shownFact(id).withoutContents())));
            return parts.join(", ");
        };
        openEditDialog(
            m_session, m_window, tr("Replace by a Graph"), {},
            [=] {
                return EditSubject{written.nodes.back(), ValueId::None, written.nodes, written.inputs, written.outputs};
            })
            ->askForCode(written.text,
                         tr("ONNX's text syntax, at opset %1. Inputs: %2. Outputs: %3.")
                             .arg(QString::number(written.opset), listed(written.inputs), listed(written.outputs)),
                         [opset = written.opset](const std::string& text) {
                             const TextGraph graph = makeTextGraph(text, opset);
                             for (const NodeId id : graph.model->nodes()) {
                                 if (hasReferences(graph.model->node(id).attributes))
                                     throw Invalid(
                                         opscope::tr("give a value for each attribute that is written with @"));
                             }
                             return UserEdit{.kind = UserEdit::Kind::Replace, .graph = graph};
                         });
    } catch (const Error& error) {
        emit m_session.failed(sentence(lineText(error.what())));
    }
}

void SurgeryActions::markInput()
{
    const ValueId value = selectedValueOf(m_session);
    const Fact fact = stage().facts.of(value).withoutContents();
    // A formula of sizes is no name that an input can have.
    const Fact named = fact.withSizes([](const Dim& size) {
        return size.isNumber() || size.symbolName().find_first_of("(, ") == std::string::npos ? size : Dim();
    });
    Dims shape = named.shape.value_or(Dims());
    std::ranges::replace_if(
        shape, [](const Dim& size) { return !size.isNumber() && size.symbolName().empty(); }, Dim());
    auto* name = new QLineEdit(QString::fromStdString(model().value(value).name));
    name->setObjectName("input-name");
    auto* type = new QLineEdit(QString::fromStdString(toString(likelyType(model(), stage().facts, value))));
    type->setObjectName("input-type");
    EditDialog* dialog = openEditDialog(m_session, m_window, tr("Mark as Input"), tr("&Shape:"),
                                        [=] { return EditSubject{.value = value}; });
    dialog->addRow(tr("&Type:"), type);
    dialog->addRow(tr("&Name:"), name);
    for (const QLineEdit* field : {name, type})
        connect(field, &QLineEdit::textChanged, dialog, &EditDialog::check);
    dialog->ask(shapeText(shape), tr("What only this value needed is cut off. A name or ? leaves a dimension open."),
                [=](const std::string& text) {
                    return UserEdit{
                        .kind = UserEdit::Kind::MarkInput,
                        .name = name->text().trimmed().toStdString(),
                        .shape = parseShapeText(text),
                        .dtype = parseAttribute(type->text().toStdString(), AttributeKind::Type, false).toType()};
                });
}

void SurgeryActions::changeType()
{
    const ValueId value = selectedValueOf(m_session);
    std::vector<std::string> names;
    using enum DType;
    for (const DType dtype : {Float32, Float16, BFloat16, Float64, UInt8, Int8, UInt16, Int16, Int32, Int64, Bool}) {
        if (dtype != stage().facts.of(value).dtype)
            names.push_back(toString(dtype));
    }
    openEditDialog(m_session, m_window, tr("Change Type"), tr("&Type:"))
        ->ask(
            names.front(),
            tr("It is %1. A Cast joins it to what the graph computes in.")
                .arg(lineText(toString(stage().facts.of(value).dtype))),
            [](const std::string& text) {
                return UserEdit{.kind = UserEdit::Kind::SetType,
                                .dtype = parseAttribute(text, AttributeKind::Type, false).toType()};
            },
            names);
}

void SurgeryActions::changeLayout()
{
    const ValueId value = selectedValueOf(m_session);
    const Dims dims = stage().shownFact(value).shape.value_or(Dims());
    // The channels go to the other end, and are taken to be where the smaller size is.
    Ints order = countUp(0, std::ssize(dims));
    if (dims.size() > 2) {
        const bool areLast = dims.back().isNumber() && (!dims[1].isNumber() || dims.back().number() < dims[1].number());
        std::rotate(order.begin() + 1, areLast ? order.end() - 1 : order.begin() + 2, order.end());
    }
    openEditDialog(m_session, m_window, tr("Change Layout"), tr("&Order of the axes:"),
                   [=] { return EditSubject{.value = value}; })
        ->ask(
            attributeText(order),
            tr("It is %1. [0, 2, 3, 1] turns NCHW into NHWC, and [0, 3, 1, 2] back. A Transpose joins it to the graph.")
                .arg(lineText(toString(dims))),
            [](const std::string& text) {
                return UserEdit{.kind = UserEdit::Kind::SetLayout,
                                .permutation = parseAttribute(text, AttributeKind::Int, true).toInts()};
            });
}

void SurgeryActions::changeControl(bool adds)
{
    const Node& later = model().node(m_session.state().selection.node);
    std::map<std::string, NodeId> nodes;
    for (const NodeId id : adds ? model().nodesOf(later.graph) : later.controlInputs) {
        if (id != later.id && (!adds || std::ranges::count(later.controlInputs, id) == 0))
            nodes.emplace(model().label(model().node(id)), id);
    }
    std::vector<std::string> names;
    names.reserve(nodes.size());
    for (const auto& [name, id] : nodes)
        names.push_back(name);
    const auto chosen = std::make_shared<NodeId>();
    openEditDialog(m_session, m_window, adds ? tr("Add a Control Edge") : tr("Remove a Control Edge"),
                   tr("&Waits for:"), [chosen, id = later.id] { return EditSubject{.node = id, .nodes = {*chosen}}; })
        ->ask(
            names.empty() ? "" : names.front(),
            tr("A control edge carries no value, and only has one node run before the other."),
            [=](const std::string& name) {
                if (!nodes.contains(name))
                    throw Invalid(opscope::tr("it names no node"));
                *chosen = nodes.at(name);
                return UserEdit{adds ? UserEdit::Kind::AddControl : UserEdit::Kind::RemoveControl};
            },
            names);
}

} // namespace opscope
