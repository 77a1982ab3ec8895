// Lookup tables. Each lives in the state of a run under its name, which its handle holds.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/text/vocabulary.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope::tf {
namespace {

enum class Kind : uint8_t { Uninitialized, Fixed, Mutable };

template <class Visitor>
void visitKeys(const Tensor& keys, Visitor visitor)
{
    visitType<std::string, int64_t, int32_t>(keys.dtype(), [&]<class T>(const T&) { visitor(keys.values<T>()); });
}

/// The positions of `keys` in ascending order; equal ones stay in theirs.
Ints sortedOrder(const Tensor& keys)
{
    Ints order = countUp(0, keys.size());
    visitKeys(keys, [&](auto all) {
        std::ranges::stable_sort(order, [&](int64_t a, int64_t b) { return all[a] < all[b]; });
    });
    return order;
}

/// Where each of `wanted` is among the sorted `keys`; their number for one that is not there.
Ints positionsOf(const Tensor& wanted, const Tensor& keys)
{
    requireSameType(wanted, keys);
    Ints positions;
    visitKeys(keys, [&]<class T>(std::span<const T> all) {
        for (const T& key : wanted.values<T>()) {
            const auto found = std::ranges::lower_bound(all, key);
            positions.push_back(found != all.end() && *found == key ? found - all.begin() : std::ssize(all));
        }
    });
    return positions;
}

Tensor asVector(const Tensor& x)
{
    return x.reshaped({x.size()});
}

struct Table {
    Kind kind;
    /// A vector in ascending order.
    Tensor keys;
    /// One row for each key.
    Tensor values;
    /// The keys that mark the empty and the deleted buckets of a dense table.
    Tensor markers;

    Shape shapeOfValues(Shape leading) const
    {
        leading.insert(leading.end(), values.shape().begin() + 1, values.shape().end());
        return leading;
    }

    void keep(const Ints& rows)
    {
        keys = gatherTensor(keys, 0, rows);
        values = gatherTensor(values, 0, rows);
    }

    /// The last value for a key wins; in a table that cannot change, they must all be equal.
    void insert(const Tensor& newKeys, const Tensor& newValues)
    {
        keys = concatTensors({keys, asVector(newKeys)}, 0);
        values = concatTensors({values, newValues.reshaped(shapeOfValues({newKeys.size()}))}, 0);
        keep(sortedOrder(keys));
        const Ints firsts = positionsOf(keys, keys);
        Ints lasts;
        for (int64_t i = 0; i < keys.size(); ++i) {
            if (kind == Kind::Fixed && firsts[i] != i &&
                !identical(sliceTensor(values, 0, i, 1), sliceTensor(values, 0, firsts[i], 1)))
                throw Invalid(tr("the key %1 is given two different values", keys.textAt(i)));
            if (i + 1 == keys.size() || firsts[i + 1] != firsts[i])
                lasts.push_back(i);
        }
        keep(lasts);
    }

    void remove(const Tensor& unwanted)
    {
        Ints rows = countUp(0, keys.size() + 1);
        for (const int64_t position : positionsOf(unwanted, keys))
            rows[position] = keys.size();
        std::erase(rows, keys.size());
        keep(rows);
    }
};

const std::string& nameOf(const KernelContext& c)
{
    if (!c.data(0).isTensor() || !holdsStrings(c.input(0).dtype()) || c.input(0).size() == 0)
        throw Invalid(tr("its first input must be a table, but is %1", c.fact(0)));
    return c.input(0).values<std::string>().back();
}

Data& stateOf(const KernelContext& c, const std::string& name)
{
    return c.runtime().state("table/" + name);
}

Data stored(const Table& table)
{
    return Data::sequence(DType::Unknown,
                          {Tensor::scalar(static_cast<int32_t>(table.kind)), table.keys, table.values, table.markers});
}

Table tableOf(const KernelContext& c)
{
    const Data& state = stateOf(c, nameOf(c));
    if (state.kind() != DataKind::Sequence)
        throw Invalid(tr("there is no table “%1”", nameOf(c)));
    const std::vector<Data>& parts = state.items();
    return {static_cast<Kind>(parts[0].tensor().toInt()), parts[1].tensor(), parts[2].tensor(), parts[3].tensor()};
}

Table readyTable(const KernelContext& c)
{
    Table table = tableOf(c);
    if (table.kind == Kind::Uninitialized)
        throw Invalid(tr("the table “%1” is used before it is initialised", nameOf(c)));
    return table;
}

Shape valueShape(const OpContext& c)
{
    return c.hasAttribute("value_shape") ? toShape(c.attribute("value_shape").toFact().dims()) : Shape();
}

/// Before a run, the fact of a handle has that of one value as its item.
void tableHandleRule(ShapeContext& c)
{
    const bool isResource = c.node().op.name.ends_with("V2");
    Fact handle = isResource ? Fact::tensorOf(DType::Resource, Dims()) : Fact::tensorOf(DType::String, Dims{2});
    handle.item =
        std::make_shared<const Fact>(Fact::tensorOf(c.attribute("value_dtype").toType(), toDims(valueShape(c))));
    c.setOutput(0, handle);
}

Kernel create(Kind kind)
{
    return [kind](KernelContext& c) {
        const std::string& name = c.text("shared_name").empty() ? c.node().name : c.text("shared_name");
        const std::string path = c.text("container").empty() ? name : c.text("container") + '/' + name;
        c.output(0).mutableValues<std::string>().back() = path;
        if (stateOf(c, path))
            return;
        Shape rows = valueShape(c);
        rows.insert(rows.begin(), 0);
        const Tensor none(c.attribute("key_dtype").toType(), {0});
        std::vector<Tensor> markers{none};
        for (const Data& marker : c.allData()) {
            if (marker.tensor().rank() != 0)
                throw Unsupported(tr("tables whose keys are vectors are not supported"));
            markers.push_back(asVector(marker.tensor()));
        }
        stateOf(c, path) =
            stored({kind, none, Tensor(c.attribute("value_dtype").toType(), rows), concatTensors(markers, 0)});
    };
}

void findRule(ShapeContext& c)
{
    if (!c.input(0).item)
        return;
    Dims shape = c.input(1).dims();
    std::ranges::copy(c.input(0).item->dims(), std::back_inserter(shape));
    c.setShape(0, shape);
}

void find(KernelContext& c)
{
    const Table table = readyTable(c);
    const Tensor& wanted = c.input(1);
    const Tensor& fallback = c.input(2);
    requireSameType(fallback, table.values);
    const Shape shape = table.shapeOfValues(wanted.shape());
    const bool isForEach = fallback.shape() == shape;
    if (!isForEach && fallback.size() != elementCount(table.shapeOfValues({})))
        throw Invalid(tr("the default must have the shape %1, but is %2", toDims(table.shapeOfValues({})), fallback));

    // Only the rows that are found are copied, so that the time does not grow with the table.
    const Tensor defaults = fallback.reshaped(table.shapeOfValues({isForEach ? wanted.size() : 1}));
    Ints rows = positionsOf(wanted, table.keys);
    Ints found;
    for (int64_t i = 0; i < wanted.size(); ++i) {
        if (rows[i] == table.keys.size()) {
            rows[i] = isForEach ? i : 0;
        } else {
            found.push_back(rows[i]);
            rows[i] = defaults.dim(0) + std::ssize(found) - 1;
        }
    }
    c.setOutput(
        0, gatherTensor(concatTensors({defaults, gatherTensor(table.values, 0, found)}, 0), 0, rows).reshaped(shape));
}

/// Replaces all entries. A table that cannot change may be given the same ones again.
void load(const KernelContext& c, const Tensor& keys, const Tensor& values)
{
    const Table before = tableOf(c);
    Table table = before;
    table.kind = before.kind == Kind::Uninitialized ? Kind::Fixed : before.kind;
    table.keep({});
    table.insert(keys, values);
    table.remove(table.markers);
    if (before.kind == Kind::Fixed && !(identical(before.keys, table.keys) && identical(before.values, table.values)))
        throw Invalid(tr("the table “%1” was already initialised with other entries", nameOf(c)));
    stateOf(c, nameOf(c)) = stored(table);
}

void loadFromInputs(KernelContext& c)
{
    load(c, c.input(1), c.input(2));
}

void loadFromFile(KernelContext& c)
{
    const Table table = tableOf(c);
    if (table.kind == Kind::Fixed)
        return;
    const std::pair<Tensor, Tensor> entries = readVocabulary(c, table.keys.dtype(), table.values.dtype());
    load(c, entries.first, entries.second);
}

/// Inserts or, without values, removes.
void change(KernelContext& c)
{
    Table table = readyTable(c);
    if (table.kind == Kind::Fixed)
        throw Invalid(tr("the table “%1” cannot be changed", nameOf(c)));
    if (c.has(2))
        table.insert(c.input(1), c.input(2));
    else
        table.remove(c.input(1));
    stateOf(c, nameOf(c)) = stored(table);
}

void exportEntries(KernelContext& c)
{
    const Table table = readyTable(c);
    c.setOutputs({table.keys, table.values});
}

} // namespace

void defineTables(OpTable& table)
{
    const auto define = [&](const std::string& name, const std::string& summary, Trait trait, const ShapeRule& rule,
                            const Kernel& kernel) {
        for (const char* version : {"", "V2"})
            table.op(name + version).summary(summary).traits({trait}).rule(rule).kernel(kernel);
    };
    const auto noOutputs = [](ShapeContext&) {};
    using enum Trait;
    table.category(Category::State);
    define("HashTable", tr("A lookup table that is filled once."), Stateful, tableHandleRule,
           create(Kind::Uninitialized));
    const std::string changeable = tr("A lookup table whose entries can be changed.");
    define("MutableHashTable", changeable, Stateful, tableHandleRule, create(Kind::Mutable));
    define("MutableHashTableOfTensors", changeable, Stateful, tableHandleRule, create(Kind::Mutable));
    define("MutableDenseHashTable", changeable, Stateful, tableHandleRule, create(Kind::Mutable));
    define("InitializeTable", tr("Fills a table with keys and values."), Writes, noOutputs, loadFromInputs);
    define("InitializeTableFromTextFile", tr("Fills a table from the lines of a file in the model's folder."), Writes,
           noOutputs, loadFromFile);
    define("LookupTableImport", tr("Replaces all entries of a table."), Writes, noOutputs, loadFromInputs);
    define("LookupTableInsert", tr("Adds entries to a table, or replaces them."), Writes, noOutputs, change);
    table.op("LookupTableRemoveV2")
        .summary(tr("Removes entries from a table."))
        .traits({Writes})
        .rule(noOutputs)
        .kernel(change);
    define("LookupTableFind", tr("The value of each key in a table, or a default."), Stateful, findRule, find);
    define(
        "LookupTableSize", tr("The number of entries in a table."), Stateful,
        [](ShapeContext& c) { c.setShape(0, {}); },
        [](KernelContext& c) { c.setOutput(0, Tensor::scalar(tableOf(c).keys.size())); });
    define(
        "LookupTableExport", tr("All keys and values of a table; opscope gives them in the order of the keys."),
        Stateful, [](ShapeContext& c) { c.setShape(0, Dims(1)); }, exportEntries);
}

} // namespace opscope::tf
