#include "importers/source_file.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/platform.h"
#include "importers/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace opscope {

class SourceFile::OpenFile {
public:
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    explicit OpenFile(const std::string& path) : m_descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK))
    {
        if (m_descriptor < 0)
            throw Error(errno == ENOENT ? tr("there is no such file") : tr("it cannot be read: %1", systemErrorText()));
    }
    ~OpenFile() { close(m_descriptor); }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    Stamp stamp() const
    {
        struct stat status {};
        if (fstat(m_descriptor, &status) != 0)
            throw Error(tr("it cannot be read: %1", systemErrorText()));
        if (!S_ISREG(status.st_mode))
            throw Error(S_ISDIR(status.st_mode) ? tr("it is a folder, not a file") : tr("it is not a regular file"));
        const timespec time = platform::modificationTime(status);
        return {status.st_size, time.tv_sec, time.tv_nsec};
    }

    /// False if the file ends too soon.
    bool read(int64_t offset, int64_t count, char* into) const
    {
        for (int64_t done = 0; done < count;) {
            const ssize_t got = pread(m_descriptor, into + done, count - done, offset + done);
            if (got == 0)
                return false;
            if (got < 0 && errno != EINTR)
                throw Error(tr("it cannot be read: %1", systemErrorText()));
            done += std::max<ssize_t>(got, 0);
        }
        return true;
    }

private:
    int m_descriptor;
};

SourceFile::SourceFile(std::string path, Descriptor descriptor)
    : m_path(std::move(path)), m_held(std::make_shared<const OpenFile>(m_path)), m_stamp(m_held->stamp())
{
    if (descriptor == Descriptor::OpenedForEachRead)
        m_held.reset();
}

SourceFile::~SourceFile() = default;

void SourceFile::protect()
{
    m_protection = protectFile(m_path);
}

void SourceFile::read(int64_t offset, int64_t count, void* into) const
{
    constexpr int64_t bytesPerThread = 1 << 19;
    const auto changed = [&] { return Error(tr("“%1” has changed since it was opened; open it again", m_path)); };
    const auto file = m_held ? m_held : withContext(m_path, [&] { return std::make_shared<const OpenFile>(m_path); });
    parallelFor(count, bytesPerThread, [&](int64_t begin, int64_t end) {
        if (!file->read(offset + begin, end - begin, static_cast<char*>(into) + begin))
            throw changed();
    });
    if (file->stamp() != m_stamp)
        throw changed();
}

FileSlice FileSlice::whole(const std::string& path)
{
    const auto file = std::make_shared<const SourceFile>(path);
    return {file, 0, file->size()};
}

FileSlice FileSlice::part(int64_t start, int64_t count) const
{
    start = std::min(start, size);
    return {file, offset + start, std::min(count, size - start)};
}

std::string FileSlice::bytes() const
{
    std::string bytes(static_cast<size_t>(size), '\0');
    file->read(offset, size, bytes.data());
    return bytes;
}

} // namespace opscope
