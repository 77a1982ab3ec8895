#include "importers/tensorflow/meta_graph_reader.h"

#include "core/ir/editor.h"
#include "core/ir/walk.h"
#include "importers/files.h"
#include "importers/protobuf/repeated.h"
#include "importers/tensorflow/graph_def_reader.h"
#include "importers/tensorflow/graph_def_text.h"
#include "importers/tensorflow/graph_def_values.h"
#include "importers/tensorflow/node_roles.h"
#include "importers/tensorflow/serving_graph.h"
#include "importers/tensorflow/signature_ports.h"
#include "importers/tensorflow/stored_state.h"

#include <saved_model.pb.h>

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

using graphdef::MetaGraph;

constexpr std::string_view initSignature = "__saved_model_init_op";

/// One way to open the file.
struct Choice {
    std::string key;
    const MetaGraph* graph;
    /// Null for a graph that has none.
    const graphdef::ServingSignature* signature;
};

std::vector<std::string> tagsOf(const MetaGraph& graph)
{
    std::vector<std::string> tags = toVector(graph.meta_info_def().tags());
    std::ranges::sort(tags);
    return tags;
}

/// The default comes first. Keys of all but the serving graph begin with their graph's tags, as in "train:loss".
std::vector<Choice> choicesOf(std::vector<const MetaGraph*> graphs)
{
    std::ranges::stable_sort(graphs, {}, [](const MetaGraph* graph) {
        const std::vector<std::string> tags = tagsOf(*graph);
        return std::ranges::count(tags, "serve") > 0 ? tags.size() : std::numeric_limits<size_t>::max();
    });
    std::vector<Choice> choices;
    for (const MetaGraph* graph : graphs) {
        const std::string tags = join(tagsOf(*graph), ",");
        const std::string prefix = graph == graphs.front() ? "" : tags + ':';
        std::vector<Choice> own;
        for (const auto& signature : graph->signature_def()) {
            if (!signature.key().starts_with("__saved_model_"))
                own.push_back({prefix + signature.key(), graph, &signature.value()});
        }
        std::ranges::sort(own, {}, [&](const Choice& choice) {
            return std::pair(choice.key != prefix + defaultSignature, choice.key);
        });
        if (own.empty())
            own.push_back({graphs.size() > 1 ? tags + ':' : "", graph, nullptr});
        choices.insert(choices.end(), own.begin(), own.end());
    }
    return choices;
}

Choice choose(const std::vector<Choice>& choices, const std::string& key, ModelInfo& info)
{
    for (const Choice& choice : choices) {
        if (!choice.key.empty())
            info.signatures.push_back(choice.key);
    }
    auto chosen =
        key.empty() || info.signatures.empty() ? choices.begin() : std::ranges::find(choices, key, &Choice::key);
    if (chosen == choices.end())
        chosen = std::ranges::find_if(choices, [&](const Choice& choice) { return choice.key.ends_with(':' + key); });
    if (chosen == choices.end())
        throw Invalid(tr("there is no signature “%1”; the signatures are: %2", key, join(info.signatures)));
    info.signature = chosen->key;
    return *chosen;
}

/// What TensorFlow's loader runs once the variables are restored. With a MetaGraph, users fill the tables themselves.
std::vector<std::string> initOpNames(const MetaGraph& proto)
{
    for (const auto& signature : proto.signature_def()) {
        if (signature.key() == initSignature)
            return toVector(signature.value().outputs(), [](const auto& output) { return output.value().name(); });
    }
    for (const char* key : {"saved_model_main_op", "legacy_init_op", "table_initializer"}) {
        for (const auto& collection : proto.collection_def()) {
            if (collection.key() == key)
                return toVector(collection.value().node_list().value());
        }
    }
    return {};
}

/// The init ops, with each NoOp replaced by what it gathers. A graph that names none keeps its `inferred` setup.
void addSetup(Model& model, const MetaGraph& proto, const std::vector<NodeId>& inferred)
{
    const std::vector<std::string> names = initOpNames(proto);
    std::vector<NodeId> roots = names.empty() ? inferred : std::vector<NodeId>();
    for (const std::string& name : names) {
        if (const Node* node = findNode(model, name))
            roots.push_back(node->id);
    }
    const auto gathered = [](const Node& node) {
        return node.op.name == "NoOp" ? node.controlInputs : std::vector<NodeId>();
    };
    std::vector<NodeId> nodes = orderFrom(model, roots, gathered).nodes;
    std::erase_if(nodes, [&](NodeId id) { return model.node(id).op.name == "NoOp"; });
    Graph main = model.mainGraph();
    appendNew(main.setup, nodes);
    model.put(std::move(main));
}

/// Takes back the guesses that suit only a bare GraphDef, and returns the setup. The control outputs would run the
/// initialisers of variables, and undo the checkpoint.
std::vector<NodeId> takeSetup(Model& model)
{
    Graph main = model.mainGraph();
    main.controlOutputs.clear();
    std::vector<NodeId> setup = std::exchange(main.setup, {});
    model.put(std::move(main));
    return setup;
}

/// The nodes of the tensors that were asked for by a name that is no key.
std::vector<NodeId> askedNodes(const Model& model, const OpenOptions& options)
{
    std::vector<NodeId> nodes;
    for (const std::string& name : options.tensors) {
        const Node* node = findNode(model, name);
        if (node && std::ranges::count(model.mainGraph().outputs, name, &Port::name) == 0 &&
            std::ranges::count(model.mainGraph().inputs, name, &Port::name) == 0)
            nodes.push_back(node->id);
    }
    return nodes;
}

/// Where the rest of a model is.
struct Companions {
    std::string checkpoint;
    std::filesystem::path assets;
};

Model readGraph(const std::vector<const MetaGraph*>& graphs, const StoredTensors& stored, ModelInfo info,
                const Companions& companions, const OpenOptions& options)
{
    const Choice choice = choose(choicesOf(graphs), options.signature, info);
    const MetaGraph& proto = *choice.graph;
    info.producerVersion = proto.meta_info_def().tensorflow_version();
    if (!proto.meta_info_def().tags().empty())
        info.metadata.emplace_back("tags", join(tagsOf(proto)));
    Model model = readGraphDef(proto.graph_def(), stored, std::move(info));

    const std::vector<NodeId> inferredSetup = takeSetup(model);
    locateAssets(model, proto, companions.assets);
    restoreCheckpoint(model, proto, companions.checkpoint);
    addSetup(model, proto, inferredSetup);
    const size_t keyedInputs = choice.signature ? applySignature(model, *choice.signature) : 0;
    if (options.showsEverything)
        return model;

    std::vector<NodeId> kept = askedNodes(model, options);
    if (choice.signature && proto.has_object_graph_def())
        std::ranges::copy(unwrapSignature(model, kept), std::back_inserter(kept));
    return narrowed(model, kept, keyedInputs);
}

StoredTensors parse(const FileSlice& file, Encoding encoding, const std::string& format,
                    google::protobuf::Message& proto)
{
    if (encoding == Encoding::Binary)
        return parseSkeleton(file, graphDefTensorMessage(), proto);
    parseText(file.bytes(), format, proto);
    return {};
}

} // namespace

Model readSavedModel(const FileSlice& file, Encoding encoding, const OpenOptions& options)
{
    graphdef::SavedModel proto;
    const StoredTensors stored = parse(file, encoding, "SavedModel", proto);
    if (proto.meta_graphs().empty())
        throw Invalid(tr("it is a SavedModel without a graph"));
    const std::filesystem::path folder = std::filesystem::path(file.file->path()).parent_path();
    const std::string format =
        encoding == Encoding::Text ? tr("TensorFlow SavedModel (text)") : "TensorFlow SavedModel";
    return readGraph(toVector(proto.meta_graphs(), [](const MetaGraph& graph) { return &graph; }), stored,
                     {.path = file.file->path(), .format = format},
                     {folder / "variables" / "variables", folder / "assets"}, options);
}

Model readMetaGraph(const FileSlice& file, Encoding encoding, const OpenOptions& options)
{
    MetaGraph proto;
    const StoredTensors stored = parse(file, encoding, "MetaGraph", proto);
    const std::filesystem::path path = file.file->path();
    std::string prefix = std::filesystem::path(path).replace_extension();
    if (std::error_code ignored; !std::filesystem::exists(prefix + ".index", ignored)) {
        if (std::string latest = latestCheckpoint(path.parent_path()); !latest.empty())
            prefix = std::move(latest);
    }
    const std::string format = encoding == Encoding::Text ? tr("TensorFlow MetaGraph (text)") : "TensorFlow MetaGraph";
    const Metadata metadata{{"checkpoint", std::filesystem::path(prefix).filename()}};
    return readGraph({&proto}, stored, {.path = path, .format = format, .metadata = metadata},
                     {prefix, path.parent_path() / "assets"}, options);
}

std::string latestCheckpoint(const std::string& folder)
{
    graphdef::CheckpointState state;
    try {
        parseText(readFile(std::filesystem::path(folder) / "checkpoint"), "checkpoint", state);
    } catch (const Error&) {
        return {};
    }
    // It may have been written on Windows.
    const std::string& written = state.model_checkpoint_path();
    const std::string name = written.substr(written.find_last_of("/\\") + 1);
    return name.empty() ? name : (std::filesystem::path(folder) / name).string();
}

} // namespace opscope
