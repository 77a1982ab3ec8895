#pragma once

// All that opscope asks of Linux or glibc alone. Each has a way beside it that needs only POSIX.

#include <spawn.h>
#include <sys/stat.h>

#include <array>
#include <cstddef>
#include <span>
#include <string>

namespace opscope::platform {

/// What execvp() starts this program again from. It needs no main(), so that a global may ask.
std::string ownProgram();
/// The program's first argument, likewise.
std::string startedAs();

/// `environ`. Python's module must ask for it here: it binds to the C library's own, which the program may have moved.
char** environment();

/// Two connected sockets, which a child does not inherit. False, with errno set, if there are none.
bool connectSockets(std::array<int, 2>& sockets);
/// Keeps the descriptors from `first` on from a child.
void closeFrom(posix_spawn_file_actions_t& actions, int first);

/// A file for writing that leaves nothing behind unless it is given a name; -1 if the folder cannot hold such a one.
int openNameless(const std::string& folder, mode_t mode);
bool giveName(int descriptor, const std::string& path);

timespec modificationTime(const struct stat& status);

void preferHugePages(std::span<std::byte> pages);
/// The machine's memory, or a container's share of it.
size_t machineMemory();

/// False if Qt would abort for want of a display.
bool hasDisplay();

/// Starts the program again if there are faster kernels than the loader knew to take. glibc knows from 2.33.
void restartWithFastestKernels(char** argv);

} // namespace opscope::platform

/// The folder of those kernels, or the empty string. Python asks before it loads them.
extern "C" const char* opscopeOverlookedKernels();
