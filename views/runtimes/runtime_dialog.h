#pragma once

#include "core/compare/runtime_choice.h"
#include "views/common/job_lane.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace opscope {

/// Asks for one of the user's Pythons and, for most jobs, a runtime in it. The answer is kept in the user's settings.
/// It deletes itself when it is closed.
class RuntimeDialog : public QDialog {
    Q_OBJECT

public:
    struct Purpose {
        QString title;
        QString text;
        QString button;
        /// The package that the job needs. If there is none, it needs a runtime.
        std::string package{};
    };

    RuntimeDialog(QWidget* parent, const Purpose& purpose, std::function<void(const RuntimeChoice&)> then);

    /// A further question, above those for the runtime.
    void addRow(const QString& label, QWidget* field);
    void accept() override;

private:
    using Packages = std::map<std::string, std::string>;

    void addRuntimeRows();
    RuntimeChoice choice() const;
    /// Those that the job lacks, as pip names them.
    std::vector<std::string> lacking(const Packages& packages) const;
    void search();
    void describe();

    std::string m_package;
    std::function<void(const RuntimeChoice&)> m_then;
    QFormLayout* m_form;
    int m_nextRow = 1;
    QComboBox* m_python;
    QLabel* m_packages;
    QComboBox* m_runtime = nullptr;
    QComboBox* m_provider = nullptr;
    QLineEdit* m_options = nullptr;
    QSpinBox* m_patience = nullptr;
    /// What describe() was last done for.
    QString m_described;
    JobLane m_searching;
    JobLane m_describing;
};

} // namespace opscope
