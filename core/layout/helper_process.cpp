#include "core/layout/helper_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace opscope {
namespace {

using Message = HelperProcess::Message;

/// One message is one packet, so neither side ever sees half of one.
constexpr size_t longestMessage = 16384;

template <class Call>
auto uninterrupted(const Call& call)
{
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

/// A number goes at the end, since an empty packet would read as the end of the stream.
bool transmit(int socket, Message message)
{
    message.push_back(0);
    const auto attempt = [&] { return send(socket, message.data(), message.size() * sizeof(int), MSG_NOSIGNAL); };
    return message.size() <= longestMessage && uninterrupted(attempt) > 0;
}

std::optional<Message> receive(int socket)
{
    Message message(longestMessage);
    const ssize_t size = uninterrupted([&] { return recv(socket, message.data(), message.size() * sizeof(int), 0); });
    if (size <= 0)
        return std::nullopt;
    message.resize(static_cast<size_t>(size) / sizeof(int) - 1);
    return message;
}

/// Until the other end of the socket closes. Processor time, unlike the clock's, does not depend on other programs.
[[noreturn]] void serve(HelperProcess::Function function)
{
    constexpr itimerval patience{.it_interval = {}, .it_value = {.tv_sec = 1, .tv_usec = 0}};
    std::signal(SIGPROF, SIG_DFL);
    try {
        while (const std::optional<Message> request = receive(STDIN_FILENO)) {
            setitimer(ITIMER_PROF, &patience, nullptr);
            if (!transmit(STDIN_FILENO, function(*request)))
                break;
        }
    } catch (...) {
        _exit(EXIT_FAILURE);
    }
    _exit(EXIT_SUCCESS);
}

} // namespace

HelperProcess::HelperProcess(const char* name, Function function) : m_name(name)
{
    if (std::string_view(program_invocation_name) == name)
        serve(function);
}

void HelperProcess::prepare()
{
    if (const std::unique_lock lock(m_mutex, std::try_to_lock); lock && m_process < 0)
        start();
}

std::optional<Message> HelperProcess::call(const Message& request)
{
    const std::scoped_lock lock(m_mutex);
    // A process that was there before may have been ended from outside, so only a new one's failure counts.
    for (bool isNew = false; !isNew;) {
        isNew = m_process < 0;
        if (isNew && !start())
            break;
        if (std::optional<Message> answer = transmit(m_socket, request) ? receive(m_socket) : std::nullopt)
            return answer;
        stop();
    }
    return std::nullopt;
}

bool HelperProcess::start()
{
    std::array<int, 2> sockets{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets.data()) != 0)
        return false;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sockets[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    const std::array<char*, 2> arguments{const_cast<char*>(m_name), nullptr};
    const bool hasStarted = posix_spawn(&m_process, "/proc/self/exe", &files, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    close(sockets[1]);
    m_socket = sockets[0];
    if (!hasStarted) {
        m_process = -1;
        stop();
    }
    return hasStarted;
}

void HelperProcess::stop()
{
    if (m_socket >= 0)
        close(std::exchange(m_socket, -1));
    if (const pid_t process = std::exchange(m_process, -1); process > 0) {
        kill(process, SIGKILL);
        uninterrupted([&] { return waitpid(process, nullptr, 0); });
    }
}

} // namespace opscope
