#include "core/layout/helper_process.h"

#include "core/base/platform.h"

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
#include <span>
#include <string_view>
#include <utility>

namespace opscope {
namespace {

using Message = HelperProcess::Message;

template <class Call>
auto uninterrupted(const Call& call)
{
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

/// Its size goes first.
bool transmit(int socket, const Message& message)
{
    const size_t size = message.size();
    const Message packet = Message(reinterpret_cast<const char*>(&size), sizeof(size)) + message;
    for (std::string_view rest = packet; !rest.empty();) {
        const ssize_t sent = uninterrupted([&] { return send(socket, rest.data(), rest.size(), MSG_NOSIGNAL); });
        if (sent <= 0)
            return false;
        rest.remove_prefix(static_cast<size_t>(sent));
    }
    return true;
}

bool receiveInto(int socket, std::span<char> rest)
{
    while (!rest.empty()) {
        const ssize_t size = uninterrupted([&] { return recv(socket, rest.data(), rest.size(), 0); });
        if (size <= 0)
            return false;
        rest = rest.subspan(static_cast<size_t>(size));
    }
    return true;
}

std::optional<Message> receive(int socket)
{
    size_t size = 0;
    if (!receiveInto(socket, {reinterpret_cast<char*>(&size), sizeof(size)}))
        return std::nullopt;
    Message message(size, 0);
    return receiveInto(socket, message) ? std::optional(std::move(message)) : std::nullopt;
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
    if (platform::startedAs() == name)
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
    if (!platform::connectSockets(sockets))
        return false;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sockets[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    platform::closeFrom(files, STDERR_FILENO + 1);
    const std::array<char*, 2> arguments{const_cast<char*>(m_name), nullptr};
    const bool hasStarted = posix_spawnp(&m_process, platform::ownProgram().c_str(), &files, nullptr, arguments.data(),
                                         platform::environment()) == 0;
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
