#include "importers/tensors/npz.h"

#include "core/analysis/tensors/tensor_digest.h"
#include "core/base/job.h"
#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/tensors/npy.h"

#include <zip.h>

#include <deque>
#include <mutex>
#include <unordered_set>

namespace opscope {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
constexpr std::string_view suffix = ".npy";

Archive openArchive(const std::string& path)
{
    int code = 0;
    Archive archive(zip_open(path.c_str(), ZIP_RDONLY, &code), zip_discard);
    if (archive)
        return archive;
    if (code == ZIP_ER_NOZIP)
        throw Invalid(tr("it is not an .npz archive, or is truncated"));
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw Error(tr("it cannot be opened: %1", cause));
}

Tensor readEntry(zip_t* archive, const zip_stat_t& entry)
{
    if (entry.size > tensorMemoryLimit())
        throw LimitExceeded(tr("it is larger than the memory limit of %1 MiB", tensorMemoryLimit() >> 20));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file)
        throw Invalid(tr("it cannot be read: %1", zip_strerror(archive)));
    // The checksum is compared by the read that finds the end.
    std::string bytes(entry.size, '\0');
    char extra = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) || zip_fread(file.get(), &extra, 1) != 0)
        throw Invalid(tr("it cannot be read: %1", zip_file_strerror(file.get())));
    return parseNpy(bytes);
}

zip_stat_t entryAt(zip_t* archive, size_t index)
{
    zip_stat_t entry;
    if (zip_stat_index(archive, index, ZIP_FL_ENC_GUESS, &entry) != 0)
        throw Invalid(tr("it cannot be read: %1", zip_strerror(archive)));
    return entry;
}

void requireRoomForAll(const std::string& path)
{
    const Archive archive = openArchive(path);
    size_t room = tensorMemoryLimit();
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive.get(), 0); ++i) {
        if (__builtin_sub_overflow(room, entryAt(archive.get(), i).size, &room))
            throw LimitExceeded(
                tr("unpacked, it is larger than the memory limit of %1 MiB", tensorMemoryLimit() >> 20));
    }
}

Recording listArchive(const std::string& path)
{
    refuseGitLfsPointer(FileSlice::whole(path));
    const std::shared_ptr<zip_t> archive = openArchive(path);
    Recording recording{path};
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive.get(), 0); ++i) {
        std::string& name = recording.names.emplace_back(entryAt(archive.get(), i).name);
        if (name.ends_with(suffix))
            name.resize(name.size() - suffix.size());
    }
    recording.read = [archive, path, mutex = std::make_shared<std::mutex>()](size_t index) {
        const std::scoped_lock lock(*mutex);
        return withContext(path, [&] {
            const zip_stat_t entry = entryAt(archive.get(), index);
            return withContext(entry.name, [&] { return readEntry(archive.get(), entry); });
        });
    };
    return recording;
}

/// Lets libzip write a new archive into an AtomicFile.
struct ZipSink {
    AtomicFile file;
    std::exception_ptr failure{};

    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command)
    {
        auto& [file, failure] = *static_cast<ZipSink*>(self);
        try {
            switch (command) {
            case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
            case ZIP_SOURCE_STAT: zip_stat_init(static_cast<zip_stat_t*>(data)); return sizeof(zip_stat_t);
            case ZIP_SOURCE_WRITE:
                file.write({static_cast<const char*>(data), size});
                return static_cast<zip_int64_t>(size);
            case ZIP_SOURCE_TELL_WRITE: return file.position();
            case ZIP_SOURCE_SEEK_WRITE: file.seek(static_cast<const zip_source_args_seek_t*>(data)->offset); return 0;
            case ZIP_SOURCE_ERROR: return -1;
            default: return 0;
            }
        } catch (const Error&) {
            failure = std::current_exception();
            return -1;
        }
    }
};

void writeArchive(const NamedTensors& tensors, const std::string& path)
{
    // libzip reads these when the archive is closed.
    std::deque<std::string> contents;
    ZipSink sink{AtomicFile(path)};
    Archive archive(
        zip_open_from_source(zip_source_function_create(ZipSink::serve, &sink, nullptr), ZIP_TRUNCATE, nullptr),
        zip_discard);
    if (!archive)
        throw std::bad_alloc();
    const auto failure = [&] { return Error(tr("%1: it cannot be written: %2", path, zip_strerror(archive.get()))); };
    std::unordered_set<std::string> names;
    for (const auto& [name, tensor] : tensors) {
        checkCancelled();
        if (!names.insert(name).second)
            continue;
        const std::string& bytes =
            contents.emplace_back(withContext(path, [&written = tensor] { return toNpy(written); }));
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index =
            source ? zip_file_add(archive.get(), std::string(name).append(suffix).c_str(), source, ZIP_FL_ENC_GUESS)
                   : -1;
        if (index < 0) {
            zip_source_free(source);
            throw failure();
        }
        zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0);
    }
    if (zip_close(archive.get()) != 0)
        std::rethrow_exception(sink.failure ? sink.failure : std::make_exception_ptr(failure()));
    std::ignore = archive.release();
    sink.file.commit();
}

} // namespace

Recording openNpz(const std::string& path)
{
    return withContext(path, [&] { return listArchive(path); });
}

NamedTensors readNpz(const std::string& path)
{
    const Recording archive = openNpz(path);
    withContext(path, [&] { requireRoomForAll(path); });
    NamedTensors tensors;
    for (const std::string& name : archive.names) {
        checkCancelled();
        tensors.emplace_back(name, archive.read(tensors.size()));
    }
    return tensors;
}

void writeNpz(const NamedTensors& tensors, const std::string& path)
{
    // libzip deletes an archive without entries. Such a one is only the record that ends a directory.
    constexpr size_t endRecordSize = 22;
    if (tensors.empty())
        return writeFileAtomically(path, std::string("PK\x05\x06").append(endRecordSize - 4, '\0'));
    writeArchive(tensors, path);
}

void addTensors(NamedTensors& tensors, const std::string& name, const Data& data)
{
    for (const auto& [suffix, tensor] : partsOf(data))
        tensors.emplace_back(name + suffix, tensor);
}

} // namespace opscope
