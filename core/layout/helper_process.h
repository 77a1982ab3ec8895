#pragma once

#include <sys/types.h>

#include <mutex>
#include <optional>
#include <string>

namespace opscope {

/// Calls a function in a process of its own, where it may crash, hang or leak without harm. That process is this
/// program started again under another name, so there is no second file to install or to find. A mere fork would
/// inherit the locks of other threads, and a copy of every tensor. For any thread; calls take turns.
class HelperProcess {
public:
    using Message = std::string;
    using Function = Message (*)(const Message&);

    /// The object must be a global. In a process that was started as `name`, this serves calls and never returns, so
    /// `function` can rely on no other global of the program.
    HelperProcess(const char* name, Function function);
    HelperProcess(const HelperProcess&) = delete;
    HelperProcess& operator=(const HelperProcess&) = delete;
    ~HelperProcess() { stop(); }

    /// Starts the process ahead of the first call, and does not wait for it.
    void prepare();

    /// Nothing if the function threw, ended its process or used a second of processor time, or if there is no process
    /// to be had.
    std::optional<Message> call(const Message& request);

private:
    bool start();
    void stop();

    const char* m_name;
    std::mutex m_mutex;
    pid_t m_process = -1;
    int m_socket = -1;
};

} // namespace opscope
