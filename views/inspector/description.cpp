#include "views/inspector/description.h"

#include "core/analysis/port_families.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/lineage.h"
#include "views/common/display_text.h"
#include "views/common/port_names.h"
#include "views/common/scaling_text.h"
#include "views/common/theme.h"
#include "views/findings/findings_model.h"
#include "views/inspector/source_notes.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace opscope {
namespace {

using Link = Description::Link;

/// Lists longer than this end in a count.
constexpr size_t mostListed = 64;

/// Puts a possible break after each sign in the long words of some rich text, except inside a number.
QString breakable(const QString& html)
{
    static const QRegularExpression longWord(R"(<[^>]*>|&\w+;|([^\s<&]{16,}))");
    static const QRegularExpression sign(R"(([×_*]|\.(?!\d)|(?<!\d)\.|[^\W\d]{12}(?=\d))(?!$))");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : longWord.globalMatch(html)) {
        if (match.capturedStart(1) < 0)
            continue;
        text += html.mid(done, match.capturedStart() - done) +
                match.captured().replace(sign, QString("\\1") + possibleBreak);
        done = match.capturedEnd();
    }
    return text + html.mid(done);
}

class Describer {
    Q_DECLARE_TR_FUNCTIONS(Describer)

public:
    explicit Describer(const DescriptionSource& source)
        : m_original(source.original), m_stage(source.stage), m_model(source.stage.model),
          m_conversion(source.conversion), m_sizes(source.sizes), m_showsNotes(source.showsNotes)
    {
    }

    Description ofNode(const Node& node)
    {
        const ResolvedOp op = m_stage.registry.resolve(m_model, node.op);
        const QString domain = richText(node.op.domain);
        const Dialect& dialect = dialectOf(node.op.domain);
        heading(richText(node.op.name), dialect.newestVersions.empty()
                                            ? richText(dialect.title)
                                            : tr("%1, opset %2").arg(domain, QString::number(node.op.version)));
        m_html += "<p>" + richText(m_model.label(node)) + "</p>";
        const Lineage lineage = m_conversion ? lineageOf(*m_conversion, node) : Lineage();
        for (const auto& [key, value] : sourceNotesOf(node))
            row(key, richText(value));
        section({});
        findings(node);
        declines(lineage);
        ports(tr("Inputs"), inputNames(m_stage, node), node.inputs, true);
        nodeList(tr("Waits for"), node.controlInputs);
        ports(tr("Outputs"), outputNames(m_stage, node), node.outputs, false);
        nodeList(tr("Awaited by"), m_model.controlUsers(node.id));
        bodies(node);
        attributes(node, op.signature);
        origins(node, lineage);
        fate(lineage);
        notes(node.doc, node.metadata);
        documentation(node, op);
        return finish();
    }

    Description ofValue(const Value& value)
    {
        QString kind = value.initializer ? tr("Weight") : tr("Value");
        if (m_model.isInput(value.id))
            kind = value.initializer ? tr("Input with a default") : tr("Input");
        else if (!value.initializer && !m_model.graphsReturning(value.id).empty())
            kind = tr("Output");
        heading(kind, {});
        m_html += "<p style='margin-bottom:12px'>" + richText(value.name) + "</p>";
        row(tr("Type"), factText(value.id));
        if (const QString scaling = scalingText(m_stage, value.id); !scaling.isEmpty())
            row(tr("Quantised"), scaling);
        if (value.initializer) {
            row(tr("Elements"),
                tr("%1 (%2)").arg(QLocale().toString(qlonglong{value.initializer.size()}),
                                  QLocale().formattedDataSize(static_cast<qint64>(value.initializer.byteSize()))));
            row({}, link(tr("Show values"), {Link::Kind::ShowValues, {NodeId::None, value.id}}));
        }
        section({});
        if (const Node* producer = m_model.producer(value.id))
            nodeList(tr("Made by"), {producer->id});
        nodeList(tr("Read by"), m_model.users(value.id));
        notes(value.doc, value.metadata);
        return finish();
    }

    Description ofGroup(const QString& title, const std::vector<NodeId>& nodes)
    {
        heading(title.toHtmlEscaped(), {});
        Crossings crossings = crossingsOf(m_model, nodes);
        qlonglong weights = 0;
        std::erase_if(crossings.entering, [&](ValueId id) {
            const Tensor weight = storedTensor(m_model, id);
            weights += weight ? weight.size() : 0;
            return static_cast<bool>(weight);
        });
        for (const NodeId id : nodes) {
            if (const Node& node = m_model.node(id); hasRole(node, Role::Constant) && !node.outputs.empty())
                weights += storedTensor(m_model, node.outputs.front()).size();
        }
        row(tr("Nodes"), QLocale().toString(qulonglong{nodes.size()}));
        row(tr("Weights"), QLocale().toString(weights));
        row({}, link(tr("Show values"), {Link::Kind::Evaluate}));
        section({});
        for (const auto& [name, values] :
             {std::pair(tr("Inputs"), crossings.entering), {tr("Outputs"), crossings.leaving}}) {
            for (const ValueId id : values)
                row(link(richText(m_model.value(id).name), {Link::Kind::Reveal, selectionOf(m_model, id)}),
                    factText(id));
            section(name);
        }
        opCounts(nodes);
        return finish();
    }

    Description ofModel()
    {
        const ModelInfo& info = m_model.info();
        heading(richText(QFileInfo(QString::fromStdString(info.path)).fileName().toStdString()), richText(info.format));
        if (!info.producer.empty())
            row(tr("Made with"), richText(info.producer + ' ' + info.producerVersion));
        for (const auto& [domain, version] : info.opsets)
            row(tr("Opset"), richText(domain) + ' ' + QString::number(version));
        row(tr("Nodes"), QLocale().toString(qulonglong{m_model.nodeCount()}));
        section({});
        portList(tr("Inputs"), m_model.mainGraph().inputs);
        portList(tr("Outputs"), m_model.mainGraph().outputs);
        for (const auto& [symbol, alias] : m_stage.aliases.all()) {
            if (symbol.find_first_of("+-*/") == std::string::npos)
                row(richText(alias), richText(symbol));
        }
        section(tr("Short names of sizes"));
        opCounts(m_model.nodes());
        notes(info.doc, info.metadata);
        return finish();
    }

private:
    Description finish() { return {breakable(m_html), std::move(m_links), m_documentation, m_signatureHtml}; }

    QString faint(const QString& html) const
    {
        return "<span style='color:" + m_theme.faintText.name() + "'>" + html + "</span>";
    }

    QString link(const QString& html, const Link& target)
    {
        m_links.push_back(target);
        return QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
            .arg(QString::number(m_links.size() - 1), m_theme.selection.name(), html);
    }

    void heading(const QString& title, const QString& remark)
    {
        m_html += "<p style='margin-bottom:0'><span style='font-size:large; font-weight:600'>" + title +
                  "</span>&nbsp;&nbsp; " + faint(remark) + "</p>";
    }

    void subheading(const QString& title)
    {
        m_html += "<p style='margin-top:12px; margin-bottom:2px; font-weight:600'>" + title + "</p>";
    }

    void row(const QString& key, const QString& value) { m_rows.emplace_back(key, value); }

    /// Writes the rows collected so far, if there are any, under a title.
    void section(const QString& title)
    {
        if (m_rows.isEmpty())
            return;
        if (const qsizetype extra = m_rows.size() - qsizetype{mostListed}; extra > 0) {
            m_rows.resize(mostListed);
            row({}, faint(tr("%1 more").arg(extra)));
        }
        if (!title.isEmpty())
            subheading(title);
        // A long name has no place to break at, and so gets more room.
        static const QRegularExpression longName(R"((^|>)\w{17})");
        const bool isWide = std::ranges::any_of(m_rows, [](const auto& some) { return some.first.contains(longName); });
        const QString start = QString("<tr><td width='%1' style='padding-right:8px'>").arg(isWide ? "50%" : "34%");
        m_html += "<table width='100%' cellspacing='0' cellpadding='2'>";
        for (const auto& [key, value] : m_rows)
            m_html += start + faint(key) + "</td><td>" + value + "</td></tr>";
        m_html += "</table>";
        m_rows.clear();
    }

    QString factText(ValueId value) const
    {
        constexpr int64_t mostElements = 8;
        const Fact fact = m_stage.shownFact(value);
        std::string text = toString(fact);
        try {
            if (fact.value.isTensor() && fact.value.tensor().size() <= mostElements)
                text += " = " + elementsText(fact.value.tensor(), mostElements);
            else if (fact.elements && !std::ranges::all_of(*fact.elements, &Dim::isUnknown))
                text += " = " + toString(*fact.elements);
        } catch (const Error& error) {
            text += std::string(": ") + error.what();
        }
        QString html = richText(text);
        if (const std::string whole = toString(m_stage.facts.of(value)); whole != toString(fact))
            html = "<span title=\"" + toolTipText(lineText(whole)).toHtmlEscaped() + "\">" + html + "</span>";
        if (m_sizes && m_sizes->of(value).hasNumericShape() && !fact.hasNumericShape())
            html += "<br>" + tr("now %1").arg(richText(toString(m_sizes->of(value).dims())));
        return html;
    }

    void portList(const QString& title, const std::vector<Port>& ports)
    {
        for (const auto& [name, members] :
             familiesOf(ports, [&](ValueId id) -> const Fact& { return m_stage.facts.of(id); })) {
            const ValueId first = ports[members.front()].value;
            const bool areAlike = std::ranges::all_of(
                members, [&](size_t member) { return factText(ports[member].value) == factText(first); });
            row(link(richText(name), {Link::Kind::Reveal, selectionOf(m_model, first)}) +
                    (members.size() > 1 ? " ×&nbsp;" + QString::number(members.size()) : ""),
                areAlike ? factText(first)
                         : tr("%1 of several shapes").arg(richText(typeText(m_stage.facts.of(first)))));
        }
        section(title);
    }

    void findings(const Node& node)
    {
        for (const Finding& finding : m_stage.findings) {
            const bool isFault = finding.kind < FindingKind::Ambiguous;
            if (finding.kind == FindingKind::ControlEdge || std::ranges::count(finding.nodes, node.id) == 0)
                continue;
            QString text = sentence(lineText(finding.message)).toHtmlEscaped();
            if (finding.node != node.id) {
                const QString root = richText(m_model.label(m_model.node(finding.node)));
                text = tr("Exists only for %1.").arg(link(root, {Link::Kind::Reveal, {finding.node}}));
            }
            if (const QString action = FindingsModel::actionOf(finding); !action.isEmpty())
                text += "<br>" +
                        link("<b>" + action.toHtmlEscaped() + "</b>", {Link::Kind::Mend, {}, GraphId::None, &finding});
            notice(text, isFault ? m_theme.problem : m_theme.side);
        }
    }

    void declines(const Lineage& lineage)
    {
        // Later passes mostly repeat the first reason, or follow from it.
        if (lineage.declines.empty() || m_stage.marksOf(lineage.declines.front().second->node->id).unsupported)
            return;
        const auto [pass, decline] = lineage.declines.front();
        notice(tr("<b>%1</b> leaves this node: %2.").arg(richText(pass->name), richText(decline->reason)),
               m_theme.side);
    }

    void notice(const QString& html, const QColor& color)
    {
        m_html += "<table width='100%' cellpadding='6' bgcolor='" + blend(m_theme.card, color, 0.14).name() +
                  "'><tr><td>" + html + "</td></tr></table>";
    }

    void ports(const QString& title, const std::vector<PortName>& names, const std::vector<ValueId>& values,
               bool areInputs)
    {
        for (size_t i = 0; i < values.size(); ++i) {
            if (values[i] == ValueId::None) {
                row(richText(names[i].name), faint(tr("left out")));
                continue;
            }
            const QString name = richText(m_model.value(values[i]).name);
            const Selection source = selectionOf(m_model, values[i]);
            QString text =
                (areInputs ? link(name, {Link::Kind::Reveal, source}) : name) + "<br>" + faint(factText(values[i]));
            if (m_stage.facts.of(values[i]).value)
                text += " &nbsp;" + link(tr("show"), {Link::Kind::ShowValues, source});
            if (const QString scaling = scalingText(m_stage, values[i]); !scaling.isEmpty())
                text += "<br>" + faint(scaling);
            row(richText(names[i].name), text);
        }
        section(title);
    }

    void nodeList(const QString& title, const std::vector<NodeId>& nodes)
    {
        for (const NodeId id : nodes)
            row(richText(m_model.node(id).op.name),
                link(richText(m_model.label(m_model.node(id))), {Link::Kind::Reveal, {id}}));
        section(title);
    }

    void bodies(const Node& node)
    {
        for (const auto& [attribute, body] : bodiesOf(m_model, node)) {
            const std::string& name = m_model.graph(body).name;
            row(attribute.empty() ? tr("function") : richText(attribute),
                link(name.empty() ? tr("Open") : richText(name), {Link::Kind::OpenBody, {node.id}, body}));
        }
        section(tr("Bodies"));
    }

    static QString attributeText(const AttributeValue& value)
    {
        try {
            return richText(toString(value));
        } catch (const Error& error) {
            return richText(error.what());
        }
    }

    QString editLink(const std::string& name, AttributeKind kind)
    {
        const bool isPlain =
            kind == AttributeKind::Int || kind == AttributeKind::Float || kind == AttributeKind::String;
        return m_conversion && isPlain
                   ? " &nbsp;" + link(tr("edit"), {.kind = Link::Kind::EditAttribute, .attribute = lineText(name)})
                   : QString();
    }

    void attributes(const Node& node, const Signature* signature)
    {
        for (const auto& [name, value] : node.attributes) {
            if (value.kind() != AttributeKind::Graph && value.kind() != AttributeKind::Function)
                row(richText(name), attributeText(value) + editLink(name, value.kind()));
        }
        for (size_t i = 0; signature && i < signature->attributes.size(); ++i) {
            const AttributeSpec& spec = signature->attributes[i];
            if (spec.defaultValue && !findAttribute(node.attributes, spec.name))
                row(richText(spec.name),
                    faint(tr("%1 (default)").arg(attributeText(*spec.defaultValue))) + editLink(spec.name, spec.kind));
        }
        section(tr("Attributes"));
    }

    /// The steps of a lineage that lie in [from, to), each a link.
    void stepRows(const Lineage& lineage, size_t from, size_t to)
    {
        constexpr size_t mostSteps = 12;
        const auto first = std::ranges::lower_bound(lineage.steps, from);
        const auto count = static_cast<size_t>(std::ranges::lower_bound(lineage.steps, to) - first);
        for (const size_t step : std::span(first, std::min(count, mostSteps))) {
            row(link(tr("step %L1").arg(step + 1), {.kind = Link::Kind::GoToStep, .position = step + 1}),
                richText(m_conversion->steps[step].rewrite.description) + "<br>" +
                    faint(richText(m_conversion->passOfStep(step).name)));
        }
        if (count > mostSteps)
            row({}, faint(tr("%1 more").arg(count - mostSteps)));
    }

    void origins(const Node& node, const Lineage& lineage)
    {
        for (const NodeId id : node.sources) {
            if (const auto& source = m_original.find(id))
                row(richText(toString(source->op)),
                    link(richText(m_original.label(*source)), {Link::Kind::GoToStep, {id}}));
        }
        stepRows(lineage, 0, m_stage.position);
        section(tr("Came from"));
    }

    void fate(const Lineage& lineage)
    {
        if (lineage.steps.empty() || lineage.steps.back() < m_stage.position)
            return;
        const size_t end = m_conversion->steps.size();
        stepRows(lineage, m_stage.position, end);
        QStringList heirs;
        for (const NodeId id : std::span(lineage.heirs).first(std::min(lineage.heirs.size(), mostListed)))
            heirs << link(richText(m_conversion->result.node(id).op.name),
                          {.kind = Link::Kind::GoToStep, .selection = {id}, .position = end});
        if (lineage.heirs.size() > mostListed)
            heirs << faint(tr("%1 more").arg(lineage.heirs.size() - mostListed));
        row(tr("in the end"), heirs.isEmpty() ? faint(tr("no node is left of it")) : heirs.join(", "));
        section(tr("Becomes"));
    }

    void notes(const std::string& doc, const Metadata& metadata)
    {
        constexpr size_t mostLetters = 160;
        size_t letters = doc.size();
        for (const auto& [key, value] : metadata)
            letters += key.size() + value.size();
        if (letters > mostLetters && !m_showsNotes) {
            subheading(link("▸ " + tr("Notes in the file (%1)").arg(metadata.size() + (doc.empty() ? 0 : 1)),
                            {Link::Kind::ShowNotes}));
            return;
        }
        if (!doc.empty())
            row(tr("Description"), richText(doc));
        for (const auto& [key, value] : metadata)
            row(richText(key), richText(value));
        section(letters > mostLetters ? link("▾ " + tr("Notes in the file"), {Link::Kind::ShowNotes})
                                      : tr("Notes in the file"));
    }

    void opCounts(const std::vector<NodeId>& nodes)
    {
        std::unordered_map<std::string_view, int> counts;
        for (const NodeId id : nodes)
            ++counts[m_model.node(id).op.name];
        std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
        std::ranges::sort(sorted, {}, [](const auto& entry) { return std::pair(-entry.second, entry.first); });
        QStringList parts;
        for (const auto& [name, count] : sorted)
            parts << richText(name) + "&nbsp;" + faint("×" + QString::number(count));
        subheading(tr("Ops"));
        m_html += "<p style='margin-top:0'>" + parts.join(",&nbsp; ") + "</p>";
    }

    void documentation(const Node& node, ResolvedOp op)
    {
        // Newer ops have no text of their own in the library.
        const Signature* documented = op.signature;
        if (isStandard(node.op) && documented && documented->doc.empty())
            documented = standardSignature({onnxDomain, node.op.name, libraryOpset});
        const std::string summary = op ? op.definition->summary : "";
        if (!op.signature || op.signature->open)
            return;

        if (!summary.empty() || (documented && !documented->doc.empty()))
            subheading(tr("Documentation"));
        if (!summary.empty())
            m_html += "<p style='margin-top:0'>" + richText(summary) + "</p>";
        for (const std::vector<PortSpec>* specs : {&op.signature->inputs, &op.signature->outputs}) {
            for (const PortSpec& port : *specs)
                row(richText(port.name), (port.doc.empty() ? "" : richText(port.doc).replace("<br>", " ") + ' ') +
                                             faint(richText(port.type)));
        }
        for (const AttributeSpec& attribute : op.signature->attributes) {
            if (!attribute.doc.empty())
                row(richText(attribute.name), richText(attribute.doc).replace("<br>", " "));
        }
        for (const auto& [name, types] : op.signature->types) {
            if (!dtypeNamed(name))
                row(richText(name), richText(toString(types)));
        }
        const QString before = std::exchange(m_html, {});
        section(tr("Signature"));
        m_signatureHtml = std::exchange(m_html, before);
        if (documented && documented != op.signature)
            m_html += "<p>" + faint(tr("The text below is that of opset %1.").arg(documented->since)) + "</p>";
        m_documentation = documented ? QString::fromStdString(documented->doc) : QString();
    }

    const Model& m_original;
    const Stage& m_stage;
    const Model& m_model;
    const Conversion* m_conversion;
    const Facts* m_sizes;
    const bool m_showsNotes;
    const Theme& m_theme = Theme::current();
    QString m_html;
    QList<std::pair<QString, QString>> m_rows;
    QString m_documentation;
    QString m_signatureHtml;
    std::vector<Link> m_links;
};

} // namespace

Description describeGroup(const DescriptionSource& source, const QString& title, const std::vector<NodeId>& nodes)
{
    return Describer(source).ofGroup(title, nodes);
}

Description describe(const DescriptionSource& source, const Selection& selection)
{
    const Stage& stage = source.stage;
    Describer describer(source);
    if (const auto& node = stage.model.find(selection.node))
        return describer.ofNode(*node);
    if (const auto& value = stage.model.find(selection.value))
        return describer.ofValue(*value);
    return describer.ofModel();
}

} // namespace opscope
