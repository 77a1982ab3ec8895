#include "core/base/atomic_file.h"

#include "core/base/error.h"
#include "core/base/platform.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <mutex>
#include <set>
#include <utility>

namespace opscope {
namespace {

namespace fs = std::filesystem;

struct Protected {
    std::mutex mutex;
    std::multiset<std::string> paths;
};

/// Each protection shares it, since one may outlive the statics.
const std::shared_ptr<Protected> protectedFiles = std::make_shared<Protected>();

/// Follows links, also one that leads to no file yet.
std::string resolvedPath(fs::path path)
{
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int i = 0; i < mostLinks && is_symlink(path, ignored); ++i)
        path = path.parent_path() / read_symlink(path, ignored);
    const fs::path resolved = weakly_canonical(absolute(path, ignored), ignored);
    return resolved.empty() ? path : resolved;
}

} // namespace

std::string systemErrorText()
{
    return std::generic_category().message(errno);
}

std::string endingOf(const std::string& path)
{
    std::string ending = fs::path(path).extension();
    std::ranges::transform(ending, ending.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return ending;
}

std::shared_ptr<const void> protectFile(const std::string& path)
{
    const std::scoped_lock lock(protectedFiles->mutex);
    const auto entry = protectedFiles->paths.insert(resolvedPath(path));
    return {&*entry, [entry, files = protectedFiles](const void*) {
                const std::scoped_lock release(files->mutex);
                files->paths.erase(entry);
            }};
}

bool isProtected(const std::string& path)
{
    const std::scoped_lock lock(protectedFiles->mutex);
    return protectedFiles->paths.contains(resolvedPath(path));
}

void requireReplaceable(const std::string& path)
{
    if (isProtected(path))
        throw Error(tr("%1 holds the weights of an open model, and so will not be overwritten", path));
    // The folder's rights would allow a rename, and to root everything is writable.
    struct stat status {};
    if (stat(path.c_str(), &status) == 0 &&
        ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0))
        throw Error(tr("%1 is read-only, and so will not be overwritten", path));
}

AtomicFile::AtomicFile(const std::string& path) : m_path(path), m_target(resolvedPath(path))
{
    constexpr mode_t anyone = 0666;
    static std::atomic<int> count = 0;
    requireReplaceable(path);
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        m_descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC);
        require(m_descriptor >= 0);
        return;
    }
    const fs::path folder = fs::path(m_target).parent_path();
    m_temporary = folder / (".opscope-" + std::to_string(getpid()) + '-' + std::to_string(++count) + ".part");
    m_descriptor = platform::openNameless(folder, anyone);
    m_isNameless = m_descriptor >= 0;
    if (!m_isNameless)
        m_descriptor = open(m_temporary.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, anyone);
    require(m_descriptor >= 0);
    if (exists)
        fchmod(m_descriptor, old.st_mode & ALLPERMS);
}

AtomicFile::~AtomicFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
    if (!m_temporary.empty() && !m_isNameless)
        unlink(m_temporary.c_str());
}

void AtomicFile::write(std::string_view bytes)
{
    const int64_t end = m_position + std::ssize(bytes);
    while (!bytes.empty()) {
        const ssize_t written = ::write(m_descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            const std::string cause = systemErrorText();
            throw Error(tr("%1: it cannot be written: %2; it needs at least %3 bytes", m_path, cause, end));
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    m_position = end;
}

void AtomicFile::seek(int64_t position)
{
    require(lseek(m_descriptor, position, SEEK_SET) == position);
    m_position = position;
}

void AtomicFile::close()
{
    if (m_isNameless) {
        require(platform::giveName(m_descriptor, m_temporary));
        m_isNameless = false;
    }
    require(m_descriptor < 0 || ::close(std::exchange(m_descriptor, -1)) == 0);
}

void AtomicFile::commit()
{
    close();
    require(m_temporary.empty() || rename(m_temporary.c_str(), m_target.c_str()) == 0);
    m_temporary.clear();
}

void AtomicFile::require(bool succeeded) const
{
    if (!succeeded)
        throw Error(tr("%1: it cannot be written: %2", m_path, systemErrorText()));
}

void writeFileAtomically(const std::string& path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace opscope
