#pragma once

#include "core/rewrite/conversion.h"
#include "core/session/input_set.h"
#include "importers/open_model.h"

#include <QPointF>
#include <QString>

namespace opscope {

/// A user's work on one model, with nodes and values by name, so that it outlives the process and the release.
struct Workspace {
    struct Input {
        EditTarget value;
        InputRequest request;
    };

    struct SkippedRewrite {
        /// Its `origins` are empty; those here name them in the model as it was opened.
        RewriteKey key;
        std::vector<EditTarget> origins{};
    };

    /// One step into a subgraph or function.
    struct Body {
        /// Absent for a function that nothing calls.
        std::optional<EditTarget> caller;
        std::string name;
    };

    struct View {
        std::vector<Body> path{};
        std::optional<EditTarget> selection{};
        /// Whether each group that the user has set is open.
        std::map<std::string, bool> groups{};
        /// 0 if the view is not known.
        double zoom = 0;
        /// Absent if it was taken in another layout than today's.
        std::optional<QPointF> centre{};
        bool isSideways = false;
        std::optional<bool> foldsPlumbing{};
    };

    /// Absolute, as all paths are here; or the name of a built-in sample.
    QString model{};
    bool isSample = false;
    /// SHA-256 in hexadecimal; empty if the file had already changed when this was taken.
    QString hash{};
    OpenOptions part{};

    uint64_t seed = 0;
    std::vector<Input> inputs{};
    Registry registry{};

    std::vector<std::string> passes{};
    std::vector<std::string> passesOff{};
    bool keepAsserts = false;
    std::vector<UserEdit> edits{};
    std::vector<SkippedRewrite> skippedRewrites{};
    /// As ConversionOptions::onlyNodes.
    std::map<std::string, std::vector<std::vector<EditTarget>>> onlyNodes{};
    std::shared_ptr<const Narrowing> narrowing{};
    /// Its kernels are known by their name alone.
    Goal goal{};

    /// The current step: the run of a pass, and how many of its rewrites are applied. Another release may have other
    /// passes before it.
    PassPlace run{};
    bool isRunOfEdits = false;
    size_t rewritesIntoRun = 0;
    View view{};
};

} // namespace opscope
