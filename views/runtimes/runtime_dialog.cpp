#include "views/runtimes/runtime_dialog.h"

#include "importers/runtimes/environments.h"
#include "importers/runtimes/user_runtime.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace opscope {
namespace {

QComboBox* makeChoice(const QString& name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    return box;
}

std::string pathIn(const QComboBox* box)
{
    const QString text = box->currentText().trimmed();
    return (text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text).toStdString();
}

QString packagesText(const std::map<std::string, std::string>& packages)
{
    QStringList parts;
    for (const auto& [name, version] : packages)
        parts << lineText(name) + QChar::Nbsp + lineText(version);
    return parts.join(", ");
}

} // namespace

RuntimeDialog::RuntimeDialog(QWidget* parent, const Purpose& purpose, std::function<void(const RuntimeChoice&)> then)
    : QDialog(parent), m_package(purpose.package), m_then(std::move(then)), m_form(new QFormLayout(this)),
      m_python(makeChoice("runtime-python")), m_packages(makeNote("runtime-packages"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("runtime-dialog");
    setWindowTitle(purpose.title);
    setMinimumWidth(640);
    QLabel* text = makeNote("runtime-purpose");
    text->setText(purpose.text);
    text->setContentsMargins(0, 0, 0, 6);
    m_packages->setContentsMargins({});
    m_packages->setAlignment(Qt::AlignTop);
    m_packages->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_packages->setFixedHeight(fontMetrics().lineSpacing() * 4);
    m_python->setEditText(QSettings().value("runtime/python", QString::fromStdString(usualPython())).toString());
    m_form->setVerticalSpacing(8);
    m_form->addRow(text);
    m_form->addRow(tr("&Python"), m_python);
    m_form->addRow(QString(), m_packages);
    if (m_package.empty())
        addRuntimeRows();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(purpose.button);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("runtime-ok");
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &RuntimeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RuntimeDialog::reject);
    // Half a path may name another program, so nothing is started while the user types.
    for (const QComboBox* box : {m_python, m_runtime}) {
        if (box) {
            connect(box, &QComboBox::activated, this, &RuntimeDialog::describe);
            connect(box->lineEdit(), &QLineEdit::editingFinished, this, &RuntimeDialog::describe);
        }
    }
    connect(&m_describing, &JobLane::failed, this, [this](const QString& message) {
        m_packages->setText(sentence(message));
        m_packages->setForegroundRole(QPalette::BrightText);
    });
    resize(minimumWidth(), heightForWidth(minimumWidth()));
    describe();
    search();
}

void RuntimeDialog::addRuntimeRows()
{
    const QSettings settings;
    m_runtime = makeChoice("runtime-name");
    m_runtime->addItems({builtInRuntimes.begin(), builtInRuntimes.end()});
    m_runtime->setEditText(settings.value("runtime/name", builtInRuntimes.front()).toString());
    m_runtime->setToolTip(tr("One of these, or the path of an adapter's .py file"));
    m_provider = makeChoice("runtime-provider");
    m_provider->setEditText(settings.value("runtime/provider").toString());
    m_options = new QLineEdit(settings.value("runtime/options").toString());
    m_options->setObjectName("runtime-options");
    m_options->setPlaceholderText("intra_op_num_threads=1 provider.device_id=0");
    m_patience = new QSpinBox;
    m_patience->setRange(1, 86'400);
    m_patience->setSuffix(tr(" s"));
    m_patience->setValue(settings.value("runtime/timeout", RuntimeChoice().patience).toInt());
    m_form->addRow(tr("&Runtime"), m_runtime);
    m_form->addRow(tr("Pro&vider"), m_provider);
    m_form->addRow(tr("&Options"), m_options);
    m_form->addRow(tr("&Hung after"), m_patience);
}

void RuntimeDialog::addRow(const QString& label, QWidget* field)
{
    m_form->insertRow(m_nextRow++, label, field);
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

RuntimeChoice RuntimeDialog::choice() const
{
    RuntimeChoice choice{pathIn(m_python)};
    if (!m_runtime)
        return choice;
    choice.name = pathIn(m_runtime);
    choice.provider = m_provider->currentText().trimmed().toStdString();
    for (const QString& option : QProcess::splitCommand(m_options->text()))
        choice.options[option.section('=', 0, 0).toStdString()] = option.section('=', 1).toStdString();
    choice.patience = m_patience->value();
    return choice;
}

std::vector<std::string> RuntimeDialog::lacking(const Packages& packages) const
{
    const std::string name = m_runtime ? pathIn(m_runtime) : m_package;
    std::vector<std::string> needed = {name == "litert" ? "ai-edge-litert" : name.ends_with(".py") ? "numpy" : name};
    if (name == "onnxruntime")
        needed.emplace_back("onnx");
    std::erase_if(needed, [&](const std::string& package) {
        const auto flavour = packages.lower_bound(package + '-');
        return packages.contains(package) || (flavour != packages.end() && flavour->first.starts_with(package + '-'));
    });
    return needed;
}

void RuntimeDialog::search()
{
    m_searching.start({}, [this] {
        std::vector<std::pair<QString, Packages>> found;
        for (const std::string& python : findPythons()) {
            try {
                found.emplace_back(QString::fromStdString(python), packagesOf(python));
            } catch (const Error&) {
                continue;
            }
        }
        return [this, found] {
            QString chosen = m_python->currentText();
            bool isSettled =
                m_python->lineEdit()->isModified() || QSettings().contains("runtime/python") || chosen != "python3";
            for (const auto& [python, packages] : found) {
                m_python->addItem(python);
                m_python->setItemData(m_python->count() - 1, toolTipText(packagesText(packages)), Qt::ToolTipRole);
                if (!isSettled && lacking(packages).empty()) {
                    chosen = python;
                    isSettled = true;
                }
            }
            const bool isTyping = m_python->lineEdit()->isModified();
            m_python->setEditText(chosen);
            if (!isTyping)
                describe();
        };
    });
}

void RuntimeDialog::describe()
{
    RuntimeChoice wanted{.python = choice().python, .name = choice().name};
    if (const QString key = QString::fromStdString(wanted.python + '\n' + wanted.name);
        std::exchange(m_described, key) == key)
        return;
    m_packages->setText(tr("Looking at its packages…"));
    m_packages->setForegroundRole(QPalette::PlaceholderText);
    m_describing.start({}, [this, wanted] {
        return [this, wanted, packages = packagesOf(wanted.python)] {
            const std::vector<std::string> missing = lacking(packages);
            m_packages->setText(packagesText(packages));
            if (!missing.empty()) {
                m_packages->setText(
                    tr("%1\nInstall what it lacks with: %2 -m pip install %3")
                        .arg(m_packages->text(), lineText(wanted.python), lineText(join(missing, " "))));
                m_packages->setForegroundRole(QPalette::WindowText);
            } else if (m_runtime) {
                m_describing.start({}, [this, wanted] {
                    return [this, providers = UserRuntime(wanted).providers()] {
                        const QString before = m_provider->currentText();
                        m_provider->clear();
                        for (const std::string& provider : providers)
                            m_provider->addItem(QString::fromStdString(provider));
                        m_provider->setCurrentIndex(std::max(0, m_provider->findText(before)));
                    };
                });
            }
        };
    });
}

void RuntimeDialog::accept()
{
    QSettings settings;
    settings.setValue("runtime/python", m_python->currentText());
    if (m_runtime) {
        settings.setValue("runtime/name", m_runtime->currentText());
        settings.setValue("runtime/provider", m_provider->currentText());
        settings.setValue("runtime/options", m_options->text());
        settings.setValue("runtime/timeout", m_patience->value());
    }
    m_searching.cancel();
    QDialog::accept();
    m_then(choice());
}

} // namespace opscope
