#pragma once

#include "views/stage.h"

#include <QString>

namespace opscope {

/// As in "scale 0.0235, zero point −128", with ranges where there are several.
QString scalingText(const Quantization& scaling);
/// Empty for a value that is not quantised.
QString scalingText(const Stage& stage, ValueId value);
/// As in "0.0235 (q + 128)". Empty unless the value has one scale.
QString scalingFormula(const Stage& stage, ValueId value);

} // namespace opscope
