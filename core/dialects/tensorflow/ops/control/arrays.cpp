// TensorFlow 1's TensorArray. It lives in the state of a run, under the name that its handle holds. Its flow is a
// scalar that only orders the ops; before a run, the flow's fact tells of the array's items.

#include "core/dialects/onnx/ops/control/bodies.h"
#include "core/dialects/tensorflow/ops/control/list_items.h"
#include "core/dialects/tensorflow/ops/families.h"

#include <numeric>

namespace opscope::tf {
namespace {

/// The array that a node's first input names. An item that was cleared after it was read is dead.
class Array {
public:
    explicit Array(const KernelContext& c) : Array(c, nameIn(c.input(0)))
    {
        if (!m_items || !m_options)
            throw Invalid(tr("its first input names no array that is open"));
        if (c.hasAttribute("dtype"))
            requireItemType(m_items, c.attribute("dtype").toType());
    }

    /// Makes the array that the running node describes, and returns its name.
    static std::string create(const KernelContext& c)
    {
        std::string name = c.node().name + '#' + std::to_string(c.runtime().nextSeed());
        const Array array(c, name);
        array.m_items = Data::list(c.attribute("dtype").toType(), {}, {partialShape(c, "element_shape")})
                            .withItemCount(checkedLength(c.input(0).toInt()));
        array.m_options = Tensor::ints(
            {c.integer("dynamic_size"), c.integer("clear_after_read"), c.integer("identical_element_shapes", 0)});
        return name;
    }

    int64_t size() const { return static_cast<int64_t>(m_items.itemCount()); }
    DType dtype() const { return m_items.dtype(); }
    bool grows() const { return has(Grows); }
    void close() { m_items = {}; }

    Data read(int64_t index, const PartialShape& stated = std::nullopt)
    {
        Data item = m_items.item(checkedIndex(m_items, index));
        if (item.isDead())
            throw Invalid(tr("item %1 was cleared when it was first read", index));
        if (!item)
            item = blankItem(dtype(), mergeShapes(itemShape(), stated));
        m_items = m_items.withItem(static_cast<size_t>(index), has(ClearsAfterRead) ? Data::dead() : item);
        return item;
    }

    void write(int64_t index, const Data& item)
    {
        if (index >= 0 && index < size() && m_items.item(static_cast<size_t>(index)))
            throw Invalid(tr("item %1 has been written or read already", index));
        // The first write settles the shape of all.
        if (has(HasOneShape) && itemShape() != item.tensor().shape())
            m_items = Data::list(dtype(), m_items.items(), {mergeShapes(itemShape(), item.tensor().shape())});
        m_items = withCheckedItem(m_items, index, item, grows());
    }

    const PartialShape& itemShape() const { return m_items.bounds().itemShape; }

private:
    enum Option : uint8_t { Grows, ClearsAfterRead, HasOneShape };

    Array(const KernelContext& c, const std::string& name)
        : m_items(c.runtime().state(name)), m_options(c.runtime().state(name + "#options"))
    {
    }

    /// The second version's handle is two strings: a container and a name.
    static std::string nameIn(const Tensor& handle)
    {
        return holdsStrings(handle.dtype()) && handle.size() > 0 ? handle.values<std::string>().back() : "";
    }

    bool has(Option option) const { return m_options.tensor().intAt(option) != 0; }

    Data& m_items;
    Data& m_options;
};

DType arrayItemType(const OpContext& c)
{
    return c.attribute("dtype").toType();
}

std::optional<Dims> attributeDims(const OpContext& c)
{
    return c.hasAttribute("element_shape") ? c.attribute("element_shape").toFact().shape : std::nullopt;
}

/// Of the flow, which is the last input.
const Fact& flowFact(const OpContext& c)
{
    return c.fact(c.inputCount() - 1);
}

/// The handle's fact has the array's length if that is fixed.
void createRule(ShapeContext& c)
{
    Fact handle = Fact::tensorOf(c.node().op.name == "TensorArrayV2" ? DType::String : DType::Resource, Dims{2});
    const Dim size = knownNumber(c.input(0));
    handle.length = c.flag("dynamic_size") ? Dim() : size;
    c.setOutput(0, handle);
    c.setOutput(1, blankFact(Fact::tensorOf(DType::Float32, Dims()), arrayItemType(c), attributeDims(c), size));
}

void createKernel(KernelContext& c)
{
    Tensor handle(c.outputFact(0).type(), {2});
    handle.mutableValues<std::string>().front() = "_tensor_arrays";
    handle.mutableValues<std::string>().back() = Array::create(c);
    c.setOutput(0, handle);
    c.setOutput(1, Tensor::scalar(0.0F));
}

void setWrittenFlow(ShapeContext& c, const Fact& item)
{
    c.setOutput(0, withItemFact(refine(flowFact(c), Fact::tensorOf(DType::Float32)), item, c.input(0).length));
}

void writeAll(KernelContext& c, const Ints& indices, const std::vector<Data>& items)
{
    if (indices.size() != items.size())
        throw Invalid(tr("there are %1 rows, but %2 indices", items.size(), indices.size()));
    Array array(c);
    for (size_t i = 0; i < items.size(); ++i)
        array.write(indices[i], items[i]);
    c.setOutput(0, flowFact(c).value);
}

Ints countTo(int64_t count)
{
    Ints indices(static_cast<size_t>(count));
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

void splitKernel(KernelContext& c)
{
    const Ints lengths = c.input(2).toInts();
    if (const Array array(c); array.grows() ? array.size() > std::ssize(lengths) : array.size() != std::ssize(lengths))
        throw Invalid(tr("the list must have %1 items, but has %2", lengths.size(), array.size()));
    writeAll(c, countTo(std::ssize(lengths)), partsOf(c.input(1), lengths));
}

std::vector<Data> readAll(Array& array, const Ints& indices, const PartialShape& stated = std::nullopt)
{
    std::vector<Data> items;
    for (const int64_t index : indices)
        items.push_back(array.read(index, stated));
    return items;
}

void arrayGatherKernel(KernelContext& c)
{
    Array array(c);
    const PartialShape shape = mergeShapes(array.itemShape(), partialShape(c, "element_shape"));
    c.setOutput(0, stackItems(readAll(array, c.input(1).toInts(), shape), array.dtype(), shape));
}

void arrayConcatKernel(KernelContext& c)
{
    Array array(c);
    setConcatOutputs(c, readAll(array, countTo(array.size())), array.dtype(), partialShape(c, "element_shape_except0"),
                     {});
}

void defineVersion(OpTable& table, const std::string& version)
{
    const auto define = [&](const char* name, Trait trait, const std::string& summary) {
        return table.op("TensorArray" + (name + version)).summary(summary).traits({trait, Trait::Native});
    };
    define("", Trait::Stateful, tr("An array of tensors, each of which is written once."))
        .rule(createRule)
        .kernel(createKernel);
    define("Write", Trait::Writes, tr("Writes one item of an array."))
        .rule([](ShapeContext& c) { setWrittenFlow(c, c.input(2)); })
        .kernel([](KernelContext& c) { writeAll(c, {c.input(1).toInt()}, {c.data(2)}); });
    define("Scatter", Trait::Writes, tr("Writes a tensor's rows to an array, at these indices."))
        .rule([](ShapeContext& c) { setWrittenFlow(c, rowFact(c.input(2))); })
        .kernel([](KernelContext& c) { writeAll(c, c.input(1).toInts(), rowsOf(c.input(2))); });
    define("Split", Trait::Writes, tr("Writes the parts of a tensor's first axis to an array."))
        .rule([](ShapeContext& c) { setWrittenFlow(c, rowFact(c.input(1), true)); })
        .kernel(splitKernel);
    define("Read", Trait::Stateful, tr("One item of an array."))
        .rule([](ShapeContext& c) { c.setOutput(0, itemFact(flowFact(c), arrayItemType(c))); })
        .kernel([](KernelContext& c) { c.setOutput(0, Array(c).read(c.input(1).toInt())); });
    define("Gather", Trait::Stateful, tr("The items at these indices, along a new first axis."))
        .rule([](ShapeContext& c) {
            c.setOutput(
                0, stackedFact(itemFact(flowFact(c), arrayItemType(c), attributeDims(c)), knownRows(c.input(1)), 0));
        })
        .kernel(arrayGatherKernel);
    define("Concat", Trait::Stateful, tr("An array's items joined along their first axis, and the length of each."))
        .rule([](ShapeContext& c) { setConcatFacts(c, itemFact(flowFact(c), arrayItemType(c))); })
        .kernel(arrayConcatKernel);
    define("Size", Trait::Stateful, tr("The number of an array's items."))
        .rule([](ShapeContext& c) { c.setOutput(0, Fact::withElements(DType::Int32, {}, {c.input(0).length})); })
        .kernel([](KernelContext& c) { c.setOutput(0, Tensor::scalar(static_cast<int32_t>(Array(c).size()))); });
    define("Close", Trait::Writes, tr("Frees an array.")).rule([](ShapeContext&) {}).kernel([](KernelContext& c) {
        Array(c).close();
    });
}

} // namespace

void defineArrays(OpTable& table)
{
    table.category(Category::State);
    defineVersion(table, "V2");
    defineVersion(table, "V3");
}

} // namespace opscope::tf
