#include "core/compare/comparison.h"

#include "core/compare/ports.h"
#include "core/compare/sweep.h"
#include "core/ops/registry.h"
#include "core/rewrite/conversion.h"

#include <algorithm>
#include <filesystem>

namespace opscope {
namespace {

using namespace pairing;

std::string titleOf(const std::string& path)
{
    const std::filesystem::path file = std::filesystem::path(path).lexically_normal();
    const bool isInFolder = file.filename().empty() || file.stem() == "saved_model";
    const std::string folder = file.parent_path().filename();
    return isInFolder && !folder.empty() ? folder : file.filename().string();
}

/// Two files of one name get the nearest folder in which their paths differ.
void tellApart(ComparedSide& a, ComparedSide& b)
{
    std::filesystem::path ofA =
        std::filesystem::absolute("." / std::filesystem::path(a.opened->info().path)).lexically_normal();
    std::filesystem::path ofB =
        std::filesystem::absolute("." / std::filesystem::path(b.opened->info().path)).lexically_normal();
    if (ofA == ofB) {
        a.title = tr("%1 (A)", a.title);
        b.title = tr("%1 (B)", b.title);
        return;
    }
    bool skips = false;
    for (bool isAbove = false; ofA.filename() == ofB.filename(); ofA = ofA.parent_path(), ofB = ofB.parent_path()) {
        skips = isAbove;
        isAbove = isAbove || ofA.filename() == a.title;
    }
    a.title = ofA.filename().string() + (skips ? "/…/" : "/") + a.title;
    b.title = ofB.filename().string() + (skips ? "/…/" : "/") + b.title;
}

/// With calls inlined, every tensor is one of the main graph, and can be fed.
ComparedSide sideOf(const Model& model, const Registry& registry)
{
    ComparedSide side{.title = titleOf(model.info().path), .opened = std::make_shared<const Model>(model)};
    const auto isFunction = [&](GraphId graph) { return model.graph(graph).kind == GraphKind::Function; };
    side.model = side.opened;
    if (std::ranges::any_of(model.graphs(), isFunction)) {
        const ConversionOptions options{.passes = {"inline-functions"}, .skip = {"legalize"}};
        side.model = std::make_shared<const Model>(convert(model, registry, options).result);
    }
    return side;
}

PairEnd endOf(const Trace& trace, size_t index, const Segment& segment = {})
{
    const TracedTensor& tensor = trace[index];
    PairEnd end{tensor.name, tensor.value, index, tensor.node ? tensor.node->id : NodeId::None};
    std::ranges::transform(segment.nodes, std::back_inserter(end.nodes), &Node::id);
    end.constants = segment.constants;
    end.quantization = tensor.quantization;
    return end;
}

/// The nodes that change the numbers on their way to the tensor, without those that work out shapes for them.
std::vector<const Node*> workersOf(const Trace& trace, size_t tensor, const Segment& segment)
{
    std::vector<const Node*> workers;
    std::ranges::copy_if(segment.nodes, std::back_inserter(workers), [&](const Node* node) {
        const auto index = node->outputs.empty() ? std::nullopt : trace.schedule()->indexOf(node->outputs.front());
        const bool isSize = index && isInteger(trace[*index].sketch.dtype) && !trace[*index].sketch.isTelling() &&
                            !isInteger(trace[tensor].sketch.dtype) && trace[*index].sketch.shape.size() <= 1;
        return !isSize && trace.changesNumbers(*node);
    });
    return workers;
}

/// The last node of the segment that passes the first test that any passes; null if none does.
const Node* lastOf(const Segment& segment, std::initializer_list<std::function<bool(const Node&)>> tests)
{
    for (const auto& passes : tests) {
        for (auto node = segment.nodes.rbegin(); node != segment.nodes.rend(); ++node) {
            if (passes(**node))
                return *node;
        }
    }
    return nullptr;
}

/// Of several nodes, such as a convolution and the normalisation after it, blames those that do the same job.
void blame(const Link& link, const Trace& reference, const Trace& subject, PairEnd& ofReference, PairEnd& ofSubject)
{
    const std::vector<const Node*> ours = workersOf(subject, link.tensor, link.subjectSegment);
    const std::vector<const Node*> theirs = workersOf(reference, link.match.index, link.referenceSegment);
    // Where the sides have the same ops but for one, it is that one.
    const auto kind = [](const Node* node) { return familyOf(node->op); };
    if (const auto odd = std::ranges::mismatch(ours, theirs, {}, kind, kind);
        odd.in1 != ours.end() && odd.in2 != theirs.end() &&
        std::ranges::equal(odd.in1 + 1, ours.end(), odd.in2 + 1, theirs.end(), {}, kind, kind)) {
        ofSubject.node = (*odd.in1)->id;
        ofReference.node = (*odd.in2)->id;
        return;
    }

    const auto hasKin = [&](const Node& node) {
        return std::ranges::any_of(link.referenceSegment.nodes,
                                   [&](const Node* other) { return familyOf(other->op) == familyOf(node.op); });
    };
    const auto computes = [&](const Node& node) { return std::ranges::count(ours, &node) > 0; };
    const Node* blamed = lastOf(link.subjectSegment,
                                {[&](const Node& node) { return computes(node) && hasKin(node); }, computes, hasKin});
    ofSubject.node = blamed ? blamed->id : ofSubject.node;
    const Node* counterpart = lastOf(
        link.referenceSegment, {[&](const Node& node) { return blamed && familyOf(node.op) == familyOf(blamed->op); },
                                [&](const Node& node) { return std::ranges::count(theirs, &node) > 0; }});
    ofReference.node = counterpart ? counterpart->id : ofReference.node;
}

void addPair(Comparison& comparison, const Link& link, const Trace& reference, const Trace& subject)
{
    TensorPair pair{endOf(reference, link.match.index, link.referenceSegment),
                    endOf(subject, link.tensor, link.subjectSegment),
                    link.match.basis,
                    link.verdict,
                    link.match.likeness.reordering,
                    link.total,
                    link.match.difference};
    if (link.verdict == PairVerdict::Different) {
        blame(link, reference, subject, pair.a, pair.b);
        comparison.firstDifference = comparison.firstDifference.value_or(comparison.pairs.size());
    }
    if (&comparison.reference() == &comparison.b) {
        std::swap(pair.a, pair.b);
        std::swap(pair.total.a, pair.total.b);
        std::swap(pair.own.a, pair.own.b);
    }
    comparison.pairs.push_back(std::move(pair));
}

void noteRest(ComparedSide& side, const Trace& trace, std::vector<std::string>& notes)
{
    side.failure = trace.failure();
    for (size_t index = 0; index < trace.size(); ++index) {
        if (trace[index].exists() && !trace[index].isPaired)
            side.unpaired.push_back(endOf(trace, index));
    }
    for (const Port& port : side.model ? side.model->mainGraph().outputs : std::vector<Port>()) {
        const size_t index = *trace.schedule()->indexOf(port.value);
        if (trace[index].exists() && !trace.isAccounted(index))
            notes.push_back(tr("The output “%1” of %2 has no partner, and was not checked.", port.name, side.title));
    }
}

void compareTraces(Comparison& comparison, Trace& reference, Trace& subject, const CompareOptions& options)
{
    for (const Link& link : sweep(reference, subject, options))
        addPair(comparison, link, reference, subject);
    const bool isReferenceFirst = &comparison.reference() == &comparison.a;
    noteRest(comparison.a, isReferenceFirst ? reference : subject, comparison.notes);
    noteRest(comparison.b, isReferenceFirst ? subject : reference, comparison.notes);

    const auto isInput = [](const TensorPair& pair) { return pair.basis == Basis::Input; };
    if (std::ranges::all_of(comparison.pairs, isInput) && !comparison.a.failure && !comparison.b.failure) {
        throw Error(tr("no tensor of %1 has a partner in %2, by name or by value; are they the same network, on the "
                       "same inputs?",
                       comparison.a.title, comparison.b.title));
    }
}

} // namespace

std::string titleOf(const Model& model)
{
    return titleOf(model.info().path);
}

std::vector<NodeId> ComparedSide::pathOf(NodeId node) const
{
    std::vector<NodeId> path = opened->find(node) ? std::vector{node} : model->node(node).origins();
    std::erase_if(path, [&](NodeId id) { return !opened->find(id); });
    return path;
}

std::string ComparedSide::label(const PairEnd& end) const
{
    const std::vector<NodeId> path = end.node == NodeId::None ? std::vector<NodeId>() : pathOf(end.node);
    return path.empty() ? end.name : opened->label(opened->node(path.back()));
}

Comparison compareModels(const Model& a, const Model& b, const Registry& registry, const Feeds& feeds,
                         const CompareOptions& options)
{
    Comparison comparison{sideOf(a, registry), sideOf(b, registry)};
    if (comparison.a.title == comparison.b.title)
        tellApart(comparison.a, comparison.b);
    comparison.a.feeds = feeds;
    comparison.b.feeds = fitFeeds(a, feeds, b, comparison.notes);
    const Schedule ofA(*comparison.a.model, registry, comparison.a.feeds);
    const Schedule ofB(*comparison.b.model, registry, comparison.b.feeds);
    Trace reference(ofA, options.memoryBudget / 2, true);
    Trace subject(ofB, options.memoryBudget / 4, true);
    compareTraces(comparison, reference, subject, options);
    return comparison;
}

Comparison compareWithRecording(const Model& model, const Recording& recording, const Registry& registry,
                                const Feeds& feeds, const CompareOptions& options)
{
    Comparison comparison{sideOf(model, registry), {.title = titleOf(recording.path), .recording = recording}};
    comparison.a.feeds = recordedFeeds(model, recording, feeds, comparison.notes);
    const Schedule schedule(*comparison.a.model, registry, comparison.a.feeds);
    Trace reference(recording, options.memoryBudget / 2);
    Trace subject(schedule, options.memoryBudget / 4, !reference.isQuantized());
    compareTraces(comparison, reference, subject, options);
    return comparison;
}

Data valueOf(const ComparedSide& side, const PairEnd& end, const Registry& registry)
{
    if (!side.model)
        return side.recording.read(end.recorded);
    return dequantized(run(*side.model, registry, side.feeds, {.fetches = {end.value}}).front(), end.quantization);
}

std::pair<Data, Data> valuesOf(const Comparison& comparison, const TensorPair& pair, const Registry& registry)
{
    std::pair values(valueOf(comparison.a, pair.a, registry), valueOf(comparison.b, pair.b, registry));
    Data& ofReference = &comparison.reference() == &comparison.a ? values.first : values.second;
    ofReference = reordered(ofReference, pair.reordering);
    return values;
}

} // namespace opscope
