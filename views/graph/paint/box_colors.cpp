// The choice of colours, which box_painter.h declares.

#include "views/graph/paint/box_painter.h"

namespace opscope {
namespace {

void fade(BoxColors& colors, const Theme& theme, double amount)
{
    for (QColor* color : {&colors.title, &colors.body, &colors.border})
        *color = blend(*color, theme.canvas, amount);
    for (QColor* color : {&colors.titleText, &colors.text})
        *color = blend(*color, theme.canvas, amount * 0.7);
    for (QColor* color : {&colors.captionText, &colors.faintText})
        *color = blend(*color, theme.canvas, amount * 0.5);
}

} // namespace

BoxColors colorsOf(const Scene::Box& box, const Overlay::Box& state, const std::optional<MeasureScale>& scale,
                   const PaintOptions& options)
{
    const Theme& theme = options.theme;
    BoxColors colors{box.group ? theme.card : theme.colorOf(box.category),
                     theme.card,
                     theme.border,
                     theme.text,
                     theme.faintText,
                     theme.text,
                     theme.faintText};
    colors.isSide = box.marks.side && options.highlights.sideSubgraphs;
    colors.isUnsupported = box.marks.unsupported && options.highlights.unsupportedOps;
    if (box.group)
        colors.border = blend(theme.border, theme.line, 0.5);
    else
        colors.captionText = blend(colors.title, theme.text, 0.72);

    if (colors.isSide) {
        colors.title = blend(theme.card, theme.side, 0.16);
        colors.body = blend(theme.card, theme.side, 0.06);
        colors.border = theme.side;
        colors.borderWidth = 1.5;
    } else if (box.kind == Diagram::BoxKind::Captured) {
        colors.title = theme.card;
        colors.border = theme.line;
    } else if (box.kind != Diagram::BoxKind::Node && (!box.group || box.isPorts())) {
        colors.title = colors.border = blend(theme.card, theme.text, 0.78);
        colors.body = box.group ? colors.title : colors.body;
        colors.titleText = colors.captionText = theme.card;
    } else if (scale && !box.isOpen) {
        colors.title = state.value ? theme.scaleColor(scale->shadeOf(*state.value)) : theme.card;
        colors.titleText = colors.captionText = textOn(colors.title);
    }

    if (!box.group && (colors.isUnsupported || box.marks.invalid || state.hasFailed)) {
        colors.title = blend(theme.card, theme.problem, 0.2);
        colors.titleText = colors.captionText = theme.text;
        colors.border = theme.problem;
        colors.borderWidth = 2.4;
    } else if (state.hasNan && !box.isOpen) {
        colors.border = theme.problem;
        colors.borderWidth = 1.5;
    } else if (state.isDead) {
        fade(colors, theme, 0.8);
    } else if (box.isShapeArithmetic && options.highlights.dimsShapeArithmetic && !colors.isSide && !scale) {
        fade(colors, theme, 0.6);
    }
    return colors;
}

QColor colorOf(const Scene::Line& line, const PaintOptions& options)
{
    const Theme& theme = options.theme;
    if (line.value == ValueId::None)
        return options.highlights.controlEdges ? theme.control : theme.border;
    if (line.isLoop)
        return blend(theme.line, theme.text, 0.45);
    return line.isShapeArithmetic && options.highlights.dimsShapeArithmetic ? blend(theme.line, theme.canvas, 0.55)
                                                                            : theme.line;
}

QColor frameColorOf(const Scene& scene, const Scene::Box& frame, const PaintOptions& options)
{
    const Theme& theme = options.theme;
    if (frame.marks.side && options.highlights.sideSubgraphs)
        return blend(theme.canvas, theme.side, 0.07);
    // Neighbouring depths differ, however deep they lie.
    const bool isOdd = scene.hierarchy->group(frame.item).depth % 2 == 1;
    return isOdd ? blend(blend(theme.canvas, theme.line, 0.05), theme.selection, 0.025)
                 : blend(theme.canvas, theme.card, 0.3);
}

} // namespace opscope
