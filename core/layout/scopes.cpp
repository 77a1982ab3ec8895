#include "core/layout/scopes.h"

#include "core/ops/dialect.h"

namespace opscope {
namespace {

/// From a Python list of ever longer module paths, which ends in the op's own name:
/// ['', 'encoder', 'encoder.layers.0', 'add_1'] gives "encoder/layers.0".
std::string scopeFromModules(std::string_view list)
{
    std::vector<std::string_view> modules;
    for (size_t open = list.find('\''); open != std::string_view::npos;) {
        const size_t close = list.find('\'', open + 1);
        if (close == std::string_view::npos)
            break;
        modules.push_back(list.substr(open + 1, close - open - 1));
        open = list.find('\'', close + 1);
    }
    std::string scope;
    for (size_t i = 0; i + 1 < modules.size(); ++i) {
        std::string_view part = modules[i];
        if (i > 0 && part.starts_with(modules[i - 1]) && part.substr(modules[i - 1].size()).starts_with('.'))
            part.remove_prefix(modules[i - 1].size() + 1);
        scope.append(scope.empty() ? "" : "/").append(part);
    }
    return scope;
}

} // namespace

std::string_view leadingName(std::string_view name)
{
    const std::string_view first = name.substr(0, name.find(';'));
    return first.find('/') == std::string_view::npos ? name : first;
}

std::optional<std::string> scopeOf(const Node& node)
{
    for (const auto& [key, value] : node.metadata) {
        // The exporter has a placeholder for the nodes that it adds itself.
        if (key == "pkg.torch.onnx.name_scopes" && value.find("_empty_nn_module_stack") == std::string::npos)
            return scopeFromModules(value);
    }
    const Dialect& dialect = dialectOf(node.op.domain);
    const size_t slash = leadingName(node.name).rfind('/');
    if (slash == std::string::npos)
        return dialect.hasNameScopes ? std::optional<std::string>("") : std::nullopt;
    const std::string_view prefix =
        !dialect.scopePrefix.empty() && node.name.starts_with(dialect.scopePrefix) ? dialect.scopePrefix : "/";
    const size_t begin = node.name.starts_with(prefix) && slash >= prefix.size() ? prefix.size() : 0;
    return node.name.substr(begin, slash - begin);
}

} // namespace opscope
