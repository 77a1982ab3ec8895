#include "importers/file_format.h"

#include "importers/files.h"
#include "importers/protobuf/wire.h"
#include "importers/tensorflow/related_formats.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>

namespace opscope {
namespace {

using namespace std::string_view_literals;

constexpr int64_t headSize = 1 << 16;

struct Magic {
    size_t offset;
    std::string_view bytes;
    std::string description;
};

std::optional<std::string> describeByMagic(std::string_view head)
{
    const std::initializer_list<Magic> magics = {
        {0, "PK\x03\x04", tr("a zip archive, as PyTorch and numpy write")},
        {2, "\0\0ORTM"sv, tr("a model in ONNX Runtime's own format")},
        {0, "GGUF", tr("a GGUF file")},
        {0, "\x93NUMPY", tr("a numpy array")},
        {5, "\0\0\0{\""sv, tr("a safetensors file, which holds weights but no graph")},
        {0, "\x80\x02", tr("a Python pickle, as PyTorch writes")},
        {0, "\x80\x03", tr("a Python pickle, as PyTorch writes")},
        {0, "\x80\x04", tr("a Python pickle, as PyTorch writes")},
        {0, "\x80\x05", tr("a Python pickle, as PyTorch writes")},
        {0, "\x1F\x8B", tr("a gzip archive, which must be unpacked first")},
        {0,
         "\xFD"
         "7zXZ",
         tr("an xz archive, which must be unpacked first")},
        {256, "\0ustar"sv, tr("a tar archive, which must be unpacked first")},
        {0, "\x89PNG", tr("a PNG image")},
        {0, "\xFF\xD8\xFF", tr("a JPEG image")},
        {0, "GIF8", tr("a GIF image")},
        {0, "%PDF", tr("a PDF document")},
        {0,
         "\x7F"
         "ELF",
         tr("a program")},
        {0, "\xFF\xFE", tr("text in UTF-16, which must be saved as UTF-8 first")},
        {0, "\xFE\xFF", tr("text in UTF-16, which must be saved as UTF-8 first")},
    };
    for (const Magic& magic : magics) {
        if (head.size() > magic.offset && head.substr(magic.offset).starts_with(magic.bytes))
            return magic.description;
    }
    return std::nullopt;
}

[[noreturn]] void refuseAs(const std::string& description)
{
    throw Invalid(tr("it is not an ONNX model or a TensorFlow GraphDef; it looks like %1", description));
}

bool isText(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](unsigned char c) { return c >= ' ' || c == '\n' || c == '\r' || c == '\t'; });
}

std::string_view skipBlanksAndComments(std::string_view text)
{
    while (true) {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
        if (!text.starts_with('#'))
            return text;
        text.remove_prefix(std::min(text.size(), text.find('\n')));
    }
}

bool startsWithField(std::string_view text, std::initializer_list<std::string_view> names)
{
    const size_t end = text.find_first_of(" \t\r\n:{<");
    if (end == std::string_view::npos || std::ranges::count(names, text.substr(0, end)) == 0)
        return false;
    return skipBlanksAndComments(text.substr(end)).find_first_of(":{<") == 0;
}

ModelFormat recognizeText(std::string_view head)
{
    const std::string_view text = skipBlanksAndComments(withoutByteOrderMark(head));
    if (text.empty())
        throw Invalid(tr("it is empty but for blanks and comments"));
    if (startsWithField(text, {"node", "library", "versions", "debug_info"}))
        return ModelFormat::GraphDefText;
    if (startsWithField(text, {"meta_info_def", "graph_def"}))
        return ModelFormat::MetaGraphText;
    if (startsWithField(text, {"saved_model_schema_version", "meta_graphs"}))
        return ModelFormat::SavedModelText;
    if (startsWithField(text, {"ir_version"}))
        refuseAs(tr("ONNX in protobuf's text format, which must be saved in binary first"));
    if (text.starts_with('<')) {
        if (startsWithField(skipBlanksAndComments(text.substr(1)), {"ir_version", "opset_import", "producer_name"}))
            return ModelFormat::OnnxText;
        refuseAs(tr("an HTML or XML page, as a failed download leaves"));
    }
    refuseAs(text.starts_with('{') ? tr("JSON text") : tr("plain text"));
}

/// The first field of each number, among the first few of a message.
class Outline {
public:
    explicit Outline(FileSlice message) : m_message(std::move(message))
    {
        int left = 64;
        forEachField(m_message, [&](const WireField& field) {
            m_fields.emplace(field.number, field);
            return --left > 0;
        });
    }

    bool has(int number, WireType type) const { return m_fields.contains(number) && m_fields.at(number).type == type; }
    bool holds(int number, uint64_t value) const
    {
        return has(number, WireType::Varint) && m_fields.at(number).value == value;
    }
    /// Empty if there is no such field.
    FileSlice contents(int number) const
    {
        return has(number, WireType::Bytes) ? m_fields.at(number).contents(m_message) : m_message.part(0, 0);
    }
    Outline inner(int number) const { return Outline(contents(number)); }

private:
    FileSlice m_message;
    std::map<int, WireField> m_fields;
};

/// Whether field 1 is a NodeDef, whose field 2 names an op.
bool isGraphDef(const Outline& message)
{
    const std::string op = message.inner(1).contents(2).part(0, 256).bytes();
    return !op.empty() && std::ranges::all_of(op, [](char c) { return c > ' ' && c <= '~'; });
}

std::optional<ModelFormat> recognizeBinary(const Outline& top)
{
    constexpr int onnxGraph = 7;
    constexpr int onnxOpsets = 8;
    if (top.has(1, WireType::Bytes) || top.has(2, WireType::Bytes)) {
        if (isGraphDef(top))
            return ModelFormat::GraphDef;
        if (isGraphDef(top.inner(2)))
            return ModelFormat::MetaGraph;
        if (isGraphDef(top.inner(2).inner(2)))
            return ModelFormat::SavedModel;
    }
    if (top.has(1, WireType::Bytes))
        return std::nullopt;
    if (top.has(2, WireType::Varint))
        refuseAs(tr("a single ONNX tensor"));
    if (top.has(onnxGraph, WireType::Bytes) && (top.has(1, WireType::Varint) || top.has(onnxOpsets, WireType::Bytes)))
        return ModelFormat::Onnx;
    // A file that was cut before its graph still begins with the IR version.
    constexpr uint64_t plausibleVersions = 32;
    for (uint64_t version = 3; version < plausibleVersions; ++version) {
        if (top.holds(1, version))
            return ModelFormat::Onnx;
    }
    return std::nullopt;
}

} // namespace

ModelFormat recognizeModel(const FileSlice& file)
{
    if (file.size == 0)
        throw Invalid(tr("it is empty"));
    refuseGitLfsPointer(file);
    const std::string head = file.part(0, headSize).bytes();
    refuseTensorFlowRelative(file, head);
    if (const auto description = describeByMagic(head))
        refuseAs(*description);
    if (isText(head))
        return recognizeText(head);
    if (const auto format = recognizeBinary(Outline(file)))
        return *format;
    throw Invalid(tr("it is not an ONNX model or a TensorFlow GraphDef, nor any other format that opscope knows"));
}

std::optional<std::string> describeFile(std::string_view head)
{
    const std::optional<std::string> description = describeByMagic(head);
    return description || !isText(head.substr(0, headSize)) ? description : tr("plain text");
}

void refuseGitLfsPointer(const FileSlice& file)
{
    constexpr std::string_view start = "version https://git-lfs";
    if (file.part(0, std::ssize(start)).bytes() == start)
        throw Invalid(tr("it is a Git LFS pointer, not the data itself; fetch that with “git lfs pull”"));
}

std::shared_ptr<const SourceFile> openDataFile(const std::string& path, size_t others)
{
    // Some exporters write one file for each tensor.
    constexpr size_t mostHeldFiles = 16;
    const auto descriptor =
        others < mostHeldFiles ? SourceFile::Descriptor::Held : SourceFile::Descriptor::OpenedForEachRead;
    return withContext(path, [&] {
        auto file = std::make_shared<SourceFile>(path, descriptor);
        refuseGitLfsPointer({file, 0, file->size()});
        file->protect();
        return file;
    });
}

} // namespace opscope
