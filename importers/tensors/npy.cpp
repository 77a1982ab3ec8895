#include "importers/tensors/npy.h"

#include "importers/files.h"
#include "importers/tensors/raw_elements.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <filesystem>

namespace opscope {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

constexpr std::pair<std::string_view, DType> typeCodes[] = {
    {"b1", DType::Bool},      {"i1", DType::Int8},        {"i2", DType::Int16},   {"i4", DType::Int32},
    {"i8", DType::Int64},     {"u1", DType::UInt8},       {"u2", DType::UInt16},  {"u4", DType::UInt32},
    {"u8", DType::UInt64},    {"f2", DType::Float16},     {"f4", DType::Float32}, {"f8", DType::Float64},
    {"c8", DType::Complex64}, {"c16", DType::Complex128},
};

[[noreturn]] void refuseHeader()
{
    throw Invalid(tr("its numpy header is damaged or truncated"));
}

/// What follows a key in the header's dictionary.
std::string_view valueOf(std::string_view header, std::string_view key)
{
    const size_t start = header.find_first_not_of("'\": ", std::min(header.find(key), header.size()) + key.size());
    if (start == std::string_view::npos)
        refuseHeader();
    return header.substr(start);
}

int64_t parseSize(std::string_view text)
{
    int64_t size = -1;
    std::from_chars(text.data(), text.data() + text.size(), size);
    if (size < 0)
        refuseHeader();
    return size;
}

Shape parseShape(std::string_view text)
{
    if (!text.starts_with('(') || text.find(')') == std::string_view::npos)
        refuseHeader();
    text = text.substr(1, text.find(')') - 1);
    Shape shape;
    for (size_t at = text.find_first_not_of(' '); at < text.size();
         at = text.find_first_not_of(", ", text.find(',', at)))
        shape.push_back(parseSize(text.substr(at)));
    return shape;
}

struct ElementType {
    DType dtype;
    /// The bytes of one element, and of each number or character in it.
    int64_t width;
    int64_t unit;
};

ElementType parseType(std::string_view code)
{
    if (code.starts_with('S'))
        return {DType::String, parseSize(code.substr(1)), 1};
    if (code.starts_with('U'))
        return {DType::String, elementCount(Ints{parseSize(code.substr(1)), sizeof(char32_t)}), sizeof(char32_t)};
    for (const auto& [known, dtype] : typeCodes) {
        const auto width = static_cast<int64_t>(elementSize(dtype));
        if (code == known)
            return {dtype, width, isComplex(dtype) ? width / 2 : width};
    }
    if (code.starts_with('O'))
        throw Unsupported(tr("it holds pickled Python objects; save numbers, or strings with astype(str)"));
    throw Unsupported(tr("it holds records or elements of a type that is not supported; save it with astype(float32)"));
}

std::string toRowMajor(std::string_view raw, const Shape& shape, int64_t width)
{
    const Ints strides = stridesOf(shape);
    std::string ordered(raw.size(), '\0');
    for (int64_t from = 0; from * width < std::ssize(raw); ++from) {
        int64_t to = 0;
        for (int64_t axis = 0, rest = from; axis < std::ssize(shape); rest /= shape[axis++])
            to += rest % shape[axis] * strides[axis];
        raw.copy(ordered.data() + to * width, width, from * width);
    }
    return ordered;
}

std::string parseString(std::string_view element, const ElementType& type)
{
    if (type.unit == 1)
        return std::string(element.substr(0, element.find_last_not_of('\0') + 1));
    std::u32string characters(element.size() / sizeof(char32_t), U'\0');
    std::memcpy(characters.data(), element.data(), element.size());
    characters.resize(characters.find_last_not_of(U'\0') + 1);
    try {
        // The standard library's one conversion to UTF-8 that is neither deprecated nor bound to the locale.
        return std::filesystem::path(characters).string();
    } catch (const std::filesystem::filesystem_error&) {
        throw Invalid(tr("a string in it is not valid Unicode"));
    }
}

Tensor parseElements(std::string_view raw, const ElementType& type, const Shape& shape)
{
    Tensor tensor(type.dtype, shape);
    if (type.dtype != DType::String)
        fillFromRaw(tensor, raw);
    for (int64_t i = 0; type.dtype == DType::String && i < tensor.size(); ++i)
        tensor.mutableValues<std::string>()[i] = parseString(raw.substr(i * type.width, type.width), type);
    return tensor;
}

std::string headerOf(const std::string& code, const Shape& shape)
{
    std::string header = "{'descr': '" + code + "', 'fortran_order': False, 'shape': (";
    for (const int64_t size : shape)
        header += std::to_string(size) + ", ";
    header += "), }";
    constexpr size_t alignment = 64;
    const size_t before = magic.size() + 4;
    header.resize((before + header.size()) / alignment * alignment + alignment - before - 1, ' ');
    header += '\n';
    return std::string(magic) + '\1' + '\0' + lowBytes(std::vector{header.size()}, 2) + header;
}

std::string stringsToNpy(const Tensor& tensor)
{
    size_t width = 1;
    for (const std::string& text : tensor.values<std::string>())
        width = std::max(width, text.size());
    std::string bytes = headerOf("|S" + std::to_string(width), tensor.shape());
    for (const std::string& text : tensor.values<std::string>())
        bytes.append(text).append(width - text.size(), '\0');
    return bytes;
}

} // namespace

bool isNpy(std::string_view bytes)
{
    return bytes.starts_with(magic);
}

Tensor parseNpy(std::string_view bytes)
{
    if (!isNpy(bytes))
        throw Invalid(tr("it is not a numpy array"));
    const size_t lengthAt = magic.size() + 2;
    const size_t headerAt = lengthAt + (bytes.substr(magic.size()).starts_with('\1') ? 2 : 4);
    if (bytes.size() < headerAt)
        refuseHeader();
    size_t headerSize = 0;
    std::memcpy(&headerSize, bytes.data() + lengthAt, headerAt - lengthAt);
    if (bytes.size() < headerAt + headerSize)
        refuseHeader();

    const std::string_view header = bytes.substr(headerAt, headerSize);
    const std::string_view code = valueOf(header, "descr");
    const ElementType type = parseType(code.substr(1, code.find_first_of("'\"") - 1));
    const Shape shape = parseShape(valueOf(header, "shape"));
    const int64_t size = elementCount(Ints{elementCount(shape), type.width});
    std::string_view raw = bytes.substr(headerAt + headerSize, size);
    if (std::ssize(raw) != size)
        throw Invalid(tr("it is truncated: shape %1 takes %2 bytes, but only %3 are there", shape, size, raw.size()));

    std::string rearranged;
    if (valueOf(header, "fortran_order").starts_with("True"))
        raw = rearranged = toRowMajor(raw, shape, type.width);
    if (code.starts_with('>')) {
        raw = rearranged = std::string(raw);
        for (auto unit = rearranged.begin(); unit != rearranged.end(); unit += type.unit)
            std::reverse(unit, unit + type.unit);
    }
    return parseElements(raw, type, shape);
}

std::string toNpy(const Tensor& tensor)
{
    if (holdsStrings(tensor.dtype()))
        return stringsToNpy(tensor);
    if (isSmallFloat(tensor.dtype()) && tensor.dtype() != DType::Float16)
        return toNpy(Tensor::fromDoubles(DType::Float32, tensor.shape(), tensor.toDoubles()));
    for (const auto& [code, dtype] : typeCodes) {
        if (dtype == (isInteger(tensor.dtype()) ? storageType(tensor.dtype()) : tensor.dtype())) {
            return headerOf((elementSize(dtype) == 1 ? '|' : '<') + std::string(code), tensor.shape())
                .append(static_cast<const char*>(tensor.data()), tensor.byteSize());
        }
    }
    refuseType(tensor.dtype());
}

void writeNpy(const Tensor& tensor, const std::string& path)
{
    writeFileAtomically(path, toNpy(tensor));
}

} // namespace opscope
