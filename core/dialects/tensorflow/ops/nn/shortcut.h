#pragma once

#include "core/ops/expander.h"
#include "core/ops/op_table.h"

namespace opscope::tf {

/// Computes all outputs, of which the context has the shapes, or does nothing and returns false.
using Shortcut = std::function<bool(KernelContext&)>;

/// Defines an op by its expansion, but lets a run take the shortcut where it applies. That saves transposing a
/// channels-last tensor for an ONNX op, and back. The expansion has checked the inputs by then.
void defineWithShortcut(OpTable::Entry entry, const Expansion& expansion, Shortcut shortcut);

} // namespace opscope::tf
