#pragma once

#include "core/ir/model.h"
#include "core/ops/registry.h"
#include "views/graph/paint/highlights.h"

namespace opscope {

struct Measure;
struct RunMarks;
struct Scene;

/// What a picture shows over its scene. The pointers may be null.
struct PictureOptions {
    Highlights highlights{};
    std::shared_ptr<const RunMarks> runMarks{};
    std::shared_ptr<const Measure> colouring{};
};

/// Draws a whole scene to a file whose suffix says how: .svg, .png, .pdf or .dot. The file appears whole or not at
/// all. Needs a QGuiApplication, which may be on the offscreen platform. Throws Error.
void writePicture(const Scene& scene, const PictureOptions& options, const std::string& path);

/// The same for a model, as the window would first show it on a large screen, or with every group open.
void writePicture(Model model, const Registry& registry, const std::string& path, bool opensAll = false);

} // namespace opscope
