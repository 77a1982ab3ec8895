#pragma once

#include "core/rewrite/user_edit.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace opscope {

/// Asks for the one value of an edit, and shows what is wrong with it as it is typed. It deletes itself.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws an Error if the text will not do.
    using Parser = std::function<UserEdit(const std::string& text)>;
    /// Makes the edit, and answers with the reason why it is refused, or with an empty text.
    using Submitter = std::function<void(const UserEdit& edit, const std::function<void(const QString&)>& answer)>;

    /// It stays open while the edit is refused.
    EditDialog(const QString& title, const QString& subject, const QString& label, Submitter submit, QWidget* parent);

    /// `hint` shows while nothing is wrong. Any `choices` are offered as a list; an empty one stands for no value.
    void ask(const std::string& text, const QString& hint, Parser parser, const std::vector<std::string>& choices = {});
    /// The same for a text of several lines.
    void askForCode(const std::string& text, const QString& hint, Parser parser);
    /// Above the value, or below it.
    void addRow(const QString& label, QWidget* field);
    void addBelow(QWidget* fields);
    void addButton(const QString& text, const std::function<void()>& run);
    QLineEdit& line() const { return *m_text; }
    /// Call it when a field that the parser reads has changed.
    void check();

private:
    std::string text() const;
    void showRemark(const QString& remark, bool isProblem);

    QFormLayout* m_form;
    QLineEdit* m_text;
    QComboBox* m_choice;
    QPlainTextEdit* m_code = nullptr;
    QLabel* m_remark;
    QDialogButtonBox* m_buttons;
    QString m_hint;
    Parser m_parser;
};

} // namespace opscope
