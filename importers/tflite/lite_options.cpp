#include "importers/tflite/lite_options.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tflite/builtins.h"
#include "core/ops/registry.h"
#include "importers/tensorflow/graph_def_values.h"
#include "importers/tflite/lite_tensors.h"

#include <flatbuffers/flexbuffers.h>
#include <graph_def.pb.h>

namespace opscope::lite {
namespace {

void requireSound(bool isSound)
{
    if (!isSound)
        throw Invalid(tr("its options are damaged"));
}

constexpr int customCode = 32;

int numberOf(const litefile::Code& code)
{
    return std::max<int>(code.narrow(), code.wide());
}

/// Empty if the subgraph has no op.
std::string onlyOpOf(const litefile::File& root, int64_t subgraph)
{
    const auto* ops = itemOf(root.subgraphs(), subgraph, "subgraphs").operators();
    if (countOf(ops) == 0)
        return {};
    const Builtin* builtin = builtinOf(numberOf(itemOf(root.codes(), ops->Get(0)->code(), "operator_codes")));
    return builtin && ops->size() == 1 ? builtin->name : "subgraph_" + std::to_string(subgraph);
}

/// A table of options, whose fields are verified as they are read.
class OptionTable {
public:
    OptionTable(const FlatFile& file, const litefile::Fields* fields)
        : m_root(file.root()), m_verifier(file.verifier()), m_table(reinterpret_cast<const flatbuffers::Table*>(fields))
    {
    }

    AttributeValue read(const Option& option, size_t index) const
    {
        const flatbuffers::voffset_t slot = flatbuffers::FieldIndexToOffset(static_cast<flatbuffers::voffset_t>(index));
        switch (option.kind) {
        case Option::Kind::Byte: return number<int8_t>(slot, option.fallback);
        case Option::Kind::Long: return number<int64_t>(slot);
        case Option::Kind::Float: return number<float>(slot);
        case Option::Kind::Type: return typeOf(number<int8_t>(slot));
        case Option::Kind::Op: return onlyOpOf(m_root, number<int32_t>(slot));
        case Option::Kind::Ints: return numbersOf(list<int32_t>(slot));
        case Option::Kind::Longs: return numbersOf(list<int64_t>(slot));
        case Option::Kind::Floats: return numbersOf<float, float>(list<float>(slot));
        case Option::Kind::String: {
            const std::vector<char> text = numbersOf<char, char>(list<char>(slot));
            return std::string(text.begin(), text.end());
        }
        case Option::Kind::Choice: {
            const size_t choice = number<uint8_t>(slot);
            return choice < option.choices.size() ? option.choices[choice] : std::to_string(choice);
        }
        default: return number<int32_t>(slot, option.fallback);
        }
    }

private:
    template <class T>
    T number(flatbuffers::voffset_t slot, int fallback = 0) const
    {
        requireSound(m_table->VerifyField<T>(m_verifier, slot, sizeof(T)));
        return m_table->GetField<T>(slot, static_cast<T>(fallback));
    }

    template <class T>
    const flatbuffers::Vector<T>* list(flatbuffers::voffset_t slot) const
    {
        requireSound(m_table->VerifyOffset(m_verifier, slot));
        const auto* vector = m_table->GetPointer<const flatbuffers::Vector<T>*>(slot);
        requireSound(m_verifier.VerifyVector(vector));
        return vector;
    }

    const litefile::File& m_root;
    flatbuffers::Verifier m_verifier;
    const flatbuffers::Table* m_table;
};

void readBuiltin(const FlatFile& file, const litefile::Operator& op, const Builtin& builtin, Node& node)
{
    const litefile::Fields* fields = op.options_tag() == builtin.optionsTag                           ? op.options()
                                     : op.options2_tag() + Builtin::secondUnion == builtin.optionsTag ? op.options2()
                                                                                                      : nullptr;
    const OptionTable table(file, fields);
    for (size_t i = 0; fields && i < builtin.options.size(); ++i) {
        if (const Option& option = builtin.options[i]; option.kind != Option::Kind::Unused)
            node.attributes.push_back({option.name, table.read(option, i)});
    }
}

/// Null if the bytes are something else, as an op's own format may be.
flexbuffers::Reference flexible(const std::string& bytes)
{
    const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
    std::vector<uint8_t> seen;
    return bytes.size() > 2 && flexbuffers::VerifyBuffer(data, bytes.size(), &seen)
               ? flexbuffers::GetRoot(data, bytes.size())
               : flexbuffers::Reference();
}

/// The options are the op's name and its NodeDef.
void readFlex(const std::string& bytes, Node& node)
{
    const flexbuffers::Reference root = flexible(bytes);
    graphdef::Node proto;
    requireSound(root.IsUntypedVector() && proto.ParseFromString(root.AsVector()[1].AsString().str()));
    for (const graphdef::NamedAttribute& attribute : proto.attr()) {
        if (!attribute.key().starts_with('_'))
            node.attributes.push_back({attribute.key(), readAttribute(attribute.value(), {})});
    }
}

void readCustom(const std::string& bytes, Node& node)
{
    if (std::array<int32_t, 3> fields{}; node.op.name == "Convolution2DTransposeBias") {
        // MediaPipe stores a C structure.
        requireSound(bytes.size() >= sizeof fields);
        std::memcpy(fields.data(), bytes.data(), sizeof fields);
        node.attributes = {
            {"padding", fields[0] == 1 ? "SAME" : "VALID"}, {"stride_w", fields[1]}, {"stride_h", fields[2]}};
        return;
    }
    const flexbuffers::Reference root = flexible(bytes);
    const flexbuffers::Map map = root.AsMap();
    const Signature* signature = Registry::builtIn(node.op).signature;
    for (size_t i = 0; i < std::min(map.size(), map.Keys().size()); ++i) {
        const std::string name = map.Keys()[i].AsKey();
        const flexbuffers::Reference value = map.Values()[i];
        const AttributeSpec* spec = signature ? signature->attribute(name) : nullptr;
        if (value.IsNumeric() || value.IsBool()) {
            const bool isReal = spec ? spec->kind == AttributeKind::Float : value.IsFloat();
            node.attributes.push_back(
                {name, isReal ? AttributeValue(value.AsDouble()) : AttributeValue(value.AsInt64())});
        } else if (value.IsString()) {
            node.attributes.push_back({name, value.AsString().str()});
        }
    }
}

} // namespace

void readOperator(const FlatFile& file, const litefile::Operator& op, Node& node)
{
    node.op = {domain, "?"};
    const litefile::Code& code = itemOf(file.root().codes(), op.code(), "operator_codes");
    const int number = numberOf(code);
    node.metadata.emplace_back("version", std::to_string(code.version()));
    if (number != customCode) {
        const Builtin* builtin = builtinOf(number);
        node.op.name = builtin ? builtin->name : "BUILTIN_" + std::to_string(number);
        if (builtin)
            readBuiltin(file, op, *builtin, node);
        // This kind of LSTM has other inputs and outputs.
        if (const AttributeValue* kind = findAttribute(node.attributes, "kernel_type"); kind && kind->toInt() == 1)
            node.op.name = "BASIC_LSTM";
        return;
    }
    const std::string name = flatbuffers::GetString(code.custom());
    const bool isFlex = name.starts_with("Flex");
    node.op = isFlex ? OpId{tfDomain, name.substr(4)} : OpId{domain, builtinNamed(name) ? "CUSTOM_" + name : name};
    (isFlex ? readFlex : readCustom)(file.place(op.custom_options(), op.custom_offset(), op.custom_size()).bytes(),
                                     node);
}

} // namespace opscope::lite
