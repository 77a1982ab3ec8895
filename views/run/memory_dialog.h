#pragma once

#include <QDialog>

namespace opscope {

/// The most bytes of values that a tab keeps of its runs, and that a comparison keeps. GUI thread only.
size_t cacheBudget();

/// Puts into force the limit for one tensor that the user has chosen, if there is one.
void restoreMemoryLimit();

/// Sets that budget and that limit, for this and later sessions. It deletes itself when it is closed.
class MemoryDialog : public QDialog {
    Q_OBJECT

public:
    explicit MemoryDialog(QWidget* parent);
};

} // namespace opscope
