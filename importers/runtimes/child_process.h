#pragma once

#include <sys/types.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace opscope {

/// A new folder that only this user can read. It goes, with all that it holds, when the result does.
std::shared_ptr<const std::filesystem::path> makeScratchFolder();

/// Another program, which may crash or hang. It ends, with all that it has started, when this is destroyed.
/// Its output goes to a log, and its descriptor 3 is a socket for lines of text. Waiting throws Cancelled if the job
/// is.
class ChildProcess {
public:
    /// The program is looked for on the path. Throws Error if it cannot be started.
    ChildProcess(const std::vector<std::string>& command, std::filesystem::path log);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Nothing if it has ended, or is silent for so many seconds.
    std::optional<std::string> ask(const std::string& line, double patience);
    /// As a shell gives it, with 128 added to the number of a signal. Nothing if it still runs after so many seconds.
    std::optional<int> exitStatus(double patience);
    /// The last lines of the log.
    std::string lastWords() const;

private:
    std::filesystem::path m_log;
    pid_t m_process = -1;
    int m_socket = -1;
};

} // namespace opscope
