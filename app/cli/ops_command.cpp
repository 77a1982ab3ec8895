#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/ops/registry.h"
#include "core/ops/signature_catalog.h"

#include <map>

namespace opscope::cli {
namespace {

/// As in "1–10, 13+". The list runs to the newest opset that opscope knows.
std::string versionsOf(const std::string& domain, const std::string& name)
{
    const auto isSupported = [&](int version) {
        const ResolvedOp op = Registry::builtIn({domain, name, version});
        return version <= newestOpset && op && !op.signature->deprecated;
    };
    std::vector<std::string> ranges;
    for (int first = 1; first <= newestOpset; ++first) {
        if (!isSupported(first))
            continue;
        int last = first;
        while (isSupported(last + 1))
            ++last;
        const std::string end = last == newestOpset ? "+" : "–" + std::to_string(last);
        ranges.push_back(std::to_string(first) + (last == first && last != newestOpset ? "" : end));
        first = last;
    }
    return join(ranges);
}

std::string evaluationOf(const OpDefinition& definition)
{
    if (definition.has(Trait::Native) || definition.has(Trait::Stateful))
        return tr("interpreter");
    return definition.expansion && !definition.kernel ? tr("expansion") : tr("kernel");
}

} // namespace

Status opsCommand(const Options& /*options*/)
{
    // Of each op, the definition of its newest versions.
    std::map<std::string, std::map<std::string, const OpDefinition*>> domains;
    for (const OpDefinition* definition : Registry::builtIns()) {
        const OpDefinition*& newest = domains[definition->domain][definition->name];
        if (!newest || newest->firstVersion < definition->firstVersion)
            newest = definition;
    }
    printLine("# " + tr("Supported ops"));
    printLine();
    printLine(
        tr("Generated from the registry by `opscope ops > docs/ops.md`. ONNX's default domain is known up to opset "
           "%1. An op is evaluated by a kernel, by its expansion into other ops, or by the interpreter itself.",
           newestOpset));
    for (const auto& [domain, ops] : domains) {
        printLine("\n## " + tr("%1 (%2 ops)", domain, ops.size()) + '\n');
        printLine("| " + join({tr("Op"), tr("Opsets"), tr("Evaluated by")}, " | ") + " |\n|---|---|---|");
        for (const auto& [name, definition] : ops) {
            const std::string versions =
                dialectOf(domain).newestVersions.empty() ? tr("all") : versionsOf(domain, name);
            printLine("| " + join({name, versions, evaluationOf(*definition)}, " | ") + " |");
        }
    }
    return Status::Done;
}

} // namespace opscope::cli
