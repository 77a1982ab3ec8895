#include "importers/runtimes/child_process.h"

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/platform.h"
#include "importers/source_file.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <system_error>

namespace opscope {
namespace {

constexpr int pollMilliseconds = 5;

/// Whether `isDone`, which waits a moment, became true in time.
template <class Test>
bool holdsWithin(double seconds, const Test& isDone)
{
    const auto start = std::chrono::steady_clock::now();
    while (!isDone()) {
        checkCancelled();
        if (std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() > seconds)
            return false;
    }
    return true;
}

} // namespace

std::shared_ptr<const std::filesystem::path> makeScratchFolder()
{
    std::error_code error;
    std::string name = std::filesystem::temp_directory_path(error) / "opscope-XXXXXX";
    if (error || !mkdtemp(name.data()))
        throw Error(tr("no temporary folder can be made: %1", error ? error.message() : systemErrorText()));
    return {new std::filesystem::path(name), [](const std::filesystem::path* folder) {
                std::error_code ignored;
                remove_all(*folder, ignored);
                delete folder;
            }};
}

ChildProcess::ChildProcess(const std::vector<std::string>& command, std::filesystem::path log) : m_log(std::move(log))
{
    constexpr int channel = 3;
    std::array<int, 2> sockets{};
    if (!platform::connectSockets(sockets))
        throw Error(tr("“%1” cannot be started: %2", command.front(), systemErrorText()));
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sockets[1], channel);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, m_log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND,
                                     0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    platform::closeFrom(files, channel + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::vector<char*> words;
    std::ranges::transform(command, std::back_inserter(words),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    words.push_back(nullptr);
    const int error =
        posix_spawnp(&m_process, words.front(), &files, &attributes, words.data(), platform::environment());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(sockets[1]);
    m_socket = sockets[0];
    if (error != 0) {
        close(m_socket);
        throw Error(tr("“%1” cannot be started: %2", command.front(), std::generic_category().message(error)));
    }
}

ChildProcess::~ChildProcess()
{
    close(m_socket);
    kill(-m_process, SIGKILL);
    while (waitpid(m_process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<std::string> ChildProcess::ask(const std::string& line, double patience)
{
    const std::string question = line + '\n';
    std::string_view unsent = question;
    std::string answer;
    holdsWithin(patience, [&] {
        pollfd socket{m_socket, static_cast<int16_t>(unsent.empty() ? POLLIN : POLLOUT), 0};
        if (poll(&socket, 1, pollMilliseconds) <= 0)
            return exitStatus(-1).has_value();
        std::array<char, 1 << 14> block;
        const bool sends = !unsent.empty();
        const ssize_t count = sends ? send(m_socket, unsent.data(), unsent.size(), MSG_NOSIGNAL | MSG_DONTWAIT)
                                    : recv(m_socket, block.data(), block.size(), MSG_DONTWAIT);
        if (count <= 0)
            return count == 0 || (errno != EINTR && errno != EAGAIN);
        if (sends)
            unsent.remove_prefix(count);
        else
            answer.append(block.data(), count);
        return answer.ends_with('\n');
    });
    return answer.ends_with('\n') ? std::optional(answer) : std::nullopt;
}

std::optional<int> ChildProcess::exitStatus(double patience)
{
    siginfo_t info{};
    // It is not reaped, so that its number still names its group when this ends.
    const bool hasEnded = holdsWithin(patience, [&] {
        if (waitid(P_PID, m_process, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0)
            return true;
        poll(nullptr, 0, patience > 0 ? pollMilliseconds : 0);
        return false;
    });
    return hasEnded ? std::optional(info.si_status + (info.si_code == CLD_EXITED ? 0 : 128)) : std::nullopt;
}

std::string ChildProcess::lastWords() const
{
    constexpr int64_t longest = 600;
    const FileSlice log = FileSlice::whole(m_log);
    const std::string text = log.part(std::max<int64_t>(0, log.size - longest), longest).bytes();
    const std::string_view whole = trimmed(text, " \t\r\n");
    return std::string(log.size > longest ? whole.substr(whole.find('\n') + 1) : whole);
}

} // namespace opscope
