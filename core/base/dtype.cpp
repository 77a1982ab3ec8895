#include "core/base/dtype.h"

#include "core/base/error.h"

#include <array>

namespace opscope {
namespace {

enum class Sort { Other, Signed, Unsigned, Float, Complex };

struct TypeInfo {
    std::string_view name;
    Sort sort;
    int bits;
    DType storage;
};

// In the order of the enumeration.
constexpr std::array<TypeInfo, 29> types = {{
    {"?", Sort::Other, 0, DType::Unknown},
    {"float32", Sort::Float, 32, DType::Float32},
    {"uint8", Sort::Unsigned, 8, DType::UInt8},
    {"int8", Sort::Signed, 8, DType::Int8},
    {"uint16", Sort::Unsigned, 16, DType::UInt16},
    {"int16", Sort::Signed, 16, DType::Int16},
    {"int32", Sort::Signed, 32, DType::Int32},
    {"int64", Sort::Signed, 64, DType::Int64},
    {"string", Sort::Other, 0, DType::String},
    {"bool", Sort::Other, 8, DType::Bool},
    {"float16", Sort::Float, 16, DType::UInt16},
    {"float64", Sort::Float, 64, DType::Float64},
    {"uint32", Sort::Unsigned, 32, DType::UInt32},
    {"uint64", Sort::Unsigned, 64, DType::UInt64},
    {"complex64", Sort::Complex, 64, DType::Complex64},
    {"complex128", Sort::Complex, 128, DType::Complex128},
    {"bfloat16", Sort::Float, 16, DType::UInt16},
    {"float8e4m3fn", Sort::Float, 8, DType::UInt8},
    {"float8e4m3fnuz", Sort::Float, 8, DType::UInt8},
    {"float8e5m2", Sort::Float, 8, DType::UInt8},
    {"float8e5m2fnuz", Sort::Float, 8, DType::UInt8},
    {"uint4", Sort::Unsigned, 4, DType::UInt8},
    {"int4", Sort::Signed, 4, DType::Int8},
    {"float4e2m1", Sort::Float, 4, DType::UInt8},
    {"float8e8m0", Sort::Float, 8, DType::UInt8},
    {"uint2", Sort::Unsigned, 2, DType::UInt8},
    {"int2", Sort::Signed, 2, DType::Int8},
    {"resource", Sort::Other, 0, DType::String},
    {"variant", Sort::Other, 0, DType::Unknown},
}};
static_assert(types.size() == static_cast<size_t>(DType::Variant) + 1);

const TypeInfo& info(DType dtype)
{
    return types.at(static_cast<size_t>(dtype));
}

} // namespace

std::string toString(DType dtype)
{
    return std::string(info(dtype).name);
}

std::optional<DType> dtypeNamed(std::string_view name)
{
    for (size_t i = 0; i < types.size(); ++i) {
        if (types[i].name == name)
            return static_cast<DType>(i);
    }
    return std::nullopt;
}

DType dtypeFromOnnx(int64_t number)
{
    if (number < 1 || number > static_cast<int64_t>(DType::Int2))
        throw Unsupported(tr("element type number %1 is not supported", number));
    return static_cast<DType>(number);
}

size_t elementSize(DType dtype)
{
    return holdsStrings(dtype) ? sizeof(std::string) : static_cast<size_t>(info(dtype).bits + 7) / 8;
}

int bitWidth(DType dtype)
{
    return info(dtype).bits;
}

bool isFloat(DType dtype)
{
    return info(dtype).sort == Sort::Float;
}

bool isSmallFloat(DType dtype)
{
    return isFloat(dtype) && info(dtype).bits < 32;
}

bool isInteger(DType dtype)
{
    return isSignedInteger(dtype) || info(dtype).sort == Sort::Unsigned;
}

bool isSignedInteger(DType dtype)
{
    return info(dtype).sort == Sort::Signed;
}

bool isComplex(DType dtype)
{
    return info(dtype).sort == Sort::Complex;
}

bool holdsStrings(DType dtype)
{
    return storageType(dtype) == DType::String;
}

DType storageType(DType dtype)
{
    return info(dtype).storage;
}

void refuseType(DType dtype)
{
    throw Unsupported(tr("elements of type %1 are not supported here", dtype));
}

} // namespace opscope
