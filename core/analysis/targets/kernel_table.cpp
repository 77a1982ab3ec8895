#include "core/analysis/targets/kernel_table.h"

#include "core/base/error.h"
#include "core/ops/dialect.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <sstream>

namespace opscope {
namespace {

/// Each file's name, and its text.
constexpr std::pair<const char*, const char*> tableFiles[] = {
#include "kernel_tables.inc"
};

} // namespace

TypeChoice typesOf(const Facts& facts, const Node& node, const Signature& signature)
{
    TypeChoice types;
    const auto add = [&](const std::vector<PortSpec>& ports, const std::vector<ValueId>& values) {
        const std::vector<PortSlot> slots = assignPorts(ports, node.attributes, values.size());
        for (size_t i = 0; i < slots.size(); ++i) {
            const Fact& fact = facts.of(values[i]);
            if (slots[i].spec && fact.kind == DataKind::Tensor && fact.dtype != DType::Unknown)
                types.emplace(slots[i].spec->type, fact.dtype);
        }
    };
    add(signature.inputs, node.inputs);
    add(signature.outputs, node.outputs);
    return types;
}

KernelTable::KernelTable(std::string_view text)
{
    std::istringstream lines{std::string(text)};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        try {
            readLine(std::string(trimmed(line.substr(0, line.find('#')), " \t\r")));
        } catch (const Error& error) {
            throw Invalid(tr("line %1: %2", number, error.what()));
        }
    }
    if (m_title.empty() || m_kernels.empty())
        throw Invalid(tr("a target needs a line that begins with “title:”, and one for each op"));
}

void KernelTable::readLine(const std::string& line)
{
    std::istringstream words(line);
    std::string first;
    if (!(words >> first))
        return;
    if (first == "title:" || first == "source:") {
        std::getline(words >> std::ws, first == "title:" ? m_title : m_source);
        return;
    }
    if (line == "widens: float16") {
        m_widensHalves = true;
        return;
    }
    Kernel kernel;
    if (!(words >> kernel.first >> kernel.last) || (first.ends_with(':') && first != "opsets:"))
        throw Invalid(tr("it must give an op, and its first and last version"));
    if (first == "opsets:") {
        std::tie(m_firstOpset, m_lastOpset) = std::tie(kernel.first, kernel.last);
        return;
    }
    for (std::string word; words >> word;) {
        const size_t equals = word.find('=');
        std::istringstream names(word.substr(equals + 1));
        for (std::string name; std::getline(names, name, '|');) {
            if (equals == std::string::npos || !dtypeNamed(name))
                throw Invalid(tr("“%1” is not of the form T=float32|float16", word));
            kernel.types[word.substr(0, equals)].add(name);
            m_statesTypes = true;
        }
    }
    m_kernels[first.find("::") == std::string::npos ? toString(OpId{onnxDomain, first}) : first].push_back(
        std::move(kernel));
}

std::vector<std::string> KernelTable::builtInNames()
{
    std::vector<std::string> names;
    for (const auto& [file, text] : tableFiles)
        names.emplace_back(file, std::string_view(file).find('.'));
    return names;
}

const KernelTable* KernelTable::builtIn(const std::string& name)
{
    static std::mutex mutex;
    static std::map<std::string, KernelTable> tables;
    const std::scoped_lock lock(mutex);
    for (const auto& [file, text] : tableFiles) {
        if (file == name + ".txt")
            return &tables.try_emplace(name, text).first->second;
    }
    return nullptr;
}

bool KernelTable::hasKernel(const OpId& op, int since, const TypeChoice& types) const
{
    const auto takes = [&](const Kernel& kernel, bool widens) {
        return std::ranges::all_of(types, [&](const auto& chosen) {
            const auto allowed = kernel.types.find(chosen.first);
            const DType dtype = widens && chosen.second == DType::Float16 ? DType::Float32 : chosen.second;
            return allowed == kernel.types.end() || allowed->second.allows(dtype);
        });
    };
    const auto found = m_kernels.find(toString(op));
    return found != m_kernels.end() && std::ranges::any_of(found->second, [&](const Kernel& kernel) {
               return kernel.first <= since && since <= kernel.last &&
                      (takes(kernel, false) || takes(kernel, m_widensHalves));
           });
}

std::string KernelTable::refusalOf(const Node& node, const Facts& facts) const
{
    if (isStandard(node.op) && (node.op.version < m_firstOpset || node.op.version > m_lastOpset))
        return tr("%1 takes the opsets from %2 to %3, and not %4", m_title, m_firstOpset, m_lastOpset, node.op.version);
    if (!has(node.op))
        return tr("%1 does not have %2", m_title, node.op);
    const Signature* signature = Registry::builtIn(node.op).signature;
    const int since = signature ? signature->since : node.op.version;
    if (!hasKernel(node.op, since, {}))
        return tr("%1 has %2, but not as opset %3 defines it", m_title, node.op, node.op.version);
    TypeChoice types = signature ? typesOf(facts, node, *signature) : TypeChoice();
    if (const DType first = node.inputs.empty() ? DType::Unknown : facts.of(node.inputs.front()).dtype;
        first != DType::Unknown)
        types["*"] = first;
    if (hasKernel(node.op, since, types))
        return {};
    std::set<std::string> names;
    for (const auto& [variable, dtype] : types) {
        if (!hasKernel(node.op, since, {{variable, dtype}}))
            names.insert(toString(dtype));
    }
    return tr("%1 has %2, but not for %3", m_title, node.op,
              names.empty() ? tr("these types together") : join({names.begin(), names.end()}));
}

std::vector<Finding> KernelTable::refusals(const Model& model, const Facts& facts) const
{
    std::vector<Finding> findings;
    for (const NodeId id : model.nodes()) {
        const Node& node = model.node(id);
        const auto isKnown = [&](ValueId value) { return value == ValueId::None || facts.of(value).value; };
        if (model.function(node.op) || hasRole(node, Role::Constant) ||
            (!node.outputs.empty() && std::ranges::all_of(node.outputs, isKnown)))
            continue;
        if (std::string message = refusalOf(node, facts); !message.empty())
            findings.push_back({FindingKind::Target, id, std::move(message), {id}});
    }
    return findings;
}

} // namespace opscope
