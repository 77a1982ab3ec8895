#pragma once

#include "core/session/model_session.h"
#include "views/common/job_lane.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace opscope {

class Document;

/// Chooses the format, the opset and the target, and shows what that will write before it asks for a name. It deletes
/// itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, QWidget* parent);

    /// Writes what is on show, and keeps the opset and the target as options of the conversion.
    void exportTo(const QString& path);

private:
    void fillChoices();
    /// With the choices.
    ModelSession chosenSession() const;
    void preview();
    void showPreview(const QString& headline, const QString& details, bool isRefusal);
    void askForPath();

    Document& m_document;
    QFormLayout* m_form;
    QComboBox* m_format;
    QComboBox* m_opset;
    QComboBox* m_target;
    QComboBox* m_step;
    QLabel* m_headline;
    QPlainTextEdit* m_details;
    QPushButton* m_export;
    /// What the preview is of.
    ModelSession m_session;
    std::shared_ptr<const Conversion> m_conversion;
    JobLane m_lane;
};

} // namespace opscope
