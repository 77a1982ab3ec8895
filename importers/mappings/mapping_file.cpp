#include "importers/mappings/mapping_file.h"

#include "core/analysis/blocks/exact_matcher.h"
#include "core/ops/dialect.h"
#include "core/ops/signature_catalog.h"
#include "core/run/node_error.h"
#include "importers/files.h"
#include "importers/onnx/onnx_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace opscope {
namespace {

using Json = nlohmann::ordered_json;

/// A file without rules is written as version 1.
constexpr int formatVersion = 2;
/// Part of the format: it stays 17 when opscope's own target moves on.
constexpr int defaultOpset = 17;

OpId parseOp(const std::string& text)
{
    const size_t separator = text.find("::");
    if (separator == std::string::npos || separator + 2 == text.size())
        throw Invalid(tr("“%1” is not of the form domain::Op, as in ai.onnx::Relu or tf::AddV2", text));
    return {separator == 0 ? onnxDomain : text.substr(0, separator), text.substr(separator + 2)};
}

void checkBody(const Model& body)
{
    if (!body.info().faults.empty())
        throw Invalid(body.info().faults.front());
    for (const GraphId graph : body.graphs()) {
        for (const ValueId value : body.valuesOf(graph)) {
            if (body.isDangling(value))
                throw Invalid(tr("the body uses “%1”, which it does not define", body.value(value).name));
        }
        for (const NodeId id : body.nodesOf(graph)) {
            if (const Node& node = body.node(id); !node.faults.empty())
                throw NodeError(body, {}, node, node.faults.front());
        }
    }
}

void checkKeys(const Json& object, const std::vector<std::string>& known)
{
    if (!object.is_object())
        throw Invalid(tr("expected a JSON object with the keys: %1", join(known)));
    for (const auto& item : object.items()) {
        if (std::ranges::count(known, item.key()) == 0)
            throw Invalid(tr("the key “%1” is not one of: %2", item.key(), join(known)));
    }
}

int positiveNumber(const Json& number, const char* key)
{
    if (!number.is_number_unsigned() || number == 0 || number.get<uint64_t>() > OpDefinition::anyLaterVersion)
        throw Invalid(tr("“%1” takes whole numbers from 1 up", key));
    return number.get<int>();
}

int numberAt(const Json& object, const char* key, int fallback)
{
    return object.contains(key) ? positiveNumber(object[key], key) : fallback;
}

std::string textAt(const Json& object, const char* key)
{
    if (object.contains(key) && !object[key].is_string())
        throw Invalid(tr("“%1” takes a string", key));
    return object.value(key, "");
}

Mapping readEntry(const Json& entry, int opset)
{
    checkKeys(entry, {"from", "versions", "opset", "as", "body"});
    Mapping mapping =
        makeMapping(textAt(entry, "from"), textAt(entry, "as"), textAt(entry, "body"), numberAt(entry, "opset", opset));
    if (entry.contains("versions")) {
        const Json& versions = entry["versions"];
        if (!versions.is_array() || versions.size() != 2 || versions[1] < versions[0])
            throw Invalid(tr("“versions” takes the first and the last version, as in [1, 2]"));
        mapping.firstVersion = positiveNumber(versions[0], "versions");
        mapping.lastVersion = positiveNumber(versions[1], "versions");
    }
    return mapping;
}

Json parseJson(const std::string& text)
{
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Invalid(tr("it is not valid JSON: %1", message.substr(message.find(' ') + 1)));
    }
}

PatternRule readRule(const Json& entry, int opset)
{
    checkKeys(entry, {"name", "opset", "find", "replace"});
    return makeRule(textAt(entry, "name"), textAt(entry, "find"), textAt(entry, "replace"),
                    numberAt(entry, "opset", opset));
}

void requireKnownOpset(int opset)
{
    if (opset < 1 || opset > newestOpset)
        throw Unsupported(tr("opset %1 is not among those that opscope knows, 1 to %2", opset, newestOpset));
}

std::set<std::string> referencesIn(const Model& model)
{
    std::set<std::string> names;
    for (const NodeId id : model.nodes()) {
        for (const auto& [name, value] : model.node(id).attributes) {
            if (value.kind() == AttributeKind::Reference)
                names.insert(value.toText());
        }
    }
    return names;
}

Registry readDocument(const Json& document, Registry registry)
{
    if (const int version = numberAt(document, "version", formatVersion); version > formatVersion)
        throw Unsupported(
            tr("it is of format version %1, which needs a newer opscope; this one reads %2", version, formatVersion));
    checkKeys(document, {"version", "opset", "ops", "rules"});
    if (document.contains("ops") ? !document["ops"].is_array() : !document.contains("rules"))
        throw Invalid(tr("“ops” must be a list of mappings"));
    if (document.contains("rules") && !document["rules"].is_array())
        throw Invalid(tr("“rules” must be a list of rules"));
    const int opset = numberAt(document, "opset", defaultOpset);
    size_t count = 0;
    for (const Json& entry : document.value("ops", Json::array()))
        registry.addMapping(withContext(tr("mapping %1", ++count), [&] { return readEntry(entry, opset); }));
    std::set<std::string> names;
    for (const Json& entry : document.value("rules", Json::array())) {
        PatternRule rule = withContext(tr("rule %1", names.size() + 1), [&] { return readRule(entry, opset); });
        if (!names.insert(rule.name).second)
            throw Invalid(tr("two rules are named “%1”", rule.name));
        registry.addRule(std::move(rule));
    }
    return registry;
}

} // namespace

Registry readMappings(const std::string& path, Registry registry)
{
    return withContext(path, [&] { return parseMappings(readFile(path), std::move(registry)); });
}

void writeMappings(const Registry& registry, const std::string& path)
{
    writeFileAtomically(path, mappingsText(registry));
}

Registry parseMappings(const std::string& text, Registry registry)
{
    return readDocument(parseJson(text), std::move(registry));
}

std::string mappingsText(const Registry& registry)
{
    const std::vector<Mapping> mappings = registry.mappings();
    const int opset = mappings.empty() ? defaultOpset : mappings.front().opset;
    Json document{{"version", registry.rules().empty() ? 1 : formatVersion}, {"opset", opset}, {"ops", Json::array()}};
    for (const Mapping& mapping : mappings) {
        Json entry{{"from", toString(mapping.from)}};
        if (mapping.firstVersion != 1 || mapping.lastVersion != OpDefinition::anyLaterVersion)
            entry["versions"] = {mapping.firstVersion, mapping.lastVersion};
        if (mapping.opset != opset)
            entry["opset"] = mapping.opset;
        entry[mapping.as ? "as" : "body"] = mapping.as ? toString(*mapping.as) : mapping.bodyText;
        document["ops"].push_back(std::move(entry));
    }
    for (const PatternRule& rule : registry.rules()) {
        Json entry{{"name", rule.name}, {"opset", rule.find.opset}, {"find", rule.find.text}};
        if (rule.replace.model)
            entry["replace"] = rule.replace.text;
        document["rules"].push_back(std::move(entry));
    }
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

TextGraph makeTextGraph(const std::string& text, int opset)
{
    requireKnownOpset(opset);
    TextGraph graph{text, opset, std::make_shared<const Model>(parseOnnxFunctionText(text, opset))};
    checkBody(*graph.model);
    return graph;
}

PatternRule makeRule(const std::string& name, const std::string& find, const std::string& replace, int opset)
{
    if (name.empty() || find.empty())
        throw Invalid(tr("a rule needs a “name”, and a graph to “find”"));
    PatternRule rule{name, withContext("find", [&] { return makeTextGraph(find, opset); })};
    withContext("find", [&] { return ExactMatcher(rule.find.model); });
    if (replace.empty())
        return rule;
    rule.replace = withContext("replace", [&] { return makeTextGraph(replace, opset); });
    const Graph& found = rule.find.model->mainGraph();
    const Graph& made = rule.replace.model->mainGraph();
    if (found.inputs.size() != made.inputs.size() || found.outputs.size() != made.outputs.size()) {
        throw Invalid(tr("the pattern has %1 inputs and %2 outputs, but its replacement has %3 and %4",
                         found.inputs.size(), found.outputs.size(), made.inputs.size(), made.outputs.size()));
    }
    for (const NodeId id : rule.replace.model->nodes()) {
        if (const OpId& op = rule.replace.model->node(id).op; isStandard(op) && !Registry::builtIn(op))
            throw Invalid(tr("the replacement uses %1, which opset %2 does not have", op.name, opset));
    }
    const std::set<std::string> captured = referencesIn(*rule.find.model);
    for (const std::string& used : referencesIn(*rule.replace.model)) {
        if (!captured.contains(used))
            throw Invalid(tr("the replacement uses @%1, which the pattern does not capture", used));
    }
    return rule;
}

Mapping makeMapping(const std::string& from, const std::string& as, const std::string& body, int opset)
{
    Mapping mapping{.from = parseOp(from), .opset = opset, .bodyText = body};
    if (as.empty() == body.empty())
        throw Invalid(tr("the mapping of %1 needs either “as” or “body”", mapping.from));
    requireKnownOpset(opset);
    if (body.empty())
        mapping.as = parseOp(as);
    else
        mapping.body = makeTextGraph(body, opset).model;
    Registry().addMapping(mapping);
    return mapping;
}

} // namespace opscope
