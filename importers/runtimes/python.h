#pragma once

// The user's Python, which runs bridge.py. For other files of this folder.

#include "importers/runtimes/child_process.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace opscope {

/// One lasting process, which is started again after it has crashed, hung or been cancelled. For any thread; requests
/// take turns.
class Python {
public:
    /// Those of one interpreter share a process, until another interpreter is asked for.
    static std::shared_ptr<Python> at(const std::string& program);
    explicit Python(std::string program);

    /// The answer has the key "crashed" or "hung" if there was none. Throws Error if the script says that it cannot
    /// try.
    nlohmann::json attempt(nlohmann::json request, double patience);
    /// Throws Error for a crash and a hang too.
    nlohmann::json ask(const nlohmann::json& request, double patience = 600);

private:
    const std::string m_program;
    const std::shared_ptr<const std::filesystem::path> m_folder = makeScratchFolder();
    std::timed_mutex m_mutex;
    std::unique_ptr<ChildProcess> m_child;
};

} // namespace opscope
