#pragma once

#include "core/extract/extract.h"
#include "views/common/job_lane.h"
#include "views/session.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace opscope {

/// Writes nodes of the present step as a test case, with the data that they get from the present inputs and overrides.
/// It deletes itself when it is closed.
class ExtractDialog : public QDialog {
    Q_OBJECT

public:
    ExtractDialog(Session& session, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    enum Choice : uint8_t { Selected, Spanned, BetweenTensors };

    QLayout* makeChoices();
    QLayout* makeFolderRow();
    QLineEdit* makeNamesBox(const QString& name, const QString& placeholder, const QStringList& tensors);
    void findCut();
    void showRemark(const QString& text, bool isProblem);
    void updateButtons();
    QString folder() const;

    Session& m_session;
    /// As it was when the dialog opened.
    const SessionState m_state;
    /// Of what the dialog says, if that names any nodes.
    std::optional<Cut> m_cut;

    QButtonGroup* m_choices;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_to = nullptr;
    QLineEdit* m_folder;
    QCheckBox* m_replaces;
    QLabel* m_remark;
    QDialogButtonBox* m_buttons;
    JobLane m_lane;
};

} // namespace opscope
