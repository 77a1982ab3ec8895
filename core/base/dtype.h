#pragma once

#include <complex>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace opscope {

/// An element type. Up to Int2, the numbers are those of ONNX's TensorProto.DataType.
/// In memory, types narrower than a byte take one byte each: integers by value, Float4E2M1 by its bits.
enum class DType : uint8_t {
    Unknown,
    Float32,
    UInt8,
    Int8,
    UInt16,
    Int16,
    Int32,
    Int64,
    String,
    Bool,
    Float16,
    Float64,
    UInt32,
    UInt64,
    Complex64,
    Complex128,
    BFloat16,
    Float8E4M3FN,
    Float8E4M3FNUZ,
    Float8E5M2,
    Float8E5M2FNUZ,
    UInt4,
    Int4,
    Float4E2M1,
    Float8E8M0,
    UInt2,
    Int2,
    /// TensorFlow's handle to a variable or table; an element is the resource's name, as a string.
    Resource,
    /// TensorFlow's opaque element, as of a TensorList. No tensor of this type holds data.
    Variant,
};

/// The name that users see: "float32", "bool", "string"; "?" for Unknown.
std::string toString(DType dtype);
std::optional<DType> dtypeNamed(std::string_view name);
/// The type with this number in ONNX's TensorProto.DataType; throws Unsupported if there is none.
DType dtypeFromOnnx(int64_t number);

/// Bytes that one element takes in memory.
size_t elementSize(DType dtype);
/// Bits that one element takes in a file; 0 for types of no fixed size.
int bitWidth(DType dtype);

bool isFloat(DType dtype);
/// A floating-point type of fewer than 32 bits; see small_float.h.
bool isSmallFloat(DType dtype);
bool isInteger(DType dtype);
bool isSignedInteger(DType dtype);
bool isComplex(DType dtype);
/// Whether elements are std::string objects, which cannot be copied as bytes.
bool holdsStrings(DType dtype);

template <class T>
constexpr DType dtypeOf = DType::Unknown;
// clang-format off
template <> inline constexpr DType dtypeOf<bool> = DType::Bool;
template <> inline constexpr DType dtypeOf<int8_t> = DType::Int8;
template <> inline constexpr DType dtypeOf<int16_t> = DType::Int16;
template <> inline constexpr DType dtypeOf<int32_t> = DType::Int32;
template <> inline constexpr DType dtypeOf<int64_t> = DType::Int64;
template <> inline constexpr DType dtypeOf<uint8_t> = DType::UInt8;
template <> inline constexpr DType dtypeOf<uint16_t> = DType::UInt16;
template <> inline constexpr DType dtypeOf<uint32_t> = DType::UInt32;
template <> inline constexpr DType dtypeOf<uint64_t> = DType::UInt64;
template <> inline constexpr DType dtypeOf<float> = DType::Float32;
template <> inline constexpr DType dtypeOf<double> = DType::Float64;
template <> inline constexpr DType dtypeOf<std::complex<float>> = DType::Complex64;
template <> inline constexpr DType dtypeOf<std::complex<double>> = DType::Complex128;
template <> inline constexpr DType dtypeOf<std::string> = DType::String;
// clang-format on

/// The type whose C++ counterpart holds elements of `dtype`: UInt16 for Float16, Int8 for Int4, String for Resource.
DType storageType(DType dtype);

[[noreturn]] void refuseType(DType dtype);

/// Calls visitor(T{}) with the one of `Types` that `dtype` names, or throws Unsupported.
template <class... Types, class Visitor>
void visitType(DType dtype, Visitor&& visitor)
{
    if (!((dtype == dtypeOf<Types> && (visitor(Types{}), true)) || ...))
        refuseType(dtype);
}

/// visitType() over the eight whole-byte integer types, and `More`.
template <class... More, class Visitor>
void visitIntegerType(DType dtype, Visitor&& visitor)
{
    visitType<More..., int64_t, int32_t, int16_t, int8_t, uint64_t, uint32_t, uint16_t, uint8_t>(dtype, visitor);
}

} // namespace opscope
