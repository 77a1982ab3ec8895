#include "app/window/editing/signature_form.h"

#include "app/window/editing/edit_text.h"
#include "core/analysis/blocks/graph_text.h"
#include "core/base/error.h"
#include "core/ops/signature_check.h"
#include "views/common/display_text.h"

#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace opscope {
namespace {

bool isInsertable(const OpId& op)
{
    const ResolvedOp known = Registry::builtIn(op);
    return known && !known.has(Trait::Native) && !known.has(Trait::Stateful) && !known.signature->inputs.empty() &&
           !known.signature->outputs.empty() && !known.signature->deprecated;
}

std::string typedText(const QLineEdit* field)
{
    return field->text().trimmed().toStdString();
}

bool isOperandName(const std::string& text)
{
    return !text.empty() && text != "true" && text != "false" && text.find_first_of("0123456789+-.[") != 0;
}

} // namespace

SignatureForm::SignatureForm() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

QStringList SignatureForm::insertableOps(const OpId& like)
{
    QStringList names;
    for (const OpDefinition* definition : Registry::builtIns()) {
        if (definition->domain == like.domain && isInsertable({like.domain, definition->name, like.version}))
            names << QString::fromStdString(definition->name);
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

QLineEdit* SignatureForm::addField(const std::string& name, const QString& placeholder, const std::string& doc)
{
    auto* field = new QLineEdit;
    field->setObjectName("insert-" + QString::fromStdString(name));
    field->setPlaceholderText(placeholder);
    field->setToolTip(toolTipText(QString::fromStdString(doc)));
    m_form->addRow(lineText(name), field);
    connect(field, &QLineEdit::textChanged, this, &SignatureForm::changed);
    return field;
}

void SignatureForm::setOp(const OpId& op)
{
    if (m_signature && op == m_op)
        return;
    m_op = op;
    m_signature = nullptr;
    m_inputs.clear();
    m_attributes.clear();
    while (m_form->rowCount() > 0)
        m_form->removeRow(0);
    if (!isInsertable(op))
        throw Invalid(opscope::tr("“%1” is not an op that can be put on an edge", op.name));
    m_signature = Registry::builtIn(op).signature;
    const std::vector<PortSpec>& ports = m_signature->inputs;
    // An op that takes a list gets one more.
    for (size_t i = ports.front().arity == Arity::One ? 1 : 0; i < ports.size(); ++i) {
        m_inputs.push_back(
            addField(ports[i].name,
                     ports[i].arity == Arity::One ? tr("Numbers, as in [1, 2], or a tensor's name") : tr("Optional"),
                     ports[i].doc));
    }
    for (const AttributeSpec& spec : m_signature->attributes) {
        const auto isStated = [&](const PortSpec& port) {
            return port.type == spec.name || port.countAttribute == spec.name;
        };
        if (!isTypable(spec.kind) || std::ranges::any_of(ports, isStated))
            continue;
        const std::string kind = kindText(spec.kind, spec.isList);
        QLineEdit* field = addField(spec.name,
                                    spec.defaultValue ? lineText(attributeText(*spec.defaultValue))
                                    : spec.required   ? lineText(kind)
                                                      : tr("Optional: %1").arg(lineText(kind)),
                                    spec.doc);
        QStringList choices;
        for (const std::string& choice : spec.choices)
            choices << QString::fromStdString(choice);
        field->setCompleter(new QCompleter(choices, field));
        field->completer()->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_attributes.emplace_back(&spec, field);
    }
}

std::vector<std::string> SignatureForm::operandNames() const
{
    std::vector<std::string> names;
    std::ranges::transform(m_inputs, std::back_inserter(names), typedText);
    std::erase_if(names, std::not_fn(isOperandName));
    return names;
}

std::string SignatureForm::graphText(DType dtype) const
{
    std::vector<std::string> inputs{"x"};
    std::vector<std::string> operands{"x"};
    std::string body;
    for (size_t i = 0; i < m_inputs.size(); ++i) {
        const PortSpec& port = m_signature->inputs[i + m_signature->inputs.size() - m_inputs.size()];
        const std::string typed = typedText(m_inputs[i]);
        const std::string& name = operands.emplace_back(typed.empty() ? "" : 'c' + std::to_string(i));
        if (typed.empty() && port.arity == Arity::One)
            throw Invalid(opscope::tr("the required input “%1” is missing", port.name));
        if (isOperandName(typed))
            inputs.push_back(name);
        if (typed.empty() || isOperandName(typed))
            continue;
        const TypeSet& types = m_signature->typesOf(port);
        const bool isWhole = typed.find_first_of(".e") == std::string::npos;
        const DType own = port.type == m_signature->inputs.front().type ? dtype
                          : types.onlyType() != DType::Unknown          ? types.onlyType()
                          : isWhole && types.allows(DType::Int64)       ? DType::Int64
                                                                        : DType::Float32;
        body += withContext(port.name, [&] { return definitionText(name, parseTensor(typed, own)); });
    }
    while (operands.back().empty())
        operands.pop_back();

    Attributes attributes;
    for (const auto& [spec, field] : m_attributes) {
        const std::string typed = typedText(field);
        if (typed.empty() && spec->required)
            throw Invalid(opscope::tr("the required attribute “%1” is missing", spec->name));
        if (typed.empty())
            continue;
        // ONNX numbers its types, and users name them.
        const AttributeKind kind =
            spec->kind == AttributeKind::Int && dtypeNamed(typed) ? AttributeKind::Type : spec->kind;
        const AttributeValue value =
            withContext(spec->name, [&, isList = spec->isList] { return parseAttribute(typed, kind, isList); });
        if (kind == spec->kind)
            checkAttribute(*spec, value);
        attributes.push_back({spec->name, value});
    }
    std::vector<std::string> results{"y"};
    while (results.size() < m_signature->outputs.size() && m_signature->outputs[results.size()].arity == Arity::One)
        results.push_back('y' + std::to_string(results.size()));
    return '(' + join(inputs) + ") => (y) {\n" + body + "  " + join(results) + " = " + callText(m_op, attributes) +
           '(' + join(operands) + ")\n}";
}

} // namespace opscope
