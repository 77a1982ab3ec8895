#include "core/analysis/search/search_query.h"

#include "core/analysis/blocks/exact_matcher.h"
#include "core/base/error.h"

#include <re2/re2.h>

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

using Pattern = std::unique_ptr<const RE2>;

Pattern compile(const std::string& expression)
{
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(false);
    auto pattern = std::make_unique<const RE2>(expression, options);
    if (!pattern->ok())
        throw Invalid(tr("the regular expression is not valid: %1", pattern->error()));
    return pattern;
}

bool finds(const Pattern& pattern, const std::string& text)
{
    return pattern && RE2::PartialMatch(text, *pattern);
}

std::string replaced(std::string text, const RE2& what, const char* with)
{
    RE2::GlobalReplace(&text, what, with);
    return text;
}

std::string anywhere(std::string_view text)
{
    return replaced(RE2::QuoteMeta(std::string(text)), R"(\\\*)", ".*");
}

std::string whole(std::string_view text)
{
    return '^' + anywhere(text) + '$';
}

/// For the text of Dims. An x may be part of a symbol, too.
std::string shapeExpression(std::string_view text)
{
    const bool isWhole = text.starts_with('[') || text.starts_with('(');
    const std::string sizes = replaced(std::string(text), R"(^[\[(]|,?[\])]$|\s)", "");
    if (isWhole && sizes.empty())
        return whole(toString(Dims()));
    const std::string run = replaced(replaced(anywhere(sizes), R"(x|\\,)", "[x×]"), R"(\\\?)", "[^×]+");
    return isWhole ? '^' + run + '$' : "(?:^|×)" + run + "(?:×|$)";
}

/// Without what users and toString() may or may not write around a value's items.
std::string bareValue(const std::string& text)
{
    static const RE2 ornament(R"re([\s\[\]()"'])re");
    return replaced(text, ornament, "");
}

/// Spaces inside quotes, and inside the brackets of a list, belong to the word. The quotes are dropped.
std::vector<std::string> wordsOf(std::string_view text)
{
    static const RE2 word(R"(((?:"[^"]*"|\[[^\]]*\]|\([^)]*\)|\S)+))");
    std::vector<std::string> words;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string found; RE2::FindAndConsume(&rest, word, &found);) {
        std::erase(found, '"');
        words.push_back(found);
    }
    return words;
}

bool hasOp(const Model& model, const Pattern& name)
{
    return std::ranges::any_of(model.nodes(), [&](NodeId id) { return finds(name, model.node(id).op.name); });
}

std::unordered_set<NodeId> nodesOfRules(const Pattern& name, const Model& model, const Registry& registry,
                                        const Facts& facts)
{
    std::unordered_set<NodeId> nodes;
    for (const PatternRule& rule : registry.rules()) {
        const ExactMatcher matcher(rule.find.model);
        for (const GraphId graph : finds(name, rule.name) ? model.graphs() : std::vector<GraphId>()) {
            for (const ExactMatcher::Match& match : matcher.matches(model, facts, graph))
                nodes.insert(match.nodes.begin(), match.nodes.end());
        }
    }
    return nodes;
}

} // namespace

/// It holds if any of its patterns is found.
struct Query::Term {
    bool isNegated = false;
    Pattern name{};
    /// Whether `name` may be an output's, too.
    bool looksAtOutputs = false;
    Pattern op{};
    Pattern opWithDomain{};
    Pattern shape{};
    Pattern type{};
    Pattern attribute{};
    /// Narrows `attribute`.
    Pattern attributeValue{};
    /// Those in the matches of rules.
    std::unordered_set<NodeId> nodes{};
};

Query::Query(std::string_view text, const Model& model, const Registry& registry, const Facts& facts)
    : m_model(model), m_registry(registry), m_facts(facts)
{
    constexpr size_t mostTerms = 16;
    const std::vector<std::string> words = wordsOf(text);
    if (words.size() > mostTerms)
        throw Invalid(tr("a search can have at most %1 terms", mostTerms));
    for (const std::string& word : words)
        addTerm(word);
}

Query::~Query() = default;

void Query::addTerm(std::string_view word)
{
    const auto takes = [&](std::string_view prefix) {
        const bool isThere = word.starts_with(prefix);
        word.remove_prefix(isThere ? prefix.size() : 0);
        return isThere;
    };
    Term term{.isNegated = takes("-")};
    const auto lookEverywhere = [&](const std::string& expression) {
        term.name = compile(expression);
        term.op = compile(expression);
        term.looksAtOutputs = true;
    };
    if (takes("re:")) {
        lookEverywhere(std::string(word));
    } else if (takes("name:")) {
        term.name = compile(anywhere(word));
    } else if (takes("op:")) {
        if (word.find("::") != std::string_view::npos)
            term.opWithDomain = compile(whole(word));
        else if (term.op = compile(whole(word)); !hasOp(m_model, term.op))
            term.op = compile(anywhere(word));
    } else if (takes("rule:")) {
        term.nodes = nodesOfRules(compile(whole(word)), m_model, m_registry, m_facts);
    } else if (takes("shape:")) {
        term.shape = compile(shapeExpression(word));
    } else if (takes("type:") || takes("dtype:")) {
        term.type = compile("(?:^|[( ])" + anywhere(word));
    } else if (takes("attr:") || word.find('=') != std::string_view::npos) {
        const size_t equals = std::min(word.find('='), word.size());
        term.attribute = compile(whole(word.substr(0, equals)));
        if (equals + 1 < word.size()) {
            // The IR holds bools as integers.
            const std::string value = bareValue(std::string(word.substr(equals + 1)));
            const std::string number = replaced(replaced(value, "(?i)^true$", "1"), "(?i)^false$", "0");
            term.attributeValue = compile(whole(value) + '|' + whole(number));
        }
    } else {
        lookEverywhere(anywhere(word));
        if (RE2::FullMatch(std::string(word), R"([\d?]+(?:[x×,][\d?]+)+|[\[(][\d?, ]*[\])])"))
            term.shape = compile(shapeExpression(word));
    }
    // A prefix alone is a term that is still being typed.
    if (!word.empty())
        m_terms.push_back(std::move(term));
}

bool Query::matches(const Node& node) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) { return holds(term, node) != term.isNegated; });
}

bool Query::matches(const std::string& name, ValueId value) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) { return holds(term, name, value) != term.isNegated; });
}

bool Query::holds(const Term& term, const Node& node) const
{
    if (term.nodes.contains(node.id) || finds(term.op, node.op.name) ||
        (term.name && finds(term.name, m_model.label(node))) ||
        (term.opWithDomain && finds(term.opWithDomain, toString(node.op))) ||
        (term.attribute && hasAttribute(term, node)))
        return true;
    return (term.looksAtOutputs || term.shape || term.type) && std::ranges::any_of(node.outputs, [&](ValueId id) {
               return id != ValueId::None && holds(term, m_model.value(id).name, id);
           });
}

bool Query::holds(const Term& term, const std::string& name, ValueId value) const
{
    if (finds(term.name, name))
        return true;
    if (!term.shape && !term.type)
        return false;
    const Fact& fact = m_facts.of(value);
    return (term.shape && fact.shape && finds(term.shape, toString(*fact.shape))) ||
           (term.type && finds(term.type, typeText(fact)));
}

bool Query::hasAttribute(const Term& term, const Node& node) const
{
    const auto isWanted = [&](const AttributeValue& value) {
        return !term.attributeValue || finds(term.attributeValue, bareValue(toString(value)));
    };
    const bool isGiven = std::ranges::any_of(node.attributes, [&](const Attribute& attribute) {
        return finds(term.attribute, attribute.name) && isWanted(attribute.value);
    });
    if (isGiven || !term.attributeValue)
        return isGiven;
    const Signature* signature = m_registry.resolve(m_model, node.op).signature;
    return signature && std::ranges::any_of(signature->attributes, [&](const AttributeSpec& spec) {
               return spec.defaultValue && finds(term.attribute, spec.name) &&
                      !findAttribute(node.attributes, spec.name) && isWanted(*spec.defaultValue);
           });
}

} // namespace opscope
