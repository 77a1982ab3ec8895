// Finds what a runtime's error message is about: by the phrases in which runtimes name a node, failing that an op, and
// failing that by any name in it.

#include "core/analysis/liveness.h"
#include "core/analysis/search/search.h"
#include "core/base/error.h"
#include "core/base/job.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace opscope {
namespace {

struct Phrase {
    /// Its one group is the name.
    const char* expression;
    /// Where a message about a loop or branch quotes the message about the node in its body.
    bool isLastInnermost = false;
};

constexpr Phrase nodePhrases[] = {
    // opscope
    {"[Nn]ode “([^”]+)”"},
    // ONNX Runtime
    {"Name:'([^']+)'", true},
    {R"(Node \((.+?)\) Op \()", true},
    {"node with name '([^']+)'"},
    {R"re(In Node, \("([^"]+)")re"},
    {R"(in node \((.+?)\)(?:\.| is ))"},
    // onnx.checker
    {R"(node name: (.+?)\):)", true},
    {"[Nn]ame: (.+?) OpType:"},
    // TensorFlow
    {R"(Detected at node '?(.+?)'? defined at)"},
    {R"(\{\{node ([^}]+)\}\})"},
    {R"(\[\[(?:[Nn]ode:? )?([A-Za-z_][^\s\]]*))"},
    // tf2onnx
    {R"(Tensorflow op \[(.+?): \w+\])"},
    {"Failed to convert node '([^']+)'"},
    // TensorRT
    {R"(Error Code \d+: [\w ]+ \((?:Node )?([^\s(\[]+?): )"},
    {"with name: (.+?) and operator"},
    {R"re(node number \d+ \[\w+ -> "([^"]+)")re"},
    {R"(Invalid Node - (\S+))"},
};

constexpr Phrase opPhrases[] = {
    {R"(while running (\w+) node)", true},
    {R"(No Op registered for (\w+))"},
    {R"((\w+)\(-?\d+\) (?:is not a registered|node))"},
    {R"(Op \((\w+)\))"},
    {R"(op_type:(\w+))"},
    {R"(OpType: (\w+))"},
    {R"(Op type not registered '(\w+)')"},
    {R"(to support Op '(\w+)')"},
    {R"(No importer registered for op: (\w+))"},
};

/// Names that are quoted, or that are neither plain words nor numbers.
constexpr Phrase loosePhrases[] = {
    {R"(for input: (\S+) for)"},
    {R"(\B'([^'\n]+)'\B)"},
    {R"re("([^"\n]+)")re"},
    {"“([^”]+)”"},
    {R"(([\w/.:-]*(?:[A-Za-z][\d_/.:]+|[_/])[\w/.:-]*\w|[A-Za-z]+\d+))"},
};

std::vector<std::string> namesIn(const std::string& text, std::span<const Phrase> phrases)
{
    std::vector<std::string> names;
    for (const Phrase& phrase : phrases) {
        const RE2 pattern(phrase.expression);
        const ptrdiff_t first = std::ssize(names);
        re2::StringPiece rest(text);
        for (std::string name; RE2::FindAndConsume(&rest, pattern, &name);)
            names.push_back(name);
        if (phrase.isLastInnermost)
            std::reverse(names.begin() + first, names.end());
    }
    return names;
}

/// What a runtime may have made `name` from: TensorFlow puts the callers' names before that of an inlined node, and
/// optimisers put a word before or after that of a fused one.
std::vector<std::string_view> stemsOf(std::string_view name)
{
    constexpr size_t none = std::string_view::npos;
    constexpr size_t longestName = 1000;
    std::vector<std::string_view> stems;
    if (name.size() > longestName)
        return stems;
    for (size_t cut = name.find_first_of("/ "); cut != none && cut > 0; cut = name.find_first_of("/ ", cut + 1))
        stems.push_back(name.substr(cut + 1));
    for (size_t cut = name.find_last_of("/_ :"); cut != none && cut > 0; cut = name.find_last_of("/_ :", cut - 1)) {
        // "add_1" is another node than "add".
        if (name[cut] != '_' || name.find_first_not_of("0123456789", cut + 1) != none)
            stems.push_back(name.substr(0, cut));
    }
    return stems;
}

class Mentions {
public:
    /// Only these names and their stems can be added.
    Mentions(const Model& model, const std::string& message, const std::vector<std::string>& names)
        : m_model(model), m_message(message)
    {
        std::unordered_set<std::string_view> wanted(names.begin(), names.end());
        for (const std::string& name : names)
            std::ranges::copy(stemsOf(name), std::inserter(wanted, wanted.end()));
        wanted.erase("");
        const auto index = [&](auto& table, const std::string& name, auto id) {
            if (wanted.contains(name))
                table[name].push_back(id);
        };
        for (const GraphId graph : model.graphs()) {
            checkCancelled();
            for (const NodeId id : model.nodesOf(graph))
                index(m_nodes, model.node(id).name, id);
            for (const ValueId id : model.valuesOf(graph))
                index(m_values, model.value(id).name, id);
        }
        for (const Port& port : model.mainGraph().inputs)
            index(m_values, port.name, port.value);
    }

    /// Whether anything has that name.
    bool addNamed(std::string_view name)
    {
        if (const auto nodes = m_nodes.find(name); nodes != m_nodes.end()) {
            for (const NodeId id : likeliestFirst(nodes->second))
                add({id});
            return true;
        }
        const auto values = m_values.find(name);
        if (values == m_values.end())
            return false;
        for (const ValueId id : values->second)
            addValue(id);
        return true;
    }

    void addOps(const std::vector<std::string>& ops)
    {
        for (const NodeId id : m_model.nodes()) {
            if (std::ranges::count(ops, m_model.node(id).op.name) > 0)
                add({id});
        }
    }

    const std::vector<Match>& matches() const { return m_matches; }

private:
    void add(const Match& match)
    {
        if (m_seen.emplace(match.node, match.value).second)
            m_matches.push_back(match);
    }

    void addValue(ValueId id)
    {
        if (const Node* producer = m_model.producer(id)) {
            add({producer->id});
        } else if (!m_model.isDangling(id)) {
            add({NodeId::None, id});
        } else {
            for (const NodeId user : m_model.users(id))
                add({user});
        }
    }

    /// A SavedModel has each name in several functions, of which few ever run.
    std::vector<NodeId> likeliestFirst(std::vector<NodeId> nodes)
    {
        if (nodes.size() == 1)
            return nodes;
        if (!m_live)
            m_live = liveNodes(m_model);
        std::stable_partition(nodes.begin(), nodes.end(), [&](NodeId id) { return m_live->contains(id); });
        std::stable_partition(nodes.begin(), nodes.end(), [&](NodeId id) {
            const Graph& graph = m_model.graph(m_model.node(id).graph);
            return graph.kind == GraphKind::Function &&
                   RE2::PartialMatch(m_message, "\\b" + RE2::QuoteMeta(graph.function.name) + "\\b");
        });
        return nodes;
    }

    const Model& m_model;
    const std::string& m_message;
    std::unordered_map<std::string_view, std::vector<NodeId>> m_nodes;
    std::unordered_map<std::string_view, std::vector<ValueId>> m_values;
    std::optional<NodeSet> m_live;
    std::set<std::pair<NodeId, ValueId>> m_seen;
    std::vector<Match> m_matches;
};

/// Returns a note on the likeliest of the names, if that is not in the model as it stands.
std::string addNodes(Mentions& mentions, const std::vector<std::string>& names)
{
    std::string note;
    for (const std::string& name : names) {
        checkCancelled();
        const bool isFirst = mentions.matches().empty();
        if (mentions.addNamed(name))
            continue;
        const std::vector<std::string_view> stems = stemsOf(name);
        const auto stem = std::ranges::find_if(stems, [&](std::string_view part) { return mentions.addNamed(part); });
        if (isFirst && stem != stems.end())
            note = tr("the message names “%1”, which a runtime seems to have made from “%2”", name, *stem);
        else if (isFirst && note.empty())
            note = tr("the message names “%1”, which is not in the model at this step", name);
    }
    return note;
}

} // namespace

std::optional<SearchResult> searchMessage(std::string_view text, const Model& model)
{
    // A message may have been printed as a Python string.
    std::string message(text);
    RE2::GlobalReplace(&message, R"(\\(['"]))", R"(\1)");
    RE2::GlobalReplace(&message, R"(\\[nt])", "\n");
    const std::vector<std::string> nodes = namesIn(message, nodePhrases);
    const std::vector<std::string> ops = namesIn(message, opPhrases);
    if (nodes.empty() && ops.empty() && !RE2::PartialMatch(message, R"((?:\b[A-Za-z]+\s+(?:\S+\s+)*){4}\S)"))
        return std::nullopt;

    SearchResult result{.isMessage = true};
    const std::vector<std::string> names = nodes.empty() ? namesIn(message, loosePhrases) : nodes;
    Mentions mentions(model, message, names);
    if (!nodes.empty()) {
        result.note = addNodes(mentions, nodes);
    } else if (!ops.empty()) {
        mentions.addOps(ops);
        result.note = mentions.matches().empty()
                          ? tr("the message names the op %1, which is not in the model at this step", ops.front())
                          : tr("the message names no node, only the op %1", ops.front());
    } else {
        for (const std::string& name : names)
            mentions.addNamed(name);
        if (mentions.matches().empty())
            result.note = tr("nothing matches these words, and they name nothing in the model at this step");
    }
    if (!mentions.matches().empty()) {
        result.groups.push_back({MatchGroup::Kind::Mentions, GraphId::None, mentions.matches()});
        if (!nodes.empty() || ops.empty() || mentions.matches().size() == 1)
            result.best = mentions.matches().front();
    }
    return result;
}

} // namespace opscope
