#pragma once

#include "views/panel.h"

namespace opscope {

/// What evaluation feeds the model: samples, typed values or files.
class InputsPanel : public Panel {
    Q_OBJECT

public:
    explicit InputsPanel(Session& session);

private:
    void chooseFile(ValueId input);
};

} // namespace opscope
