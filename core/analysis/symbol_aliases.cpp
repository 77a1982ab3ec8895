#include "core/analysis/symbol_aliases.h"

#include "core/base/text.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace opscope {
namespace {

constexpr size_t longestSymbol = 9;
constexpr size_t longestFormula = 24;

/// Parted at signs and before capitals.
std::vector<std::string> wordsOf(std::string_view symbol)
{
    std::vector<std::string> words;
    unsigned char last = '_';
    for (const unsigned char letter : symbol) {
        const bool begins = std::isalnum(last) == 0 || (std::isupper(letter) != 0 && std::islower(last) != 0);
        if (std::isalnum(letter) != 0 && begins)
            words.emplace_back();
        if (std::isalnum(letter) != 0)
            words.back() += static_cast<char>(std::tolower(letter));
        last = letter;
    }
    return words;
}

std::string abbreviated(std::string_view symbol)
{
    constexpr size_t longestWord = 6;
    constexpr std::array idle{"size", "length", "len", "dim", "dimension", "axes", "axis", "num", "of", "dynamic"};
    std::vector<std::string> words = wordsOf(symbol);
    // An exporter's own names differ only in their last number.
    if (!words.empty() && std::isdigit(static_cast<unsigned char>(words.back().back())) != 0) {
        const std::string& last = words.back();
        return 'd' + last.substr(last.find_last_not_of("0123456789") + 1, longestWord);
    }
    std::erase_if(words, [&](const std::string& word) { return std::ranges::count(idle, word) > 0; });
    words.resize(std::min<size_t>(words.size(), 2));
    for (std::string& word : words)
        word.resize(word.size() > longestWord ? 3 : word.size());
    return words.empty() ? "d" : join(words, "_");
}

/// A symbol that inference made, such as "floor((height+7)/8)", with aliases for those in it and with brackets that
/// round.
std::string formulaOf(const std::string& symbol, const SymbolAliases& aliases)
{
    static const RE2 token(R"(([A-Za-z_][\w.]*|[^A-Za-z_]+))");
    static const RE2 quotient(R"(floor\(\(?([\w.]+)(?:\+(\d{1,9})\))?/(\d{1,9})\))");
    std::string text;
    re2::StringPiece rest(symbol);
    for (std::string part; RE2::Consume(&rest, token, &part);)
        text += aliases.of(part);
    std::erase(text, ' ');
    std::string name;
    std::string offset;
    int divisor = 0;
    if (!RE2::FullMatch(text, quotient, &name, &offset, &divisor))
        return text;
    const std::string fraction = name + '/' + std::to_string(divisor);
    if (offset == std::to_string(divisor - 1))
        return "⌈" + fraction + "⌉";
    return "⌊" + (offset.empty() ? fraction : '(' + name + '+' + offset + ")/" + std::to_string(divisor)) + "⌋";
}

bool isFormula(const std::string& symbol)
{
    return symbol.find_first_of("+-*/") != std::string::npos;
}

void addSymbols(const Fact& fact, std::set<std::string>& symbols)
{
    for (size_t axis = 0; fact.shape && axis < fact.shape->size(); ++axis) {
        for (std::string& symbol : (*fact.shape)[axis].symbols())
            symbols.insert(std::move(symbol));
    }
}

} // namespace

SymbolAliases::SymbolAliases(const Model& model, const Facts& facts)
{
    // Those of the inputs come first, so that they keep their aliases at every step of a conversion.
    std::set<std::string> ofInputs;
    std::set<std::string> taken;
    for (const Port& port : model.mainGraph().inputs)
        addSymbols(model.value(port.value).declared, ofInputs);
    for (const auto& [id, fact] : facts.values)
        addSymbols(fact, taken);
    std::vector<std::string> symbols(ofInputs.begin(), ofInputs.end());
    symbols.insert(symbols.end(), taken.begin(), taken.end());
    std::stable_partition(symbols.begin(), symbols.end(), std::not_fn(isFormula));
    taken.merge(ofInputs);
    std::map<std::string, int> counts;
    for (const std::string& symbol : symbols) {
        if (symbol.size() <= longestSymbol || m_aliases.contains(symbol))
            continue;
        std::string stem = isFormula(symbol) ? formulaOf(symbol, *this) : abbreviated(symbol);
        if (stem.size() > longestFormula)
            stem = "n";
        std::string alias = stem;
        while (alias != symbol && !taken.insert(alias).second)
            alias = stem + '_' + std::to_string(++counts[stem] + 1);
        m_aliases[symbol] = alias;
    }
}

const std::string& SymbolAliases::of(const std::string& symbol) const
{
    const auto found = m_aliases.find(symbol);
    return found == m_aliases.end() ? symbol : found->second;
}

Fact SymbolAliases::shortened(const Fact& fact) const
{
    if (m_aliases.empty())
        return fact;
    return fact.withSizes([this](Dim dim) {
        for (const std::string& symbol : dim.symbols())
            dim = m_aliases.contains(symbol) ? dim.substituted(symbol, Dim::symbol(of(symbol))) : dim;
        return dim;
    });
}

} // namespace opscope
