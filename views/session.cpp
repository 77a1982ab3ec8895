#include "views/session.h"

#include "core/ops/expander.h"

namespace opscope {

void Session::mapOp(const OpId& from, const OpId& as)
{
    Registry registry = state().registry;
    registry.addMapping({.from = from, .opset = as.domain == onnxDomain ? as.version : expansionOpset, .as = as});
    setRegistry(registry);
    emit noted(tr("%1 is now treated as %2.")
                   .arg(QString::fromStdString(toString(from)), QString::fromStdString(toString(as))));
}

} // namespace opscope
