#include "core/layout/helper_process.h"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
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

} // namespace

std::optional<Message> HelperProcess::call(const Message& request)
{
    const std::scoped_lock lock(m_mutex);
    // A process that was there before may have ended for being idle, so only a new one's failure counts.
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
    m_process = fork();
    if (m_process == 0)
        serveUntilEnded(sockets[1]);
    close(sockets[1]);
    m_socket = sockets[0];
    if (m_process < 0)
        stop();
    return m_process > 0;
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

void HelperProcess::serveUntilEnded(int socket) const
{
    constexpr unsigned patienceSeconds = 10;
    constexpr int ownSocket = 3;
    // Nothing of the parent may act here: not its files, its signal handlers, or what it does on exit.
    dup2(socket, ownSocket);
    closefrom(ownSocket + 1);
    for (int file = 0; file < ownSocket; ++file)
        close(file);
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    std::atexit([] { _exit(1); });
    try {
        for (bool isWanted = true; isWanted;) {
            alarm(patienceSeconds);
            const std::optional<Message> request = receive(ownSocket);
            alarm(patienceSeconds);
            isWanted = request && transmit(ownSocket, m_serve(*request));
        }
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

} // namespace opscope
