#pragma once

#include "views/navigation.h"
#include "views/stage.h"

#include <QString>

namespace opscope {

/// What the inspector says of a selection.
struct Description {
    /// What a link does. Its address is its position in `links`.
    struct Link {
        enum class Kind : uint8_t { Reveal, ShowValues, Evaluate, OpenBody, Mend, GoToStep, EditAttribute, ShowNotes };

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

/// What a description is made of, and how much of it is wanted.
struct DescriptionSource {
    const Model& original;
    const Stage& stage;
    /// These may be null. `sizes` is as in Scene.
    const Conversion* conversion;
    const Facts* sizes;
    bool showsNotes;
};

/// Stands wherever a long name or a shape may go on in the next line, so that no line ends inside a number.
inline constexpr QChar possibleBreak(0x200b);

Description describeGroup(const DescriptionSource& source, const QString& title, const std::vector<NodeId>& nodes);

/// Of the model if nothing is selected. The result points into the stage.
Description describe(const DescriptionSource& source, const Selection& selection);

} // namespace opscope
