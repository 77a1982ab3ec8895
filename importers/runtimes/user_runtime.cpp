#include "importers/runtimes/user_runtime.h"

#include "core/base/error.h"
#include "importers/runtimes/python.h"

#include <algorithm>

namespace opscope {
namespace {

nlohmann::json requestFor(const char* verb, const RuntimeChoice& choice, const std::vector<std::string>& disabled = {})
{
    return {{"verb", verb},
            {"runtime", choice.name},
            {"provider", choice.provider},
            {"options", choice.options},
            {"disabled", disabled}};
}

/// An adapter may be the user's own, and answer in any form.
template <class Read>
auto fromAdapter(const Read& read)
{
    try {
        return read();
    } catch (const nlohmann::json::exception& error) {
        throw Error(tr("the adapter's answer has the wrong form: %1", error.what()));
    }
}

} // namespace

UserRuntime::UserRuntime(RuntimeChoice choice) : m_choice(std::move(choice))
{
    if (m_choice.name.ends_with(".py"))
        m_choice.name = std::filesystem::absolute(m_choice.name);
    else if (std::ranges::count(builtInRuntimes, m_choice.name) == 0)
        throw Invalid(tr("a runtime is one of %1, or an adapter's .py file; not “%2”",
                         join({builtInRuntimes.begin(), builtInRuntimes.end()}), m_choice.name));
    const nlohmann::json answer = Python::at(m_choice.python)->ask(requestFor("describe", m_choice));
    fromAdapter([&] {
        answer.at("title").get_to(m_title);
        answer.at("format").get_to(m_dialect);
        answer.at("providers").get_to(m_providers);
    });
    if (!m_choice.provider.empty() && std::ranges::count(m_providers, m_choice.provider) == 0)
        throw Invalid(tr("%1 has no provider “%2”; it has: %3", m_title, m_choice.provider,
                         m_providers.empty() ? tr("none") : join(m_providers)));
}

RuntimeResult UserRuntime::run(const RuntimeJob& job) const
{
    const auto folder = makeScratchFolder();
    writeNpz(job.inputs, *folder / "inputs.npz");
    nlohmann::json request = requestFor("run", m_choice, job.disabled);
    request.update({{"model", std::filesystem::absolute(job.model).string()},
                    {"signature", job.signature},
                    {"inputs", (*folder / "inputs.npz").string()},
                    {"results", (*folder / "results.npz").string()},
                    {"outputs", job.outputs},
                    {"watched", job.watched},
                    {"pinned", job.pinned},
                    {"optimizes", job.optimizes},
                    {"lists_optimizers", job.listsOptimizers},
                    {"save_as", job.saveAs},
                    {"repeats", job.repeats}});
    const nlohmann::json answer = Python::at(m_choice.python)->attempt(request, m_choice.patience);

    using enum RuntimeResult::End;
    RuntimeResult result{.log = answer.value("log", "")};
    for (const auto& [key, end] : {std::pair("failure", Failed), {"crashed", Crashed}, {"hung", Hung}}) {
        if (answer.contains(key)) {
            result.end = end;
            result.message = answer.value(key, "");
        }
    }
    fromAdapter([&] {
        result.optimizers = answer.value("optimizers", result.optimizers);
        for (const nlohmann::json& node : answer.value("timings", nlohmann::json::array()))
            result.timings.push_back({node.at("name"), node.value("op", ""), node.value("provider", ""),
                                      node.at("seconds"), node.value("ends", std::vector<std::string>())});
    });
    if (result.end == Ran) {
        result.tensors = openNpz(*folder / "results.npz");
        result.tensors.path = m_title;
        result.tensors.read = [folder, read = result.tensors.read](size_t index) { return read(index); };
    }
    return result;
}

std::string UserRuntime::switchOff(const std::vector<std::string>& optimizers) const
{
    return fromAdapter([&] {
        return Python::at(m_choice.python)->ask(requestFor("advise", m_choice, optimizers)).value("switch_off", "");
    });
}

std::string UserRuntime::script() const
{
    return fromAdapter(
        [&] { return Python::at(m_choice.python)->ask(requestFor("advise", m_choice)).value("script", ""); });
}

std::string UserRuntime::versions() const
{
    const nlohmann::json answer = Python::at(m_choice.python)->ask({{"verb", "packages"}});
    std::string text = m_title + (m_choice.provider.empty() ? "" : ", " + m_choice.provider) + '\n';
    for (const auto& package : answer.at("packages").items())
        text += package.key() + ' ' + package.value().get<std::string>() + '\n';
    return text + answer.value("system", "") + '\n';
}

} // namespace opscope
