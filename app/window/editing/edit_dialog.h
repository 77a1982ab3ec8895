#pragma once

#include "core/rewrite/user_edit.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace opscope {

/// Asks for the one value of an edit, and shows what is wrong with it as it is typed. It deletes itself.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws an Error if the text will not do.
    using Parser = std::function<UserEdit(const std::string& text)>;

    EditDialog(const QString& title, const QString& subject, const QString& label, QWidget* parent);

    /// `hint` shows while nothing is wrong. Any `choices` are offered as a list; an empty one stands for no value.
    void ask(const std::string& text, const QString& hint, Parser parser, const std::vector<std::string>& choices = {});
    /// Above the value.
    void addRow(const QString& label, QWidget* field);
    void addButton(const QString& text, const std::function<void()>& run);

signals:
    void editMade(const opscope::UserEdit& edit);

private:
    void check();

    QFormLayout* m_form;
    QLineEdit* m_text;
    QComboBox* m_choice;
    QLabel* m_remark;
    QDialogButtonBox* m_buttons;
    QString m_hint;
    Parser m_parser;
};

} // namespace opscope
