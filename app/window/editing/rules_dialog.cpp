#include "app/window/editing/rules_dialog.h"

#include "core/analysis/blocks/exact_matcher.h"
#include "core/analysis/blocks/graph_text.h"
#include "core/ops/expander.h"
#include "core/ops/signature_catalog.h"
#include "importers/mappings/mapping_file.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace opscope {

RulesDialog& RulesDialog::showIn(Session& session, QWidget* window)
{
    auto* dialog = window->findChild<RulesDialog*>();
    dialog = dialog ? dialog : new RulesDialog(session, window);
    dialog->show();
    dialog->raise();
    dialog->listRules();
    dialog->findMatches();
    return *dialog;
}

RulesDialog::RulesDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_rules(new QListWidget), m_name(new QLineEdit), m_opset(new QSpinBox),
      m_find(makeCodeEdit("rule-find")), m_replace(makeCodeEdit("rule-replace")), m_remark(makeNote("rule-remark")),
      m_count(new QLabel), m_list(new QListWidget), m_apply(makeButton("apply-rule", tr("&Apply Rule"), this, [this] {
          const PatternRule rule = ruleInForm();
          change([&](Registry& registry) { registry.addRule(rule); });
          if (rule.replace.model)
              m_session.conversion().verifyNext();
      }))
{
    setWindowTitle(tr("Pattern Rules"));
    session.watch(m_lane);
    m_rules->setObjectName("rules-list");
    m_list->setObjectName("rule-matches");
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_count->setObjectName("rule-count");
    QPushButton* remove = makeButton("remove-rule", tr("&Remove"), this, [this] {
        change([this](Registry& registry) {
            registry.removeRule(m_rules->currentItem()->data(Qt::UserRole).toString().toStdString());
        });
    });
    remove->setEnabled(false);
    auto* left = new QVBoxLayout;
    left->addWidget(new QLabel(tr("Rules")));
    left->addWidget(m_rules);
    left->addWidget(remove);
    auto* right = new QVBoxLayout;
    right->addWidget(m_count);
    right->addWidget(m_list);
    right->addWidget(makeButton("mark-matches", tr("&Select All"), this, [this] { markMatches(); }));
    auto* sides = new QHBoxLayout;
    sides->setSpacing(14);
    for (QVBoxLayout* side : {left, right})
        side->setSpacing(6);
    sides->addLayout(left, 2);
    sides->addLayout(makeForm(), 7);
    sides->addLayout(right, 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->addButton(m_apply, QDialogButtonBox::ApplyRole);
    auto* column = new QVBoxLayout(this);
    column->addLayout(sides, 1);
    column->addWidget(buttons);
    resize(980, 500);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::stageChanged, this, &RulesDialog::findMatches);
    connect(m_rules, &QListWidget::currentRowChanged, this, [this, remove](int row) {
        const std::vector<PatternRule>& rules = m_session.conversion().state().registry.rules();
        remove->setEnabled(row >= 0);
        if (row >= 0 && row < std::ssize(rules))
            fillForm(rules[row].name, rules[row].find.opset, rules[row].find.text, rules[row].replace.text);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || row >= std::ssize(m_matches))
            return;
        m_session.reveal({m_matches[row].front()});
        m_session.selectNodes(m_matches[row], {m_matches[row].front()});
    });
}

QLayout* RulesDialog::makeForm()
{
    m_name->setObjectName("rule-name");
    m_opset->setRange(1, newestOpset);
    m_opset->setValue(expansionOpset);
    m_find->setPlaceholderText("(x) => (y) { g = Sigmoid(x) y = Mul(x, g) }");
    m_replace->setPlaceholderText(tr("Optional: a graph with as many inputs and outputs"));
    m_remark->setContentsMargins({});
    m_remark->setFixedHeight(fontMetrics().lineSpacing() * 3);
    m_remark->setAlignment(Qt::AlignTop);
    auto* opset = new QLabel(tr("&Opset:"));
    opset->setBuddy(m_opset);
    auto* top = new QHBoxLayout;
    top->addWidget(m_name, 1);
    top->addWidget(opset);
    top->addWidget(m_opset);
    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(tr("Name:"), top);
    form->addRow(tr("&Find:"), m_find);
    form->addRow(tr("Re&place:"), m_replace);
    form->addRow(QString(), m_remark);
    connect(m_name, &QLineEdit::textChanged, this, &RulesDialog::findMatches);
    connect(m_opset, &QSpinBox::valueChanged, this, &RulesDialog::findMatches);
    for (const QPlainTextEdit* edit : {m_find, m_replace})
        connect(edit, &QPlainTextEdit::textChanged, this, &RulesDialog::findMatches);
    return form;
}

void RulesDialog::listRules()
{
    m_rules->clear();
    for (const PatternRule& rule : m_session.conversion().state().registry.rules())
        (new QListWidgetItem(lineText(rule.name), m_rules))->setData(Qt::UserRole, QString::fromStdString(rule.name));
}

void RulesDialog::fillForm(const std::string& name, int opset, const std::string& find, const std::string& replace)
{
    m_name->setText(QString::fromStdString(name));
    m_opset->setValue(opset);
    m_find->setPlainText(QString::fromStdString(find));
    m_replace->setPlainText(QString::fromStdString(replace));
}

void RulesDialog::findLikeSelection()
{
    const Stage& stage = *m_session.state().stage;
    try {
        const WrittenNodes written = writeNodes(stage.model, stage.facts, m_session.state().selectedNodes);
        const std::vector<PatternRule>& rules = m_session.conversion().state().registry.rules();
        size_t number = 1;
        while (std::ranges::count(rules, "rule-" + std::to_string(number), &PatternRule::name) > 0)
            ++number;
        fillForm("rule-" + std::to_string(number), written.opset, written.text, {});
        m_marksNext = true;
    } catch (const Error& error) {
        showRemark(sentence(lineText(error.what())), true);
    }
}

PatternRule RulesDialog::ruleInForm() const
{
    return makeRule(m_name->text().trimmed().toStdString(), m_find->toPlainText().trimmed().toStdString(),
                    m_replace->toPlainText().trimmed().toStdString(), m_opset->value());
}

void RulesDialog::findMatches()
{
    m_lane.cancel();
    m_matches.clear();
    m_list->clear();
    m_count->setText(tr("Matches"));
    m_apply->setEnabled(false);
    showRemark(
        tr("A rule names its matches in the graph, and rule:NAME finds them. With a replacement, each match becomes a "
           "step. Rules are saved with the op mappings."),
        false);
    if (!isVisible() || !m_session.state().stage || m_find->document()->isEmpty())
        return;
    try {
        const ExactMatcher matcher(makeTextGraph(m_find->toPlainText().toStdString(), m_opset->value()).model);
        m_lane.start(tr("Finding the matches"), [this, matcher, stage = m_session.state().stage] {
            std::vector<std::vector<NodeId>> matches;
            for (const GraphId graph : stage->model.graphs()) {
                for (const ExactMatcher::Match& match : matcher.matches(stage->model, stage->facts, graph))
                    matches.push_back(match.nodes);
            }
            return [this, matches] { showMatches(matches); };
        });
        ruleInForm();
        m_apply->setEnabled(true);
    } catch (const Error& error) {
        showRemark(sentence(lineText(error.what())), true);
    }
}

void RulesDialog::showMatches(std::vector<std::vector<NodeId>> matches)
{
    const Model& model = m_session.state().stage->model;
    m_matches = std::move(matches);
    m_count->setText(tr("Matches at this step: %L1").arg(m_matches.size()));
    for (const std::vector<NodeId>& nodes : m_matches)
        m_list->addItem(lineText(model.label(model.node(nodes.front()))));
    if (std::exchange(m_marksNext, false))
        markMatches();
}

void RulesDialog::markMatches()
{
    const Model& model = m_session.state().stage->model;
    std::vector<NodeId> nodes;
    for (const std::vector<NodeId>& match : m_matches) {
        if (model.node(match.front()).graph == graphAt(model, m_session.state().path))
            nodes.insert(nodes.end(), match.begin(), match.end());
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    m_session.selectNodes(nodes);
}

void RulesDialog::showRemark(const QString& text, bool isProblem)
{
    m_remark->setText(text);
    m_remark->setForegroundRole(isProblem ? QPalette::BrightText : QPalette::PlaceholderText);
}

void RulesDialog::change(const std::function<void(Registry&)>& edit)
{
    Registry registry = m_session.conversion().state().registry;
    edit(registry);
    m_session.conversion().setRegistry(registry);
    listRules();
}

} // namespace opscope
