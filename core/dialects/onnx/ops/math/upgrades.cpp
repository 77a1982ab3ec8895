#include "core/dialects/onnx/ops/math/upgrades.h"

namespace opscope {
namespace {

void dropConsumedInputs(Expander& e)
{
    // Defaults are spelt out, since Selu's changed.
    Attributes attributes;
    for (const char* name : {"alpha", "beta", "gamma"}) {
        if (const AttributeValue* value = e.findAttribute(name))
            attributes.push_back({name, *value});
    }
    upgrade(e, e.inputs(), std::move(attributes));
}

void alignSecondInput(Expander& e)
{
    const Term a = e.input(0);
    Term b = e.input(1);
    if (e.flag("broadcast") && e.hasAttribute("axis") && b.rank() > 0) {
        const int64_t missing = a.rank() - normalizeAxis(e.integer("axis"), a.rank()) - b.rank();
        if (missing < 0 && product(b.dims()).differsFrom(1))
            throw Invalid(tr("the shape %1 does not fit into %2 at axis %3", b.dims(), a.dims(), e.integer("axis")));
        b = withTrailingAxes(b, missing);
    }
    upgrade(e, {a, b});
}

} // namespace

OpTable::Entry defineSince6(OpTable& table, const std::string& name)
{
    table.op(name, 1, 5).expansion(dropConsumedInputs);
    return table.op(name, 6);
}

OpTable::Entry defineSince7(OpTable& table, const std::string& name)
{
    table.op(name, 1, 6).expansion(alignSecondInput);
    return table.op(name, 7);
}

Term attributeInput(Expander& e, std::string_view name)
{
    return e.hasAttribute(name) && !e.ints(name).empty() ? e.vector(e.ints(name)) : Term();
}

void upgrade(Expander& e, const Terms& inputs, Attributes attributes, int version)
{
    e.setOutputs(e.apply({onnxDomain, e.node().op.name, version}, inputs, std::move(attributes), e.outputCount()));
}

Term withTrailingAxes(const Term& x, int64_t count)
{
    return count > 0 ? unsqueeze(x, countUp(x.rank(), x.rank() + count)) : x;
}

} // namespace opscope
