#include "core/infer/proven_facts.h"

#include "core/ir/walk.h"
#include "core/ops/apply.h"

#include <algorithm>
#include <map>
#include <set>

namespace opscope {
namespace {

/// Stands between a name and the number of its use, from the second on.
constexpr std::string_view ownMark = "′";

/// The symbols of the axes that share a name, and which of them are known to be one size.
class Claims {
public:
    explicit Claims(const Model& model)
    {
        std::map<std::string, int> uses;
        for (const Port& port : model.mainGraph().inputs) {
            m_inputs[port.value] = sourceFact(model, model.value(port.value)).withSizes([&](const Dim& size) {
                const std::string name = size.symbolName();
                if (name.empty())
                    return size.isNumber() ? size : Dim();
                const int use = ++uses[name];
                const std::string own = use == 1 ? name : name + std::string(ownMark) + std::to_string(use);
                m_symbols[own] = {name, own};
                return Dim::symbol(own);
            });
        }
        m_openCount = m_symbols.size() - uses.size();
    }

    bool areSettled() const { return m_openCount == 0; }

    std::shared_ptr<const std::unordered_map<ValueId, Fact>> inputs()
    {
        const auto settled = [&](const Dim& size) {
            return size.symbolName().empty() ? size : Dim::symbol(leaderOf(size.symbolName()));
        };
        for (auto& [value, fact] : m_inputs)
            fact = fact.withSizes(settled);
        return std::make_shared<const std::unordered_map<ValueId, Fact>>(m_inputs);
    }

    /// Joins the symbols that the node forces to be equal, and says whether there were any.
    bool learnFrom(const OpCall& call)
    {
        // Each trial costs as much as the node has inputs.
        constexpr int mostTrials = 32;
        std::set<std::string> present;
        for (const Fact& input : call.inputs) {
            input.withSizes([&](const Dim& size) {
                std::ranges::copy(size.symbols(), std::inserter(present, present.end()));
                return size;
            });
        }
        std::erase_if(present, [&](const std::string& symbol) { return !m_symbols.contains(symbol); });
        const size_t before = m_openCount;
        int trials = 0;
        // The symbols of one name are sorted next to each other.
        for (auto a = present.begin(); a != present.end(); ++a) {
            for (auto b = std::next(a); b != present.end() && b->starts_with(m_symbols[*a].name); ++b) {
                if (++trials > mostTrials)
                    return m_openCount < before;
                if (m_symbols[*a].name == m_symbols[*b].name && leaderOf(*a) != leaderOf(*b) &&
                    failsIfLarger(call, *a, *b) && failsIfLarger(call, *b, *a))
                    join(leaderOf(*a), leaderOf(*b));
            }
        }
        return m_openCount < before;
    }

private:
    struct Symbol {
        std::string name;
        /// A symbol that is known to be equal, or itself.
        std::string equal;
    };

    static bool failsIfLarger(const OpCall& call, const std::string& larger, const std::string& smaller)
    {
        const Dim above = Dim::symbol(smaller) + Dim::symbol(std::string(ownMark)) + 1;
        std::vector<Fact> inputs;
        for (const Fact& input : call.inputs)
            inputs.push_back(input.withSizes([&](const Dim& size) { return size.substituted(larger, above); }));
        try {
            inferOp({call.environment, call.node, call.op, inputs});
        } catch (const Invalid&) {
            return true;
        } catch (const Error&) {
            // What opscope cannot do proves nothing.
        }
        return false;
    }

    std::string leaderOf(std::string symbol)
    {
        while (m_symbols[symbol].equal != symbol)
            symbol = m_symbols[symbol].equal = m_symbols[m_symbols[symbol].equal].equal;
        return symbol;
    }

    /// The plain name sorts first, and so leads.
    void join(const std::string& a, const std::string& b)
    {
        m_symbols[std::max(a, b)].equal = std::min(a, b);
        --m_openCount;
    }

    std::unordered_map<ValueId, Fact> m_inputs;
    std::map<std::string, Symbol> m_symbols;
    /// How many more joins there could be.
    size_t m_openCount;
};

} // namespace

Facts inferProvenFacts(const Model& model, const Registry& registry)
{
    // What one round joins lets the next see sizes through a broadcast.
    constexpr int mostRounds = 3;
    Claims claims(model);
    const Environment environment{model, registry};
    Facts facts;
    for (int round = 0;; ++round) {
        facts.provenInputs = claims.inputs();
        inferAgain(model, registry, facts);
        if (claims.areSettled() || round == mostRounds)
            return facts;
        bool hasLearnt = false;
        for (const NodeId id : ancestors(model, resultNodes(model, model.mainGraph())).nodes) {
            const Node& node = model.node(id);
            const ResolvedOp op = registry.resolve(model, node.op);
            if (op && !op.has(Trait::Native) && facts.isSound(id))
                hasLearnt = claims.learnFrom({environment, node, op, facts.ofInputs(node)}) || hasLearnt;
        }
        if (!hasLearnt)
            return facts;
    }
}

void forgetOwnSymbols(Facts& facts)
{
    const auto isOwn = [](const std::string& symbol) { return symbol.find(ownMark) != std::string::npos; };
    for (auto& [value, fact] : facts.values)
        fact =
            fact.withSizes([&](const Dim& size) { return std::ranges::any_of(size.symbols(), isOwn) ? Dim() : size; });
}

} // namespace opscope
