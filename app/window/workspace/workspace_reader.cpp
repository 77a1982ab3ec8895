#include "app/window/editing/edit_text.h"
#include "app/window/workspace/json_field.h"
#include "app/window/workspace/workspace_file.h"
#include "app/window/workspace/workspace_words.h"
#include "core/ops/tensors/casting.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/tensors/npy.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace opscope {
namespace {

namespace words = workspace_words;

template <class Read>
auto listOf(const JsonField& field, Read read)
{
    std::vector<decltype(read(field))> all;
    for (const JsonField& item : field.items())
        all.push_back(read(item.required()));
    return all;
}

/// Names the field in the errors of `read`.
template <class Read>
auto within(const JsonField& field, const Read& read)
{
    try {
        return read();
    } catch (const Error& error) {
        field.refuse(error.what());
    }
}

EditTarget target(const JsonField& field)
{
    return {field["name"].required().text(), field["op"].text(), field["ordinal"].count()};
}

std::optional<EditTarget> optionalTarget(const JsonField& field)
{
    return field.isGiven() ? std::optional(target(field)) : std::nullopt;
}

std::vector<EditTarget> targetList(const JsonField& field)
{
    return listOf(field, target);
}

PassPlace place(const JsonField& field)
{
    return {field["pass"].text(), field["occurrence"].count()};
}

Shape shape(const JsonField& field)
{
    return listOf(field, [](const JsonField& size) { return static_cast<int64_t>(size.count()); });
}

Dims dims(const JsonField& field)
{
    Dims all;
    for (const JsonField& size : field.items()) {
        all.push_back(!size.isGiven()           ? Dim()
                      : size.value().isString() ? Dim::symbol(size.text())
                                                : Dim(static_cast<int64_t>(size.count())));
    }
    return all;
}

DType dtype(const JsonField& field)
{
    const std::optional<DType> named = field.isGiven() ? dtypeNamed(field.text()) : DType::Unknown;
    if (!named)
        field.refuse(tr("“%1” is not a type, such as float32", field.text()));
    return *named;
}

Tensor tensor(const JsonField& field)
{
    const auto bytes = QByteArray::fromBase64Encoding(field["npy"].required().string().toLatin1(),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        field["npy"].refuse(tr("it is not valid Base64"));
    const DType type = dtype(field["dtype"].required());
    const Shape sizes = shape(field["shape"].required());
    return within(field, [&] {
        const Tensor stored = castTensor(parseNpy(bytes.decoded.toStdString()), type);
        Tensor whole = sizes.empty() ? stored : spread(stored, sizes);
        if (whole.shape() != sizes)
            throw Invalid(tr("the data has the shape %1, not %2", whole.shape(), sizes));
        return whole;
    });
}

AttributeValue attribute(const JsonField& field)
{
    const auto kind = field["kind"].required().choice<AttributeKind>(words::attributeKinds);
    const JsonField value = field["value"].required();
    if (!isTypable(kind))
        field["kind"].refuse(tr("an attribute of this kind cannot be edited"));
    const std::vector<std::string> items = value.value().isArray() ? value.texts() : std::vector{value.text()};
    return within(value, [&] {
        return value.value().isArray() ? attributeList(items, kind) : parseAttribute(items.front(), kind, false);
    });
}

int opset(const JsonField& field)
{
    return static_cast<int>(std::min<size_t>(field.count(), INT_MAX));
}

UserEdit edit(const JsonField& field)
{
    UserEdit made{field["kind"].required().choice<UserEdit::Kind>(words::edits), target(field["target"]),
                  place(field["after"]), field["name"].text()};
    if (field["attribute"].isGiven())
        made.attribute = attribute(field["attribute"]);
    if (made.kind == UserEdit::Kind::SetConstant || made.kind == UserEdit::Kind::LoadWeight)
        made.tensor = tensor(field["tensor"]);
    made.shape = dims(field["shape"]);
    if (field["dtype"].isGiven())
        made.dtype = dtype(field["dtype"]);
    made.port = field["port"].count();
    made.permutation = shape(field["permutation"]);
    if (const JsonField graph = field["graph"]; graph.isGiven()) {
        const int version = opset(graph["opset"].required());
        made.graph = within(graph, [&, text = graph["text"].text()] { return makeTextGraph(text, version); });
    }
    made.nodes = targetList(field["nodes"]);
    made.operands = targetList(field["operands"]);
    made.results = targetList(field["results"]);
    return made;
}

Narrowing narrowing(const JsonField& field)
{
    const auto range = [](const JsonField& pair) {
        const std::vector<JsonField> ends = pair.items();
        if (ends.size() != 2)
            pair.refuse(tr("it must hold two numbers"));
        return Interval{ends[0].number(), ends[1].number()};
    };
    const DType type = dtype(field["dtype"]);
    if (type != DType::Float16 && type != DType::Int8)
        field["dtype"].refuse(tr("it must be float16 or int8"));
    return {type, field["mend_masks"].flag(), listOf(field["nodes"], [&](const JsonField& entry) {
                return Narrowing::Entry{target(entry), listOf(entry["ranges"], range)};
            })};
}

QString pathIn(const QDir& folder, const JsonField& field)
{
    return QDir::cleanPath(folder.absoluteFilePath(field.required().string()));
}

Workspace::Input input(const JsonField& field, const QDir& folder)
{
    InputRequest request{field["source"].choice<InputRequest::Source>(words::sources)};
    request.text =
        (request.source == InputRequest::Source::File ? pathIn(folder, field["path"]) : field["text"].string())
            .toStdString();
    if (field["shape"].isGiven())
        request.shape = shape(field["shape"]);
    request.dtype = dtype(field["dtype"]);
    const JsonField image = field["image"];
    request.image = {image["resize"].choice<ImageOptions::Resize>(words::resizes),
                     image["layout"].choice<ImageOptions::Layout>(words::layouts),
                     image["scale"].choice<ImageOptions::Scale>(words::scales)};
    const JsonField sound = field["sound"];
    request.sound = {sound["rate"].integer(), sound["start"].number(), sound["window"].integer()};
    if (request.source == InputRequest::Source::Held)
        request.held = tensor(field["tensor"].required());
    request.tokens = listOf(field["tokens"], [](const JsonField& token) { return token.text(); });
    request.sample = field["sample"].count();
    if (field["fed_by"].isGiven())
        request.fedBy = field["fed_by"].text();
    return {target(field["value"]), request};
}

Workspace::View view(const JsonField& field, size_t version)
{
    Workspace::View shown;
    shown.path = listOf(field["path"], [](const JsonField& body) {
        return Workspace::Body{optionalTarget(body["caller"]), body["body"].text()};
    });
    shown.selection = optionalTarget(field["selection"]);
    for (const auto& [key, isOpen] : field["groups"].members())
        shown.groups[key] = isOpen.flag();
    if (const std::vector<JsonField> centre = field["centre"].items(); centre.size() == 2) {
        shown.zoom = field["zoom"].number();
        // Before version 3, another layout gave the coordinates.
        if (version >= 3)
            shown.centre = {centre[0].number(), centre[1].number()};
    }
    shown.isSideways = field["left_to_right"].flag();
    if (field["fold_plumbing"].isGiven())
        shown.foldsPlumbing = field["fold_plumbing"].flag();
    return shown;
}

JsonField rootOf(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Invalid(tr("it is not JSON in UTF-8: %1, on line %2", error.errorString().toStdString(),
                         text.left(error.offset).count('\n') + 1));
    }
    JsonField root(document.object());
    if (root["format"].value() != words::format)
        throw Invalid(tr("it is not a workspace of opscope"));
    if (const size_t version = root["version"].required().count(); version > workspaceVersion) {
        throw Unsupported(tr("a newer opscope wrote it, in version %1 of the format; this one reads up to version %2",
                             version, workspaceVersion));
    }
    return root;
}

} // namespace

Workspace parseWorkspace(const QByteArray& text, const QDir& folder)
{
    const JsonField root = rootOf(text);
    Workspace workspace;

    const JsonField model = root["model"].required();
    workspace.isSample = model["sample"].isGiven();
    workspace.model = workspace.isSample ? model["sample"].string() : pathIn(folder, model["path"]);
    workspace.hash = model["sha256"].string();
    workspace.part = {model["signature"].text(), model["whole_graph"].flag(), model["tensors"].texts()};

    workspace.seed = static_cast<uint64_t>(root["seed"].integer());
    workspace.inputs = listOf(root["inputs"], [&](const JsonField& field) { return input(field, folder); });
    if (const JsonField mappings = root["mappings"]; !mappings.members().empty()) {
        workspace.registry = within(
            mappings, [&] { return parseMappings(QJsonDocument(mappings.value().toObject()).toJson().toStdString()); });
    }

    workspace.passes = root["passes"].texts();
    workspace.passesOff = root["passes_off"].texts();
    workspace.keepAsserts = root["keep_asserts"].flag();
    workspace.edits = listOf(root["edits"], edit);
    workspace.skippedRewrites = listOf(root["skipped_rewrites"], [](const JsonField& field) {
        return Workspace::SkippedRewrite{{field["rule"].required().text(), field["node"].text(), field["op"].text()},
                                         targetList(field["origins"])};
    });
    for (const auto& [pass, nodes] : root["only_nodes"].members())
        workspace.onlyNodes[pass] = listOf(nodes, targetList);
    if (root["narrowing"].isGiven())
        workspace.narrowing = std::make_shared<const Narrowing>(narrowing(root["narrowing"]));
    workspace.goal.opset = opset(root["opset"]);
    if (const JsonField kernels = root["target"]; kernels.isGiven())
        workspace.goal.kernelsName =
            kernels["name"].isGiven() ? kernels["name"].text() : pathIn(folder, kernels["path"]).toStdString();
    workspace.goal.opened = listOf(root["open_dimensions"], [](const JsonField& field) {
        return OpenDimension{field["input"].required().text(), field["axis"].integer(),
                             field["name"].required().text()};
    });

    workspace.run = place(root["step"]);
    workspace.isRunOfEdits = root["step"]["edits"].flag();
    workspace.rewritesIntoRun = root["step"]["rewrites"].count();
    workspace.view = view(root["view"], root["version"].count());
    return workspace;
}

Workspace readWorkspace(const QString& path)
{
    return withContext(path.toStdString(), [&] {
        return parseWorkspace(QByteArray::fromStdString(readFile(path.toStdString())), QFileInfo(path).absoluteDir());
    });
}

} // namespace opscope
