#include "app/window/editing/opening_dialog.h"

#include "core/rewrite/opening.h"
#include "core/run/names.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/steps/conversion_control.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace opscope {
namespace {

struct AxisBox {
    OpenDimension axis;
    QCheckBox* box;
};

/// A row for each input. At first, the first axes that have the size of the first input's are ticked.
std::vector<AxisBox> addAxisBoxes(QGridLayout* grid, const Model& model, const std::vector<OpenDimension>& opened,
                                  const std::string& name)
{
    std::vector<AxisBox> boxes;
    std::optional<std::string> batch;
    for (const Port& port : model.mainGraph().inputs) {
        const Value& input = model.value(port.value);
        if (input.initializer || !input.declared.shape)
            continue;
        const int row = grid->rowCount();
        auto* label = new QLabel(lineText(port.name));
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(0, 0, 12, 0);
        grid->addWidget(label, row, 0);
        for (int axis = 0; axis < input.declared.rank(); ++axis) {
            const Dim& size = input.declared.dim(axis);
            const auto known = std::ranges::find_if(
                opened, [&](const OpenDimension& some) { return some.input == port.name && some.axis == axis; });
            const bool isOfOtherName = known != opened.end() && known->name != name;
            auto* box = new QCheckBox(lineText(isOfOtherName ? known->name : toString(size)).replace('&', "&&"));
            box->setObjectName(QString("open-%1-%2").arg(QString::fromStdString(port.name)).arg(axis));
            box->setEnabled(!isOfOtherName);
            batch = batch || axis > 0 ? batch : toString(size);
            box->setChecked(box->isEnabled() &&
                            (opened.empty() ? axis == 0 && batch == toString(size) : known != opened.end()));
            grid->addWidget(box, row, axis + 1);
            boxes.push_back({{port.name, axis, name}, box});
        }
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    grid->setRowStretch(grid->rowCount(), 1);
    return boxes;
}

} // namespace

OpeningDialog::OpeningDialog(Session& session, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open a Frozen Dimension"));
    const std::shared_ptr<const Model> model = session.state().original;
    const std::vector<OpenDimension> before = session.conversion().state().options.goal.opened;
    const std::string edited = before.empty() ? "batch" : before.back().name;
    auto* axes = new QWidget;
    const std::vector<AxisBox> boxes = addAxisBoxes(new QGridLayout(axes), *model, before, edited);
    auto* area = new QScrollArea;
    area->setWidget(axes);
    area->setWidgetResizable(true);
    auto* name = new QLineEdit(QString::fromStdString(edited));
    name->setObjectName("open-name");
    QLabel* remark = makeNote("open-remark");
    remark->setContentsMargins({});
    remark->setAlignment(Qt::AlignTop);
    remark->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Sizes:"), area);
    form->addRow(tr("&Name:"), name);
    form->addRow(QString(), remark);
    form->addRow(buttons);
    setMinimumWidth(520);

    // Under a new name, what is ticked anew becomes a further dimension.
    const auto chosen = [=] {
        const std::string typed = name->text().trimmed().toStdString();
        std::vector<OpenDimension> all = before;
        std::erase_if(all, [&](const OpenDimension& some) { return some.name == edited; });
        const auto wasOpen = [&](const AxisBox& some) { return std::ranges::count(before, some.axis) > 0; };
        const bool addsAny =
            std::ranges::any_of(boxes, [&](const AxisBox& some) { return some.box->isChecked() && !wasOpen(some); });
        for (const AxisBox& some : boxes) {
            if (some.box->isChecked())
                all.push_back({some.axis.input, some.axis.axis, addsAny && wasOpen(some) ? edited : typed});
        }
        if (typed.empty())
            throw Invalid(opscope::tr("a name cannot be empty"));
        // Finding the size behind an open axis is work for the conversion.
        std::vector<OpenDimension> fixed = all;
        std::erase_if(fixed, [&](const OpenDimension& some) {
            return !model->value(findValue(*model, some.input, Use::Fed)).declared.dim(some.axis).isNumber();
        });
        resolveAxes(*model, fixed);
        return all;
    };
    const auto check = [=] {
        try {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(chosen() != before);
            remark->setForegroundRole(QPalette::PlaceholderText);
            remark->setText(tr("The ticked sizes are followed through the graph. Then a batch is run, to see that it "
                               "gives what its samples give alone."));
        } catch (const Error& error) {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
            remark->setForegroundRole(QPalette::BrightText);
            remark->setText(sentence(lineText(error.what())));
        }
    };
    check();
    connect(name, &QLineEdit::textChanged, this, check);
    for (const AxisBox& some : boxes)
        connect(some.box, &QCheckBox::toggled, this, check);
    connect(&session, &Session::modelChanged, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &session, chosen] {
        ConversionOptions options = session.conversion().state().options;
        options.goal.opened = chosen();
        session.conversion().changeOptions(tr("Open Dimension"), options);
        session.conversion().verifyNext();
        accept();
    });
}

} // namespace opscope
