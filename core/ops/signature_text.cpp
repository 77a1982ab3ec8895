#include "core/ops/signature_text.h"

#include <charconv>
#include <stdexcept>

namespace opscope {
namespace {

class Parser {
public:
    explicit Parser(std::string_view text) : m_rest(text) {}

    Signature signature()
    {
        expect("(");
        list(")", [&] { m_signature.inputs.push_back(port()); });
        expect("->");
        expect("(");
        list(")", [&] { m_signature.outputs.push_back(port()); });
        if (accept("<"))
            list(">", [&] { constraint(); });
        if (accept("{"))
            list("}", [&] { m_signature.attributes.push_back(attribute()); });
        m_signature.deprecated = accept("deprecated");
        if (!m_rest.empty())
            fail();
        return std::move(m_signature);
    }

private:
    [[noreturn]] void fail() const { throw std::logic_error("bad signature at: " + std::string(m_rest)); }

    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \n"), m_rest.size())); }

    bool accept(std::string_view token)
    {
        skipSpaces();
        if (!m_rest.starts_with(token))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token)
    {
        if (!accept(token))
            fail();
    }

    std::string_view upTo(std::string_view stops)
    {
        const std::string_view text = m_rest.substr(0, m_rest.find_first_of(stops));
        m_rest.remove_prefix(text.size());
        return text;
    }

    std::string word(std::string_view stops = " \n:,|?*+[])>}")
    {
        skipSpaces();
        const std::string_view text = upTo(stops);
        if (text.empty())
            fail();
        return std::string(text);
    }

    void list(std::string_view closer, const std::function<void()>& item)
    {
        while (!accept(closer)) {
            item();
            accept(",");
        }
    }

    PortSpec port()
    {
        PortSpec port;
        port.name = word();
        if (accept("?")) {
            port.arity = Arity::Optional;
        } else if (accept("*")) {
            port.arity = Arity::AnyNumber;
        } else if (accept("+")) {
            port.arity = Arity::OneOrMore;
        } else if (accept("[")) {
            port.arity = Arity::Counted;
            port.countAttribute = word();
            expect("]");
        }
        expect(":");
        port.isReference = accept("&");
        port.mixed = accept("~");
        port.type = word();
        if (dtypeNamed(port.type) && m_signature.typesOf(port).takesAnything)
            m_signature.types.emplace_back(port.type, TypeSet()).second.add(port.type);
        return port;
    }

    void constraint()
    {
        TypeSet& types = m_signature.types.emplace_back(word(), TypeSet()).second;
        expect(":");
        do
            types.add(word());
        while (accept("|"));
    }

    template <class T>
    T number()
    {
        const std::string text = word(" \n,]}");
        T value{};
        if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc())
            fail();
        return value;
    }

    std::string quoted()
    {
        expect("\"");
        std::string text(upTo("\"\\"));
        while (m_rest.starts_with('\\') && m_rest.size() > 3) {
            unsigned char byte = 0;
            std::from_chars(m_rest.data() + 1, m_rest.data() + 3, byte, 16);
            m_rest.remove_prefix(3);
            text += static_cast<char>(byte);
            text += upTo("\"\\");
        }
        expect("\"");
        return text;
    }

    template <class Read>
    AttributeValue oneOrList(bool isList, Read read)
    {
        if (!isList)
            return read();
        std::vector<decltype(read())> items;
        expect("[");
        list("]", [&] { items.push_back(read()); });
        return items;
    }

    AttributeValue literal(const AttributeSpec& spec)
    {
        switch (spec.kind) {
        case AttributeKind::Int: return oneOrList(spec.isList, [&] { return number<int64_t>(); });
        case AttributeKind::Float: return oneOrList(spec.isList, [&] { return number<float>(); });
        case AttributeKind::String: return oneOrList(spec.isList, [&] { return quoted(); });
        case AttributeKind::Type:
            return oneOrList(spec.isList, [&] { return dtypeNamed(word()).value_or(DType::Unknown); });
        default: fail();
        }
    }

    AttributeSpec attribute()
    {
        AttributeSpec spec;
        spec.name = word();
        spec.required = !accept("?");
        expect(":");
        const std::string kind = word();
        spec.isList = kind.ends_with('s');
        spec.isBool = kind.starts_with("bool");
        while (!spec.isBool && kindText(spec.kind, spec.isList) != kind)
            spec.kind = static_cast<AttributeKind>(static_cast<int>(spec.kind) + 1);
        if (accept("=")) {
            spec.defaultValue = literal(spec);
            spec.required = false;
        }
        if (accept("in ")) {
            do
                spec.choices.push_back(quoted());
            while (accept("|"));
        }
        return spec;
    }

    std::string_view m_rest;
    Signature m_signature;
};

} // namespace

Signature parseSignature(std::string_view text)
{
    return Parser(text).signature();
}

} // namespace opscope
