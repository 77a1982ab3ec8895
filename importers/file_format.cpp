#include "importers/file_format.h"

#include "importers/files.h"
#include "importers/tensorflow/related_formats.h"

#include <algorithm>
#include <optional>

namespace opscope {
namespace {

std::vector<Format>& formats()
{
    static std::vector<Format> all;
    return all;
}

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

} // namespace

void addFramework(Dialect dialect, const std::vector<Format>& read, const std::vector<Target>& written)
{
    dialects().push_back(std::move(dialect));
    std::ranges::copy(read, std::back_inserter(formats()));
    std::ranges::copy(written, std::back_inserter(targets()));
}

void refuseAs(const std::string& description)
{
    throw Invalid(tr("it is not a model that opscope reads; it looks like %1", description));
}

bool startsWithField(std::string_view text, std::initializer_list<std::string_view> names)
{
    text = skipBlanksAndComments(text);
    const size_t end = text.find_first_of(" \t\r\n:{<");
    if (end == std::string_view::npos || std::ranges::count(names, text.substr(0, end)) == 0)
        return false;
    return skipBlanksAndComments(text.substr(end)).find_first_of(":{<") == 0;
}

const Format& recognizeModel(const FileSlice& file)
{
    if (file.size == 0)
        throw Invalid(tr("it is empty"));
    refuseGitLfsPointer(file);
    const std::string head = file.part(0, headSize).bytes();
    refuseTensorFlowRelative(file, head);
    if (const auto description = describeByMagic(head))
        refuseAs(*description);
    const std::string_view text = isText(head) ? skipBlanksAndComments(withoutByteOrderMark(head)) : "";
    if (isText(head) && text.empty())
        throw Invalid(tr("it is empty but for blanks and comments"));
    for (const Format& format : formats()) {
        if (format.recognizes(file, text))
            return format;
    }
    if (text.starts_with('<'))
        refuseAs(tr("an HTML or XML page, as a failed download leaves"));
    if (!text.empty())
        refuseAs(text.starts_with('{') ? tr("JSON text") : tr("plain text"));
    throw Invalid(tr("it is not a model of ONNX, TensorFlow, TensorFlow Lite or Caffe"));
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
