#include "importers/tensors/literal.h"

#include "core/base/error.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <charconv>

namespace opscope {
namespace {

using Words = std::vector<std::string_view>;

template <class T>
bool parseWord(std::string_view word, T& number)
{
    if (word.starts_with('+'))
        word.remove_prefix(1);
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size();
}

bool parseWord(std::string_view word, bool& truth)
{
    truth = word == "true" || word == "True";
    return truth || word == "false" || word == "False";
}

bool isQuote(char c)
{
    return c == '"' || c == '\'';
}

bool parseWord(std::string_view word, std::string& text)
{
    if (!isQuote(word.front()))
        return false;
    text = word.substr(1, word.size() - 2);
    return true;
}

/// No tensor unless every word is a T.
template <class T>
Tensor parseWords(const Words& words, const Shape& shape)
{
    Tensor tensor(dtypeOf<T>, shape);
    for (size_t i = 0; i < words.size(); ++i) {
        if (!parseWord(words[i], tensor.mutableValues<T>()[i]))
            return {};
    }
    return tensor;
}

class LiteralParser {
public:
    explicit LiteralParser(std::string_view text) : m_text(text), m_rest(text) {}

    Tensor parse()
    {
        const Shape shape = parseItem(0);
        skipBlanks();
        if (!m_rest.empty())
            refuse();
        if (m_words.empty())
            return {DType::Float64, shape};
        for (const auto parseAs : {parseElements, parseWords<std::string>}) {
            if (Tensor tensor = parseAs(m_words, shape))
                return tensor;
        }
        refuse();
    }

private:
    [[noreturn]] void refuse() const
    {
        throw Invalid(tr("“%1” is not a literal such as 3, 0.5, true, \"text\" or [[1, 2], [3, 4]]", m_text));
    }

    void skipBlanks() { m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(" \t\r\n"))); }

    bool take(char c)
    {
        skipBlanks();
        const bool isThere = m_rest.starts_with(c);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    void takeWord()
    {
        const size_t end = !m_rest.empty() && isQuote(m_rest.front())
                               ? m_rest.find(m_rest.front(), 1) + 1
                               : std::min(m_rest.size(), m_rest.find_first_of(",[] \t\r\n"));
        if (end == 0)
            refuse();
        m_words.push_back(m_rest.substr(0, end));
        m_rest.remove_prefix(end);
    }

    Shape parseItem(int depth)
    {
        if (depth > deepestNesting)
            refuse();
        if (!take('[')) {
            takeWord();
            return {};
        }
        Shape shape;
        int64_t count = 0;
        for (bool mayGoOn = true; !take(']'); mayGoOn = take(',')) {
            if (!mayGoOn)
                refuse();
            const Shape item = parseItem(depth + 1);
            if (count++ > 0 && item != shape)
                throw Invalid(tr("the rows of “%1” differ in length", m_text));
            shape = item;
        }
        shape.insert(shape.begin(), count);
        return shape;
    }

    std::string_view m_text;
    std::string_view m_rest;
    Words m_words;
};

} // namespace

Tensor parseElements(const Words& words, const Shape& shape)
{
    for (const auto parseAs : {parseWords<bool>, parseWords<int64_t>, parseWords<uint64_t>, parseWords<double>}) {
        if (Tensor tensor = parseAs(words, shape))
            return tensor;
    }
    return {};
}

Tensor parseLiteral(std::string_view text)
{
    return LiteralParser(text).parse();
}

} // namespace opscope
