#include "importers/tflite/formats.h"

#include "core/base/job.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tflite/builtins.h"
#include "core/ir/limits.h"
#include "importers/tflite/lite_control.h"
#include "importers/tflite/lite_options.h"
#include "importers/tflite/lite_tensors.h"

#include <algorithm>
#include <set>

namespace opscope::lite {
namespace {

using flatbuffers::GetString;
using Aliases = flatbuffers::Vector<flatbuffers::Offset<litefile::Alias>>;

/// Reads one subgraph. What is wrong with a tensor becomes a fault of the nodes that use it.
class SubgraphReader {
public:
    SubgraphReader(const FlatFile& file, int64_t index, Model& model)
        : m_file(file), m_subgraph(itemOf(file.root().subgraphs(), index, "subgraphs")),
          m_model(model), m_graph{.id = newGraphId(),
                                  .kind = GraphKind::Function,
                                  .name = functionName(index),
                                  .function = {tfDomain, functionName(index)}}
    {
    }

    /// Gives the subgraphs that it calls.
    Ints read(bool isMain, const litefile::Signature* signature)
    {
        if (isMain)
            m_graph = {.id = m_graph.id, .name = GetString(m_subgraph.name())};
        m_graph.inputs = portsOf(m_subgraph.inputs(), signature ? signature->inputs() : nullptr);
        for (uint32_t i = 0; i < countOf(m_subgraph.operators()); ++i)
            readNode(*m_subgraph.operators()->Get(i), i);
        m_graph.outputs = portsOf(m_subgraph.outputs(), signature ? signature->outputs() : nullptr);
        m_model.put(m_graph);
        storeEmptyWeights();
        return m_callees;
    }

private:
    struct Entry {
        ValueId id;
        std::string fault{};
        bool isUpdated = false;
    };

    Entry& entryOf(int64_t index)
    {
        if (const auto found = m_entries.find(index); found != m_entries.end())
            return found->second;
        Value value{.id = newValueId(), .graph = m_graph.id, .name = "tensor_" + std::to_string(index)};
        Entry entry{value.id};
        try {
            const litefile::Tensor& tensor = itemOf(m_subgraph.tensors(), index, "tensors");
            if (!GetString(tensor.name()).empty())
                value.name = tensor.name()->str();
            readTensor(m_file, tensor, value);
        } catch (const Error& error) {
            entry.fault = tr("“%1”: %2", value.name, error.what());
        }
        m_model.put(std::move(value));
        return m_entries[index] = entry;
    }

    std::vector<Port> portsOf(const flatbuffers::Vector<int32_t>* indices, const Aliases* aliases)
    {
        std::vector<std::pair<int64_t, std::string>> named;
        named.reserve(countOf(aliases));
        for (uint32_t i = 0; i < countOf(aliases); ++i)
            named.emplace_back(aliases->Get(i)->tensor(), GetString(aliases->Get(i)->name()));
        for (const int64_t index : named.empty() ? numbersOf(indices) : Ints())
            named.emplace_back(index, m_model.value(entryOf(index).id).name);
        std::vector<Port> ports;
        for (const auto& [index, name] : named) {
            itemOf(m_subgraph.tensors(), index, "tensors");
            ports.push_back({name, entryOf(index).id});
        }
        return ports;
    }

    std::vector<ValueId> valuesOf(const flatbuffers::Vector<int32_t>* indices, Node& node)
    {
        std::vector<ValueId> values;
        for (const int64_t index : numbersOf(indices)) {
            values.push_back(index == -1 ? ValueId::None : entryOf(index).id);
            if (index == -1)
                continue;
            Entry& entry = entryOf(index);
            if (!entry.fault.empty())
                node.faults.push_back(entry.fault);
            else if (m_subgraph.tensors()->Get(index)->is_variable() && std::exchange(entry.isUpdated, true))
                node.faults.push_back(tr("it shares its state with an earlier node, which is not supported"));
        }
        while (!values.empty() && values.back() == ValueId::None)
            values.pop_back();
        return values;
    }

    void readNode(const litefile::Operator& op, uint32_t position)
    {
        checkCancelled();
        if (m_model.nodeCount() >= mostNodes)
            refuseNodeCount();
        Node node{.id = newNodeId(), .graph = m_graph.id};
        node.inputs = valuesOf(op.inputs(), node);
        node.outputs = valuesOf(op.outputs(), node);
        for (ValueId& output : node.outputs) {
            if (output != ValueId::None && (m_model.producer(output) || m_model.value(output).initializer ||
                                            std::ranges::count(node.outputs, output) > 1)) {
                node.faults.push_back(tr("it writes “%1”, which has a value already", m_model.value(output).name));
                output = ValueId::None;
            }
        }
        try {
            readOperator(m_file, op, node);
            readIntermediates(op, node);
        } catch (const Error& error) {
            node.faults.emplace_back(error.what());
        }
        const bool isNamed = !node.outputs.empty() && node.outputs[0] != ValueId::None;
        node.name = isNamed ? m_model.value(node.outputs[0]).name : node.op.name + "_" + std::to_string(position);
        node.metadata.emplace_back("index", std::to_string(position));
        for (const auto& [name, value] : node.attributes) {
            if (value.kind() == AttributeKind::Int && name.find("_subgraph_ind") != std::string::npos)
                m_callees.insert(m_callees.end(), value.toInts().begin(), value.toInts().end());
        }
        m_model.put(std::move(node));
    }

    /// An integer LSTM has tensors that only say how its inner numbers are quantised.
    void readIntermediates(const litefile::Operator& op, Node& node) const
    {
        std::vector<float> scales;
        Ints zeroPoints;
        for (const int64_t index : numbersOf(op.intermediates())) {
            const litefile::Scaling* scaling = itemOf(m_subgraph.tensors(), index, "tensors").scaling();
            const bool isGiven = scaling && countOf(scaling->scales()) > 0 && countOf(scaling->zero_points()) > 0;
            scales.push_back(isGiven ? scaling->scales()->Get(0) : 0);
            zeroPoints.push_back(isGiven ? numbersOf(scaling->zero_points())[0] : 0);
        }
        if (!scales.empty())
            node.attributes.insert(node.attributes.end(),
                                   {{"intermediate_scales", scales}, {"intermediate_zero_points", zeroPoints}});
    }

    /// A weight without elements has no data in the file.
    void storeEmptyWeights()
    {
        for (const auto& [index, entry] : m_entries) {
            if (Value value = m_model.value(entry.id); m_model.isDangling(entry.id) &&
                                                       value.declared.hasNumericShape() &&
                                                       product(value.declared.dims()) == 0) {
                value.initializer = Tensor(value.declared.dtype, toShape(value.declared.dims()));
                m_model.put(std::move(value));
            }
        }
    }

    const FlatFile& m_file;
    const litefile::Subgraph& m_subgraph;
    Model& m_model;
    Graph m_graph;
    std::map<int64_t, Entry> m_entries;
    Ints m_callees;
};

const litefile::Signature* chooseSignature(const litefile::File& root, const std::string& wanted, ModelInfo& info)
{
    for (uint32_t i = 0; i < countOf(root.signatures()); ++i)
        info.signatures.push_back(GetString(root.signatures()->Get(i)->key()));
    if (info.signatures.empty())
        return nullptr;
    auto found = std::ranges::find(info.signatures, wanted.empty() ? defaultSignature : wanted);
    if (found == info.signatures.end() && !wanted.empty())
        throw Invalid(tr("there is no signature “%1”; the signatures are: %2", wanted, join(info.signatures)));
    found = found == info.signatures.end() ? info.signatures.begin() : found;
    info.signature = *found;
    return root.signatures()->Get(static_cast<uint32_t>(found - info.signatures.begin()));
}

void readNotes(const FlatFile& file, ModelInfo& info)
{
    constexpr int64_t longestText = 256;
    for (uint32_t i = 0; i < countOf(file.root().notes()); ++i) {
        const litefile::Note& note = *file.root().notes()->Get(i);
        try {
            const FileSlice data = file.buffer(note.buffer());
            std::string text = data.part(0, longestText).bytes();
            text.erase(text.find_last_not_of('\0') + 1);
            const bool isText =
                data.size <= longestText && std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
            info.metadata.emplace_back(GetString(note.name()), isText ? text : tr("%1 bytes", data.size));
        } catch (const Error& error) {
            info.faults.push_back(tr("“%1”: %2", GetString(note.name()), error.what()));
        }
    }
}

Model readLite(const FileSlice& slice, const std::string& path, const OpenOptions& options)
{
    const FlatFile file(slice);
    const litefile::File& root = file.root();
    ModelInfo info{.dialect = domain, .path = path, .format = "TensorFlow Lite", .doc = GetString(root.description())};
    const litefile::Signature* signature = chooseSignature(root, options.signature, info);
    readNotes(file, info);
    Model model;
    model.setInfo(std::move(info));
    Ints waiting = SubgraphReader(file, signature ? signature->subgraph() : 0, model).read(true, signature);
    std::set<int64_t> done;
    for (size_t i = 0; i < waiting.size(); ++i) {
        if (const int64_t index = waiting[i];
            index >= 0 && index < countOf(root.subgraphs()) && done.insert(index).second)
            std::ranges::copy(SubgraphReader(file, index, model).read(false, nullptr), std::back_inserter(waiting));
    }
    adoptTensorFlowOps(model);
    return model;
}

} // namespace
} // namespace opscope::lite

std::vector<opscope::Format> opscope::tensorFlowLiteFormats()
{
    return {
        {[](const FileSlice& file, std::string_view text) { return text.empty() && file.part(4, 4).bytes() == "TFL3"; },
         lite::readLite, true}};
}
