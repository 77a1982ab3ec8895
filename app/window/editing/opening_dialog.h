#pragma once

#include "views/session.h"

#include <QDialog>

namespace opscope {

/// Chooses the fixed sizes of the inputs that become one named dimension, and has the result verified. It deletes
/// itself.
class OpeningDialog : public QDialog {
    Q_OBJECT

public:
    OpeningDialog(Session& session, QWidget* parent);
};

} // namespace opscope
