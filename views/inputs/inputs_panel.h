#pragma once

#include "views/common/grouped_model.h"
#include "views/panel.h"

namespace opscope {

/// What a run feeds the model: samples, constants, typed values or files, and the values that are overridden.
class InputsPanel : public Panel {
    Q_OBJECT

public:
    explicit InputsPanel(Session& session);

private:
    /// Steps through a data set.
    QWidget* makeSampleBar();
    void drawSamples();
    void load(const QString& path);
    void askForText();
    void askAbout(ValueId input, const QString& path);

    /// Kept while the list is made anew.
    GroupedModel::Position m_current{0, GroupedModel::groupLine};
    std::vector<int> m_openRows;
};

} // namespace opscope
