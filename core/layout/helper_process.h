#pragma once

#include <sys/types.h>

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace opscope {

/// Calls a function in a forked process, where it may crash, hang or leak without harm. The process starts when it is
/// first needed, and ends after ten seconds without an answer or a request. For any thread; calls take turns.
class HelperProcess {
public:
    using Message = std::vector<int>;

    /// `serve` must take no lock that another thread may hold.
    explicit HelperProcess(std::function<Message(const Message&)> serve) : m_serve(std::move(serve)) {}
    HelperProcess(const HelperProcess&) = delete;
    HelperProcess& operator=(const HelperProcess&) = delete;
    ~HelperProcess() { stop(); }

    /// Nothing if the function threw, or its process ended or could not be started.
    std::optional<Message> call(const Message& request);

private:
    bool start();
    void stop();
    [[noreturn]] void serveUntilEnded(int socket) const;

    const std::function<Message(const Message&)> m_serve;
    std::mutex m_mutex;
    pid_t m_process = -1;
    int m_socket = -1;
};

} // namespace opscope
