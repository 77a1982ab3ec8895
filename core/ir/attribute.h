#pragma once

#include "core/ir/fact.h"
#include "core/ir/ids.h"

#include <concepts>

namespace opscope {

enum class AttributeKind : uint8_t {
    Int,
    Float,
    String,
    Tensor,
    /// A subgraph that the node owns.
    Graph,
    /// The name of a function of the model.
    Function,
    /// A TensorFlow element type.
    Type,
    /// A TensorFlow shape or an ONNX TypeProto.
    Fact,
    /// Inside a function, the name of the caller's attribute to use.
    Reference,
};

/// The value of an attribute: one item or a list of items, all of one kind. Bools are the integers 0 and 1.
/// Immutable and cheap to copy. An accessor of the wrong kind throws Invalid; an empty list passes for any list.
class AttributeValue {
public:
    template <std::integral T>
    AttributeValue(T number) : AttributeValue(integer(static_cast<int64_t>(number)))
    {
    }
    AttributeValue(double number);
    AttributeValue(const char* text);
    AttributeValue(std::string text);
    AttributeValue(Tensor tensor);
    AttributeValue(GraphId graph);
    AttributeValue(DType dtype);
    AttributeValue(Fact fact);
    AttributeValue(Ints numbers);
    AttributeValue(std::vector<float> numbers);
    AttributeValue(std::vector<std::string> texts);
    AttributeValue(std::vector<Tensor> tensors);
    AttributeValue(std::vector<GraphId> graphs);
    AttributeValue(std::vector<DType> dtypes);
    AttributeValue(std::vector<Fact> facts);
    static AttributeValue function(std::string name);
    static AttributeValue functions(std::vector<std::string> names);
    static AttributeValue reference(std::string name);

    AttributeKind kind() const { return m_kind; }
    bool isList() const { return m_isList; }
    size_t size() const;

    int64_t toInt() const;
    float toFloat() const;
    /// Of a string, a function or a reference.
    const std::string& toText() const;
    const Tensor& toTensor() const;
    GraphId toGraph() const;
    /// Of a type, or of an integer that is an ONNX type number.
    DType toType() const;
    const Fact& toFact() const;

    // The items; a single item reads as a list of one.
    const Ints& toInts() const;
    const std::vector<float>& toFloats() const;
    const std::vector<std::string>& toTexts() const;
    const std::vector<Tensor>& toTensors() const;
    const std::vector<GraphId>& toGraphs() const;
    const std::vector<DType>& toTypes() const;
    const std::vector<Fact>& toFacts() const;

private:
    struct Items;

    template <class T>
    AttributeValue(AttributeKind kind, bool isList, std::vector<T> items);
    static AttributeValue integer(int64_t number);
    template <class T>
    const std::vector<T>& list(AttributeKind wanted) const;
    template <class T>
    const T& single(AttributeKind wanted) const;

    AttributeKind m_kind;
    bool m_isList;
    std::shared_ptr<const Items> m_items;
};

struct Attribute {
    std::string name;
    AttributeValue value;
};

/// In the order of the file.
using Attributes = std::vector<Attribute>;

/// Null if there is none of that name.
const AttributeValue* findAttribute(const Attributes& attributes, std::string_view name);
void setAttribute(Attributes& attributes, std::string_view name, AttributeValue value);
void removeAttribute(Attributes& attributes, std::string_view name);

/// Subgraphs are the same only if they are one.
bool sameAttribute(const AttributeValue& a, const AttributeValue& b);

bool hasReferences(const Attributes& attributes);
/// Replaces each reference with the attribute of `caller` that it names, or drops it if there is none.
Attributes bindReferences(const Attributes& attributes, const Attributes& caller);

/// As signatures spell it: "int", "floats".
std::string kindText(AttributeKind kind, bool isList);
/// The value as users read it. Long lists and tensors are cut short.
std::string toString(const AttributeValue& value);

/// Of numbers, texts or a tensor.
Tensor attributeTensor(const AttributeValue& value);

} // namespace opscope
