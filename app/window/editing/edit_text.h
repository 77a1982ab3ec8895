#pragma once

// The values of edits as users type them. Each parser throws Invalid, and reads what its writer wrote.

#include "core/ir/attribute.h"

namespace opscope {

/// Whether attributes of this kind can be typed.
bool isTypable(AttributeKind kind);
std::string attributeText(const AttributeValue& value);
/// A list needs no brackets, and a single string no quotes.
AttributeValue parseAttribute(const std::string& text, AttributeKind kind, bool isList);

/// The same item by item, so that strings need no quotes.
std::string attributeItemText(const AttributeValue& value, size_t index);
AttributeValue attributeList(const std::vector<std::string>& items, AttributeKind kind);

std::string shapeText(const Dims& dims);
/// Sizes, names for open ones and "?", between commas, as in "batch, 3, ?, 224".
Dims parseShapeText(const std::string& text);

/// As a literal; empty for a tensor that is too large to type.
std::string tensorText(const Tensor& tensor);
/// A tensor of this type, from a literal or else a file.
Tensor parseTensor(const std::string& text, DType dtype);
Tensor readTensor(const std::string& path, DType dtype);
/// `tensor`, or if that is one number, a tensor of this shape that is full of it.
Tensor spread(const Tensor& tensor, const Shape& shape);

} // namespace opscope
