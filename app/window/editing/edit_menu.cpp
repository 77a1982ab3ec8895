#include "app/window/editing/edit_menu.h"

#include "app/window/editing/edit_dialog.h"
#include "app/window/editing/edit_text.h"
#include "core/ops/signature_check.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"

#include <QComboBox>
#include <QFileDialog>

#include <algorithm>

namespace opscope {
namespace {

using Kind = UserEdit::Kind;

bool isPort(const std::vector<Port>& ports, ValueId value)
{
    return std::ranges::count(ports, value, &Port::value) > 0;
}

void askForAttribute(EditDialog& dialog, const Node& node, const AttributeSpec& spec)
{
    const AttributeValue* given = findAttribute(node.attributes, spec.name);
    std::vector<std::string> choices = spec.isList ? std::vector<std::string>() : spec.choices;
    QStringList hints;
    if (choices.empty())
        hints << lineText(kindText(spec.kind, spec.isList)) + '.';
    else if (!spec.required)
        choices.insert(choices.begin(), "");
    if (spec.defaultValue)
        hints << EditMenu::tr("If it is not set, it is %1.").arg(lineText(attributeText(*spec.defaultValue)));
    hints << lineText(spec.doc).remove("↵");
    const auto parse = [spec](const std::string& text) {
        UserEdit edit{.kind = Kind::SetAttribute, .name = spec.name};
        if (!text.empty() || spec.required) {
            edit.attribute = parseAttribute(text, spec.kind, spec.isList);
            checkAttribute(spec, *edit.attribute);
        }
        return edit;
    };
    const bool fits = given && isTypable(given->kind());
    dialog.ask(fits ? attributeText(*given) : "", sentence(hints.join(' ').trimmed()), parse, choices);
}

} // namespace

EditMenu::EditMenu(Session& session, QWidget* graph, QWidget* window) : QMenu(tr("&Edit"), window), m_session(session)
{
    using opscope::addAction;
    session.watch(m_reading);
    m_undo = addAction(this, "undo", {}, QKeySequence::Undo, [this] { m_session.conversion().undo(); });
    m_redo = addAction(this, "redo", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_session.conversion().redo(); });
    addSeparator();
    m_attribute = addAction(this, "edit", tr("Change &Attribute…"), {}, [this] { editAttribute({}); });
    m_constant = addAction(this, "weight", {}, {}, [this] { editConstant(); });
    m_shape = addAction(this, "input", tr("Fix or Open &Dimensions…"), {}, [this] { editShape(); });
    m_rename = addAction(this, "rename", tr("Re&name…"), {}, [this] { rename(); });
    m_bypass = addAction(this, "bypass", tr("&Bypass Node"), {}, [this] { submit(tr("Bypass"), {Kind::Bypass}); });
    m_output = addAction(this, "output", {}, {}, [this] {
        if (isPort(model().mainGraph().outputs, selectedValue()))
            submit(tr("Unmark Output"), {Kind::UnmarkOutput});
        else
            submit(tr("Mark Output"), {Kind::MarkOutput});
    });

    auto* context = new QMenu(tr("Edit"), this);
    context->setIcon(themedIcon("edit"));
    context->addActions({m_attribute, m_constant, m_shape, m_rename, m_bypass, m_output});
    new SurgeryActions(session, this, context);
    for (QAction* action : actions()) {
        if (action->shortcut() == QKeySequence::Delete || action->shortcut() == Qt::Key_Insert) {
            action->setShortcutContext(Qt::WidgetShortcut);
            graph->addAction(action);
        }
    }
    session.addSelectionAction(context->menuAction());

    connect(&session, &Session::selectionChanged, this, &EditMenu::updateActions);
    connect(&session, &Session::stageChanged, this, &EditMenu::updateActions);
    connect(&session, &Session::modelChanged, &m_reading, &JobLane::cancel);
    connect(&session.conversion(), &ConversionControl::changed, this, &EditMenu::updateActions);
    connect(&session.conversion(), &ConversionControl::attributeEditWanted, this, &EditMenu::editAttribute);
}

std::vector<AttributeSpec> EditMenu::attributes() const
{
    const auto& node = model().find(m_session.state().selection.node);
    if (!node)
        return {};
    const Signature* signature = m_session.state().stage->registry.resolve(model(), node->op).signature;
    std::vector<AttributeSpec> specs = signature ? signature->attributes : std::vector<AttributeSpec>();
    for (const auto& [name, value] : node->attributes) {
        if (!signature || !signature->attribute(name))
            specs.push_back({name, value.kind(), value.isList()});
    }
    std::erase_if(specs, [](const AttributeSpec& spec) { return !isTypable(spec.kind); });
    // Types are seldom what is meant.
    std::ranges::stable_sort(specs, {}, [](const AttributeSpec& spec) { return spec.kind == AttributeKind::Type; });
    return specs;
}

void EditMenu::updateActions()
{
    const ConversionControl& control = m_session.conversion();
    m_undo->setText(tr("&Undo %1").arg(control.undoTitle()).trimmed());
    m_undo->setEnabled(!control.undoTitle().isEmpty());
    m_redo->setText(tr("&Redo %1").arg(control.redoTitle()).trimmed());
    m_redo->setEnabled(!control.redoTitle().isEmpty());

    const bool isReady = control.state().history && !m_session.state().selection.isEmpty();
    const ValueId value = selectedValue();
    const bool hasValue = isReady && model().find(value);
    const Graph& main = model().mainGraph();
    const auto& node = model().find(m_session.state().selection.node);
    const bool isFed = hasValue && isFeedable(model(), value);
    m_attribute->setEnabled(isReady && !attributes().empty());
    m_constant->setText(isFed ? tr("Bind to a &Constant…") : tr("Change &Constant…"));
    m_constant->setEnabled(isFed || (hasValue && constantOf(model(), m_session.state().stage->facts, value)));
    m_shape->setEnabled(hasValue && isPort(main.inputs, value));
    m_rename->setEnabled(isReady);
    m_bypass->setEnabled(hasValue && node && !node->inputs.empty());
    m_output->setText(isPort(main.outputs, value) ? tr("Unmark as &Output") : tr("Mark as &Output"));
    m_output->setEnabled(hasValue && model().value(value).graph == main.id);
}

void EditMenu::submit(const QString& title, const UserEdit& edit)
{
    const Selection& selection = m_session.state().selection;
    m_session.conversion().edit(title, edit, {selection.node, selection.value});
}

EditDialog* EditMenu::makeDialog(const QString& title, const QString& label)
{
    return openEditDialog(m_session, parentWidget(), title, label);
}

void EditMenu::editAttribute(const QString& first)
{
    if (!m_attribute->isEnabled())
        return;
    EditDialog* dialog = makeDialog(tr("Change Attribute"), tr("&Value:"));
    const std::vector<AttributeSpec> specs = attributes();
    auto* names = new QComboBox;
    names->setObjectName("edit-attribute");
    for (const AttributeSpec& spec : specs)
        names->addItem(lineText(spec.name));
    names->setCurrentText(first);
    dialog->addRow(tr("&Attribute:"), names);
    const auto ask = [=, node = model().find(m_session.state().selection.node)] {
        askForAttribute(*dialog, *node, specs[names->currentIndex()]);
    };
    connect(names, &QComboBox::currentIndexChanged, dialog, ask);
    ask();
}

void EditMenu::editConstant()
{
    const Facts& facts = m_session.state().stage->facts;
    const ValueId value = selectedValue();
    const Fact fact = facts.of(value).withoutContents();
    const bool isFed = isFeedable(model(), value);
    const QString title = isFed ? tr("Bind Input") : tr("Change Constant");
    std::string text;
    try {
        if (const Tensor present = constantOf(model(), facts, value))
            text = tensorText(present);
    } catch (const Error& error) {
        emit m_session.failed(QString::fromUtf8(error.what()));
    }

    EditDialog* dialog = makeDialog(title, tr("&Value:"));
    dialog->ask(text,
                tr("It is %1. Write it as in [[1, 2], [3, 4]]; one number fills it.").arg(lineText(toString(fact))),
                [fact, isFed](const std::string& typed) {
                    Tensor tensor = parseTensor(typed, fact.dtype);
                    if (fact.hasNumericShape())
                        tensor = spread(tensor, toShape(*fact.shape));
                    if (isFed && contradicts(fact, Fact::tensorOf(tensor.dtype(), toDims(tensor.shape()))))
                        throw Invalid(opscope::tr("the input is %1, not %2", fact, tensor));
                    return UserEdit{.kind = Kind::SetConstant, .tensor = tensor};
                });
    dialog->addButton(tr("From a &File…"), [=, this, target = m_session.state().selection] {
        const QString path = QFileDialog::getOpenFileName(dialog, title, {}, tr("Tensors (*.npy *.npz *.pb *.csv)"));
        if (path.isEmpty())
            return;
        dialog->reject();
        m_reading.start(tr("Reading %1").arg(QFileInfo(path).fileName()), [=, this] {
            return [=, this, tensor = readTensor(path.toStdString(), fact.dtype)] {
                m_session.conversion().edit(title, {.kind = Kind::LoadWeight, .tensor = tensor},
                                            {target.node, target.value});
            };
        });
    });
}

void EditMenu::editShape()
{
    makeDialog(tr("Set Dimensions"), tr("&Shape:"))
        ->ask(shapeText(model().value(selectedValue()).declared.shape.value_or(Dims())),
              tr("A number fixes a dimension, and a name or ? opens it, as in batch, 3, 224, 224. A name that you "
                 "replace is replaced in the other inputs too."),
              [](const std::string& text) { return UserEdit{.kind = Kind::SetShape, .shape = parseShapeText(text)}; });
}

void EditMenu::rename()
{
    const auto& node = model().find(m_session.state().selection.node);
    makeDialog(tr("Rename"), tr("&Name:"))
        ->ask(node ? node->name : model().value(selectedValue()).name, tr("The exported model gets the new name."),
              [](const std::string& text) {
                  if (text.empty())
                      throw Invalid(opscope::tr("a name cannot be empty"));
                  return UserEdit{.kind = Kind::Rename, .name = text};
              });
}

} // namespace opscope
