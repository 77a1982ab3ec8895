#include "importers/tensorflow/archive.h"

#include "core/base/job.h"
#include "importers/files.h"
#include "importers/runtimes/child_process.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <filesystem>
#include <functional>

namespace opscope {
namespace {

/// While it lives, this thread has the names in archives as UTF-8, whatever the user's locale.
class Utf8Scope {
public:
    Utf8Scope() : m_locale(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), m_outer(uselocale(m_locale)) {}
    ~Utf8Scope()
    {
        uselocale(m_outer);
        if (m_locale)
            freelocale(m_locale);
    }
    Utf8Scope(const Utf8Scope&) = delete;
    Utf8Scope& operator=(const Utf8Scope&) = delete;

private:
    locale_t m_locale;
    locale_t m_outer;
};

[[noreturn]] void refuseArchive(archive* reader)
{
    const char* cause = archive_error_string(reader);
    throw Invalid(tr("the archive is truncated or damaged: %1", cause ? cause : ""));
}

/// Visits the regular files whose names stay inside the archive. Links are passed over.
void forEachMember(const std::string& path,
                   const std::function<void(const std::filesystem::path& name, int64_t size, archive* reader)>& visit)
{
    constexpr size_t blockSize = 1 << 16;
    const Utf8Scope names;
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_format_tar, archive_read_support_format_zip})
        support(reader.get());
    // A compressed file need not be an archive.
    if (archive_read_open_filename(reader.get(), path.c_str(), blockSize) != ARCHIVE_OK)
        return;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF; checkCancelled()) {
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN && archive_file_count(reader.get()) <= 1)
            return;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            refuseArchive(reader.get());
        const char* name = archive_entry_pathname(entry);
        if (name && archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry) && staysInFolder(name))
            visit(std::filesystem::path(name).lexically_normal(), archive_entry_size(entry), reader.get());
    }
}

bool isGraphName(const std::filesystem::path& name)
{
    return name == "saved_model.pb" || name == "saved_model.pbtxt";
}

std::shared_ptr<const std::string> makeTemporaryFolder(const std::filesystem::path& file)
{
    const auto folder = makeScratchFolder();
    return {new std::string(*folder / file), [folder](const std::string* path) { delete path; }};
}

void unpack(archive* reader, const std::filesystem::path& name, int64_t size, const std::filesystem::path& folder,
            const std::filesystem::path& inside)
{
    std::string block(size_t{1} << 20U, '\0');
    std::error_code ignored;
    const auto room = static_cast<int64_t>(std::filesystem::space(folder, ignored).available / 2);
    create_directories((folder / inside).parent_path(), ignored);
    AtomicFile file(folder / inside);
    for (la_ssize_t count = 0; (count = archive_read_data(reader, block.data(), block.size())) != 0;) {
        if (count < 0)
            refuseArchive(reader);
        if (std::max(size, file.position()) > room) {
            throw LimitExceeded(tr("its “%1” of %2 bytes would take more than half of the room that is left in %3",
                                   name.string(), std::max(size, file.position()), folder.parent_path().string()));
        }
        reportProgress(file.position(), size);
        file.write({block.data(), static_cast<size_t>(count)});
    }
    file.commit();
}

} // namespace

bool isArchive(const FileSlice& file)
{
    constexpr int64_t tarMarkOffset = 257;
    const std::string head = file.part(0, 4).bytes();
    // MediaPipe puts two bytes before its zip archives, to align the models in them.
    return head == "PK\x03\x04" || file.part(2, 4).bytes() == "PK\x03\x04" || head.starts_with("\x1F\x8B") ||
           head.starts_with("BZh") || head.ends_with("7zX") || file.part(tarMarkOffset, 5).bytes() == "ustar";
}

std::shared_ptr<const std::string> unpackSavedModel(const std::string& path)
{
    std::vector<std::string> graphs;
    forEachMember(path, [&](const std::filesystem::path& name, int64_t, archive*) {
        if (isGraphName(name.filename()))
            graphs.push_back(name);
    });
    if (graphs.empty())
        return nullptr;
    std::ranges::sort(graphs);
    const std::filesystem::path graph = graphs.front();
    if (std::filesystem::path(graphs.back()).parent_path() != graph.parent_path())
        throw Invalid(tr("it holds several SavedModels; unpack it, and open one of them: %1", join(graphs)));

    std::shared_ptr<const std::string> unpacked = makeTemporaryFolder(graph.filename());
    const std::filesystem::path folder = std::filesystem::path(*unpacked).parent_path();
    forEachMember(path, [&](const std::filesystem::path& name, int64_t size, archive* reader) {
        const std::filesystem::path inside = ("/" / name).lexically_relative("/" / graph.parent_path());
        if (!isGraphName(inside) && *inside.begin() != "variables" && *inside.begin() != "assets")
            return;
        unpack(reader, name, size, folder, inside);
    });
    return unpacked;
}

std::vector<std::string> liteModelsIn(const std::string& path)
{
    std::vector<std::string> names;
    forEachMember(path, [&](const std::filesystem::path& name, int64_t, archive*) {
        if (name.extension() == ".tflite" && !name.filename().string().starts_with("._"))
            names.push_back(name);
    });
    return names;
}

std::shared_ptr<const std::string> unpackMember(const std::string& path, const std::string& member)
{
    std::shared_ptr<const std::string> unpacked = makeTemporaryFolder("member");
    forEachMember(path, [&](const std::filesystem::path& name, int64_t size, archive* reader) {
        if (name == member)
            unpack(reader, name, size, std::filesystem::path(*unpacked).parent_path(), "member");
    });
    return unpacked;
}

} // namespace opscope
