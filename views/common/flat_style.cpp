#include "views/common/flat_style.h"

#include "views/common/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace opscope {
namespace {

constexpr double cornerRadius = 4;
constexpr int tabPadding = 10;

bool has(const QStyleOption* option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

bool isHovered(const QStyleOption* option)
{
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

void drawRounded(QPainter* painter, const QRectF& rect, const QColor& fill, const QColor& outline = Qt::transparent,
                 double radius = cornerRadius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

/// The points are relative to the centre of `rect`.
void drawStroke(QPainter* painter, const QRectF& rect, const QColor& color, const QPolygonF& points, double angle = 0)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->translate(rect.center());
    painter->rotate(angle);
    painter->drawPolyline(points);
    painter->restore();
}

/// It points down, before it is turned clockwise by `angle`.
void drawChevron(QPainter* painter, const QStyleOption* option, double angle)
{
    const Theme& theme = Theme::current();
    drawStroke(painter, option->rect, has(option, QStyle::State_Enabled) ? theme.faintText : theme.border,
               {{-3, -1.5}, {0, 1.5}, {3, -1.5}}, angle);
}

/// The ground of tabs, titles and headers, with a hairline under it.
void drawStrip(QPainter* painter, const QRect& rect, const QColor& fill = Theme::current().chrome)
{
    painter->fillRect(rect, fill);
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, Theme::current().divider);
}

void drawCheckBox(QPainter* painter, const QStyleOption* option)
{
    const Theme& theme = Theme::current();
    const QColor accent = has(option, QStyle::State_Enabled) ? theme.selection : theme.border;
    if (has(option, QStyle::State_On)) {
        drawRounded(painter, option->rect, accent, accent, 3);
        drawStroke(painter, option->rect, theme.panel, {{-3.2, 0.2}, {-1, 2.4}, {3.2, -2.4}});
        return;
    }
    drawRounded(painter, option->rect, theme.card, isHovered(option) ? accent : theme.line, 3);
    if (has(option, QStyle::State_NoChange))
        drawStroke(painter, option->rect, accent, {{-3, 0}, {3, 0}});
}

void drawButton(QPainter* painter, const QStyleOption* option, bool isFlat)
{
    const Theme& theme = Theme::current();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isMarked = (button && button->features.testFlag(QStyleOptionButton::DefaultButton)) ||
                          (has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange));
    const bool isOn = has(option, QStyle::State_On);
    QColor wash = isOn ? theme.selection : theme.text;
    wash.setAlphaF(isOn || has(option, QStyle::State_Sunken) ? 0.16F : isHovered(option) ? 0.08F : 0);
    if (!isFlat) {
        const QColor outline = isMarked ? theme.selection : theme.border;
        drawRounded(painter, option->rect, theme.card, has(option, QStyle::State_Enabled) ? outline : theme.divider);
    }
    drawRounded(painter, option->rect, wash);
}

void drawTab(QPainter* painter, const QStyleOption* option)
{
    const Theme& theme = Theme::current();
    const QRect& rect = option->rect;
    drawStrip(painter, rect, isHovered(option) ? blend(theme.chrome, theme.text, 0.05) : theme.chrome);
    if (has(option, QStyle::State_Selected))
        painter->fillRect(rect.left() + 4, rect.bottom() - 1, rect.width() - 8, 2, theme.selection);
}

QRect scrollBarThumb(const QStyleOptionSlider& bar)
{
    constexpr int64_t shortest = 28;
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int64_t track = isHorizontal ? bar.rect.width() : bar.rect.height();
    const int64_t whole = std::max<int64_t>(int64_t{bar.maximum} - bar.minimum + bar.pageStep, 1);
    const int length = static_cast<int>(std::min(std::max(track * bar.pageStep / whole, shortest), track));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      static_cast<int>(track) - length, bar.upsideDown);
    return isHorizontal ? QRect(start, 0, length, bar.rect.height()) : QRect(0, start, bar.rect.width(), length);
}

template <class Option>
Option withColor(Option option, QPalette::ColorRole role, const QColor& color)
{
    option.palette.setColor(role, color);
    return option;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const Theme& theme = Theme::current();
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: return drawButton(painter, option, false);
    case PE_PanelButtonTool:
    case PE_IndicatorButtonDropDown: return drawButton(painter, option, has(option, State_AutoRaise));
    case PE_IndicatorCheckBox: return drawCheckBox(painter, option);
    case PE_IndicatorTabClose:
        return themedIcon("close", has(option, State_MouseOver) ? theme.text : theme.faintText)
            .paint(painter, rect.adjusted(3, 3, -3, -3));
    case PE_FrameLineEdit:
        return drawRounded(painter, rect, Qt::transparent,
                           has(option, State_HasFocus) ? theme.selection : theme.border);
    case PE_Frame:
    case PE_FrameTabWidget:
    case PE_FrameDockWidget: return drawRounded(painter, rect, Qt::transparent, theme.divider, 0);
    case PE_PanelMenu: return drawRounded(painter, rect, theme.panel, theme.border, 0);
    case PE_FrameFocusRect:
        // In a list and on a tab, the selection shows where the focus is.
        if (has(option, State_KeyboardFocusChange) && !qobject_cast<const QAbstractItemView*>(widget) &&
            !qobject_cast<const QTabBar*>(widget))
            drawRounded(painter, rect, Qt::transparent, theme.selection, 3);
        return;
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            drawChevron(painter, option, has(option, State_Open) ? 0 : -90);
        return;
    case PE_IndicatorHeaderArrow: {
        const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        // Qt calls ascending order SortDown.
        return drawChevron(painter, option, header && header->sortIndicator == QStyleOptionHeader::SortDown ? 180 : 0);
    }
    case PE_IndicatorArrowDown: return drawChevron(painter, option, 0);
    case PE_IndicatorArrowLeft: return drawChevron(painter, option, 90);
    case PE_IndicatorArrowUp: return drawChevron(painter, option, 180);
    case PE_IndicatorArrowRight: return drawChevron(painter, option, -90);
    case PE_FrameTabBarBase: return drawStrip(painter, qobject_cast<const QTabBar*>(widget) ? widget->rect() : rect);
    case PE_IndicatorDockWidgetResizeHandle: return painter->fillRect(rect, theme.divider);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, theme.divider);
    case PE_PanelStatusBar:
        painter->fillRect(rect, theme.chrome);
        return painter->fillRect(rect.left(), rect.top(), rect.width(), 1, theme.divider);
    case PE_FrameStatusBarItem:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const Theme& theme = Theme::current();
    const QRect& rect = option->rect;
    switch (element) {
    case CE_TabBarTabShape: return drawTab(painter, option);
    case CE_TabBarTabLabel:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && !has(tab, State_Selected)) {
            const QStyleOptionTab faint = withColor(*tab, QPalette::WindowText, theme.faintText);
            return QProxyStyle::drawControl(element, &faint, painter, widget);
        }
        break;
    case CE_DockWidgetTitle:
        if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option)) {
            drawStrip(painter, rect);
            drawItemText(painter, rect.adjusted(tabPadding, 0, 0, 0), Qt::AlignVCenter, option->palette, true,
                         dock->title, QPalette::WindowText);
        }
        return;
    case CE_HeaderSection:
        drawStrip(painter, rect, theme.panel);
        if (has(option, State_Horizontal))
            return painter->fillRect(rect.right(), rect.top() + 6, 1, rect.height() - 12, theme.divider);
        return painter->fillRect(rect.right(), rect.top(), 1, rect.height(), theme.divider);
    case CE_HeaderEmptyArea:
        return has(option, State_Horizontal) ? drawStrip(painter, rect, theme.panel)
                                             : painter->fillRect(rect, theme.panel);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            const QStyleOptionHeader faint = withColor(*header, QPalette::ButtonText, theme.faintText);
            return QProxyStyle::drawControl(element, &faint, painter, widget);
        }
        break;
    case CE_ToolButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
            QStyleOptionToolButton padded = *button;
            if (button->toolButtonStyle == Qt::ToolButtonTextBesideIcon && !button->icon.isNull())
                padded.rect.adjust(4, 0, 0, 0);
            return QProxyStyle::drawControl(element, &padded, painter, widget);
        }
        break;
    case CE_MenuItem:
        // Fusion would frame the selected item.
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            QStyleOptionMenuItem plain = *item;
            if (has(item, State_Selected) && has(item, State_Enabled))
                drawRounded(painter, rect.adjusted(3, 0, -3, 0), option->palette.highlight().color());
            plain.state.setFlag(State_Selected, false);
            return QProxyStyle::drawControl(element, &plain, painter, widget);
        }
        break;
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
            const QStyleOptionProgressBar strong = withColor(*bar, QPalette::Highlight, theme.selection);
            return QProxyStyle::drawControl(element, &strong, painter, widget);
        }
        break;
    case CE_Splitter: return painter->fillRect(rect, theme.divider);
    case CE_ToolBar:
    case CE_SizeGrip: return;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const Theme& theme = Theme::current();
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (slider && control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.base());
        const QRect thumb = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        if (slider->maximum > slider->minimum)
            drawRounded(painter, thumb, isHovered(option) ? theme.line : theme.border, Qt::transparent, 3);
    } else if (slider && control == CC_Slider) {
        const QRectF handle = subControlRect(control, option, SC_SliderHandle, widget);
        const QColor accent = has(option, State_Enabled) ? theme.selection : theme.border;
        const QPointF centre = handle.center();
        drawRounded(painter,
                    slider->orientation == Qt::Horizontal ? QRectF(0, centre.y() - 2, option->rect.width(), 4)
                                                          : QRectF(centre.x() - 2, 0, 4, option->rect.height()),
                    theme.border, Qt::transparent, 2);
        drawRounded(painter, {centre - QPointF(7, 7), QSizeF(14, 14)}, accent, theme.panel, 7);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        // A small arrow in the corner would cover part of the icon or text.
        QStyleOptionToolButton plain = *button;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (!bar || control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    const QRect thumb = scrollBarThumb(*bar);
    QRect rect;
    if (part == SC_ScrollBarGroove)
        rect = bar->rect;
    else if (part == SC_ScrollBarSlider)
        rect = thumb;
    else if (part == SC_ScrollBarSubPage)
        rect = QRect(bar->rect.topLeft(), thumb.bottomRight());
    else if (part == SC_ScrollBarAddPage)
        rect = QRect(thumb.topLeft(), bar->rect.bottomRight());
    return visualRect(bar->direction, bar->rect, rect);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_TabBarTab: return {size.width(), option->fontMetrics.height() + 14};
    case CT_MenuBarItem: return size + QSize(2, 6);
    case CT_MenuItem: return size + QSize(0, size.height() > option->fontMetrics.height() ? 2 : 0);
    case CT_HeaderSection: return size.expandedTo({0, option->fontMetrics.height() + 9});
    case CT_LineEdit:
    case CT_PushButton: return size + QSize(4, 4);
    case CT_ToolButton: return size + QSize(2, 2);
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    // Qt makes a handle of one pixel wider to the mouse.
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth: return 1;
    case PM_ScrollBarExtent: return 11;
    case PM_TabBarTabHSpace: return 2 * tabPadding;
    case PM_DockWidgetTitleMargin: return 7;
    // The text of a cell begins one pixel after this margin.
    case PM_FocusFrameHMargin: return 4;
    case PM_HeaderMargin: return 5;
    case PM_MenuVMargin: return 4;
    case PM_MenuPanelWidth: return 1;
    case PM_MenuButtonIndicator: return 14;
    case PM_ToolBarItemSpacing: return 2;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabShiftHorizontal: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_Table_GridLineColor: return static_cast<int>(Theme::current().divider.rgba());
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    const QColor& faint = Theme::current().faintText;
    switch (icon) {
    case SP_LineEditClearButton:
    case SP_DockWidgetCloseButton:
    case SP_TitleBarCloseButton: return themedIcon("close", faint);
    case SP_TitleBarNormalButton: return themedIcon("float", faint);
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("more", faint);
    case SP_MessageBoxInformation: return themedIcon("about", Theme::current().selection);
    case SP_MessageBoxQuestion: return themedIcon("help", Theme::current().selection);
    case SP_MessageBoxWarning: return themedIcon("unsupported", Theme::current().side);
    case SP_MessageBoxCritical: return themedIcon("invalid", Theme::current().problem);
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace opscope
