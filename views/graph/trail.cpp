#include "views/graph/trail.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/graph/graph_canvas.h"

namespace opscope {
namespace {

struct Crumb {
    QString text;
    /// "g" and a depth in the path, or "b" and a box; empty for the graph on show.
    QString link;
};

} // namespace

Trail::Trail(Session& session, GraphCanvas& canvas) : m_session(session), m_canvas(canvas)
{
    setObjectName("trail");
    setTextFormat(Qt::RichText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setIndent(4);
    connect(this, &QLabel::linkActivated, this, &Trail::follow, Qt::QueuedConnection);
    connect(&session, &Session::viewChanged, this, &Trail::rewrite);
    connect(&canvas, &SceneView::moved, this, &Trail::rewrite);
    followTheme(this, [this](const Theme&) { rewrite(); });
}

void Trail::resizeEvent(QResizeEvent*)
{
    rewrite();
}

void Trail::rewrite()
{
    const SessionState& state = m_session.state();
    if (!state.stage)
        return;
    const Model& model = state.stage->model;
    std::vector<Crumb> crumbs{{tr("Main graph"), "g0"}};
    for (const PathEntry& entry : state.path) {
        const Graph& body = model.graph(entry.graph);
        // A function's name says enough; a branch is known by its node.
        const bool namesCaller = entry.caller != NodeId::None && body.kind == GraphKind::Subgraph;
        const QString caller = namesCaller ? lineText(model.label(model.node(entry.caller))) + ": " : "";
        crumbs.push_back({caller + lineText(body.name), 'g' + QString::number(crumbs.size())});
    }
    crumbs.back().link.clear();
    if (const auto& scene = m_canvas.scene(); scene && scene->graph == graphAt(model, state.path)) {
        const QRectF area = m_canvas.visibleArea();
        for (const Scene::Box* box : scene->boxesIn({area.center(), QSizeF(1, 1)})) {
            if (box->isOpen && box->rect.top() < area.top())
                crumbs.push_back({box->title, 'b' + QString::number(scene->indexOf(*box))});
        }
    }

    // Where room is short, the inner crumbs keep theirs, and the outer ones become dots that still lead there.
    QFont bold = font();
    bold.setBold(true);
    const int separator = fontMetrics().horizontalAdvance("  ›  ");
    const int dots = fontMetrics().horizontalAdvance("…") + separator;
    int room = width() - indent() - dots * static_cast<int>(crumbs.size()) + separator;
    const Theme& theme = Theme::current();
    QStringList parts;
    for (auto crumb = crumbs.rbegin(); crumb != crumbs.rend(); ++crumb) {
        const QFontMetrics metrics(crumb->link.isEmpty() ? bold : font());
        const QString text =
            room < 40 ? "…" : metrics.elidedText(crumb->text, Qt::ElideMiddle, std::min(room + dots - separator, 260));
        room -= metrics.horizontalAdvance(text) - dots + separator;
        const QColor color = crumb->link.startsWith('g') ? theme.selection : theme.faintText;
        parts.prepend(crumb->link.isEmpty() ? "<b>" + text.toHtmlEscaped() + "</b>"
                                            : QString("<a href='%1' style='text-decoration:none; color:%2'>%3</a>")
                                                  .arg(crumb->link, color.name(), text.toHtmlEscaped()));
    }
    setText(parts.join(" &nbsp;›&nbsp; "));
}

void Trail::follow(const QString& link)
{
    const size_t number = link.mid(1).toULong();
    const auto& scene = m_canvas.scene();
    if (link.startsWith('g')) {
        goUp(number);
    } else if (scene && number < scene->boxes.size()) {
        m_session.selectNodes(scene->nodesIn({&scene->boxes[number]}));
        m_canvas.fitSelection();
    }
}

void Trail::goUp(size_t depth)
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
