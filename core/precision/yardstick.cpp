#include "core/precision/yardstick.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/job.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace opscope {
namespace {

bool isClassification(const Model& model, const Port& port)
{
    const Node* maker = model.producer(port.value);
    while (maker && hasRole(*maker, {Role::Identity, Role::Casts}))
        maker = model.producer(maker->inputs.at(0));
    std::string name = port.name;
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const auto isInName = [&](const char* word) { return name.find(word) != std::string::npos; };
    return (maker && familyOf(maker->op).ends_with("softmax")) ||
           std::ranges::any_of(std::array{"logit", "prob", "class", "predict"}, isInName);
}

/// Of the whole, then of each part.
std::vector<double> errorsBetween(const Data& expected, const Data& got, const Tensor& labels, size_t parts)
{
    if (!expected.isTensor() || !got.isTensor() || !isFloat(expected.tensor().dtype()) ||
        expected.tensor().shape() != got.tensor().shape()) {
        const Difference difference = differenceOf(expected, got);
        const double share =
            static_cast<double>(difference.unequal) / std::max(1.0, static_cast<double>(difference.count));
        const bool isBroken = difference.mismatch > Mismatch::Type || difference.nonFinite > 0;
        return std::vector(parts + 1, isBroken ? HUGE_VAL : isFloat(difference.precision) ? difference.noise : share);
    }
    const Tensor signal = castTensor(expected.tensor(), DType::Float32);
    const Tensor other = castTensor(got.tensor(), DType::Float32);
    const std::span<const float> a = signal.values<float>();
    const std::span<const float> b = other.values<float>();
    const std::span<const uint8_t> part = labels ? labels.values<uint8_t>() : std::span<const uint8_t>();
    std::vector<double> noise(parts + 1);
    std::vector<double> energy(parts + 1);
    for (size_t i = 0; i < a.size(); ++i) {
        const size_t place = part.empty() ? 0 : part[i] + 1;
        if (std::isfinite(a[i]) && std::isfinite(b[i])) {
            noise[place] += (double{a[i]} - b[i]) * (double{a[i]} - b[i]);
            energy[place] += double{a[i]} * a[i];
        } else if (a[i] != b[i] && !(std::isnan(a[i]) && std::isnan(b[i]))) {
            noise[place] = HUGE_VAL;
        }
    }
    noise[0] = std::reduce(noise.begin(), noise.end());
    energy[0] = std::reduce(energy.begin(), energy.end());
    // Where there is no signal, any noise is all that there is.
    for (size_t i = 0; i <= parts; ++i)
        noise[i] = energy[i] > 0 || std::isinf(noise[i]) ? std::sqrt(noise[i] / energy[i]) : noise[i] > 0 ? 1 : 0;
    return noise;
}

void countAgreement(const Data& expected, const Data& got, OutputError& error)
{
    if (!expected.isTensor() || !got.isTensor() || expected.tensor().shape() != got.tensor().shape() ||
        !isFloat(expected.tensor().dtype()) || expected.tensor().rank() == 0 || expected.tensor().dim(-1) < 2)
        return;
    const Tensor a = castTensor(expected.tensor(), DType::Float32);
    const Tensor b = castTensor(got.tensor(), DType::Float32);
    for (int64_t start = 0; start < a.size(); start += a.dim(-1)) {
        const auto top = [&](const Tensor& scores) {
            const std::span<const float> row = scores.values<float>().subspan(start, a.dim(-1));
            const auto greatest = std::ranges::max_element(row);
            return std::isnan(*greatest) ? -1 : greatest - row.begin();
        };
        ++error.rows;
        error.agreeing += top(a) == top(b) ? 1 : 0;
    }
}

} // namespace

double OutputErrors::worst() const
{
    return bySample.empty() ? 0 : std::ranges::max(bySample);
}

std::vector<size_t> OutputErrors::samplesInOrder() const
{
    std::vector<size_t> order(bySample.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t sample) { return bySample[sample]; });
    return order;
}

Parts partsOf(const Model& model, const Facts& facts, ValueId value)
{
    // More are the steps of a sequence rather than parts of another kind.
    constexpr size_t mostParts = 64;
    const auto isJoin = [](const Node& node) { return familyOf(node.op) == "concat"; };
    const auto isMove = [](const Node& node) { return hasRole(node, {Role::Identity, Role::Rearranges}); };
    const auto leadsToJoin = [&](ValueId id) {
        const Node* maker = model.producer(id);
        while (maker && isMove(*maker) && !isJoin(*maker))
            maker = model.producer(maker->inputs.at(0));
        return maker && isJoin(*maker);
    };
    if (!isFloat(facts.of(value).dtype) || !leadsToJoin(value))
        return {};
    Parts found;
    std::set<ValueId> seen{ValueId::None};
    for (std::vector<ValueId> waiting{value}; !waiting.empty();) {
        const ValueId next = waiting.back();
        waiting.pop_back();
        if (!seen.insert(next).second)
            continue;
        if (!isFloat(facts.of(next).dtype))
            found.others.push_back(next);
        else if (!leadsToJoin(next))
            found.parts.push_back(next);
        else
            waiting.insert(waiting.end(), model.producer(next)->inputs.rbegin(), model.producer(next)->inputs.rend());
    }
    return found.parts.size() < 2 || found.parts.size() > mostParts ? Parts() : found;
}

Yardstick::Yardstick(std::shared_ptr<const Model> model, Registry registry, Samples samples)
    : m_model(std::move(model)), m_registry(std::move(registry)), m_samples(std::move(samples))
{
    const Facts facts = inferFacts(*m_model, m_registry);
    for (const Port& port : m_model->mainGraph().outputs) {
        m_parts.push_back(partsOf(*m_model, facts, port.value));
        m_classifies.push_back(isClassification(*m_model, port));
    }
}

std::shared_ptr<const Yardstick::Reference> Yardstick::referenceFor(size_t sample) const
{
    constexpr size_t budget = size_t{512} << 20U;
    if (const auto kept = m_kept.find(sample); kept != m_kept.end())
        return kept->second;
    const auto reference = std::make_shared<Reference>();
    reference->feeds = m_samples.read(sample);
    RunRequest request = wholeModel(*m_model);
    for (const auto& [parts, others] : m_parts) {
        request.fetches.insert(request.fetches.end(), parts.begin(), parts.end());
        request.fetches.insert(request.fetches.end(), others.begin(), others.end());
    }
    const auto evaluate = [&] { return run(*m_model, m_registry, reference->feeds, request); };
    const std::vector<Data> values = names()[sample].empty() ? evaluate() : withContext(names()[sample], evaluate);

    // Each part is filled with its number, and sent the same way.
    size_t bytes = 0;
    auto next = values.begin() + std::ssize(m_parts);
    for (size_t i = 0; i < m_parts.size(); ++i) {
        Feeds marked;
        for (const ValueId part : m_parts[i].parts) {
            const Tensor& real = (next++)->tensor();
            const std::vector label(real.size(), static_cast<double>(marked.size()));
            marked[part] = Tensor::fromDoubles(real.dtype(), real.shape(), label);
        }
        for (const ValueId other : m_parts[i].others)
            marked[other] = *next++;
        reference->outputs.push_back(values[i]);
        reference->labels.push_back(
            marked.empty()
                ? Tensor()
                : castTensor(run(*m_model, m_registry, marked, {{request.fetches[i]}})[0].tensor(), DType::UInt8));
        bytes += values[i].byteSize() + reference->labels.back().size();
    }
    for (const auto& [value, data] : reference->feeds)
        bytes += data.byteSize();
    if (m_kept.empty() || m_keptBytes + bytes <= budget) {
        m_kept[sample] = reference;
        m_keptBytes += bytes;
    }
    return reference;
}

OutputErrors Yardstick::noErrors() const
{
    OutputErrors errors{.bySample = std::vector<double>(names().size())};
    for (size_t i = 0; i < m_parts.size(); ++i) {
        const std::string& name = m_model->mainGraph().outputs[i].name;
        errors.outputs.push_back({name});
        for (const ValueId part : m_parts[i].parts)
            errors.outputs.push_back({name, m_model->value(part).name});
    }
    return errors;
}

void Yardstick::add(OutputErrors& errors, size_t sample, const Reference& reference,
                    const std::vector<Data>& outputs) const
{
    for (size_t i = 0, row = 0; i < m_parts.size(); row += m_parts[i++].parts.size() + 1) {
        if (!outputs[i])
            continue;
        const std::vector<double> found =
            errorsBetween(reference.outputs[i], outputs[i], reference.labels[i], m_parts[i].parts.size());
        for (size_t part = 0; part < found.size(); ++part) {
            OutputError& error = errors.outputs[row + part];
            error.sample = found[part] > error.error ? sample : error.sample;
            error.error = std::max(error.error, found[part]);
            errors.bySample[sample] = std::max(errors.bySample[sample], found[part]);
        }
        if (m_classifies[i])
            countAgreement(reference.outputs[i], outputs[i], errors.outputs[row]);
    }
}

OutputErrors Yardstick::measure(const Runner& run, double limit) const
{
    OutputErrors errors = noErrors();
    for (size_t turn = 0, first = m_hardest; turn < names().size(); ++turn) {
        checkCancelled();
        const size_t sample = (first + turn) % names().size();
        const std::shared_ptr<const Reference> reference = referenceFor(sample);
        add(errors, sample, *reference, run(reference->feeds, reference->outputs));
        if (errors.bySample[sample] > limit)
            break;
    }
    m_hardest = errors.samplesInOrder().front();
    return errors;
}

double Yardstick::errorOn(size_t sample, const std::vector<Data>& outputs) const
{
    OutputErrors errors = noErrors();
    add(errors, sample, *referenceFor(sample), outputs);
    return errors.worst();
}

} // namespace opscope
