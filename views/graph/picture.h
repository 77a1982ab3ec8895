#pragma once

#include "core/ir/model.h"
#include "core/ops/registry.h"

namespace opscope {

struct Highlights;
struct Scene;

/// Draws a scene to a file whose suffix says how: .svg, .png, .pdf or .dot. The file appears whole or not at all.
/// Needs a QGuiApplication, which may be on the offscreen platform. Throws Error.
void writePicture(const Scene& scene, const Highlights& highlights, const std::string& path);

/// The same for a model's main graph, with every highlight on.
void writePicture(const Model& model, const Registry& registry, const std::string& path);

} // namespace opscope
