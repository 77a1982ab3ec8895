#include "app/window/editing/edit_dialog.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace opscope {

EditDialog::EditDialog(const QString& title, const QString& subject, const QString& label, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)), m_text(new QLineEdit), m_choice(new QComboBox),
      m_remark(makeNote("edit-remark")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QLabel* heading = makeNote("edit-subject");
    heading->setText(subject);
    heading->setStyleSheet("font-weight: 600");
    heading->setContentsMargins(0, 0, 0, 4);
    m_text->setObjectName("edit-text");
    m_remark->setContentsMargins({});
    m_remark->setAlignment(Qt::AlignTop);
    m_remark->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(heading);
    m_form->addRow(label, m_text);
    m_form->addRow(label, m_choice);
    m_choice->setObjectName("edit-choice");
    m_form->setRowVisible(m_choice, false);
    m_form->addRow(QString(), m_remark);
    m_form->addRow(m_buttons);
    setMinimumWidth(520);
    m_text->setFocus();

    connect(m_text, &QLineEdit::textChanged, this, &EditDialog::check);
    connect(m_choice, &QComboBox::currentIndexChanged, this,
            [this] { m_text->setText(m_choice->currentData().toString()); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_buttons, &QDialogButtonBox::accepted, this, [this] {
        emit editMade(m_parser(m_text->text().trimmed().toStdString()));
        accept();
    });
}

void EditDialog::ask(const std::string& text, const QString& hint, Parser parser,
                     const std::vector<std::string>& choices)
{
    m_hint = hint;
    m_parser = std::move(parser);
    m_choice->clear();
    for (const std::string& choice : choices)
        m_choice->addItem(choice.empty() ? tr("Not set") : lineText(choice), QString::fromStdString(choice));
    m_choice->setCurrentIndex(m_choice->findData(QString::fromStdString(text)));
    m_form->setRowVisible(m_text, choices.empty());
    m_form->setRowVisible(m_choice, !choices.empty());
    if (!choices.empty() && (!focusWidget() || focusWidget() == m_text))
        m_choice->setFocus();
    m_text->setText(QString::fromStdString(text));
    m_text->selectAll();
    check();
}

void EditDialog::addRow(const QString& label, QWidget* field)
{
    m_form->insertRow(1, label, field);
}

void EditDialog::addButton(const QString& text, const std::function<void()>& run)
{
    connect(m_buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this, run);
}

void EditDialog::check()
{
    QString problem;
    try {
        m_parser(m_text->text().trimmed().toStdString());
    } catch (const Error& error) {
        problem = sentence(lineText(error.what()));
    }
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
    const bool complains = !problem.isEmpty() && !m_text->text().isEmpty();
    m_remark->setText(complains ? problem : m_hint);
    m_remark->setForegroundRole(complains ? QPalette::BrightText : QPalette::PlaceholderText);
    // It only grows while it is open, so that the buttons stay where they are as one types.
    const QSize present = isVisible() ? size() : QSize(minimumWidth(), 0);
    resize(present.width(), std::max(present.height(), heightForWidth(present.width())));
}

} // namespace opscope
