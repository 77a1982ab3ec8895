#include "importers/frameworks.h"

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/tensorflow/dialect.h"
#include "importers/onnx/formats.h"
#include "importers/tensorflow/formats.h"

namespace opscope {
namespace {

struct Frameworks {
    std::vector<Dialect> dialects;
    std::vector<Format> formats;

    Frameworks()
    {
        add(onnxDialect(), onnxFormats());
        add(tensorFlowDialect(), tensorFlowFormats());
    }

    void add(Dialect dialect, const std::vector<Format>& more)
    {
        dialects.push_back(std::move(dialect));
        formats.insert(formats.end(), more.begin(), more.end());
    }
};

Frameworks& frameworks()
{
    static Frameworks all;
    return all;
}

} // namespace

void addFramework(Dialect dialect, const std::vector<Format>& formats)
{
    frameworks().add(std::move(dialect), formats);
}

std::span<const Dialect> dialects()
{
    return frameworks().dialects;
}

std::span<const Format> formats()
{
    return frameworks().formats;
}

} // namespace opscope
