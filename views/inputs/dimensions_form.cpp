#include "views/inputs/dimensions_form.h"

#include "views/common/display_text.h"
#include "views/run/run_control.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

#include <limits>

namespace opscope {

DimensionsForm::DimensionsForm(Session& session) : m_session(session), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(8, 2, 8, 6);
    m_grid->setVerticalSpacing(4);
    for (const int column : {1, 3})
        m_grid->setColumnStretch(column, 1);
    connect(&session.run(), &RunControl::inputsChanged, this, &DimensionsForm::refresh);
}

void DimensionsForm::refresh()
{
    const InputSet& inputs = m_session.run().state().inputs;
    const Model& model = *inputs.model();
    if (std::exchange(m_model, inputs.model()).lock() != inputs.model()) {
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        m_boxes.clear();
    }
    // The size of a dimension is that of its first sample or, if all its inputs have data, that of the data.
    DimensionSizes free;
    DimensionSizes given;
    for (const Port& port : model.mainGraph().inputs) {
        (inputs.isResizable(port.value) ? free : given)
            .merge(dimensionSizes(model, port.value, inputs.shapeOf(port.value).value_or(Shape())));
    }
    DimensionSizes sizes = free;
    sizes.merge(given);
    // The rest can be set in the shapes.
    constexpr size_t mostShown = 12;
    for (const auto& [name, size] : sizes) {
        if (!m_boxes.contains(name) && m_boxes.size() == mostShown)
            continue;
        QSpinBox* box = m_boxes.contains(name) ? m_boxes[name] : addDimension(name);
        const QSignalBlocker quiet(box);
        // Setting what has just been typed would move the cursor.
        if (box->value() != size)
            box->setValue(static_cast<int>(std::min<int64_t>(size, box->maximum())));
        box->setEnabled(free.contains(name));
    }
    setVisible(!m_boxes.empty());
}

QSpinBox* DimensionsForm::addDimension(const std::string& name)
{
    constexpr int widestName = 110;
    auto* label = new QLabel(
        fontMetrics().elidedText(lineText(m_session.state().stage->aliases.of(name)), Qt::ElideMiddle, widestName));
    label->setToolTip(toolTipText(lineText(name)));
    label->setTextFormat(Qt::PlainText);
    auto* box = new QSpinBox;
    box->setObjectName("dimension-" + lineText(name));
    box->setAccessibleName(lineText(name));
    box->setToolTip(toolTipText(tr("The size of %1 in every sample and constant").arg(lineText(name))));
    box->setRange(0, std::numeric_limits<int>::max());

    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QSpinBox::valueChanged, this, [this, name](int size) { m_session.run().setDimension(name, size); });
    const auto place = static_cast<int>(m_boxes.size());
    m_grid->addWidget(label, place / 2, place % 2 * 2);
    m_grid->addWidget(box, place / 2, place % 2 * 2 + 1);
    return m_boxes[name] = box;
}

} // namespace opscope
