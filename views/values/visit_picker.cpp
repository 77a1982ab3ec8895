#include "views/values/visit_picker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>

#include <algorithm>

namespace opscope {

VisitPicker::VisitPicker() : m_number(new QSpinBox), m_slider(new QSlider(Qt::Horizontal))
{
    m_number->setObjectName("values-visit");
    m_number->setKeyboardTracking(false);
    m_slider->setAccessibleName(tr("Iteration or call"));
    auto* label = new QLabel(tr("Iteration or call"));
    label->setBuddy(m_number);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 4);
    row->addWidget(label);
    row->addWidget(m_number);
    row->addWidget(m_slider, 1);
    connect(m_slider, &QSlider::valueChanged, m_number, &QSpinBox::setValue);
    connect(m_number, &QSpinBox::valueChanged, this, [this](int index) {
        m_slider->setValue(index);
        if (!m_isFollowing)
            emit visitChosen(m_visits[index]);
    });
}

void VisitPicker::setEvaluation(const Evaluation* evaluation)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_visits = evaluation && evaluation->place ? evaluation->visits : Ints();
    const auto shown = m_visits.empty() ? m_visits.end() : std::ranges::find(m_visits, evaluation->place->number);
    setVisible(m_visits.size() > 1 && shown != m_visits.end());
    if (shown == m_visits.end())
        return;
    const int last = static_cast<int>(m_visits.size()) - 1;

    m_number->setSuffix(tr(" of 0–%1").arg(last));
    m_number->setRange(0, last);
    m_slider->setRange(0, last);
    m_number->setValue(static_cast<int>(shown - m_visits.begin()));
}

} // namespace opscope
