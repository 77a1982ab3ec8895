#include "importers/tensorflow/stored_state.h"

#include "core/base/job.h"
#include "core/dialects/tensorflow/dialect.h"
#include "importers/files.h"
#include "importers/protobuf/repeated.h"
#include "importers/protobuf/skeleton.h"
#include "importers/tensorflow/checkpoint.h"
#include "importers/tensorflow/checkpoint_keys.h"
#include "importers/tensorflow/node_roles.h"

#include <saved_model.pb.h>

namespace opscope {
namespace {

Fact statedFact(const Node& variable)
{
    const AttributeValue* dtype = findAttribute(variable.attributes, "dtype");
    const AttributeValue* shape = findAttribute(variable.attributes, "shape");
    Fact fact = Fact::tensorOf(dtype ? dtype->toType() : DType::Unknown, shape ? shape->toFact().shape : std::nullopt);
    // The first version of the op wrote an unknown shape as a scalar's.
    if (variable.op.name == "Variable" && fact.shape && fact.shape->empty())
        fact.shape.reset();
    return fact;
}

class Restorer {
public:
    Restorer(Model& model, const std::string& prefix) : m_model(model)
    {
        try {
            m_checkpoint.emplace(prefix);
        } catch (const Error& error) {
            m_indexFault = error.what();
        }
    }

    void run(const graphdef::MetaGraph& proto)
    {
        const CheckpointKeys found = findCheckpointKeys(m_model, proto, m_checkpoint ? &*m_checkpoint : nullptr);
        for (const auto& [handle, keys] : found) {
            checkCancelled();
            const Node* owner = m_model.producer(handle);
            if (!owner || owner->graph != m_model.mainGraph().id)
                continue;
            if (keys.size() == 2)
                restoreTable(*owner, handle, keys);
            else if (isVariable(owner) && owner->inputs.empty())
                restoreVariable(*owner, keys.front());
        }
        if (found.empty())
            return;
        ModelInfo info = m_model.info();
        for (const std::string& fault : m_checkpoint ? m_checkpoint->faults() : std::vector{m_indexFault})
            info.faults.push_back(tr("stored variables cannot be read: %1", fault));
        if (m_checkpoint)
            info.heldFiles = m_checkpoint->files();
        m_model.setInfo(std::move(info));
    }

private:
    /// Without an index, a tensor as `stated`, if that is complete, keeps the graph's shapes known.
    Tensor read(const CheckpointKey& key, const Fact& stated, Node& node)
    {
        const std::string context = tr("“%1” cannot be read", key.key);
        if (!m_checkpoint && stated.hasNumericShape())
            return unreadableTensor(stated.type(), toShape(stated.dims()), tr("%1: %2", context, m_indexFault));
        return withContext(context, [&] {
            if (!m_checkpoint)
                throw Invalid(m_indexFault);
            Tensor tensor = m_checkpoint->tensor(key.key, key.slice);
            if (key.reshapes && stated.hasNumericShape() && toShape(stated.dims()) != tensor.shape()) {
                node.oddities.push_back(tr("it is stored as %1, and reshaped as it is restored", tensor));
                tensor = tensor.reshaped(toShape(stated.dims()));
            }
            if (contradicts(stated, Fact::of(tensor)))
                throw Invalid(tr("it is stored as %1, but the variable is %2", tensor, stated));
            return tensor;
        });
    }

    void addWeight(Node& node, std::string name, const CheckpointKey& key, const Fact& stated)
    {
        Value weight{.id = newValueId(), .graph = node.graph, .name = std::move(name)};
        weight.initializer = read(key, stated, node);
        weight.metadata.emplace_back("checkpoint key", key.key);
        if (!key.slice.empty())
            weight.metadata.emplace_back("slice", key.slice);
        node.inputs.push_back(weight.id);
        m_model.put(std::move(weight));
    }

    void restoreVariable(Node node, const CheckpointKey& key)
    {
        try {
            addWeight(node, node.name + "/stored", key, statedFact(node));
        } catch (const Error& error) {
            node.faults.emplace_back(error.what());
        }
        m_model.put(std::move(node));
    }

    void restoreTable(const Node& table, ValueId handle, const std::vector<CheckpointKey>& keys)
    {
        const bool isReference =
            isOneOf(&table, {"MutableHashTable", "MutableHashTableOfTensors", "MutableDenseHashTable"});
        Node node{.id = newNodeId(),
                  .graph = table.graph,
                  .op = {tfDomain, isReference ? "LookupTableImport" : "LookupTableImportV2"},
                  .name = table.name + "/restore",
                  .inputs = {handle}};
        try {
            addWeight(node, table.name + "/stored_keys", keys[0], {});
            addWeight(node, table.name + "/stored_values", keys[1], {});
            node.attributes = {{"Tin", m_model.value(node.inputs[1]).initializer.dtype()},
                               {"Tout", m_model.value(node.inputs[2]).initializer.dtype()}};
        } catch (const Error& error) {
            node.faults.emplace_back(error.what());
        }
        Graph main = m_model.mainGraph();
        main.setup.push_back(node.id);
        m_model.put(std::move(node));
        m_model.put(std::move(main));
    }

    Model& m_model;
    std::optional<Checkpoint> m_checkpoint;
    /// Why there is no checkpoint.
    std::string m_indexFault;
};

/// TensorFlow 1 lists the assets in a collection.
std::vector<graphdef::Asset> assetsOf(const graphdef::MetaGraph& proto)
{
    std::vector<graphdef::Asset> assets = toVector(proto.asset_file_def());
    for (const auto& collection : proto.collection_def()) {
        if (collection.key() != "saved_model_assets" || !proto.asset_file_def().empty())
            continue;
        for (const auto& packed : collection.value().any_list().value())
            mergeMessage(packed.value(), assets.emplace_back());
    }
    return assets;
}

} // namespace

void restoreCheckpoint(Model& model, const graphdef::MetaGraph& proto, const std::string& prefix)
{
    Restorer(model, prefix).run(proto);
}

void locateAssets(Model& model, const graphdef::MetaGraph& proto, const std::filesystem::path& folder)
{
    for (const graphdef::Asset& asset : assetsOf(proto)) {
        const Node* found = findNode(model, asset.tensor_info().name());
        if (!found || found->outputs.size() != 1)
            continue;
        Node node = *found;
        std::string path;
        std::error_code ignored;
        if (!staysInFolder(asset.filename()))
            node.faults.push_back(tr("the asset “%1” is not in the model's folder", asset.filename()));
        else if (path = absolute(folder / asset.filename(), ignored).lexically_normal();
                 !std::filesystem::exists(path, ignored))
            node.faults.push_back(tr("the asset “%1” is missing", path));
        node.op.name = "Const";
        node.inputs.clear();
        node.attributes = {{"dtype", DType::String}, {"value", Tensor::scalar(path)}};
        node.metadata.emplace_back("asset", asset.filename());

        Graph main = model.mainGraph();
        std::erase_if(main.inputs, [&](const Port& port) { return port.value == node.outputs.front(); });
        model.put(std::move(main));
        model.put(std::move(node));
    }
}

} // namespace opscope
