#pragma once

#include "core/ops/signature.h"

namespace opscope {

/// The newest opset of ONNX's default domain whose ops opscope knows.
inline constexpr int newestOpset = 27;
/// The oldest that can be asked for.
inline constexpr int oldestWrittenOpset = 11;
/// The newest opset whose schemas are taken from the ONNX library. Newer ones are in onnx/signatures.txt.
inline constexpr int libraryOpset = 17;

/// Whether `op` is of an ONNX opset that came after those in the catalog, and so may mean anything.
bool isTooNew(const OpId& op);

/// The signature that its dialect gives this op at its version, whether or not opscope can run it; null if
/// it has no such op. Thread-safe; the result lives as long as the program.
const Signature* standardSignature(const OpId& op);

} // namespace opscope
