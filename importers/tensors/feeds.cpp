#include "importers/tensors/feeds.h"

#include "core/infer/inference.h"
#include "core/run/names.h"
#include "core/run/overrides.h"
#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/literal.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace opscope {
namespace {

bool isReal(DType dtype)
{
    return isFloat(dtype) || isInteger(dtype) || dtype == DType::Bool;
}

/// Whether element `i` of `to` is that of `from`, but for rounding between floats.
bool isKept(const Tensor& from, const Tensor& to, int64_t i)
{
    const double number = from.doubleAt(i);
    const double result = to.doubleAt(i);
    if (isFloat(to.dtype()))
        return std::isfinite(number) ? std::isfinite(result) : std::isnan(number) == std::isnan(result);
    const int bits = bitWidth(to.dtype()) - (isSignedInteger(to.dtype()) ? 1 : 0);
    const bool fitsBits = bitWidth(to.dtype()) >= 8 || (result < 1 << bits && result >= -(1 << bits));
    return number == result && fitsBits;
}

template <class From, class To>
Tensor convertComplex(const Tensor& tensor)
{
    const auto elements = tensor.values<From>();
    return Tensor::of<To>(tensor.shape(), {elements.begin(), elements.end()});
}

/// The tensor as it is if there is no conversion between the types.
Tensor convertElements(const Tensor& tensor, DType dtype)
{
    if (tensor.dtype() == DType::Complex128 && dtype == DType::Complex64)
        return convertComplex<std::complex<double>, std::complex<float>>(tensor);
    if (tensor.dtype() == DType::Complex64 && dtype == DType::Complex128)
        return convertComplex<std::complex<float>, std::complex<double>>(tensor);
    if (tensor.size() == 0 && elementSize(dtype) > 0)
        return {dtype, tensor.shape()};
    if (!isReal(tensor.dtype()) || !(isReal(dtype) || isComplex(dtype)))
        return tensor;
    Tensor result = isInteger(tensor.dtype()) && isInteger(dtype)
                        ? Tensor::fromInts(dtype, tensor.shape(), tensor.toInts())
                        : Tensor::fromDoubles(dtype, tensor.shape(), tensor.toDoubles());
    for (int64_t i = 0; !isComplex(dtype) && i < tensor.size(); ++i) {
        if (!isKept(tensor, result, i))
            throw Invalid(tr("it holds %1, which %2 cannot", tensor.textAt(i), dtype));
    }
    return result;
}

/// A table's cells under the wanted shape. Its columns must be the last axes, unless it is a single row or column.
/// As it is, if there is no one way.
Tensor shapedLike(const Tensor& table, const std::optional<Dims>& wanted)
{
    if (!wanted)
        return table;
    Shape shape;
    Ints open;
    for (const Dim& dim : *wanted) {
        if (!dim.isNumber())
            open.push_back(std::ssize(shape));
        shape.push_back(dim.isNumber() ? dim.number() : 1);
    }
    const bool isLine = table.dim(0) == 1 || table.dim(1) == 1;
    if (open.size() > 1 && open.back() + 1 == std::ssize(shape)) {
        shape.back() = table.dim(1);
        open.pop_back();
    }
    if (const int64_t known = elementCount(shape); !open.empty() && known > 0)
        shape[open.back()] = table.size() / known;
    const Ints rowLengths = stridesOf(shape);
    const bool keepsRows = isLine || std::ranges::count(rowLengths, table.dim(1)) > 0;
    return keepsRows && elementCount(shape) == table.size() ? table.reshaped(shape) : table;
}

std::filesystem::path inputFile(const std::filesystem::path& folder, size_t index)
{
    return folder / ("input_" + std::to_string(index) + ".pb");
}

/// The value that an array of an archive is for. numpy calls those that were saved without names arr_0, arr_1 and so
/// on.
ValueId valueKeyed(const Model& model, const std::string& key)
{
    try {
        return findValue(model, key, Use::Fed);
    } catch (const Invalid&) {
        const std::vector<ValueId> inputs = requiredInputs(model);
        for (size_t i = 0; i < inputs.size(); ++i) {
            if (key == "arr_" + std::to_string(i))
                return inputs[i];
        }
        throw;
    }
}

/// A JPEG, PNG or WAV file, which a model that takes strings decodes by itself.
bool isMediaFile(std::string_view bytes)
{
    return bytes.starts_with("\xFF\xD8\xFF") || bytes.starts_with("\x89PNG") || bytes.starts_with("RIFF");
}

/// Only a file that is named so, and looks like nothing else, is said to be a damaged message.
Data parseUnknownFile(const std::string& bytes, const Fact& wanted, const std::string& path)
{
    const std::optional<std::string> description = describeFile(bytes);
    try {
        return parseOnnxData(bytes, wanted, path);
    } catch (const Invalid&) {
        if (endingOf(path) == ".pb" && !description)
            throw;
    }
    const std::string refusal =
        tr("it is not an .npy, .npz, ONNX .pb or CSV file, nor a picture or a sound by its name");
    throw Invalid(description && !bytes.empty() ? tr("%1; it looks like %2", refusal, *description) : refusal);
}

/// How many columns a table for such a tensor has; 0 if that is open.
int64_t columnsFor(const Fact& wanted)
{
    if (!wanted.shape)
        return 0;
    return wanted.rank() < 2 ? 1 : wanted.dim(-1).isNumber() ? wanted.dim(-1).number() : 0;
}

/// Fits data to the values of one model.
class Fitter {
public:
    Fitter(const Model& model, std::vector<std::string>* notes) : m_model(model), m_notes(notes) {}

    Data fit(ValueId id, const Fact& wanted, const Data& given)
    {
        const std::string mismatch = tr("“%1” must be %2, but is given as %3", name(id), wanted, Fact::of(given));
        Data data = given;
        if (given.isTensor()) {
            const bool isWrapped = wanted.kind == DataKind::Optional;
            const DType dtype = isWrapped && wanted.item ? wanted.item->dtype : wanted.dtype;
            if (dtype != DType::Unknown && dtype != given.dtype())
                data = withContext(mismatch, [&] { return convertElements(given.tensor(), dtype); });
            if (m_notes && data.dtype() != given.dtype())
                m_notes->push_back(tr("“%1” was converted from %2 to %3", name(id), given.dtype(), dtype));
            data = isWrapped ? Data::optional(data) : data;
        }
        if (contradicts(wanted, Fact::of(data)))
            throw Invalid(mismatch);
        return data;
    }

    Data readFile(ValueId id, const Fact& wanted, const std::string& path)
    {
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
            const std::vector<ValueId> inputs = requiredInputs(m_model);
            const auto place = std::ranges::find(inputs, id);
            if (place == inputs.end())
                throw Invalid(
                    tr("%1: a folder serves only the inputs without a default, and “%2” is none", path, name(id)));
            return readFile(id, wanted, inputFile(path, place - inputs.begin()));
        }
        const FileSlice file = withContext(path, [&] { return FileSlice::whole(path); });
        const NamedTensors archive = file.part(0, 2).bytes() == "PK" ? readNpz(path) : NamedTensors();
        return withContext(path, [&] {
            if (!archive.empty())
                return fit(id, wanted, pick(id, archive));
            refuseGitLfsPointer(file);
            const std::string bytes = file.bytes();
            if (isNpy(bytes))
                return fit(id, wanted, parseNpy(bytes));
            if (wanted.dtype == DType::String && isMediaFile(bytes))
                return fit(id, wanted, Tensor::of<std::string>(Shape(wanted.shape ? wanted.rank() : 0, 1), {bytes}));
            if (!isCsvPath(path))
                return fit(id, wanted, parseUnknownFile(bytes, wanted, path));
            // A text file has a string on each line, commas and all.
            const bool isText = wanted.dtype == DType::String;
            const bool hasLines = isText && endingOf(path) == ".txt" && columnsFor(wanted) == 1;
            return fitTable(id, wanted, hasLines ? parseLines(bytes) : parseCsv(bytes, isText, columnsFor(wanted)));
        });
    }

private:
    std::string name(ValueId id) const { return valueName(m_model, id); }

    /// Text has no type to be converted from, so the note says instead how the table was understood.
    Data fitTable(ValueId id, const Fact& wanted, const CsvTable& table)
    {
        const Tensor cells = shapedLike(table.cells, wanted.shape);
        if (contradicts(wanted, Fact::tensorOf(DType::Unknown, toDims(cells.shape())))) {
            throw Invalid(tr("“%1” must be %2, but is given as a table of %3 by %4 cells", name(id), wanted,
                             table.cells.dim(0), table.cells.dim(1)));
        }
        Data data = Fitter(m_model, nullptr).fit(id, wanted, cells);
        if (m_notes) {
            std::vector<std::string> parts{tr("“%1” was read from a table of %2 by %3 cells as %4", name(id),
                                              table.cells.dim(0), table.cells.dim(1), Fact::of(data))};
            parts.insert(parts.end(), table.remarks.begin(), table.remarks.end());
            m_notes->push_back(join(parts));
        }
        return data;
    }

    Tensor pick(ValueId id, const NamedTensors& archive) const
    {
        for (const auto& [key, tensor] : archive) {
            try {
                if (archive.size() == 1 || key == name(id) || valueKeyed(m_model, key) == id)
                    return tensor;
            } catch (const Invalid&) {
                // The archive may hold arrays for other purposes.
            }
        }
        throw Invalid(tr("it holds %1 arrays, and none is named “%2”", archive.size(), name(id)));
    }

    const Model& m_model;
    std::vector<std::string>* m_notes;
};

Feeds readFolder(const Model& model, const std::filesystem::path& folder, Fitter& fitter)
{
    Feeds feeds;
    for (const ValueId input : requiredInputs(model))
        feeds[input] = fitter.readFile(input, feedFact(model, input, {}), folder);
    const std::filesystem::path surplus = inputFile(folder, feeds.size());
    if (std::error_code ignored; exists(surplus, ignored))
        throw Invalid(tr("%1: the model has only %2 inputs without a default", surplus.string(), feeds.size()));
    return feeds;
}

} // namespace

Feeds readFeeds(const Model& model, const std::string& path, std::vector<std::string>* notes, const Registry& registry)
{
    Fitter fitter(model, notes);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return readFolder(model, path, fitter);
    const NamedTensors archive = readNpz(path);
    return withContext(path, [&] { return fitFeeds(model, {archive.begin(), archive.end()}, notes, registry); });
}

Feeds fitFeeds(const Model& model, const DataByName& given, std::vector<std::string>* notes, const Registry& registry)
{
    Fitter fitter(model, notes);
    Feeds feeds;
    std::optional<Facts> facts;
    for (const auto& [name, data] : given) {
        const ValueId value = valueKeyed(model, name);
        if (!facts && !model.isInput(value))
            facts = inferFacts(model, registry);
        if (!feeds.emplace(value, fitter.fit(value, feedFact(model, value, facts ? facts->of(value) : Fact()), data))
                 .second)
            throw Invalid(tr("it gives “%1” twice", valueName(model, value)));
    }
    return feeds;
}

Data readFeed(const Model& model, ValueId value, const Fact& wanted, const std::string& path,
              std::vector<std::string>* notes)
{
    return Fitter(model, notes).readFile(value, wanted, path);
}

Data parseFeed(const Model& model, ValueId value, const Fact& wanted, std::string_view literal)
{
    const bool isBareText = wanted.dtype == DType::String && literal.find_first_of("[\"'") != 0;
    Tensor tensor = isBareText ? Tensor::scalar(std::string(literal)) : parseLiteral(literal);
    if (tensor.rank() == 0 && wanted.shape &&
        std::ranges::none_of(*wanted.shape, [](const Dim& dim) { return dim.differsFrom(1); }))
        tensor = tensor.reshaped(Shape(wanted.shape->size(), 1));
    return Fitter(model, nullptr).fit(value, wanted, tensor);
}

} // namespace opscope
