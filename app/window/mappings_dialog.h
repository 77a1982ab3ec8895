#pragma once

#include "core/ops/registry.h"
#include "views/common/job_lane.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace opscope {

class Document;

/// Lists the document's op mappings, and adds, removes, loads and saves them. Each change takes effect at once.
class MappingsDialog : public QDialog {
    Q_OBJECT

public:
    MappingsDialog(Document& document, QWidget* parent);

    /// Starts the form on a mapping of this op.
    void propose(const OpId& op);

private:
    QLayout* makeList();
    QLayout* makeForm();
    void listMappings();
    void showMapping(int row);
    Mapping mappingInForm() const;
    void checkForm();
    /// Tries the mapping on the model's nodes, and says whether it fits them.
    void startTrial(const Mapping& mapping);
    void showProblem(const QString& problem);
    /// Applies a change to the mappings, or shows why it cannot be made.
    void change(const std::function<void(Registry&)>& edit);
    void load();
    void save();

    Document& m_document;
    QListWidget* m_list = nullptr;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_as = nullptr;
    QPlainTextEdit* m_body = nullptr;
    QLabel* m_problem = nullptr;
    QPushButton* m_apply = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_save = nullptr;
    /// The mapping that the form was filled from, whose versions and opset an edit keeps.
    std::optional<Mapping> m_edited;
    JobLane m_trial;
};

} // namespace opscope
