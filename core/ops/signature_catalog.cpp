#include "core/ops/signature_catalog.h"

#include "core/ops/dialect.h"
#include "core/ops/signature_text.h"

#include <map>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace opscope {
namespace {

/// The text of each signature, by "domain::name" and version.
using Index = std::unordered_map<std::string_view, std::map<int, std::string_view>>;

const Index& tableIndex()
{
    static const Index index = [] {
        Index lines;
        for (const Dialect& dialect : dialects()) {
            for (std::string_view rest = dialect.signatures; !rest.empty();) {
                const std::string_view line = rest.substr(0, rest.find('\n'));
                rest.remove_prefix(std::min(line.size() + 1, rest.size()));
                if (line.starts_with('#'))
                    continue;
                const size_t space = line.find(' ');
                const int since = std::stoi(std::string(line.substr(space + 1, 4)));
                lines[line.substr(0, space)][since] = line.substr(line.find('('));
            }
        }
        return lines;
    }();
    return index;
}

std::optional<Signature> lookUp(const OpId& op)
{
    if (const auto versions = tableIndex().find(toString(op)); versions != tableIndex().end()) {
        if (auto entry = versions->second.upper_bound(op.version); entry != versions->second.begin()) {
            --entry;
            Signature signature = parseSignature(entry->second);
            signature.since = entry->first;
            return signature;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Dialect>& dialects()
{
    static std::vector<Dialect> all;
    return all;
}

const Dialect& dialectOf(std::string_view domain)
{
    const std::span<const Dialect> all = dialects();
    const auto found = std::ranges::find(all, domain, &Dialect::domain);
    return found == all.end() ? all.front() : *found;
}

bool isTooNew(const OpId& op)
{
    const std::map<std::string, int>& newest = dialectOf(op.domain).newestVersions;
    const auto found = newest.find(op.domain);
    return found != newest.end() && op.version > found->second;
}

const Signature* standardSignature(const OpId& op)
{
    if (isTooNew(op))
        return nullptr;
    static std::mutex mutex;
    // By name, then by version and domain.
    static std::unordered_map<std::string,
                              std::map<std::tuple<int, std::string>, std::optional<Signature>, std::less<>>>
        known;

    const std::scoped_lock lock(mutex);
    auto& versions = known[op.name];
    auto found = versions.find(std::tie(op.version, op.domain));
    if (found == versions.end()) {
        found = versions.emplace(std::tie(op.version, op.domain), lookUp(op)).first;
        if (const auto amend = dialectOf(op.domain).amendSignature)
            amend(op, found->second);
    }
    return found->second ? &*found->second : nullptr;
}

} // namespace opscope
