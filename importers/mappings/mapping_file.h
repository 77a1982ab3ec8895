#pragma once

// Op mappings and pattern rules as JSON; docs/formats.md gives the format.

#include "core/ops/registry.h"

namespace opscope {

/// Adds the file's mappings and rules to `registry`. Errors name the file and the entry.
Registry readMappings(const std::string& path, Registry registry = {});
void writeMappings(const Registry& registry, const std::string& path);

/// The same as text. Errors name the entry.
Registry parseMappings(const std::string& text, Registry registry = {});
std::string mappingsText(const Registry& registry);

/// Throws Error for a mistake in the text.
TextGraph makeTextGraph(const std::string& text, int opset);
/// `replace` may be empty. Throws Error if either side is faulty, or the two do not fit each other.
PatternRule makeRule(const std::string& name, const std::string& find, const std::string& replace, int opset = 17);

/// `from` and `as` read "domain::Op"; exactly one of `as` and `body` is given. Throws Error unless a registry takes
/// the result.
Mapping makeMapping(const std::string& from, const std::string& as, const std::string& body, int opset = 17);

} // namespace opscope
