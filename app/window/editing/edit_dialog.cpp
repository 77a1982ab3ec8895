#include "app/window/editing/edit_dialog.h"

#include "views/common/display_text.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

namespace opscope {

EditDialog::EditDialog(const QString& title, const QString& subject, const QString& label, Submitter submit,
                       QWidget* parent)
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
    connect(m_buttons, &QDialogButtonBox::accepted, this, [this, submit = std::move(submit)] {
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        submit(m_parser(text()), [self = QPointer(this)](const QString& refusal) {
            if (self && refusal.isEmpty())
                self->accept();
            else if (self)
                self->showRemark(sentence(refusal), true);
        });
    });
}

std::string EditDialog::text() const
{
    return (m_code ? m_code->toPlainText() : m_text->text()).trimmed().toStdString();
}

void EditDialog::askForCode(const std::string& text, const QString& hint, Parser parser)
{
    m_code = makeCodeEdit("edit-code");
    m_code->setPlainText(QString::fromStdString(text));
    m_code->setMinimumSize(620, 240);
    connect(m_code, &QPlainTextEdit::textChanged, this, &EditDialog::check);
    addBelow(m_code);
    ask({}, hint, std::move(parser));
    m_form->setRowVisible(m_text, false);
    m_form->removeWidget(m_remark);
    addBelow(m_remark);
    m_code->setFocus();
}

void EditDialog::addBelow(QWidget* fields)
{
    m_form->insertRow(m_form->rowCount() - 2, fields);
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
        m_parser(text());
    } catch (const Error& error) {
        problem = sentence(lineText(error.what()));
    }
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
    const bool complains = !problem.isEmpty() && !text().empty();
    showRemark(complains ? problem : m_hint, complains);
}

void EditDialog::showRemark(const QString& remark, bool isProblem)
{
    m_remark->setText(remark);
    m_remark->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
    // It only grows while it is open, so that the buttons stay where they are as one types.
    const QSize present = isVisible() ? size() : QSize(minimumWidth(), 0);
    resize(present.width(), std::max(present.height(), heightForWidth(present.width())));
}

} // namespace opscope
