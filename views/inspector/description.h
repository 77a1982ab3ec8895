#pragma once

#include "views/navigation.h"
#include "views/stage.h"

#include <QString>

namespace opscope {

/// What the inspector says of a selection.
struct Description {
    /// What a link does. Its address is its position in `links`.
    struct Link {
        enum class Kind : uint8_t { Reveal, ShowValues, Evaluate, OpenBody, Mend, GoToStep, EditAttribute };

        Kind kind;
        Selection selection{};
        GraphId body = GraphId::None;
        const Finding* finding = nullptr;
        /// The position to go to, where `selection` is then revealed.
        size_t position = 0;
        QString attribute{};
    };

    QString html;
    std::vector<Link> links;
    /// What follows `html`: the ONNX library's text on the op, in Markdown, and the op's signature.
    QString documentation;
    QString signatureHtml;
};

Description describeGroup(const Stage& stage, const QString& title, const std::vector<NodeId>& nodes);

/// Of the model if nothing is selected. `conversion` may be null. The result points into `stage`.
Description describe(const Model& original, const Stage& stage, const Conversion* conversion,
                     const Selection& selection);

} // namespace opscope
