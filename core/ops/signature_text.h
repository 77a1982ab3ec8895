#pragma once

#include "core/ops/signature.h"

namespace opscope {

/// Reads a signature such as
///
///     (x: T, bias?: T, more*: T) -> (y: T) <T: float16|float32> {alpha: float = 0.2, axes?: ints, to: int}
///
/// After a port's name, `?` means optional, `*` any number, `+` one or more, and `[N]` as many as attribute N says.
/// Before its type, `~` lets its values differ in type and `&` marks a reference. The type is a dtype or a variable;
/// a variable that `<...>` does not constrain takes anything. An attribute with neither `?` nor a default is
/// required; `in "A"|"B"` lists the strings that it may be. In a string, `\hh` is a byte. A `bool` is an `int`.
/// The text is ours, so a mistake in it throws std::logic_error.
Signature parseSignature(std::string_view text);

} // namespace opscope
