#include "app/window/editing/edit_text.h"

#include "importers/tensors/feeds.h"

#include <QRegularExpression>
#include <QStringList>

#include <cstring>

namespace opscope {
namespace {

/// The readers of feeds convert to the type that a value of a model is declared with.
std::pair<Model, ValueId> holderOf(DType dtype)
{
    const Value value{newValueId(), newGraphId(), tr("the value"), Fact::tensorOf(dtype)};
    Model model;
    model.put(Graph{.id = value.graph, .inputs = {{value.name, value.id}}});
    model.put(value);
    return {model, value.id};
}

std::string nestedText(const Tensor& tensor, int64_t axis, int64_t& next)
{
    if (axis == tensor.rank())
        return holdsStrings(tensor.dtype()) ? '"' + tensor.textAt(next++) + '"' : tensor.textAt(next++);
    std::vector<std::string> parts;
    parts.reserve(tensor.dim(axis));
    for (int64_t i = 0; i < tensor.dim(axis); ++i)
        parts.push_back(nestedText(tensor, axis + 1, next));
    return '[' + join(parts) + ']';
}

template <class T>
std::vector<T> parseItems(const std::string& text, bool isList)
{
    const Tensor tensor = parseTensor(isList && !text.starts_with('[') ? '[' + text + ']' : text, dtypeOf<T>);
    if (tensor.rank() != (isList ? 1 : 0))
        throw Invalid(isList ? tr("a flat list is needed, as in [1, 2]") : tr("a single value is needed"));
    return {tensor.values<T>().begin(), tensor.values<T>().end()};
}

template <class T>
AttributeValue parseNumbers(const std::string& text, bool isList)
{
    const std::vector<T> items = parseItems<T>(text, isList);
    return isList ? AttributeValue(items) : AttributeValue(items.front());
}

} // namespace

bool isTypable(AttributeKind kind)
{
    return kind == AttributeKind::Int || kind == AttributeKind::Float || kind == AttributeKind::String ||
           kind == AttributeKind::Type;
}

std::string attributeItemText(const AttributeValue& value, size_t index)
{
    switch (value.kind()) {
    case AttributeKind::Int: return std::to_string(value.toInts()[index]);
    case AttributeKind::Float: return numberText(value.toFloats()[index]);
    case AttributeKind::Type: return toString(value.toTypes()[index]);
    default: return value.toTexts()[index];
    }
}

AttributeValue attributeList(const std::vector<std::string>& items, AttributeKind kind)
{
    return kind == AttributeKind::String ? AttributeValue(items) : parseAttribute(join(items), kind, true);
}

std::string attributeText(const AttributeValue& value)
{
    const std::string quote = value.isList() && value.kind() == AttributeKind::String ? "\"" : "";
    std::vector<std::string> parts;
    parts.reserve(value.size());
    for (size_t i = 0; i < value.size(); ++i)
        parts.push_back(std::string(quote).append(attributeItemText(value, i)).append(quote));
    return value.isList() && value.kind() != AttributeKind::Type ? '[' + join(parts) + ']' : join(parts);
}

AttributeValue parseAttribute(const std::string& text, AttributeKind kind, bool isList)
{
    if (kind == AttributeKind::Int)
        return !isList && (text == "true" || text == "false") ? AttributeValue(text == "true")
                                                              : parseNumbers<int64_t>(text, isList);
    if (kind == AttributeKind::Float)
        return parseNumbers<float>(text, isList);
    if (kind == AttributeKind::String)
        return isList ? AttributeValue(parseItems<std::string>(text, true)) : AttributeValue(text);

    std::vector<DType> types;
    for (const QString& name : QString::fromStdString(text).split(',')) {
        const std::optional<DType> dtype = dtypeNamed(name.trimmed().toStdString());
        if (!dtype || (!isList && !types.empty()))
            throw Invalid(tr("“%1” is not a type, such as float32", text));
        types.push_back(*dtype);
    }
    return isList ? AttributeValue(types) : AttributeValue(types.front());
}

std::string shapeText(const Dims& dims)
{
    std::vector<std::string> parts;
    for (const Dim& dim : dims)
        parts.push_back(toString(dim));
    return join(parts);
}

Dims parseShapeText(const std::string& text)
{
    static const QRegularExpression separator(R"([,×]|(?<=[\d?\s])x(?=[\d?\s]))");
    static const QRegularExpression name(R"(^[^\d\s+\-.]\S*$)");
    const QString sizes = QString::fromStdString(text).remove('[').remove(']').trimmed();
    Dims dims;
    for (QString part : sizes.isEmpty() ? QStringList() : sizes.split(separator)) {
        part = part.trimmed();
        bool isNumber = false;
        const int64_t size = part.toLongLong(&isNumber);
        if (part == "?" || size == -1)
            dims.emplace_back();
        else if (isNumber && size >= 0)
            dims.emplace_back(size);
        else if (name.match(part).hasMatch())
            dims.push_back(Dim::symbol(part.toStdString()));
        else
            throw Invalid(tr("“%1” is neither a size nor a name", part.toStdString()));
    }
    return dims;
}

std::string tensorText(const Tensor& tensor)
{
    constexpr int64_t mostElements = 256;
    int64_t next = 0;
    return tensor.size() == 0 || tensor.size() > mostElements ? "" : nestedText(tensor, 0, next);
}

Tensor parseTensor(const std::string& text, DType dtype)
{
    const auto [model, value] = holderOf(dtype);
    return parseFeed(model, value, Fact::tensorOf(dtype), text).tensor();
}

Tensor readTensor(const std::string& path, DType dtype)
{
    const auto [model, value] = holderOf(dtype);
    return readFeed(model, value, Fact::tensorOf(dtype), path).tensor();
}

Tensor spread(const Tensor& tensor, const Shape& shape)
{
    if (tensor.rank() > 0 || holdsStrings(tensor.dtype()))
        return tensor;
    return Tensor::lazy(tensor.dtype(), shape, [tensor](Tensor& into) {
        auto* bytes = static_cast<std::byte*>(into.mutableData());
        for (int64_t i = 0; i < into.size(); ++i)
            std::memcpy(bytes + i * tensor.byteSize(), tensor.data(), tensor.byteSize());
    });
}

} // namespace opscope
