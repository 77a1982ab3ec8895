#pragma once

#include "views/table/sheet.h"

namespace opscope {

struct Study;

// The study must outlive these.
/// An item is a layer. The rows begin with the ranking.
Sheet layerSheet(const Study& study);
/// An item is one of its errors.
Sheet outputSheet(const Study& study);

} // namespace opscope
