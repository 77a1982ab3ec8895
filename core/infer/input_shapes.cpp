#include "core/infer/input_shapes.h"

namespace opscope {

std::vector<Value> reshapedInputs(const Model& model, const std::map<ValueId, Dims>& shapes)
{
    std::map<std::string, Dim> symbols;
    for (const auto& [id, shape] : shapes) {
        const Dims dims = model.value(id).declared.shape.value_or(Dims());
        for (size_t axis = 0; dims.size() == shape.size() && axis < dims.size(); ++axis) {
            if (!dims[axis].symbolName().empty() && !shape[axis].isUnknown())
                symbols[dims[axis].symbolName()] = shape[axis];
        }
    }
    std::vector<Value> changed;
    for (const Port& port : model.mainGraph().inputs) {
        Value input = model.value(port.value);
        bool isChanged = shapes.contains(input.id);
        for (size_t axis = 0; input.declared.shape && axis < input.declared.shape->size(); ++axis) {
            if (Dim& dim = (*input.declared.shape)[axis]; symbols.contains(dim.symbolName())) {
                dim = symbols.at(dim.symbolName());
                isChanged = true;
            }
        }
        if (shapes.contains(input.id))
            input.declared.shape = shapes.at(input.id);
        if (isChanged)
            changed.push_back(std::move(input));
    }
    return changed;
}

void fixShapes(Model& model, const std::map<ValueId, Shape>& shapes)
{
    std::map<ValueId, Dims> dims;
    for (const auto& [id, shape] : shapes)
        dims[id] = toDims(shape);
    for (Value& input : reshapedInputs(model, dims))
        model.put(std::move(input));
}

} // namespace opscope
