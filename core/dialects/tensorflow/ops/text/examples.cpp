// Ops that read serialised tf.Example records, as the serving signatures of estimators take them.

#include "core/base/job.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/tensor/sparse_rows.h"
#include "core/ops/tensors/movement.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/unknown_field_set.h>

#include <algorithm>
#include <bit>
#include <map>

namespace opscope::tf {
namespace {

using google::protobuf::UnknownField;

[[noreturn]] void refuseRecord()
{
    throw Invalid(tr("an input is no serialised tf.Example"));
}

void forEachField(const std::string& message, const std::function<void(const UnknownField&)>& visit)
{
    google::protobuf::UnknownFieldSet fields;
    if (!fields.ParseFromString(message))
        refuseRecord();
    for (int i = 0; i < fields.field_count(); ++i)
        visit(fields.field(i));
}

/// The strings or messages under one field number.
std::vector<std::string> partsOf(const std::string& message, int number)
{
    std::vector<std::string> parts;
    forEachField(message, [&](const UnknownField& field) {
        if (field.number() == number && field.type() == UnknownField::TYPE_LENGTH_DELIMITED)
            parts.emplace_back(field.length_delimited());
    });
    return parts;
}

/// The entries of a FloatList or an Int64List, packed or not.
template <class T>
Tensor numbersOf(const std::string& list)
{
    constexpr bool isReal = std::is_same_v<T, float>;
    std::vector<T> numbers;
    std::conditional_t<isReal, uint32_t, uint64_t> bits = 0;
    forEachField(list, [&](const UnknownField& field) {
        if (field.type() == (isReal ? UnknownField::TYPE_FIXED32 : UnknownField::TYPE_VARINT)) {
            bits = isReal ? field.fixed32() : field.varint();
            return numbers.push_back(std::bit_cast<T>(bits));
        }
        if (field.type() != UnknownField::TYPE_LENGTH_DELIMITED)
            refuseRecord();
        const std::string_view packed = field.length_delimited();
        google::protobuf::io::CodedInputStream stream(reinterpret_cast<const uint8_t*>(packed.data()),
                                                      static_cast<int>(packed.size()));
        while (stream.CurrentPosition() < std::ssize(packed)) {
            bool isRead = false;
            if constexpr (isReal)
                isRead = stream.ReadLittleEndian32(&bits);
            else
                isRead = stream.ReadVarint64(&bits);
            if (!isRead)
                refuseRecord();
            numbers.push_back(std::bit_cast<T>(bits));
        }
    });
    return Tensor::of({std::ssize(numbers)}, numbers);
}

/// The features of a record, each as a vector. One that states no kind of list is left out.
std::map<std::string, Tensor> featuresOf(const std::string& record)
{
    std::map<std::string, Tensor> features;
    // Joining serialised messages merges them.
    const auto merged = [](const std::string& message, int number) { return join(partsOf(message, number), ""); };
    for (const std::string& entry : partsOf(merged(record, 1), 1)) {
        const std::string key = merged(entry, 1);
        const std::string feature = merged(entry, 2);
        features.erase(key);
        if (!partsOf(feature, 1).empty()) {
            const std::vector<std::string> texts = partsOf(merged(feature, 1), 1);
            features[key] = Tensor::of({std::ssize(texts)}, texts);
        } else if (!partsOf(feature, 2).empty()) {
            features[key] = numbersOf<float>(merged(feature, 2));
        } else if (!partsOf(feature, 3).empty()) {
            features[key] = numbersOf<int64_t>(merged(feature, 3));
        }
    }
    return features;
}

/// How many features of each form a node reads. Its outputs are the indices, the values and the shapes of the sparse
/// ones, then the dense ones, then the values and the splits of the ragged ones.
struct Counts {
    explicit Counts(const OpContext& c)
        : sparse(c.attribute("sparse_types").size()), dense(c.attribute("dense_shapes").size()),
          ragged(c.findAttribute("ragged_value_types") ? c.attribute("ragged_value_types").size() : 0)
    {
        if (c.outputCount() != 3 * sparse + dense + 2 * ragged || c.inputCount() < 2 + dense)
            throw Invalid(tr("its attributes do not agree on the number of features"));
    }

    size_t firstDense() const { return 3 * sparse; }
    size_t firstRagged() const { return firstDense() + dense; }

    size_t sparse;
    size_t dense;
    size_t ragged;
};

void parseRule(ShapeContext& c)
{
    const Counts counts(c);
    const Dims& batch = c.input(0).dims();
    if (batch.size() > 1)
        throw Invalid(tr("the records must be a scalar or a vector, but are %1", c.input(0)));
    for (size_t i = 0; i < counts.sparse; ++i) {
        c.setShape(i, {Dim(), std::ssize(batch) + 1});
        c.setShape(counts.sparse + i, Dims(1));
        c.setShape(2 * counts.sparse + i, {std::ssize(batch) + 1});
    }
    for (size_t i = 0; i < counts.ragged; ++i) {
        c.setShape(counts.firstRagged() + i, Dims(1));
        c.setShape(counts.firstRagged() + counts.ragged + i, {product(batch) + 1});
    }
    for (size_t i = 0; i < counts.dense; ++i) {
        Dims shape = c.attribute("dense_shapes").toFacts()[i].dims();
        shape.insert(shape.begin(), batch.begin(), batch.end());
        c.setShape(counts.firstDense() + i, shape);
    }
}

class Parser {
public:
    explicit Parser(KernelContext& c) : m_c(c), m_counts(c)
    {
        for (const std::string& record : c.input(0).values<std::string>()) {
            checkCancelled();
            m_records.push_back(featuresOf(record));
        }
        for (size_t i = 2; i < c.inputCount() - m_counts.dense; ++i)
            std::ranges::copy(c.input(i).values<std::string>(), std::back_inserter(m_keys));
        if (m_keys.size() != m_counts.sparse + m_counts.dense + m_counts.ragged)
            throw Invalid(tr("its attributes do not agree on the number of features"));
    }

    void run()
    {
        auto key = m_keys.begin();
        for (size_t i = 0; i < m_counts.sparse; ++i) {
            const Ints lengths = setValues(m_counts.sparse + i, *key++);
            // A single record has no batch axis.
            const int64_t first = 1 - m_c.input(0).rank();
            m_c.setOutput(i, sliceTensor(sparseIndices(lengths), 1, first, 2 - first));
            m_c.setOutput(2 * m_counts.sparse + i, sliceTensor(sparseShape(lengths), 0, first, 2 - first));
        }
        for (size_t i = 0; i < m_counts.dense; ++i)
            m_c.setOutput(m_counts.firstDense() + i, dense(i, *key++));
        for (size_t i = m_counts.firstRagged(); key != m_keys.end(); ++i) {
            const size_t splits = i + m_counts.ragged;
            m_c.setOutput(splits, rowSplits(setValues(i, *key++), m_c.outputFact(splits).type()));
        }
    }

private:
    /// One for each record; `fallback` where it lacks the feature.
    std::vector<Tensor> rowsOf(const std::string& key, const Tensor& fallback) const
    {
        std::vector<Tensor> rows;
        for (const std::map<std::string, Tensor>& record : m_records) {
            rows.push_back(record.contains(key) ? record.at(key) : fallback);
            if (rows.back().dtype() != fallback.dtype())
                throw Invalid(tr("the feature “%1” must be %2, but is %3", key, fallback.dtype(), rows.back().dtype()));
        }
        return rows;
    }

    static Tensor joined(std::vector<Tensor> rows, DType dtype)
    {
        rows.emplace_back(dtype, Shape{0});
        return concatTensors(rows, 0);
    }

    /// Returns how many values each record has.
    Ints setValues(size_t output, const std::string& key)
    {
        const DType dtype = m_c.outputFact(output).type();
        const std::vector<Tensor> rows = rowsOf(key, Tensor(dtype, {0}));
        m_c.setOutput(output, joined(rows, dtype));
        Ints lengths;
        std::ranges::transform(rows, std::back_inserter(lengths), &Tensor::size);
        return lengths;
    }

    /// With an open first size, the default is one value, which pads each record to the longest.
    Tensor dense(size_t index, const std::string& key) const
    {
        const Tensor& given = m_c.input(m_c.inputCount() - m_counts.dense + index);
        const Tensor fallback = given.reshaped({given.size()});
        Dims shape = m_c.attribute("dense_shapes").toFacts()[index].dims();
        const bool isOpen = !shape.empty() && !shape.front().isNumber();
        std::vector<Tensor> rows = rowsOf(key, isOpen ? Tensor(given.dtype(), {0}) : fallback);
        const int64_t step = product(std::span(shape).subspan(isOpen ? 1 : 0)).number();
        int64_t longest = 0;
        for (const Tensor& row : rows) {
            if (isOpen ? step == 0 || row.size() % step != 0 : row.size() != step)
                throw Invalid(tr("the feature “%1” must have the shape %2, but has %3 values", key, shape, row.size()));
            longest = std::max(longest, row.size());
        }
        if (isOpen) {
            shape.front() = longest / std::max<int64_t>(step, 1);
            for (Tensor& row : rows)
                row = concatTensors({row, broadcastTensor(given.reshaped({1}), {longest - row.size()})}, 0);
        }
        Shape whole = m_c.input(0).shape();
        std::ranges::copy(toShape(shape), std::back_inserter(whole));
        return joined(rows, given.dtype()).reshaped(whole);
    }

    KernelContext& m_c;
    Counts m_counts;
    std::vector<std::map<std::string, Tensor>> m_records;
    std::vector<std::string> m_keys;
};

} // namespace

void defineExampleOps(OpTable& table)
{
    table.category(Category::Data);
    for (const char* name : {"ParseExample", "ParseExampleV2"}) {
        table.op(name)
            .summary(tr("Reads the named features of serialised tf.Example records."))
            .rule(parseRule)
            .kernel([](KernelContext& c) { Parser(c).run(); });
    }
}

} // namespace opscope::tf
