#include "core/analysis/blocks/pattern.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/ops/op_table.h"

#include <algorithm>

namespace opscope {
namespace {

class PatternParser {
public:
    explicit PatternParser(std::string_view text) : m_rest(text) {}

    Pattern run()
    {
        m_pattern.inputCount = readNames();
        expect("=>");
        m_pattern.outputCount = readNames();
        expect("{");
        while (!take("}")) {
            const size_t variable = variableNamed(readWord());
            expect("=");
            Term definition = readTerm();
            m_pattern.variables[variable].definition = std::move(definition);
        }
        for (size_t i = m_pattern.inputCount; i < m_pattern.variables.size(); ++i) {
            if (m_pattern.variables[i].definition.kind == Kind::Anything)
                throw Invalid(tr("nothing in the pattern makes %1", m_pattern.variables[i].name));
        }
        return std::move(m_pattern);
    }

private:
    using Term = Pattern::Term;
    using Kind = Term::Kind;

    bool take(std::string_view sign)
    {
        m_rest = trimmed(m_rest, " \t\r\n");
        const bool isThere = m_rest.starts_with(sign);
        m_rest.remove_prefix(isThere ? sign.size() : 0);
        return isThere;
    }

    [[noreturn]] void refuse(std::string_view wanted) const
    {
        throw Invalid(tr("the pattern lacks %1 before “%2”", wanted, m_rest.substr(0, 20)));
    }

    void expect(std::string_view sign)
    {
        if (!take(sign))
            refuse(sign);
    }

    std::string readWord()
    {
        take("");
        const auto isInWord = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '@'; };
        const std::string_view word(m_rest.begin(), std::ranges::find_if_not(m_rest, isInWord));
        if (word.empty())
            refuse(tr("a name"));
        m_rest.remove_prefix(word.size());
        return std::string(word);
    }

    size_t variableNamed(const std::string& name)
    {
        std::vector<Pattern::Variable>& all = m_pattern.variables;
        const auto index = static_cast<size_t>(std::ranges::find(all, name, &Pattern::Variable::name) - all.begin());
        if (index == all.size())
            all.push_back({name});
        return index;
    }

    size_t readNames()
    {
        const size_t before = m_pattern.variables.size();
        expect("(");
        variableNamed(readWord());
        while (take(","))
            variableNamed(readWord());
        expect(")");
        return m_pattern.variables.size() - before;
    }

    Term readTerm()
    {
        if (take("#"))
            return {Kind::Fixed};
        if (take("~"))
            return {.kind = Kind::Near, .operands = {readTerm()}};
        if (take("^"))
            return {.kind = Kind::Far, .operands = {readTerm()}};
        Term term{.kind = Kind::Call, .words = {readWord()}};
        while (take("|"))
            term.words.push_back(readWord());
        term.kind = take("?") ? Kind::Perhaps : take("*") ? Kind::Repeated : Kind::Call;
        term.takesAnyOrder = take("{");
        if (!term.takesAnyOrder && !take("("))
            return term.words.front() == "_" ? Term{Kind::Anything}
                                             : Term{Kind::Variable, variableNamed(term.words.front())};
        std::ranges::transform(term.words, term.words.begin(), familyOfName);
        term.operands.push_back(readTerm());
        while (take(","))
            term.operands.push_back(readTerm());
        expect(term.takesAnyOrder ? "}" : ")");
        return term;
    }

    std::string_view m_rest;
    Pattern m_pattern;
};

} // namespace

Pattern parsePattern(std::string_view text)
{
    return PatternParser(text).run();
}

} // namespace opscope
