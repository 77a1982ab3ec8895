#pragma once

#include "views/common/job_lane.h"
#include "views/session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace opscope {

/// The user's pattern rules, and the matches of the one in the form at the present step. It leaves the window in reach.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    /// The window's own, which is made when it is first needed.
    static RulesDialog& showIn(Session& session, QWidget* window);

    /// Fills the form with the selected nodes, and selects all that are like them.
    void findLikeSelection();

private:
    RulesDialog(Session& session, QWidget* parent);

    QLayout* makeForm();
    void listRules();
    void fillForm(const std::string& name, int opset, const std::string& find, const std::string& replace);
    PatternRule ruleInForm() const;
    void findMatches();
    void showMatches(std::vector<std::vector<NodeId>> matches);
    void markMatches();
    void showRemark(const QString& text, bool isProblem);
    void change(const std::function<void(Registry&)>& edit);

    Session& m_session;
    QListWidget* m_rules;
    QLineEdit* m_name;
    QSpinBox* m_opset;
    QPlainTextEdit* m_find;
    QPlainTextEdit* m_replace;
    QLabel* m_remark;
    QLabel* m_count;
    QListWidget* m_list;
    QPushButton* m_apply;
    std::vector<std::vector<NodeId>> m_matches;
    bool m_marksNext = false;
    JobLane m_lane;
};

} // namespace opscope
