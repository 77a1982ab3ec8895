#include "views/panel.h"

#include "views/findings/findings_panel.h"
#include "views/inputs/inputs_panel.h"
#include "views/inspector/inspector_panel.h"
#include "views/precision/precision_panel.h"
#include "views/run/run_panel.h"
#include "views/search/search_panel.h"
#include "views/steps/change_panel.h"
#include "views/steps/steps_panel.h"
#include "views/table/table_panel.h"
#include "views/values/values_panel.h"

namespace opscope {

void Panel::setOnShow(bool isOnShow)
{
    if (!std::exchange(m_isOnShow, isOnShow) && isOnShow)
        emit cameIntoView();
}

std::vector<PanelEntry> makePanels(Session& session)
{
    using enum PanelEntry::Place;
    using enum PanelEntry::Menu;
    return {
        {"findings", Panel::tr("Findings"), UpperLeft, View, new FindingsPanel(session)},
        {"search", Panel::tr("Search"), UpperLeft, View, new SearchPanel(session)},
        {"table", Panel::tr("Summary and Nodes"), Bottom, View, new TablePanel(session)},
        {"steps", Panel::tr("Conversion"), LowerLeft, Convert, new StepsPanel(session)},
        {"change", Panel::tr("Before and After"), Bottom, Convert, new ChangePanel(session)},
        {"precision", Panel::tr("Precision"), Bottom, Convert, new PrecisionPanel(session)},
        {"run", Panel::tr("Run"), LowerLeft, Run, new RunPanel(session)},
        {"inspector", Panel::tr("Inspector"), UpperRight, View, new InspectorPanel(session)},
        {"values", Panel::tr("Values"), LowerRight, Run, new ValuesPanel(session)},
        {"inputs", Panel::tr("Inputs"), LowerRight, Run, new InputsPanel(session)},
    };
}

} // namespace opscope
