#include "core/dialects/caffe/dialect.h"

#include "core/base/text.h"
#include "core/dialects/caffe/layers.h"
#include "core/rewrite/pass.h"

#include <algorithm>

namespace opscope {
namespace caffe {

OpTable::Entry layer(OpTable& table, const char* name, const std::vector<std::string>& inputs,
                     const std::string& attributes, Expansion expansion, const std::vector<std::string>& outputs)
{
    const auto ports = [](const std::vector<std::string>& names) {
        return "(" + join(names, ": float32, ") + ": float32)";
    };
    return table.op(name)
        .signature(ports(inputs) + " -> " + ports(outputs) + " {" + attributes + (attributes.empty() ? "" : ", ") +
                   "bottoms: int = 1}")
        .expansion(std::move(expansion));
}

Term weight(Expander& e, size_t index, const Dims& shape)
{
    index += e.integer("bottoms");
    if (!e.has(index) && e.mode() != Expander::Mode::Infer)
        throw Invalid(tr("its weights are missing; put the .caffemodel beside the network, or name it with --weights"));
    if (!e.has(index))
        return e.op("RandomUniform", {}, {{"shape", toShape(shape)}});
    Dims given = e.input(index).dims();
    while (given.size() > shape.size() && given.front() == 1)
        given.erase(given.begin());
    if (!std::ranges::equal(given, shape, std::not_fn(&Dim::differsFrom)))
        throw Invalid(tr("a weight is %1, but must be %2", e.input(index).dims(), shape));
    return given.size() == e.input(index).dims().size() ? e.input(index)
                                                        : reshape(e.input(index), e.vector(toShape(given)));
}

void requireBottoms(const OpContext& c, int64_t count)
{
    if (c.integer("bottoms") != count)
        c.refuseAttribute("bottoms");
}

int64_t axisOf(const Expander& e, const char* name)
{
    return normalizeAxis(e.integer(name), e.input(0).rank());
}

Term asMatrix(const Term& x, int64_t axis)
{
    return axis == 1 && x.rank() == 2 ? x : x.expander().op("Flatten", {x}, {{"axis", axis}});
}

} // namespace caffe

namespace {

void defineCaffeOps(OpTable& table)
{
    table.domain(caffeDomain);
    for (const auto define : {caffe::defineDetection, caffe::defineElementwise, caffe::defineShapes,
                              caffe::defineWeighted, caffe::defineWindows})
        define(table);
    table.category(Category::Data, {Role::Input});
    for (const char* name : {"Data", "ImageData", "HDF5Data", "MemoryData", "WindowData", "DummyData", "AnnotatedData"})
        table.op(name).signature("() -> (top: float32)").traits({Trait::Native}).rule([](ShapeContext&) {});
    table.category(Category::Control, {Role::NoOp});
    table.op("Silence").signature("(bottom+: float32) -> () {bottoms: int = 1}").expansion([](Expander&) {});
}

} // namespace

Dialect caffeDialect()
{
    return {.domain = caffeDomain,
            .title = "Caffe",
            .defineOps = defineCaffeOps,
            .passes =
                [] {
                    return std::vector{
                        loweringPass("lower-caffe", tr("Replaces Caffe's layers by ONNX's ops."), caffeDomain)};
                },
            .identity = {onnxDomain, "Identity", expansionOpset},
            .isPure = true};
}

} // namespace opscope
