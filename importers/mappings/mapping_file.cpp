#include "importers/mappings/mapping_file.h"

#include "core/ops/dialect.h"
#include "core/ops/registry.h"
#include "core/ops/signature_catalog.h"
#include "core/run/node_error.h"
#include "importers/files.h"
#include "importers/onnx/onnx_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace opscope {
namespace {

using Json = nlohmann::ordered_json;

constexpr int formatVersion = 1;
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

std::vector<Mapping> readDocument(const Json& document)
{
    if (const int version = numberAt(document, "version", formatVersion); version > formatVersion)
        throw Unsupported(
            tr("it is of format version %1, which needs a newer opscope; this one reads %2", version, formatVersion));
    checkKeys(document, {"version", "opset", "ops"});
    if (!document.contains("ops") || !document["ops"].is_array())
        throw Invalid(tr("“ops” must be a list of mappings"));
    const int opset = numberAt(document, "opset", defaultOpset);
    std::vector<Mapping> mappings;
    for (const Json& entry : document["ops"])
        mappings.push_back(withContext(tr("mapping %1", mappings.size() + 1), [&] { return readEntry(entry, opset); }));
    return mappings;
}

} // namespace

std::vector<Mapping> readMappings(const std::string& path)
{
    return withContext(path, [&] { return parseMappings(readFile(path)); });
}

void writeMappings(const std::vector<Mapping>& mappings, const std::string& path)
{
    writeFileAtomically(path, mappingsText(mappings));
}

std::vector<Mapping> parseMappings(const std::string& text)
{
    return readDocument(parseJson(text));
}

std::string mappingsText(const std::vector<Mapping>& mappings)
{
    const int opset = mappings.empty() ? defaultOpset : mappings.front().opset;
    Json document{{"version", formatVersion}, {"opset", opset}, {"ops", Json::array()}};
    for (const Mapping& mapping : mappings) {
        Json entry{{"from", toString(mapping.from)}};
        if (mapping.firstVersion != 1 || mapping.lastVersion != OpDefinition::anyLaterVersion)
            entry["versions"] = {mapping.firstVersion, mapping.lastVersion};
        if (mapping.opset != opset)
            entry["opset"] = mapping.opset;
        entry[mapping.as ? "as" : "body"] = mapping.as ? toString(*mapping.as) : mapping.bodyText;
        document["ops"].push_back(std::move(entry));
    }
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Mapping makeMapping(const std::string& from, const std::string& as, const std::string& body, int opset)
{
    Mapping mapping{.from = parseOp(from), .opset = opset, .bodyText = body};
    if (as.empty() == body.empty())
        throw Invalid(tr("the mapping of %1 needs either “as” or “body”", mapping.from));
    if (opset < 1 || opset > newestOpset)
        throw Unsupported(tr("opset %1 is not among those that opscope knows, 1 to %2", opset, newestOpset));
    if (body.empty()) {
        mapping.as = parseOp(as);
    } else {
        mapping.body = std::make_shared<const Model>(parseOnnxFunctionText(body, opset));
        checkBody(*mapping.body);
    }
    Registry().addMapping(mapping);
    return mapping;
}

} // namespace opscope
