#pragma once

#include "core/compare/runtime_choice.h"
#include "importers/tensors/npz.h"

#include <array>

namespace opscope {

inline constexpr std::array builtInRuntimes = {"onnxruntime", "litert", "tensorflow"};

struct RuntimeJob {
    std::string model;
    std::string signature{};
    NamedTensors inputs{};
    std::vector<std::string> outputs{};
    /// More tensors to give, as far as the runtime has them.
    std::vector<std::string> watched{};
    /// Those of them for which it may give up a fusion.
    std::vector<std::string> pinned{};
    bool optimizes = true;
    std::vector<std::string> disabled{};
    bool listsOptimizers = false;
    /// Instead of running: where to write the optimised model, or how often to time its nodes.
    std::string saveAs{};
    int repeats = 0;
};

/// A node as the runtime executes it.
struct RuntimeNode {
    std::string name;
    std::string op;
    std::string provider;
    double seconds = 0;
    /// Names of the tensors that it makes, of which some may be the model's.
    std::vector<std::string> ends{};
};

struct RuntimeResult {
    enum class End : uint8_t { Ran, Failed, Crashed, Hung };

    End end = End::Ran;
    std::string message{};
    /// What it printed before it crashed.
    std::string log{};
    /// The inputs too.
    Recording tensors{};
    /// Lists of names that can be disabled, the finest list first. In each, those that act later come later.
    std::vector<std::vector<std::string>> optimizers{};
    std::vector<RuntimeNode> timings{};
};

/// A runtime in the user's Python. Whatever it does with a model is a result; Error means that it could not be asked.
class UserRuntime {
public:
    explicit UserRuntime(RuntimeChoice choice);

    /// As in "ONNX Runtime 1.24.4".
    const std::string& title() const { return m_title; }
    /// The domain of the dialect that it reads.
    const std::string& dialect() const { return m_dialect; }
    const std::vector<std::string>& providers() const { return m_providers; }

    RuntimeResult run(const RuntimeJob& job) const;
    /// The line of Python that switches these off, or all if there are none. Empty if the adapter does not say.
    std::string switchOff(const std::vector<std::string>& optimizers) const;
    /// Python that repeats a test folder's run. Empty if the adapter has none.
    std::string script() const;
    /// Of the runtime, its packages and the system, a line each.
    std::string versions() const;

private:
    RuntimeChoice m_choice;
    std::string m_title;
    std::string m_dialect;
    std::vector<std::string> m_providers;
};

} // namespace opscope
