#pragma once

// The tables of a comparison, which must outlive them. In the first two, an item is a pair.

#include "views/table/sheet.h"

namespace opscope {

struct Comparison;

/// The pairs in whose texts every word of `filter` occurs, whatever its case.
Sheet pairSheet(const Comparison& comparison, const QString& filter = {});
/// Under the names of the signature.
Sheet outputSheet(const Comparison& comparison);
/// Totals for each name scope of the first model or, where it has none, for each op. An item is a group's worst pair.
Sheet groupSheet(const Comparison& comparison);

} // namespace opscope
