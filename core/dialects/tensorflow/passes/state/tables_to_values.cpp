#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/text/vocabulary.h"
#include "core/dialects/tensorflow/passes/state/freezing.h"
#include "core/ir/walk.h"
#include "core/ops/expander.h"

#include <algorithm>

namespace opscope {
namespace {

bool finds(const Node& node)
{
    return node.inputs.size() == 3 &&
           (node.op.is(tfDomain, "LookupTableFind") || node.op.is(tfDomain, "LookupTableFindV2"));
}

bool counts(const Node& node)
{
    return node.op.is(tfDomain, "LookupTableSize") || node.op.is(tfDomain, "LookupTableSizeV2");
}

bool readsFile(const Node& node)
{
    return node.op.is(tfDomain, "InitializeTableFromTextFile") || node.op.is(tfDomain, "InitializeTableFromTextFileV2");
}

/// The keys and the values.
std::pair<Fact, Fact> entriesOf(const PassContext& context, const Node& table, const Node& filler)
{
    requireValid(context, filler);
    const std::vector<Fact> inputs = context.facts.ofInputs(filler);
    if (!inputs[1].value || !inputs.back().value)
        throw Unsupported(tr("what “%1” fills it with is not constant", context.model.label(filler)));
    if (!readsFile(filler))
        return {inputs[1], inputs[2]};
    const Environment environment{context.model, context.registry};
    const OpCall call{environment, filler, context.registry.resolve(filler.op), inputs};
    const auto stated = [&](const char* name) { return findAttribute(table.attributes, name)->toType(); };
    const std::pair<Tensor, Tensor> entries =
        tf::readVocabulary({call, {}}, stated("key_dtype"), stated("value_dtype"));
    return {Fact::of(entries.first), Fact::of(entries.second)};
}

/// The keys, each once, and for each the row of its value. Of rows with one key, the last counts.
template <class Key>
std::pair<std::vector<Key>, Ints> distinct(std::span<const Key> keys)
{
    std::map<Key, int64_t> rows;
    for (size_t i = 0; i < keys.size(); ++i)
        rows[keys[i]] = static_cast<int64_t>(i);
    std::pair<std::vector<Key>, Ints> result;
    for (const auto& [key, row] : rows) {
        result.first.push_back(key);
        result.second.push_back(row);
    }
    return result;
}

/// The attributes of a LabelEncoder that gives each key its row, and any other the row after the last.
Attributes encoding(const Tensor& keys)
{
    Attributes attributes{{"default_int64", keys.size()}};
    const auto add = [&](const char* name, auto rows) {
        attributes.push_back({name, std::move(rows.first)});
        attributes.push_back({"values_int64s", std::move(rows.second)});
    };
    if (keys.dtype() == DType::String)
        add("keys_strings", distinct(keys.values<std::string>()));
    else
        add("keys_int64s", distinct<int64_t>(keys.toInts()));
    return attributes;
}

Expansion lookUp(const Tensor& values, const Attributes& attributes)
{
    return [=](Expander& e) {
        if (e.input(2).rank() != values.rank() - 1)
            throw Unsupported(tr("“%1” has a default for each key, and only one for all is converted", e.node().name));
        const Term keys = e.input(1).dtype() == DType::String ? e.input(1) : cast(e.input(1), DType::Int64);
        const Term rows = e.apply({"ai.onnx.ml", "LabelEncoder", 2}, {keys}, attributes).front();
        e.setOutput(0, e.op("Gather", {concat({e.constant(values), unsqueeze(e.input(2), {0})}, 0), rows}));
    };
}

const Node& findFiller(const Model& model, const HandleFamily& family)
{
    std::vector<NodeId> fillers;
    for (const NodeId id : family.users) {
        const Node& user = model.node(id);
        if (fillsTable(user) || readsFile(user))
            fillers.push_back(id);
        else if (!finds(user) && !(counts(user) && !family.isRouted))
            throw Unsupported(tr("“%1” uses it as %2 does, which cannot be frozen", model.label(user), user.op));
    }
    if (family.resourceCount != 1 || fillers.size() != 1)
        throw Unsupported(tr("only a table that is filled once, and shares no function with another, is converted"));
    return model.node(fillers.front());
}

void requireFilledFirst(const Model& model, const HandleFamily& family, const Node& filler)
{
    if (std::ranges::count(model.mainGraph().setup, filler.id) > 0)
        return;
    const auto followers = [&](const Node& node) { return successors(model, node); };
    const std::vector<NodeId> order = orderFrom(model, {filler.id}, followers).nodes;
    const NodeSet later(order.begin(), order.end());
    const auto comesFirst = [&](NodeId id) {
        const Node& node = model.node(id);
        return node.graph == filler.graph && !later.contains(id) &&
               (family.users.contains(id) || firstArgument(model, node));
    };
    if (filler.graph != model.mainGraph().id || !Conditions(model).of(filler.id).empty() ||
        std::ranges::any_of(family.users, comesFirst) || std::ranges::any_of(family.carriers, comesFirst))
        throw Unsupported(tr("it may be read before “%1” fills it", model.label(filler)));
}

} // namespace

Rewrite freezeTable(const PassContext& context, const HandleFamily& family, const Node& table)
{
    const Model& model = context.model;
    requireValid(context, table);
    Node filler = findFiller(model, family);
    requireFilledFirst(model, family, filler);
    const std::pair<Fact, Fact> entries = entriesOf(context, table, filler);
    const Fact& keys = entries.first;
    const Fact& values = entries.second;
    if (keys.rank() != 1 || keys.dim(0) == 0 || values.rank() == 0 || values.dim(0) != keys.dim(0))
        throw Unsupported(tr("its keys are %1 and its values %2, which is not converted", keys, values));
    const Attributes attributes = encoding(keys.tensor());
    const auto size = static_cast<int64_t>(attributes.back().value.size());

    // What went wherever the handle did stays, as a scalar that nothing looks at.
    const bool isResource = context.facts.of(table.outputs.front()).dtype == DType::Resource;
    const Tensor unread = isResource ? Tensor::scalar<int64_t>(0) : Tensor::scalar(std::string());
    FamilyEdit edit(context, family, unread.dtype());
    for (const NodeId id : family.owners)
        edit.replaceOwner(id, unread);
    for (const NodeId id : family.users) {
        if (finds(model.node(id)))
            edit.expand(id, Fact::of(unread), lookUp(values.tensor(), attributes));
        else if (counts(model.node(id)))
            edit.expand(id, Fact::of(unread), [size](Expander& e) { e.setOutput(0, e.index(size)); });
    }
    std::erase(edit.change(model.mainGraph().id).setup, filler.id);
    edit.remove(filler.id);
    edit.replaceControl(filler.id, filler.controlInputs);
    return {"freeze-table", tr("The table “%1” becomes constants: %2 keys and their values", model.label(table), size),
            edit.finish()};
}

} // namespace opscope
