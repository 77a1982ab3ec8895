#include "core/dialects/tensorflow/ops/text/vocabulary.h"

#include "core/base/job.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/tensorflow/ops/text/number_text.h"
#include "core/ir/model.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace opscope::tf {
namespace {

namespace fs = std::filesystem;

constexpr int64_t wholeLine = -2;
constexpr int64_t lineNumber = -1;

fs::path locate(const std::string& modelPath, const fs::path& name)
{
    std::error_code ignored;
    const fs::path model = fs::absolute(modelPath, ignored).lexically_normal();
    const fs::path folder = fs::is_directory(model, ignored) ? model : model.parent_path();
    for (const fs::path& path :
         {fs::absolute(name, ignored), folder / name, folder / name.filename(), folder / "assets" / name.filename()}) {
        const fs::path relative = path.lexically_normal().lexically_relative(folder);
        if (!relative.empty() && *relative.begin() != ".." && fs::is_regular_file(folder / relative, ignored))
            return folder / relative;
    }
    throw Invalid(tr("the vocabulary “%1” is not in the model's folder", name.string()));
}

std::vector<std::string> linesOf(const fs::path& path, int64_t wanted)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw Invalid(tr("the vocabulary “%1” cannot be read", path.string()));
    std::vector<std::string> lines;
    for (std::string line; std::ssize(lines) != wanted && std::getline(file, line);) {
        checkCancelled();
        if (line.ends_with('\r'))
            line.pop_back();
        if (line.empty())
            throw Invalid(tr("line %1 of “%2” is empty", lines.size() + 1, path.string()));
        lines.push_back(line);
    }
    if (std::ssize(lines) < wanted)
        throw Invalid(tr("“%1” should have %2 lines, but has %3", path.string(), wanted, lines.size()));
    return lines;
}

Tensor columnOf(const OpContext& c, std::vector<std::string> lines, const char* attribute, DType dtype)
{
    const int64_t index = c.integer(attribute);
    const Shape shape{std::ssize(lines)};
    if (index < wholeLine)
        c.refuseAttribute(attribute);
    if (index == lineNumber)
        return Tensor::fromInts(dtype, shape,
                                countUp(c.integer("offset"), (Dim(c.integer("offset")) + shape[0]).number()));
    if (c.text("delimiter").size() != 1)
        c.refuseAttribute("delimiter");
    for (size_t i = 0; i < lines.size() && index != wholeLine; ++i) {
        std::istringstream fields(lines[i] + c.text("delimiter"));
        for (int64_t field = 0; field <= index; ++field) {
            if (!std::getline(fields, lines[i], c.text("delimiter").front()))
                throw Invalid(tr("line %1 of the vocabulary has no column %2", i + 1, index));
        }
    }
    const Tensor texts = Tensor::of(shape, lines);
    return dtype == DType::String ? texts : parseNumbers(texts, dtype);
}

} // namespace

std::pair<Tensor, Tensor> readVocabulary(const KernelContext& c, DType keyType, DType valueType)
{
    dimsOfRank(c, 1, 0);
    const ModelInfo& info = c.model().info();
    const fs::path path =
        locate(info.unpackedPath.empty() ? info.path : info.unpackedPath, c.input(1).values<std::string>().front());
    const std::vector<std::string> lines = linesOf(path, c.integer("vocab_size"));
    return {columnOf(c, lines, "key_index", keyType), columnOf(c, lines, "value_index", valueType)};
}

} // namespace opscope::tf
