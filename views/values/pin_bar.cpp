#include "views/values/pin_bar.h"

#include "core/ops/tensors/movement.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/session.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace opscope {
namespace {

/// The data of `from` in the layout of `to`, if a rewrite made that by transposing it.
Data inLayoutOf(const Value& to, const Value& from, const Data& data)
{
    const bool isRelayout =
        to.relayoutOf == from.id && data.isTensor() && data.tensor().rank() == std::ssize(to.permutation);
    return isRelayout ? transposeTensor(data.tensor(), to.permutation) : data;
}

} // namespace

PinBar::PinBar(Session& session) : m_session(session), m_names(makeNote("pins"))
{
    session.watch(m_lane);
    m_names->setWordWrap(false);
    m_names->installEventFilter(this);

    QToolBar* bar = makeToolBar();
    tint(m_names, &Theme::selection);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_names, 1);
    row->addWidget(bar);
    m_show = opscope::addAction(bar, "pin-difference", tr("Show the Difference"), {}, [this] { showDifference(); });
    m_show->setIcon(themedIcon("compare"));
    opscope::addAction(bar, "unpin", tr("Unpin"), {}, [this] {
        m_pins.clear();
        refresh();
    })->setIcon(themedIcon("close"));
    refresh();
}

void PinBar::pin(ValueId value, const Data& data, const QString& where)
{
    const Stage& stage = *m_session.state().stage;
    m_pins.resize(std::min<size_t>(m_pins.size(), 1));
    const QString title = (m_pins.empty() ? tr("A: %1, step %2") : tr("B: %1, step %2"))
                              .arg(lineText(stage.model.value(value).name), QString::number(stage.position));
    m_pins.push_back({stage.model.find(value), {where.isEmpty() ? title : title + ", " + where, data}});
    refresh();
    if (m_pins.size() == 2)
        showDifference();
}

void PinBar::refresh()
{
    setVisible(!m_pins.empty());
    m_show->setVisible(m_pins.size() == 2);
    showNames();
}

void PinBar::showNames()
{
    if (m_pins.empty())
        return;

    const QStringList lines{m_pins.front().face.title,
                            m_pins.size() == 2 ? m_pins.back().face.title : tr("Pin another to see their difference.")};
    const auto fitted = [this](const QString& line) {
        return fontMetrics().elidedText(line, Qt::ElideMiddle, m_names->contentsRect().width());
    };
    m_names->setText(fitted(lines.front()) + '\n' + fitted(lines.back()));
    m_names->setToolTip(toolTipText(lines.join('\n')));
}

bool PinBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        showNames();
    return false;
}

void PinBar::showDifference()
{
    m_lane.start(tr("Comparing the pinned values"), [this, a = m_pins.front(), b = m_pins.back()] {
        return [this, first = TensorViewer::Face{a.face.title, inLayoutOf(*b.value, *a.value, a.face.data)},
                second = TensorViewer::Face{b.face.title, inLayoutOf(*a.value, *b.value, b.face.data)}] {
            TensorViewer* viewer = TensorViewer::makeWindow(parentWidget(), tr("B − A"));
            viewer->attachTo(m_session);
            viewer->setPair(first, second);
            viewer->show();
        };
    });
}

} // namespace opscope
