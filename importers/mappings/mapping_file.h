#pragma once

// Op mappings as JSON; docs/formats.md gives the format.

#include "core/ops/mapping.h"

namespace opscope {

/// Errors name the file and the entry.
std::vector<Mapping> readMappings(const std::string& path);
void writeMappings(const std::vector<Mapping>& mappings, const std::string& path);

/// The same as text. Errors name the entry.
std::vector<Mapping> parseMappings(const std::string& text);
std::string mappingsText(const std::vector<Mapping>& mappings);

/// `from` and `as` read "domain::Op"; exactly one of `as` and `body` is given. Throws Error unless a registry takes
/// the result.
Mapping makeMapping(const std::string& from, const std::string& as, const std::string& body, int opset = 17);

} // namespace opscope
