#include "views/graph/legend.h"

#include "views/graph/graph_control.h"
#include "views/graph/paint/box_painter.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QPainter>

namespace opscope {
namespace {

constexpr QSize sampleSize(32, 20);

QIcon sampleOf(const std::function<void(BoxPainter&)>& paint)
{
    constexpr double pixelRatio = 3;
    constexpr double zoom = 0.62;
    QPixmap pixmap(sampleSize * pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.scale(pixelRatio * zoom, pixelRatio * zoom);
    const Overlay overlay;
    const PaintOptions options{.theme = Theme::current(), .zoom = zoom / 1.5};
    BoxPainter boxPainter(painter, overlay, options);
    paint(boxPainter);
    painter.end();
    return pixmap;
}

QIcon boxSample(bool Marks::*mark)
{
    Scene::Box box{Diagram::BoxKind::Node, {}, {}, {}};
    box.marks.*mark = true;
    box.isSideRoot = box.marks.side;
    box.rect = QRectF(2, 11, 38, Scene::titleHeight - 2);
    return sampleOf([&](BoxPainter& painter) { painter.paintBox(box, {}, false); });
}

QIcon controlEdgeSample()
{
    return sampleOf([](BoxPainter& painter) {
        painter.paintLine({ValueId::None, {{4, 1}, {4, 12}, {42, 12}, {42, 23}}}, false);
    });
}

} // namespace

Legend::Legend(Session& session) : m_session(session)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 3);
    m_controlEdges = addToggle("highlight-control-edges", &Highlights::controlEdges);
    m_sideSubgraphs = addToggle("highlight-asserts", &Highlights::sideSubgraphs);
    m_unsupportedOps = addToggle("highlight-unsupported", &Highlights::unsupportedOps);
    m_controlEdges->setToolTip(tr("Edges that carry no value and only order execution"));
    m_sideSubgraphs->setToolTip(tr("Each Assert and NoOp, with everything that exists only to feed it"));
    m_unsupportedOps->setToolTip(tr("Ops that cannot be run or converted until you map them"));
    followTheme(this, [this](const Theme&) {
        m_controlEdges->setIcon(controlEdgeSample());
        m_sideSubgraphs->setIcon(boxSample(&Marks::side));
        m_unsupportedOps->setIcon(boxSample(&Marks::unsupported));
    });
    row->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&session, &Session::stageChanged, this, &Legend::updateCounts);
}

void Legend::resizeEvent(QResizeEvent*)
{
    // In a narrow window the entries stand above each other.
    constexpr int gap = 14;
    int needed = 0;
    for (const QCheckBox* toggle : {m_controlEdges, m_sideSubgraphs, m_unsupportedOps})
        needed += toggle->sizeHint().width() + gap;
    auto* entries = static_cast<QBoxLayout*>(layout());
    entries->setDirection(needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    entries->setSpacing(needed <= width() ? gap : 0);
}

QCheckBox* Legend::addToggle(const QString& name, bool Highlights::*highlight)
{
    auto* toggle = new QCheckBox;
    toggle->setObjectName(name);
    toggle->setIconSize(sampleSize);
    toggle->setChecked(m_session.graph().state().highlights.*highlight);
    connect(toggle, &QCheckBox::toggled, this, [this, highlight](bool isOn) {
        Highlights highlights = m_session.graph().state().highlights;
        highlights.*highlight = isOn;
        m_session.graph().setHighlights(highlights);
    });
    layout()->addWidget(toggle);
    return toggle;
}

void Legend::updateCounts()
{
    size_t edges = 0;
    size_t subgraphs = 0;
    size_t unsupported = 0;
    for (const Finding& finding : m_session.state().stage->findings) {
        edges += finding.kind == FindingKind::ControlEdge ? finding.nodes.size() : 0;
        subgraphs += finding.kind == FindingKind::Assert || finding.kind == FindingKind::NoOp ? 1 : 0;
        unsupported += finding.kind == FindingKind::UnsupportedOp ? 1 : 0;
    }
    m_controlEdges->setText(tr("Control edges (%1)").arg(edges));
    m_sideSubgraphs->setText(tr("Assert, NoOp (%1)").arg(subgraphs));
    m_unsupportedOps->setText(tr("Unsupported (%1)").arg(unsupported));
}

} // namespace opscope
