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

struct RenderOptions {
    bool opensAll = false;
    bool isSideways = false;
    bool keepsPlumbing = false;
};

/// What a picture holds.
struct PictureReport {
    struct Group {
        std::string name;
        bool isOpen;
        size_t nodeCount;
        bool isFallback;
    };

    size_t boxCount = 0;
    double width = 0;
    double height = 0;
    /// Those that are drawn, after the graph itself.
    std::vector<Group> groups{};
};

/// The same for a model, as the window would first show it on a large screen.
PictureReport writePicture(Model model, const Registry& registry, const std::string& path,
                           const RenderOptions& options = {});

} // namespace opscope
