#include "core/base/platform.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>

// Defining OPSCOPE_POSIX_ONLY takes the portable ways on Linux too, to try them.
#if defined(__linux__) && defined(__GLIBC__) && !defined(OPSCOPE_POSIX_ONLY)
#define OPSCOPE_LINUX
#include <gnu/libc-version.h>
#endif

namespace opscope::platform {
namespace {

std::string environmentText(const char* name)
{
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return value ? value : "";
}

std::string overlookedKernels()
{
#ifdef OPSCOPE_LINUX
    if (strverscmp(gnu_get_libc_version(), "2.33") >= 0)
        return {};
#endif
    std::string level;
#if defined(__x86_64__) && !defined(__clang__)
    level = __builtin_cpu_supports("x86-64-v4") ? "x86-64-v4" : __builtin_cpu_supports("x86-64-v3") ? "x86-64-v3" : "";
#endif
    Dl_info library{};
    if (level.empty() || dladdr(reinterpret_cast<const void*>(&overlookedKernels), &library) == 0)
        return {};
    const auto folder = std::filesystem::path(library.dli_fname).parent_path() / "glibc-hwcaps" / level;
    std::error_code ignored;
    return exists(folder, ignored) ? folder : "";
}

} // namespace

#ifdef OPSCOPE_LINUX

std::string ownProgram()
{
    return "/proc/self/exe";
}

std::string startedAs()
{
    return program_invocation_name;
}

bool connectSockets(std::array<int, 2>& sockets)
{
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0;
}

int openNameless(const std::string& folder, mode_t mode)
{
    return open(folder.c_str(), O_WRONLY | O_CLOEXEC | O_TMPFILE, mode);
}

bool giveName(int descriptor, const std::string& path)
{
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor);
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void preferHugePages(std::span<std::byte> pages)
{
    madvise(pages.data(), pages.size(), MADV_HUGEPAGE);
}

#else

namespace {

const char* keptArgument = "";

/// The loaders of macOS and of glibc pass the arguments.
[[gnu::constructor]] void keepFirstArgument(int /*count*/, char** arguments)
{
    keptArgument = arguments[0];
}

} // namespace

std::string ownProgram()
{
    return keptArgument;
}

std::string startedAs()
{
    return keptArgument;
}

bool connectSockets(std::array<int, 2>& sockets)
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) == 0 &&
           std::ranges::all_of(sockets, [](int socket) { return fcntl(socket, F_SETFD, FD_CLOEXEC) == 0; });
}

int openNameless(const std::string& /*folder*/, mode_t /*mode*/)
{
    return -1;
}

bool giveName(int /*descriptor*/, const std::string& /*path*/)
{
    return false;
}

void preferHugePages(std::span<std::byte> /*pages*/) {}

#endif

char** environment()
{
    return environ;
}

void closeFrom(posix_spawn_file_actions_t& actions, int first)
{
#if defined(OPSCOPE_LINUX) && __GLIBC_MINOR__ >= 34
    posix_spawn_file_actions_addclosefrom_np(&actions, first);
#else
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/dev/fd", error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        int descriptor = -1;
        std::from_chars(name.data(), name.data() + name.size(), descriptor);
        if (descriptor >= first && fcntl(descriptor, F_GETFD) == 0)
            posix_spawn_file_actions_addclose(&actions, descriptor);
    }
#endif
}

timespec modificationTime(const struct stat& status)
{
#ifdef __APPLE__
    return status.st_mtimespec;
#else
    return status.st_mtim;
#endif
}

size_t machineMemory()
{
    const auto bytes = static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    // The file holds a number, or the word "max".
    size_t share = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> share ? std::min(bytes, share) : bytes;
}

bool hasDisplay()
{
#ifdef __APPLE__
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !environmentText(name).empty(); });
#endif
}

void restartWithFastestKernels(char** argv)
{
    const std::string folder = overlookedKernels();
    const std::string path = environmentText("LD_LIBRARY_PATH");
    if (path.starts_with(folder))
        return;
    setenv("LD_LIBRARY_PATH", (path.empty() ? folder : folder + ':' + path).c_str(),
           1); // NOLINT(concurrency-mt-unsafe)
    execvp(ownProgram().c_str(), argv);
}

} // namespace opscope::platform

const char* opscopeOverlookedKernels()
{
    static const std::string folder = opscope::platform::overlookedKernels();
    return folder.c_str();
}
