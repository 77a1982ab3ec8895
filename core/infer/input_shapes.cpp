#include "core/infer/input_shapes.h"

namespace opscope {

void fixShapes(Model& model, const std::map<ValueId, Shape>& shapes)
{
    std::map<std::string, int64_t> sizes;
    for (const auto& [id, shape] : shapes) {
        const Dims dims = model.value(id).declared.shape.value_or(Dims());
        for (size_t axis = 0; axis < std::min(dims.size(), shape.size()); ++axis)
            sizes[dims[axis].symbolName()] = shape[axis];
    }
    sizes.erase("");
    for (const Port& port : model.mainGraph().inputs) {
        Value input = model.value(port.value);
        if (shapes.contains(input.id))
            input.declared.shape = toDims(shapes.at(input.id));
        for (size_t axis = 0; input.declared.shape && axis < input.declared.shape->size(); ++axis) {
            if (Dim& dim = (*input.declared.shape)[axis]; sizes.contains(dim.symbolName()))
                dim = sizes.at(dim.symbolName());
        }
        model.put(std::move(input));
    }
}

} // namespace opscope
