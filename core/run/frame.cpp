#include "core/run/frame.h"

#include "core/base/error.h"
#include "core/run/names.h"

namespace opscope {

Data Frame::read(ValueId id) const
{
    for (const Frame* frame = this; frame; frame = frame->outer) {
        if (const auto found = frame->values.find(id); found != frame->values.end())
            return found->second;
    }
    const Value& value = model.value(id);
    if (value.initializer)
        return value.initializer;
    if (model.isInput(id))
        throw Invalid(tr("no value is given for the input “%1”", valueName(model, id)));
    throw Invalid(tr("its input “%1” is not made by any node", value.name));
}

} // namespace opscope
