#include "app/window/workspace/restoration.h"

#include "app/window/document.h"
#include "app/window/workspace/capture.h"
#include "app/window/workspace/replay.h"
#include "core/ir/walk.h"
#include "core/rewrite/target_index.h"
#include "views/common/display_text.h"
#include "views/graph/graph_control.h"
#include "views/graph/graph_page.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QPointer>

namespace opscope {

Restoration::Restoration(Document& document, GraphPage& page, Workspace workspace, bool checksHash)
    : m_document(document), m_page(page), m_workspace(std::move(workspace))
{
    document.watch(m_hashing);
    m_steps = {[this, checksHash] {
                   if (checksHash)
                       checkHash();
                   m_document.run().useSamples(m_workspace.seed, false);
                   giveInputs(false);
               },
               [this] { setOptions(); }, [this] { goToStep(); }, [this] { giveInputs(true); }, [this] { showPlace(); }};
    connect(&document, &Session::modelChanged, this, [this] { ++m_modelCount; });
    connect(&document, &Session::failed, this, [this](const QString& message) { m_problems << sentence(message); });
    connect(&document, &Session::busyChanged, this, &Restoration::proceed, Qt::QueuedConnection);
    openModel();
}

void Restoration::proceed()
{
    while (!m_document.isBusy() && !m_steps.empty()) {
        if (m_modelCount != 1) {
            m_steps.clear();
            emit ended(false, {});
            return;
        }
        const std::function<void()> step = std::move(m_steps.front());
        m_steps.pop_front();
        step();
        if (m_steps.empty()) {
            m_problems.removeDuplicates();
            emit ended(true, m_problems);
        }
    }
}

void Restoration::openModel()
{
    m_document.conversion().setRegistry(m_workspace.registry);
    if (m_workspace.isSample)
        m_document.openSample(m_workspace.model);
    else
        m_document.openPart(m_workspace.model, m_workspace.part);
}

void Restoration::checkHash()
{
    if (!m_document.stamp())
        return;
    m_hashing.start(tr("Checking the model"), [this, stamp = m_document.stamp()] {
        return [this, hash = stamp->hash()] {
            if (hash.isEmpty() || hash != m_workspace.hash)
                m_problems.prepend(
                    tr("%1 has changed since the workspace was saved, so results may differ.").arg(m_workspace.model));
        };
    });
}

void Restoration::giveInputs(bool isLastChance)
{
    // A value that only the conversion makes can be overridden once its step is on show.
    const TargetIndex index(m_document.state().stage->model);
    std::erase_if(m_workspace.inputs, [&](const Workspace::Input& input) {
        const ValueId value = index.valueOf(input.value);
        const QString name = lineText(input.value.name);
        if (value != ValueId::None) {
            give(value, input, isLastChance);
        } else if (isLastChance) {
            m_problems << tr("“%1” did not get its data, since the model has no such value.").arg(name);
        }
        return value != ValueId::None;
    });
}

void Restoration::give(ValueId value, const Workspace::Input& input, bool isLastChance)
{
    m_document.run().setInput(
        value, input.request, [self = QPointer(this), value, input, isLastChance](const QString& problem) {
            if (!self || problem.isEmpty())
                return;
            // It may fit only once the edits have changed the input's shape.
            if (isLastChance)
                self->m_problems << sentence(
                    tr("“%1” did not get its data: %2").arg(lineText(input.value.name), problem));
            else
                self->m_steps.insert(self->m_steps.end() - 1, [=] { self->give(value, input, true); });
        });
}

void Restoration::setOptions()
{
    std::vector<std::string> problems;
    const ConversionOptions options = optionsOf(m_workspace, m_document.targets(), problems);
    for (const std::string& problem : problems)
        m_problems << sentence(lineText(problem));

    m_document.conversion().setOptions(options);
    m_steps.emplace_front([this, options] {
        const ConversionOptions& taken = m_document.conversion().state().options;
        if (taken.edits.size() != options.edits.size() || taken.narrowing != options.narrowing ||
            taken.goal != options.goal)
            setOptionsOneByOne(options);
    });
}

void Restoration::setOptionsOneByOne(const ConversionOptions& options)
{
    ConversionOptions unedited = options;
    unedited.edits.clear();
    unedited.narrowing = nullptr;
    unedited.goal = {};
    m_document.conversion().setOptions(unedited);
    std::vector<std::function<void()>> steps;
    const auto add = [&](const std::function<void(ConversionOptions&)>& change) {
        steps.emplace_back([this, change] {
            ConversionOptions changed = m_document.conversion().state().options;
            change(changed);
            m_document.conversion().setOptions(changed);
        });
    };
    if (options.goal != Goal())
        add([goal = options.goal](ConversionOptions& changed) { changed.goal = goal; });
    for (const bool isNarrowed : {false, true}) {
        if (isNarrowed && options.narrowing)
            add([narrowing = options.narrowing](ConversionOptions& changed) { changed.narrowing = narrowing; });
        for (const UserEdit& edit : options.edits) {
            if ((edit.after.pass == Narrowing::pass) == isNarrowed)
                add([edit](ConversionOptions& changed) { changed.edits.push_back(edit); });
        }
    }
    m_steps.insert(m_steps.begin(), steps.begin(), steps.end());
}

void Restoration::goToStep()
{
    const auto& history = m_document.conversion().state().history;
    if (!history || m_workspace.rewritesIntoRun == 0)
        return;
    const auto run = std::ranges::find_if(history->passes, [this](const PassRun& some) {
        return some.place == m_workspace.run && (some.name == PassRun::edits) == m_workspace.isRunOfEdits;
    });
    size_t position = run == history->passes.end() ? 0 : run->firstStep;
    size_t rewrites = 0;
    while (run != history->passes.end() && position < run->endStep && rewrites < m_workspace.rewritesIntoRun)
        rewrites += history->steps[position++].rewriteCount;
    if (rewrites < m_workspace.rewritesIntoRun)
        m_problems << tr("The conversion no longer has the step that was on show.");
    if (run != history->passes.end())
        m_document.conversion().goToStep({position - std::min<size_t>(position, 1), position});
}

void Restoration::showPlace()
{
    const Model& model = m_document.state().stage->model;
    const TargetIndex index(model);
    GraphPath path;
    for (const Workspace::Body& body : m_workspace.view.path) {
        const NodeId caller = body.caller ? index.nodeOf(*body.caller) : NodeId::None;
        const std::vector<GraphId> graphs = model.graphs();
        const auto graph =
            std::ranges::find_if(graphs, [&](GraphId some) { return bodyName(model, caller, some) == body.name; });
        if (graph == graphs.end() ||
            (body.caller && (caller == NodeId::None || model.node(caller).graph != graphAt(model, path))))
            break;
        path.push_back({caller, *graph});
    }
    m_document.showGraph(path);
    if (const std::optional<EditTarget>& selected = m_workspace.view.selection)
        m_document.select({index.nodeOf(*selected), index.valueOf(*selected)});
    m_document.graph().setLook({m_workspace.view.isSideways,
                                m_workspace.view.foldsPlumbing.value_or(m_document.graph().look().foldsPlumbing)});
    m_document.graph().setGroups({m_workspace.view.groups.begin(), m_workspace.view.groups.end()});
    if (m_workspace.view.zoom > 0)
        m_page.setViewpoint({m_workspace.view.zoom, m_workspace.view.centre});
}

} // namespace opscope
