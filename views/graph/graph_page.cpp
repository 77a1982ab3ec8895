#include "views/graph/graph_page.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_canvas.h"
#include "views/graph/legend.h"

#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace opscope {

GraphPage::GraphPage(Session& session) : m_session(session), m_trail(new QLabel)
{
    constexpr double zoomStep = 1.25;
    auto* canvas = new GraphCanvas(session);
    setFocusProxy(canvas);
    m_up = opscope::addAction(this, "up", tr("&Up to the Caller"), Qt::ALT | Qt::Key_Up,
                              [this] { goUp(m_session.state().path.size() - 1); });

    m_trail->setObjectName("trail");
    m_trail->setTextFormat(Qt::RichText);
    m_trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_trail, &QLabel::linkActivated, this, [this](const QString& depth) { goUp(depth.toULong()); });
    auto* zoom = new QLabel;
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setMinimumWidth(zoom->fontMetrics().horizontalAdvance("0000 %"));
    connect(canvas, &GraphCanvas::zoomChanged, zoom,
            [=] { zoom->setText(tr("%1 %").arg(canvas->zoom() * 100, 0, 'f', canvas->zoom() < 0.02 ? 1 : 0)); });

    QToolBar* left = makeToolBar();
    left->addAction(m_up);
    QToolBar* right = makeToolBar();
    right->addAction(opscope::addAction(this, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut,
                                        [=] { canvas->zoomBy(1 / zoomStep); }));
    right->addWidget(zoom);
    QAction* zoomIn =
        opscope::addAction(this, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, [=] { canvas->zoomBy(zoomStep); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    right->addAction(zoomIn);
    right->addAction(
        opscope::addAction(this, "zoom-fit", tr("&Fit Graph"), Qt::CTRL | Qt::Key_0, [=] { canvas->fitAll(); }));

    auto* top = new QHBoxLayout;
    top->addWidget(left);
    top->addWidget(m_trail, 1);
    top->addWidget(right);
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    makeColumn(frame)->addWidget(canvas);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(frame, 1);
    column->addWidget(new Legend(session));
    connect(&session, &Session::viewChanged, this, &GraphPage::updateTrail);
}

void GraphPage::updateTrail()
{
    const SessionState& state = m_session.state();
    const Model& model = state.stage->model;
    QStringList parts{tr("Main graph")};
    for (const PathEntry& entry : state.path) {
        const QString body = lineText(model.graph(entry.graph).name);
        const QString caller =
            entry.caller == NodeId::None ? QString() : lineText(model.label(model.node(entry.caller)));
        parts << fontMetrics().elidedText(caller.isEmpty() ? body : caller + ": " + body, Qt::ElideMiddle, 320);
    }
    for (qsizetype depth = 0; depth < parts.size(); ++depth) {
        const QString text = parts[depth].toHtmlEscaped();
        parts[depth] = depth + 1 == parts.size()
                           ? "<b>" + text + "</b>"
                           : QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
                                 .arg(QString::number(depth), Theme::current().selection.name(), text);
    }
    m_trail->setText(parts.join(" &nbsp;›&nbsp; "));
    m_up->setEnabled(!state.path.empty());
}

void GraphPage::goUp(size_t depth)
{
    GraphPath path = m_session.state().path;
    if (depth >= path.size())
        return;
    const NodeId caller = path[depth].caller;
    path.resize(depth);
    m_session.select({caller});
    m_session.showGraph(path);
}

} // namespace opscope
