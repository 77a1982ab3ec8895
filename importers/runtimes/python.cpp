#include "importers/runtimes/python.h"

#include "core/base/job.h"
#include "importers/files.h"

#include <cstring>
#include <map>

namespace opscope {
namespace {

/// Each name, and its text.
constexpr std::pair<const char*, const char*> scripts[] = {
#include "runtime_scripts.inc"
};

std::string packageOf(const std::string& module)
{
    static const std::map<std::string, std::string> packages = {{"ai_edge_litert", "ai-edge-litert"},
                                                                {"flatbuffers", "ai-edge-litert"},
                                                                {"onnxruntime", "onnxruntime onnx"},
                                                                {"onnx", "onnxruntime onnx"},
                                                                {"keras", "tensorflow"}};
    return packages.contains(module) ? packages.at(module) : module;
}

} // namespace

std::shared_ptr<Python> Python::at(const std::string& program)
{
    static std::mutex mutex;
    static std::shared_ptr<Python> latest;
    const std::scoped_lock lock(mutex);
    if (!latest || latest->m_program != program)
        latest = std::make_shared<Python>(program);
    return latest;
}

Python::Python(std::string program) : m_program(std::move(program))
{
    for (const auto& [name, text] : scripts)
        writeFileAtomically(*m_folder / name, text);
}

nlohmann::json Python::attempt(nlohmann::json request, double patience)
{
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(20)))
        checkCancelled();
    // It is handed back only once it has answered.
    std::unique_ptr<ChildProcess> child = std::move(m_child);
    if (!child || child->exitStatus(-1)) {
        constexpr double startingSeconds = 60;
        child = std::make_unique<ChildProcess>(std::vector<std::string>{m_program, *m_folder / "bridge.py"},
                                               *m_folder / "log");
        if (!child->ask(R"({"verb": "packages"})", startingSeconds))
            throw Error(tr("“%1” does not run opscope's script, which needs Python 3.10 or later: %2", m_program,
                           child->lastWords()));
    }
    request["scratch"] = m_folder->string();
    const std::optional<std::string> line =
        child->ask(request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), patience);
    if (!line) {
        const std::optional<int> status = child->exitStatus(0.5);
        if (!status)
            return {{"hung", tr("it gave no answer in %1 s", patience)}};
        const std::string end = *status > 128 ? tr("it ended with the signal “%1”",
                                                   strsignal(*status - 128)) // NOLINT(concurrency-mt-unsafe)
                                              : tr("it ended with the status %1", *status);
        return {{"crashed", end}, {"log", child->lastWords()}};
    }
    m_child = std::move(child);
    nlohmann::json answer = nlohmann::json::parse(*line, nullptr, false);
    if (!answer.is_object() || answer.contains("error"))
        throw Error(answer.is_object() ? answer.value("error", "")
                                       : tr("“%1” gave an answer that is no JSON", m_program));
    if (const std::string module = answer.value("missing", ""); !module.empty())
        throw Error(tr("“%1” lacks %2; install it with: %1 -m pip install %3", m_program, module, packageOf(module)));
    return answer;
}

nlohmann::json Python::ask(const nlohmann::json& request, double patience)
{
    nlohmann::json answer = attempt(request, patience);
    if (const std::string end = answer.value("crashed", answer.value("hung", "")); !end.empty())
        throw Error(tr("%1: %2", m_program, std::string(trimmed(end + '\n' + answer.value("log", ""), "\n"))));
    return answer;
}

} // namespace opscope
