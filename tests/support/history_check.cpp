#include "tests/support/history_check.h"

#include "core/ops/tensors/movement.h"
#include "tests/support/compare.h"

#include <algorithm>

namespace opscope::test {
namespace {

/// Sums are taken in another order, of numbers up to some tens.
constexpr Tolerance rounding{1e-4, 2e-4};

bool haveSameRecords(const Model& a, const Model& b)
{
    const auto isSame = [&](auto id) { return a.find(id) == b.find(id); };
    return a.graphs() == b.graphs() && a.nodeCount() == b.nodeCount() &&
           std::ranges::all_of(a.graphs(), [&](GraphId graph) {
               return isSame(graph) && a.nodesOf(graph) == b.nodesOf(graph) && a.valuesOf(graph) == b.valuesOf(graph) &&
                      std::ranges::all_of(a.nodesOf(graph), isSame) && std::ranges::all_of(a.valuesOf(graph), isSame);
           });
}

/// What one set of inputs has given at the positions seen so far.
class Witness {
public:
    explicit Witness(const Feeds& feeds) : m_feeds(feeds) {}

    std::string check(const Model& model)
    {
        RunRequest request = wholeModel(model);
        const size_t outputCount = request.fetches.size();
        std::ranges::copy(model.valuesOf(model.mainGraph().id), std::back_inserter(request.fetches));
        const std::vector<Data> results = run(model, {}, m_feeds, request);
        if (m_outputs.empty())
            m_outputs.assign(results.begin(), results.begin() + static_cast<ptrdiff_t>(outputCount));
        for (size_t i = 0; i < results.size(); ++i) {
            const Value& value = model.value(request.fetches[i]);
            const Data expected = i < outputCount ? m_outputs.at(i) : expectedFor(value);
            if (const std::string found = expected ? difference(results[i], expected, rounding) : ""; !found.empty())
                return value.name + ": " + found;
            m_values.emplace(value.id, results[i]);
        }
        return {};
    }

private:
    Data expectedFor(const Value& value) const
    {
        if (m_values.contains(value.id))
            return m_values.at(value.id);
        const auto earlier = m_values.find(value.relayoutOf);
        return earlier == m_values.end() ? Data() : transposeTensor(earlier->second.tensor(), value.permutation);
    }

    const Feeds& m_feeds;
    std::vector<Data> m_outputs;
    std::map<ValueId, Data> m_values;
};

std::string checkPosition(const Model& model, std::vector<Witness>& witnesses)
{
    try {
        for (Witness& witness : witnesses) {
            if (std::string found = witness.check(model); !found.empty())
                return found;
        }
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

std::string firstBrokenPromise(const Model& original, const Conversion& conversion, const std::vector<Feeds>& feeds)
{
    Model model = original;
    std::vector<Witness> witnesses(feeds.begin(), feeds.end());
    if (const std::string found = checkPosition(model, witnesses); !found.empty())
        return "in the original: " + found;
    for (const PassRun& pass : conversion.passes) {
        conversion.seek(model, pass.firstStep, pass.endStep);
        if (pass.endStep == pass.firstStep)
            continue;
        if (const std::string found = checkPosition(model, witnesses); !found.empty())
            return "after " + pass.name + ": " + found;
    }
    conversion.seek(model, conversion.steps.size(), 0);
    if (!haveSameRecords(model, original))
        return "undoing does not restore the original";
    conversion.seek(model, 0, conversion.steps.size());
    return haveSameRecords(model, conversion.result) ? "" : "redoing does not restore the result";
}

} // namespace opscope::test
