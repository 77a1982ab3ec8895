#include "core/dialects/onnx/passes/legalize/runtime_kernels.h"

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace opscope {
namespace {

constexpr char tableText[] =
#include "runtime_kernels.inc"
    ;

struct RuntimeKernel {
    int first = 0;
    int last = 0;
    std::map<std::string, TypeSet> types{};

    bool takes(const TypeChoice& choice, bool widensHalves) const
    {
        return std::ranges::all_of(choice, [&](const auto& chosen) {
            const auto allowed = types.find(chosen.first);
            const DType dtype = widensHalves && chosen.second == DType::Float16 ? DType::Float32 : chosen.second;
            return allowed == types.end() || allowed->second.allows(dtype);
        });
    }
};

struct Table {
    std::string release;
    int newest = 0;
    std::unordered_map<std::string, std::vector<RuntimeKernel>> kernels;
};

Table readTable()
{
    Table table;
    std::istringstream lines(tableText);
    std::string line;
    std::getline(lines, line);
    table.release = line.substr(line.rfind(' ') + 1);
    while (std::getline(lines, line)) {
        std::istringstream words(line);
        std::string op;
        RuntimeKernel kernel;
        words >> op >> kernel.first >> kernel.last;
        for (std::string variable, list; std::getline(words >> std::ws, variable, '=') && words >> list;) {
            std::istringstream names(list);
            for (std::string name; std::getline(names, name, '|');)
                kernel.types[variable].add(name);
        }
        table.newest = std::max(table.newest, kernel.last);
        table.kernels[op].push_back(std::move(kernel));
    }
    return table;
}

const Table& table()
{
    static const Table read = readTable();
    return read;
}

} // namespace

std::string runtimeRelease()
{
    return table().release;
}

bool runtimeHasKernel(const std::string& op, int since, const TypeChoice& types)
{
    if (since > table().newest)
        return true;
    const auto found = table().kernels.find(op);
    return found != table().kernels.end() && std::ranges::any_of(found->second, [&](const RuntimeKernel& kernel) {
               return kernel.first <= since && since <= kernel.last &&
                      (kernel.takes(types, false) || kernel.takes(types, true));
           });
}

} // namespace opscope
