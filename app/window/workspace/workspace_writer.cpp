#include "app/window/editing/edit_text.h"
#include "app/window/workspace/workspace_file.h"
#include "app/window/workspace/workspace_words.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/tensors/npy.h"
#include "views/inputs/image_input.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstring>

namespace opscope {
namespace {

namespace words = workspace_words;

QString text(const std::string& bytes)
{
    return QString::fromStdString(bytes);
}

QJsonValue number(uint64_t value)
{
    return static_cast<qint64>(value);
}

template <class Words, class Enum>
QString word(const Words& all, Enum member)
{
    return all.at(static_cast<size_t>(member));
}

template <class Items, class Describe>
QJsonArray list(const Items& items, Describe describe)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(describe(item));
    return array;
}

QJsonObject targetJson(const EditTarget& named)
{
    QJsonObject object{{"name", text(named.name)}};
    if (!named.op.empty())
        object["op"] = text(named.op);
    if (named.ordinal > 0)
        object["ordinal"] = number(named.ordinal);
    return object;
}

QJsonArray targetsJson(const std::vector<EditTarget>& named)
{
    return list(named, targetJson);
}

QJsonObject place(const PassPlace& run)
{
    return {{"pass", text(run.pass)}, {"occurrence", number(run.occurrence)}};
}

QJsonObject narrowingJson(const Narrowing& narrowing)
{
    const auto entry = [](const Narrowing::Entry& narrowed) {
        QJsonObject object = targetJson(narrowed.node);
        if (!narrowed.ranges.empty())
            object["ranges"] = list(narrowed.ranges, [](const Interval& range) {
                return QJsonArray{range.low, range.high};
            });
        return object;
    };
    return {{"dtype", text(toString(narrowing.type))},
            {"mend_masks", narrowing.mendsMasks},
            {"nodes", list(narrowing.nodes, entry)}};
}

/// The one element that a tensor is full of, or else the tensor.
Tensor shortest(const Tensor& tensor)
{
    if (tensor.size() < 2 || holdsStrings(tensor.dtype()))
        return tensor;
    const size_t width = tensor.byteSize() / static_cast<size_t>(tensor.size());
    const auto* bytes = static_cast<const std::byte*>(tensor.data());
    if (std::memcmp(bytes, bytes + width, tensor.byteSize() - width) != 0)
        return tensor;
    Tensor element(tensor.dtype(), {});
    std::memcpy(element.mutableData(), bytes, width);
    return element;
}

QJsonObject attribute(const AttributeValue& value)
{
    QJsonArray items;
    for (size_t i = 0; i < value.size(); ++i)
        items.append(text(attributeItemText(value, i)));
    return {{"kind", word(words::attributeKinds, value.kind())},
            {"value", value.isList() ? QJsonValue(items) : items.at(0)}};
}

class Writer {
public:
    /// Without `withTensors`, a tensor is told from another by where it is in memory.
    Writer(const QDir& folder, bool withTensors) : m_folder(folder), m_withTensors(withTensors) {}

    QJsonObject work(const Workspace& workspace) const
    {
        const auto skipped = [](const Workspace::SkippedRewrite& rewrite) {
            return QJsonObject{{"rule", text(rewrite.key.rule)},
                               {"node", text(rewrite.key.node)},
                               {"op", text(rewrite.key.op)},
                               {"origins", targetsJson(rewrite.origins)}};
        };
        QJsonObject onlyNodes;
        for (const auto& [pass, nodes] : workspace.onlyNodes)
            onlyNodes[text(pass)] = list(nodes, targetsJson);
        QJsonObject all{
            {"seed", number(workspace.seed)},
            {"inputs", list(workspace.inputs, [this](const auto& given) { return input(given); })},
            {"mappings", QJsonDocument::fromJson(QByteArray::fromStdString(mappingsText(workspace.registry))).object()},
            {"passes", list(workspace.passes, text)},
            {"passes_off", list(workspace.passesOff, text)},
            {"keep_asserts", workspace.keepAsserts},
            {"edits", list(workspace.edits, [this](const auto& made) { return edit(made); })},
            {"skipped_rewrites", list(workspace.skippedRewrites, skipped)},
            {"only_nodes", onlyNodes},
            {"narrowing", workspace.narrowing ? QJsonValue(narrowingJson(*workspace.narrowing)) : QJsonValue()},
        };
        const Goal& goal = workspace.goal;
        const QString kernels = text(goal.kernelsName);
        if (goal.opset != 0)
            all["opset"] = goal.opset;
        if (!kernels.isEmpty())
            all["target"] = QDir::isAbsolutePath(kernels) ? QJsonObject{{"path", m_folder.relativeFilePath(kernels)}}
                                                          : QJsonObject{{"name", kernels}};
        if (!goal.opened.empty()) {
            all["open_dimensions"] = list(goal.opened, [](const OpenDimension& opened) {
                return QJsonObject{{"input", text(opened.input)},
                                   {"axis", static_cast<qint64>(opened.axis)},
                                   {"name", text(opened.name)}};
            });
        }
        return all;
    }

    QJsonObject model(const Workspace& workspace) const
    {
        if (workspace.isSample)
            return {{"sample", workspace.model}};
        return {{"path", m_folder.relativeFilePath(workspace.model)},
                {"sha256", workspace.hash},
                {"signature", text(workspace.part.signature)},
                {"whole_graph", workspace.part.showsEverything},
                {"tensors", list(workspace.part.tensors, text)}};
    }

private:
    QJsonObject input(const Workspace::Input& given) const
    {
        const InputRequest& request = given.request;
        QJsonObject object{{"value", targetJson(given.value)}, {"source", word(words::sources, request.source)}};
        if (request.source == InputRequest::Source::File)
            object["path"] = m_folder.relativeFilePath(text(request.text));
        else if (request.source != InputRequest::Source::Sample)
            object["text"] = text(request.text);
        if (request.shape)
            object["shape"] = list(*request.shape, number);
        if (request.dtype != DType::Unknown)
            object["dtype"] = text(toString(request.dtype));
        if (request.source == InputRequest::Source::File && namesPictures(request.text)) {
            object["image"] = QJsonObject{{"resize", word(words::resizes, request.image.resize)},
                                          {"layout", word(words::layouts, request.image.layout)},
                                          {"scale", word(words::scales, request.image.scale)}};
        }
        if (request.source == InputRequest::Source::File && isSoundPath(request.text)) {
            object["sound"] = QJsonObject{{"rate", number(request.sound.rate)},
                                          {"start", request.sound.start},
                                          {"window", number(request.sound.window)}};
        }
        if (request.held)
            object["tensor"] = tensor(request.held);
        if (!request.tokens.empty())
            object["tokens"] = list(request.tokens, text);
        if (request.sample > 0)
            object["sample"] = number(request.sample);
        if (request.fedBy)
            object["fed_by"] = text(*request.fedBy);
        return object;
    }

    QJsonObject edit(const UserEdit& made) const
    {
        const auto size = [](const Dim& dim) {
            return dim.isNumber() ? number(dim.number()) : dim.isUnknown() ? QJsonValue() : text(toString(dim));
        };
        QJsonObject object{
            {"kind", word(words::edits, made.kind)}, {"target", targetJson(made.target)}, {"after", place(made.after)}};
        if (!made.name.empty())
            object["name"] = text(made.name);
        if (made.attribute)
            object["attribute"] = attribute(*made.attribute);
        if (made.tensor)
            object["tensor"] = tensor(made.tensor);
        if (made.kind == UserEdit::Kind::SetShape || made.kind == UserEdit::Kind::MarkInput)
            object["shape"] = list(made.shape, size);
        if (made.dtype != DType::Unknown)
            object["dtype"] = text(toString(made.dtype));
        if (made.port > 0)
            object["port"] = number(made.port);
        if (!made.permutation.empty())
            object["permutation"] = list(made.permutation, number);
        if (made.graph.model)
            object["graph"] = QJsonObject{{"text", text(made.graph.text)}, {"opset", made.graph.opset}};
        for (const auto& [key, targets] : {std::pair("nodes", &made.nodes), std::pair("operands", &made.operands),
                                           std::pair("results", &made.results)}) {
            if (!targets->empty())
                object[key] = targetsJson(*targets);
        }
        return object;
    }

    QJsonValue tensor(const Tensor& values) const
    {
        if (!m_withTensors)
            return number(reinterpret_cast<uintptr_t>(values.data()));
        return QJsonObject{{"dtype", text(toString(values.dtype()))},
                           {"shape", list(values.shape(), number)},
                           {"npy", QString::fromLatin1(QByteArray::fromStdString(toNpy(shortest(values))).toBase64())}};
    }

    QDir m_folder;
    bool m_withTensors;
};

QJsonObject view(const Workspace::View& shown)
{
    const auto body = [](const Workspace::Body& entered) {
        return QJsonObject{{"caller", entered.caller ? targetJson(*entered.caller) : QJsonValue()},
                           {"body", text(entered.name)}};
    };
    QJsonObject groups;
    for (const auto& [key, isOpen] : shown.groups)
        groups[text(key)] = isOpen;
    return {{"path", list(shown.path, body)},
            {"selection", shown.selection ? targetJson(*shown.selection) : QJsonValue()},
            {"groups", groups},
            {"zoom", shown.zoom},
            {"centre", shown.centre ? QJsonValue(QJsonArray{shown.centre->x(), shown.centre->y()}) : QJsonValue()},
            {"left_to_right", shown.isSideways},
            {"fold_plumbing", shown.foldsPlumbing ? QJsonValue(*shown.foldsPlumbing) : QJsonValue()}};
}

} // namespace

void writeWorkspace(const Workspace& workspace, const QString& path)
{
    const Writer writer(QFileInfo(path).absoluteDir(), true);
    QJsonObject step = place(workspace.run);
    step["edits"] = workspace.isRunOfEdits;
    step["rewrites"] = number(workspace.rewritesIntoRun);

    QJsonObject root = writer.work(workspace);
    root["format"] = words::format;
    const bool isNew =
        workspace.goal != Goal() || !workspace.registry.rules().empty() ||
        std::ranges::any_of(workspace.edits, [](const UserEdit& edit) {
            return edit.isChecked() || edit.after.pass == Pass::rules || edit.after.pass == Pass::opening;
        });
    root["version"] = isNew ? workspaceVersion : workspaceVersion - 1;
    root["model"] = writer.model(workspace);
    root["step"] = step;
    root["view"] = view(workspace.view);
    writeFileAtomically(path.toStdString(), QJsonDocument(root).toJson().toStdString());
}

QByteArray workDigest(const Workspace& workspace)
{
    return QJsonDocument(Writer(QDir::root(), false).work(workspace)).toJson(QJsonDocument::Compact);
}

} // namespace opscope
