// Reference variables (TensorFlow 1) and resource variables. Both live in the state of a run, under their name.
// Before a run, the fact of a resource handle has the variable's fact as its item.

#include "core/dialects/tensorflow/ops/control/variables.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"

#include <algorithm>

namespace opscope::tf {
namespace {

/// The name of the variable that the first input refers to.
const std::string& targetName(const KernelContext& c)
{
    const Data& target = c.data(0);
    if (target.kind() == DataKind::Reference)
        return target.variableName();
    if (target.dtype() != DType::Resource || target.tensor().size() != 1)
        throw Invalid(tr("its first input must be a variable, but is %1", c.fact(0)));
    return target.tensor().values<std::string>().front();
}

Data& target(const KernelContext& c)
{
    return c.runtime().state(targetName(c));
}

Tensor currentValue(const KernelContext& c)
{
    if (!target(c))
        throw Invalid(tr("the variable “%1” is read before it has a value", targetName(c)));
    return target(c).tensor();
}

void variableRule(ShapeContext& c)
{
    const Dims& dims = c.attribute("shape").toFact().dims();
    // The first version of the op wrote an unknown shape as a scalar's.
    if (!c.wants(0) || (dims.empty() && c.node().op.name == "Variable"))
        return;
    const auto reshapes = [&](NodeId user) {
        const AttributeValue* validates = findAttribute(c.model().node(user).attributes, "validate_shape");
        return validates && validates->toInt() == 0;
    };
    if (std::ranges::none_of(c.model().users(c.node().outputs.front()), reshapes))
        c.setShape(0, dims);
}

void handleRule(ShapeContext& c)
{
    Fact handle = Fact::tensorOf(DType::Resource, Dims());
    handle.item = std::make_shared<const Fact>(
        Fact::tensorOf(c.attribute("dtype").toType(), c.attribute("shape").toFact().shape));
    c.setOutput(0, std::move(handle));
}

/// The output is the variable itself, and so has no known value. In a run, a reference has no shape.
void assignRule(ShapeContext& c)
{
    if (c.input(0).shape && c.integer("validate_shape", 1) != 0)
        sameShape(c);
}

void store(KernelContext& c, const Tensor& value)
{
    target(c) = value;
    c.setOutput(0, c.data(0));
}

void assign(KernelContext& c)
{
    const Tensor& value = c.input(1);
    if (target(c)) {
        const Tensor current = currentValue(c);
        if (current.dtype() != value.dtype() || (c.flag("validate_shape") && current.shape() != value.shape()))
            throw Invalid(tr("the variable “%1” is %2, but the value is %3", targetName(c), current, value));
    }
    store(c, value);
}

/// Gives the variable its stored value, unless this run has done so already.
std::string open(const KernelContext& c)
{
    std::string name = resourceName(c);
    if (Data& value = c.runtime().state(name); !value && c.has(0))
        value = c.data(0);
    return name;
}

/// What the value form of the node's op gives when the variable is as `variable` says.
Fact applyValueForm(const OpContext& c, const Fact& variable, Expander::Mode mode)
{
    Node node = c.node();
    node.outputs = {newValueId()};
    std::vector<Fact> inputs{variable};
    for (size_t i = 1; i < c.inputCount(); ++i)
        inputs.push_back(c.fact(i));
    const Registry registry;
    const Environment environment{c.model(), registry};
    return Expander::run({environment, node, Registry::builtIn(node.op), inputs}, *valueForm(node.op), mode).outputs[0];
}

Tensor evaluateValueForm(const KernelContext& c)
{
    return applyValueForm(c, Fact::of(currentValue(c)), Expander::Mode::Evaluate).tensor();
}

void readRule(ShapeContext& c)
{
    if (c.input(0).item)
        c.setOutput(0, applyValueForm(c, *c.input(0).item, Expander::Mode::Infer));
}

void requireSameType(const Term& variable, const Term& value)
{
    if (contradicts(Fact::tensorOf(variable.fact().dtype), Fact::tensorOf(value.fact().dtype)))
        throw Invalid(tr("the variable is %1, but the value is %2", variable.fact(), value.fact()));
}

Expansion combinedBy(const char* op)
{
    return [op](Expander& e) {
        if (contradicts(e.input(0).fact(), e.input(1).fact()))
            throw Invalid(tr("the variable is %1, but the value is %2", e.input(0).fact(), e.input(1).fact()));
        e.setOutput(0, binary(op, e.input(0), e.input(1)));
    };
}

/// `how` is the end of the op's name, such as "Add". An index that is repeated counts each time.
Term scatter(const Term& x, const Term& indices, const Term& updates, std::string_view how)
{
    constexpr int opsetWithMinAndMax = 18;
    Expander& e = x.expander();
    requireSameType(x, updates);
    requireNonNegative(indices, "indices");
    const auto reduced = [&](const Term& into, const Term& values, const char* reduction, int opset = expansionOpset) {
        const Terms inputs{into, cast(indices, DType::Int64), values};
        return e.apply({onnxDomain, "ScatterND", opset}, inputs, {{"reduction", reduction}}).front();
    };
    if (how == "Min" || how == "Max")
        return reduced(x, updates, how == "Min" ? "min" : "max", opsetWithMinAndMax);
    if (how == "Div")
        return x / reduced(e.op("Expand", {scalarLike(x, 1), shapeOf(x)}), updates, "mul");
    if (how == "Sub")
        return reduced(x, 0 - updates, "add");
    return reduced(x, updates, how == "Add" ? "add" : how == "Mul" ? "mul" : "none");
}

Expansion scatterRows(const char* how)
{
    return [how](Expander& e) {
        Term updates = e.input(2);
        if (updates.rank() == 0)
            updates = e.op("Expand", {updates, concat({shapeOf(e.input(1)), slice(shapeOf(e.input(0)), 0, 1)}, 0)});
        e.setOutput(0, scatter(e.input(0), unsqueeze(e.input(1), {-1}), updates, how));
    };
}

Expansion scatterElements(const char* how)
{
    return [how](Expander& e) {
        e.choice("bad_indices_policy", {"", "DEFAULT", "ERROR"});
        e.setOutput(0, scatter(e.input(0), e.input(1), e.input(2), how));
    };
}

/// Slices the positions of the elements, and writes to those.
void assignSlice(Expander& e)
{
    const Term x = e.input(0);
    const Term positions = reshape(e.op("Range", {e.index(0), e.op("Size", {x}), e.index(1)}), shapeOf(x));
    const Attributes masks =
        e.forward({"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"});
    const Term picked = e.apply({tfDomain, "StridedSlice"}, {positions, e.input(1), e.input(2), e.input(3)}, masks)[0];
    const Term values = reshape(e.op("Expand", {e.input(4), shapeOf(picked)}), Ints{-1});
    e.setOutput(0, reshape(scatter(reshape(x, Ints{-1}), reshape(picked, Ints{-1, 1}), values, "Update"), shapeOf(x)));
}

void gather(Expander& e)
{
    const int64_t batchRank = e.integer("batch_dims");
    const Term axis = e.index(batchRank < 0 ? batchRank + e.input(1).rank() : batchRank);
    e.setOutputs(e.apply({tfDomain, "GatherV2"}, {e.input(0), e.input(1), axis}, e.forward({"batch_dims"})));
}

void gatherElements(Expander& e)
{
    e.setOutputs(e.apply({tfDomain, "GatherNd"}, e.inputs()));
}

void shapeOfVariable(Expander& e)
{
    e.setOutput(0, cast(shapeOf(e.input(0)), e.attribute("out_type").toType()));
}

struct Access {
    enum Kind : uint8_t { Read, WriteReference, WriteResource };

    Kind kind;
    std::string summary;
    Expansion valueForm;
};

std::map<std::string, Access> listAccesses()
{
    std::map<std::string, Access> accesses;
    const auto read = [&](const char* name, const std::string& summary, const Expansion& form) {
        accesses[name] = {Access::Read, summary, form};
    };
    read("ReadVariableOp", tr("What a variable holds now."), [](Expander& e) { e.setOutput(0, e.input(0)); });
    read("ResourceGather", tr("Picks slices of a variable by their indices."), gather);
    read("ResourceGatherNd", tr("Picks slices of a variable by indices along several axes."), gatherElements);
    read("VariableShape", tr("The shape of a variable."), shapeOfVariable);

    const auto write = [&](const std::string& name, const std::string& resourceName, const std::string& summary,
                           const Expansion& form) {
        accesses[name] = {Access::WriteReference, summary, form};
        accesses[resourceName] = {Access::WriteResource, summary, form};
    };
    write("Assign", "AssignVariableOp", tr("Gives a variable a new value."),
          [](Expander& e) { e.setOutput(0, e.input(1)); });
    write("AssignAdd", "AssignAddVariableOp", tr("Adds a value to a variable."), combinedBy("Add"));
    write("AssignSub", "AssignSubVariableOp", tr("Subtracts a value from a variable."), combinedBy("Sub"));
    write("StridedSliceAssign", "ResourceStridedSliceAssign", tr("Replaces a slice of a variable."), assignSlice);
    for (const char* how : {"Update", "Add", "Sub", "Mul", "Div", "Min", "Max"}) {
        const std::string ending = how;
        write("Scatter" + ending, "ResourceScatter" + ending,
              tr("Changes the rows of a variable that the indices name."), scatterRows(how));
        if (ending != "Mul" && ending != "Div") {
            write("ScatterNd" + ending, "ResourceScatterNd" + ending,
                  tr("Changes the slices of a variable that indices along several axes name."), scatterElements(how));
        }
    }
    return accesses;
}

const std::map<std::string, Access>& accesses()
{
    static const std::map<std::string, Access> all = listAccesses();
    return all;
}

void defineAccess(OpTable& table, const std::string& name, const Access& access)
{
    OpTable::Entry entry = table.op(name);
    entry.summary(access.summary);
    if (access.kind == Access::Read) {
        entry.roles({name == "ReadVariableOp" ? Role::ReadsVariable : Role::Gathers});
        entry.traits({Trait::Stateful}).rule(readRule).kernel([isWhole = name == "ReadVariableOp"](KernelContext& c) {
            c.setOutput(0, isWhole ? currentValue(c) : evaluateValueForm(c));
        });
        return;
    }
    entry.traits({Trait::Writes}).rule(access.kind == Access::WriteReference ? assignRule : [](ShapeContext&) {});
    // Only a plain assignment takes a variable that has no value yet.
    if (name == "Assign" || name == "AssignVariableOp")
        entry.kernel(assign);
    else
        entry.cost(name.starts_with("Assign") ? cost::perInput(1, 1) : cost::unknown).kernel([](KernelContext& c) {
            store(c, evaluateValueForm(c));
        });
}

} // namespace

bool isAnonymous(const Node& node)
{
    // TensorFlow 2 asks for a resource that is not shared by this name.
    constexpr std::string_view anonymousName = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";
    const AttributeValue* shared = findAttribute(node.attributes, "shared_name");
    return shared && shared->kind() == AttributeKind::String && !shared->isList() && shared->toText() == anonymousName;
}

std::string resourceName(const KernelContext& c)
{
    std::string name = c.text("shared_name", "");
    if (isAnonymous(c.node()) && c.node().graph != c.model().mainGraph().id)
        name = c.node().name + '#' + std::to_string(c.runtime().nextSeed());
    else if (name.empty() || isAnonymous(c.node()))
        name = c.node().name;
    const std::string container = c.text("container", "");
    return container.empty() ? name : container + '/' + name;
}

const Expansion* valueForm(const OpId& op)
{
    const auto found = op.domain == tfDomain ? accesses().find(op.name) : accesses().end();
    return found == accesses().end() ? nullptr : &found->second.valueForm;
}

void defineVariables(OpTable& table)
{
    // Beyond TensorFlow's signatures, the variables take their stored value as an input.
    const std::string attributes = R"(shape: shape, dtype: type, container: string = "", shared_name: string = "")";
    table.category(Category::State);
    for (const char* name : {"Variable", "VariableV2"}) {
        table.op(name)
            .roles({Role::Variable})
            .signature("(stored?: dtype) -> (ref: &dtype) {" + attributes + '}')
            .summary(tr("A variable, which keeps what was last assigned to it."))
            .traits({Trait::Stateful, Trait::Native})
            .rule(variableRule)
            .kernel([](KernelContext& c) { c.setOutput(0, Data::reference(open(c))); });
    }
    table.op("VarHandleOp")
        .roles({Role::Variable})
        .signature("(stored?: dtype) -> (resource: resource) {" + attributes +
                   R"(, debug_name: string = "", allowed_devices: strings = []})")
        .summary(tr("A handle through which other ops read and write a variable."))
        .traits({Trait::Stateful})
        .rule(handleRule)
        .kernel([](KernelContext& c) { c.output(0).mutableValues<std::string>().front() = open(c); });
    for (const char* name : {"IsVariableInitialized", "VarIsInitializedOp"}) {
        table.op(name)
            .summary(tr("Whether a variable has been given a value."))
            .traits({Trait::Stateful})
            .rule([](ShapeContext& c) { c.setShape(0, {}); })
            .kernel([](KernelContext& c) { c.setOutput(0, Tensor::scalar(static_cast<bool>(target(c)))); });
    }
    table.op("DestroyResourceOp")
        .summary(tr("Takes away the value of a variable or table."))
        .traits({Trait::Writes})
        .rule([](ShapeContext&) {})
        .kernel([](KernelContext& c) {
            if (!c.flag("ignore_lookup_error"))
                currentValue(c);
            target(c) = {};
        });
    for (const auto& [name, access] : accesses())
        defineAccess(table, name, access);
}

} // namespace opscope::tf
